"""Prints the site's data as JSON."""
import json

import django

django.setup()

from django.contrib.auth.models import User
from library.models import Book

books = {
    book.title: [book.author.name, book.format, book.price, book.published, book.in_stock, book.summary]
    for book in Book.objects.all()
}
users = {
    user.username: [user.first_name, user.email, user.is_staff, user.is_superuser, [g.name for g in user.groups.all()]]
    for user in User.objects.all()
}
print(json.dumps({"books": books, "users": users}, default=str))
