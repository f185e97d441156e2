"""Accepts mail and delivers none. Each message's recipients go to sent.jsonl."""
import json
import os
import re
import socketserver


class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        recipients = []
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            command = line[:4].upper()
            if command == b"QUIT":
                self.wfile.write(b"221 bye\r\n")
                return
            if command == b"RCPT":
                recipients += re.findall("<(.*)>", line.decode())
            if command == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                while self.rfile.readline() not in (b".\r\n", b""):
                    pass
                with open("sent.jsonl", "a") as log:
                    print(json.dumps(recipients), file=log)
            self.wfile.write(b"250 ok\r\n")


socketserver.ThreadingTCPServer((os.environ["MAIL_HOST"], int(os.environ["SMTP_PORT"])), Handler).serve_forever()
