import imaplib
import os
import time


def sign_in():
    """Waits for the IMAP server, which may still be starting."""
    deadline = time.monotonic() + 60
    while True:
        try:
            imap = imaplib.IMAP4(os.environ["MAIL_HOST"], int(os.environ["IMAP_PORT"]))
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)
        else:
            imap.login(os.environ["MAIL_USER"], os.environ["MAIL_PASSWORD"])
            return imap
