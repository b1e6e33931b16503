"""A GM's key with twelve pages open, beside the same key with none."""

import re
import selectors
import socket
import time
from contextlib import ExitStack
from statistics import median
from threading import Event, Thread
from urllib.parse import urlsplit

from campaigns import build
from gizzard.campaign.campaign import Campaign
from gizzard.web.links import TABLE, LinkFile
from goals import KEYS, within
from terminal import GIZZARD, Terminal
from timing import SIZE, first_paint, settle, to_last_byte

PAGES = 12


class OpenPages:
    """Event streams, and when each last brought a change."""

    def __init__(self, links):
        self.heard, self._done, self._streams = {}, Event(), selectors.DefaultSelector()
        for link in map(urlsplit, links):
            stream = socket.create_connection((link.hostname, link.port))
            stream.sendall(
                f"GET {link.path}/events HTTP/1.1\r\nHost: {link.netloc}\r\n\r\n".encode()
            )
            self._streams.register(stream, selectors.EVENT_READ)
        Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        while not self._done.is_set():
            for key, _ in self._streams.select(0.1):
                if b"</" in key.fileobj.recv(2**20):  # Not a heartbeat.
                    self.heard[key.fd] = time.perf_counter()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._done.set()


def links_of(board, save):
    board.type(":share 127.0.0.1\r")
    first_paint(board, "http://")
    settle(board)
    root, campaign = re.search(r"http://[^/]+", board.screen)[0], Campaign(save)
    board.type("q")
    links, seats = LinkFile(campaign).read(), [*campaign.state.characters][: PAGES - 1]
    return [f"{root}/{links.token(seat)}" for seat in [*seats, *[TABLE] * (PAGES - len(seats))]]


def sharing(folder, long):
    saves = [build(folder / f"{name}.toml", 8, 200, 0.5) for name in ("alone", "shared")]
    with ExitStack() as stack:
        alone, shared = (stack.enter_context(Terminal(GIZZARD, save, size=SIZE)) for save in saves)
        for board in (alone, shared):
            first_paint(board, "Scout000")
            to_last_byte(board, ":skip 1 fed\r\t")
        pages = stack.enter_context(OpenPages(links_of(shared, saves[1])))
        settle(alone), settle(shared)
        unshared, painted, reached = [], [], []
        for press in range(KEYS):
            opener, key = ("a", "m") if press % 2 == 0 else ("e", "r")
            for board, taken in ((alone, unshared), (shared, painted)):
                to_last_byte(board, opener, quiet=0.05)
                started = time.perf_counter()
                taken.append(to_last_byte(board, key))
            assert len(pages.heard) == PAGES and min(pages.heard.values()) > started
            reached.append(max(pages.heard.values()) - started)
    paint = median(painted)
    yield within(f"A key reaches {PAGES} pages", median(reached), paint, "its own paint", 3)
    yield within(
        f"A key paints, with {PAGES} pages open", paint, median(unshared), "none open", 1.2
    )
