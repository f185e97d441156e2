from django.db import models


class Author(models.Model):
    name = models.CharField(max_length=100)

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Book(models.Model):
    FORMATS = [("hardcover", "Hardcover"), ("paperback", "Paperback"), ("ebook", "E-book")]

    title = models.CharField(max_length=100)
    author = models.ForeignKey(Author, on_delete=models.CASCADE)
    format = models.CharField(max_length=20, choices=FORMATS)
    price = models.DecimalField(max_digits=6, decimal_places=2)
    published = models.DateField(null=True, blank=True)
    in_stock = models.BooleanField(default=False)
    summary = models.TextField(blank=True)

    def __str__(self):
        return self.title
