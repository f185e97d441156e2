"""Prints what the mail servers and Roundcube's database hold, as JSON. Runs in Roundcube's folder."""
import email
import email.policy
import imaplib
import json
import sqlite3
from pathlib import Path

from account import sign_in

imap = sign_in()
folders = [line.decode().split('"/" ')[1].strip('"') for line in imap.list()[1]]
messages = []
for folder in folders:
    imap.select(f'"{folder}"', readonly=True)
    for number in imap.search(None, "UNDELETED")[1][0].split():
        flags = imaplib.ParseFlags(imap.fetch(number, "(FLAGS)")[1][0])
        message = email.message_from_bytes(imap.fetch(number, "(BODY.PEEK[])")[1][0][1], policy=email.policy.default)
        messages.append({
            "folder": folder,
            "flags": [flag.decode().lstrip("\\") for flag in flags],
            "headers": {name.lower(): str(value) for name, value in message.items()},
            "body": message.get_body(("plain", "html")).get_content(),
            "attachments": [part.get_filename() for part in message.iter_attachments()],
        })

db = sqlite3.connect("roundcube.db")
db.row_factory = sqlite3.Row
sent = Path("sent.jsonl")


def rows(query):
    return [dict(row) for row in db.execute(query)]


print(json.dumps({
    "folders": folders,
    "messages": messages,
    "recipients": [json.loads(line) for line in sent.read_text().splitlines()] if sent.exists() else [],
    "contacts": rows("SELECT name, email, vcard FROM contacts WHERE NOT del"),
    "preferences": rows("SELECT preferences FROM users")[0]["preferences"] or "",
}))
