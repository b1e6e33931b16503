"""Hands input to Textual one event at a time, so that a burst does what slow typing does.

Left alone, Textual routes a key to wherever the focus is when the key arrives, which may be before
the last key has opened its prompt or its screen.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

from textual.app import App

Job = Callable[[], Awaitable[object]]

_BETWEEN_FRAMES = 0.1  # Seconds, through a long burst.
_QUIET_ROUNDS = 3


class InputQueue:
    def __init__(self, app: App[None], redraw: Job) -> None:
        self._app, self._redraw = app, redraw
        self._jobs: deque[Job] = deque()
        self._arrived = asyncio.Event()
        self._stale = False
        self._drawn_at = 0.0
        self._waiting = False

    @property
    def idle(self) -> bool:
        return self._waiting and not self._arrived.is_set()

    def add(self, job: Job) -> None:
        self._jobs.append(job)
        self._arrived.set()

    def add_first(self, job: Job) -> None:
        """For what the present event leads to, which comes before any key typed ahead."""
        self._jobs.appendleft(job)
        self._arrived.set()

    def drop_all(self) -> None:
        self._jobs.clear()

    def ask_redraw(self) -> None:
        self._stale = True
        self._arrived.set()

    async def handle_next(self) -> None:
        """An action that is waiting for an answer calls this too, until it has one."""
        if self._jobs and time.monotonic() - self._drawn_at > _BETWEEN_FRAMES:
            await self.draw()
            await asyncio.sleep(0)
        while not self._jobs:
            self._arrived.clear()
            await self.draw()
            self._waiting = True
            await self._arrived.wait()
            self._waiting = False
            self._drawn_at = time.monotonic()
        try:
            await self._jobs.popleft()()
        finally:
            self._stale = True

    async def draw(self) -> bool:
        """Returns whether there was anything to draw."""
        if stale := self._stale:
            self._stale = False
            await self._redraw()
        self._drawn_at = time.monotonic()
        return stale

    async def settle(self) -> None:
        """Waits until the widgets have dealt with an event, and with all that it caused."""
        quiet = 0
        while quiet < _QUIET_ROUNDS:
            await asyncio.sleep(0)
            nodes = [self._app, *self._app.screen.walk_children(with_self=True)]
            busy = any(node.message_queue_size and node.is_running for node in nodes)
            quiet = 0 if busy else quiet + 1
