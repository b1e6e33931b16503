"""Runs the game's work in a thread, so that the screen stays alive and Esc can stop it."""

import asyncio
import time
from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

from gizzard import progress
from gizzard.refusal import Refusal

T = TypeVar("T")

_BEFORE_PROGRESS = 0.25  # Seconds.
_BETWEEN_REPORTS = 0.1


class LongWork:
    """One piece at a time. While it is `running`, nothing else may read the campaign."""

    def __init__(self, show: Callable[[str, float | None], object]) -> None:
        self._show = show
        self.running = False
        self._may_cancel = self._cancelled = self._shown = False

    @property
    def can_be_cancelled(self) -> bool:
        return self._shown and self._may_cancel

    def cancel(self) -> None:
        self._cancelled = True

    async def run(self, work: Callable[[], T], may_cancel: bool = True) -> T:
        """Only work that changes nothing may be cancelled."""
        loop, due = asyncio.get_running_loop(), time.monotonic() + _BEFORE_PROGRESS

        def report(label: str, fraction: float) -> None:
            nonlocal due
            if self._cancelled and may_cancel:
                raise progress.Cancelled
            if time.monotonic() >= due:
                due, self._shown = time.monotonic() + _BETWEEN_REPORTS, True
                label += " (Esc cancels)" * may_cancel
                loop.call_soon_threadsafe(self._show, label, fraction, context=outside)

        def heard() -> T:
            progress.listener.set(report)
            return work()

        outside = copy_context()
        self.running, self._may_cancel, self._cancelled = True, may_cancel, False
        try:
            return await asyncio.to_thread(heard)
        except progress.Cancelled:
            raise Refusal("Cancelled. Nothing was changed.") from None
        finally:
            if self._shown:
                self._show("", None)
            self.running = self._shown = False
