"""Leaving in good order when the system asks the program to stop."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows has no SIGHUP or SIGQUIT, and only Windows has SIGBREAK.
_NAMES = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGBREAK")
_STOPPING = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


def exit_status(number: int) -> int:
    """What a shell reports for a program that this signal ended."""
    return 128 + number


@contextmanager
def calling_on_stop(leave: Callable[[], object]) -> Iterator[list[int]]:
    """Calls `leave` in the running event loop. Yields a list of the signals received."""
    received: list[int] = []

    def handle(number: int, _: object) -> None:
        received.append(number)
        if len(received) > 1:  # A closing window may send SIGHUP twice.
            return
        try:
            asyncio.get_running_loop().call_soon_threadsafe(leave)
        except RuntimeError:  # No loop is running, so the terminal is in its usual state.
            raise SystemExit(exit_status(number)) from None

    # A signal that the caller ignores, as nohup does, stays ignored.
    heeded = [number for number in _STOPPING if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handle) for number in heeded}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
