"""Creates the tables and the seed data. Arguments: the administrator's name, e-mail address and password."""
import sys

import django

django.setup()

from django.contrib.auth.models import Group, User
from django.core.management import call_command
from library.models import Author, Book

call_command("migrate", run_syncdb=True, verbosity=0)
User.objects.create_superuser(*sys.argv[1:])
User.objects.create_user("reader")
for name in ["Editors", "Readers"]:
    Group.objects.create(name=name)
for title, name, format, price in [
    ("Emma", "Jane Austen", "paperback", "8.00"),
    ("Persuasion", "Jane Austen", "hardcover", "15.00"),
    ("Dracula", "Bram Stoker", "paperback", "9.00"),
    ("Frankenstein", "Mary Shelley", "ebook", "4.00"),
    ("Moby-Dick", "Herman Melville", "hardcover", "21.00"),
]:
    author, _ = Author.objects.get_or_create(name=name)
    Book.objects.create(title=title, author=author, format=format, price=price, in_stock=True)
