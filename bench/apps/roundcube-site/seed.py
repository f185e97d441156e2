"""Fills the mailbox and the address book. Runs in Roundcube's folder."""
import os
import sqlite3
from email.message import EmailMessage
from email.policy import SMTP
from pathlib import Path

from account import sign_in

PEOPLE = ["Priya Nair", "Marco Bellini", "Hana Sato", "Owen Clarke"]
INBOX = [
    ("Priya Nair", "Budget for spring", "The figures are ready for your review.", "\\Seen"),
    ("Marco Bellini", "Lunch on Friday?", "Shall we try the new place by the river?", "\\Seen"),
    ("Paper Supplies", "Invoice 2041", "Your order of 12 boxes comes to 96 euros.", "\\Seen"),
    ("Hana Sato", "Conference slides", "Could you look over my slides before Monday?", None),
    ("Garden Weekly", "Ten tips for tomatoes", "Water them in the morning.", None),
    ("Owen Clarke", "Contract renewal", "The contract ends in June.", None),
    ("Paper Supplies", "Invoice 2057", "Your order of 3 toners comes to 210 euros.", "\\Seen"),
    ("Priya Nair", "Office closed on Monday", "The heating is being replaced.", "\\Seen"),
]


def address(name):
    return f"{name.split()[0].lower()}@example.com"


imap = sign_in()
for folder in ["Drafts", "Sent", "Junk", "Trash", "Receipts", "Projects"]:
    imap.create(folder)
    imap.subscribe(folder)
for day, (sender, subject, body, flags) in enumerate(INBOX, start=10):
    message = EmailMessage(SMTP)
    message["From"] = f"{sender} <{address(sender)}>"
    message["To"] = address(os.environ["MAIL_USER"])
    message["Subject"] = subject
    message["Date"] = f"{day} Mar 2025 09:30:00 +0000"
    message["Message-ID"] = f"<{day}@example.com>"
    message.set_content(body)
    imap.append("INBOX", flags, None, message.as_bytes())

with sqlite3.connect("roundcube.db") as db:
    db.executescript(Path("SQL/sqlite.initial.sql").read_text())
    user = os.environ["MAIL_USER"]
    db.execute("INSERT INTO users (user_id, username, mail_host) VALUES (1, ?, ?)", (user, os.environ["MAIL_HOST"]))
    db.execute("INSERT INTO identities (user_id, standard, name, email) VALUES (1, 1, 'Toni Tester', ?)", (address(user),))
    for name in PEOPLE:
        db.execute(
            "INSERT INTO contacts (user_id, name, email, firstname, surname, words) VALUES (1, ?, ?, ?, ?, ?)",
            (name, address(name), *name.split(), f" {name.lower()} {address(name)}"),
        )
