from django.contrib import admin

from .models import Author, Book


@admin.register(Author)
class AuthorAdmin(admin.ModelAdmin):
    search_fields = ["name"]


@admin.register(Book)
class BookAdmin(admin.ModelAdmin):
    list_display = ["title", "author", "format", "price", "in_stock"]
    list_editable = ["price"]
    list_filter = ["format", "in_stock"]
    search_fields = ["title"]
    autocomplete_fields = ["author"]
