"""A real `gizzard serve` on the loopback address, and a browser to look at it with."""

import http.client
import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
PHONE = {"width": 360, "height": 740}


class Server:
    def __init__(self, save, *options):
        words = ["serve", str(save), "--host", "127.0.0.1", "--json", *(options or ("--port", "0"))]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "gizzard", *words],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
        )
        links = json.loads(self._process.stdout.readline())
        self.table, self.seats = links["table"], links["seats"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()


def request(link, body=None, **headers):
    """The status and the text. With a body, it is an act."""
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc, timeout=20)
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    method, path = ("GET", parts.path) if body is None else ("POST", f"{parts.path}/act")
    try:
        connection.request(method, path, data, headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()
    finally:
        connection.close()


@contextmanager
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
