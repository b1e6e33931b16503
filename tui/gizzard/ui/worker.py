"""The thread that plays the game.

Every key goes through its queue in order, so a burst does what slow typing does. Textual's own
thread only paints, and so stays alive through long work.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from typing import NamedTuple

from gizzard import progress
from gizzard.ui.session import Session
from gizzard.ui.text import Row, fit
from gizzard.ui.views.gauges import progress_row

_BEFORE_PROGRESS = 0.25
_BEFORE_IDLE_WORK = 0.03  # Leaves the interpreter to the paint that follows a key.
_BETWEEN_FRAMES = 0.1  # Through a long burst.


class Frame(NamedTuple):
    rows: list[Row]
    theme: str


class Worker(Thread):
    def __init__(
        self,
        session: Session,
        paint: Callable[[Frame], object],
        finish: Callable[[Exception | None], object],
    ) -> None:
        super().__init__(name="gizzard-worker", daemon=True)
        self.session = session
        self.frame = Frame([], session.theme)
        self.size = (session.width, session.height)
        self.settled = False  # Nothing is queued, and nothing is left to work out.
        self.jobs: Queue[Callable[[], object]] = Queue()
        self._paint, self._finish = paint, finish
        self._quiet_until = self._drawn_at = 0.0
        self._shows_progress = self._cancelled = False

    def submit(self, job: Callable[[], object]) -> None:
        self.jobs.put(job)

    def cancel(self) -> bool:
        """Stops long work that the user can see, and drops what they typed while waiting."""
        if not (self._shows_progress and self.session.may_cancel):
            return False
        with suppress(Empty):
            while True:
                self.jobs.get_nowait()
                self.jobs.task_done()
        self._cancelled = True
        return True

    def draw(self) -> Frame:
        self.session.resize(*self.size)
        self.frame = Frame(self.session.draw(), self.session.theme)
        self._drawn_at = time.monotonic()
        return self.frame

    def run(self) -> None:
        progress.listener.set(self._report)
        try:
            pause = _BEFORE_IDLE_WORK
            while not self.session.finished:
                pause = self._step(pause)
        except Exception as error:
            self._finish(error)
        else:
            self._finish(None)

    def _step(self, pause: float) -> float:
        """Does one job, or one piece of idle work, and returns how long to wait for the next."""
        try:
            job = self.jobs.get(timeout=pause)
        except Empty:
            job = None
        self._quiet_until = time.monotonic() + _BEFORE_PROGRESS
        if job:
            self.settled = False
            job()
            self._show(self.jobs.empty() or time.monotonic() - self._drawn_at > _BETWEEN_FRAMES)
            self.jobs.task_done()
            return _BEFORE_IDLE_WORK
        changed, more = self.session.idle()
        self._show(changed)
        self.settled = not more
        return 0 if more else self.session.page.pause

    def _show(self, changed: bool) -> None:
        if (changed or self._shows_progress) and not self.session.finished:
            self._paint(self.draw())
        self._shows_progress = self._cancelled = False

    def _report(self, label: str, fraction: float) -> None:
        if self._cancelled and self.session.may_cancel:
            self._cancelled = False
            raise progress.Cancelled
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _BETWEEN_FRAMES
            self._shows_progress = True
            width = self.session.width
            row = fit(progress_row(label, fraction, self.session.may_cancel), width)
            self._paint(self.frame._replace(rows=[*self.frame.rows[:-2], fit([], width), row]))
