"""One writer at a time. The lock is on a side file, so that readers never meet it."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Lock

from gizzard.progress import report
from gizzard.store.retry import retried

PATIENCE = 30  # Seconds. A writer holds the lock for one command only.
_QUIET_SECONDS = 0.25

# A POSIX lock belongs to the whole process, so its threads need one of their own.
_THREAD_LOCKS: dict[Path, Lock] = {}


class Busy(Exception):
    """Another writer kept the lock for longer than PATIENCE."""


if sys.platform == "win32":

    def _take(descriptor: int, held: ExitStack) -> bool:
        """Locks byte 0, as Gizzard 1.0.0 does."""
        import filelock

        if taken := filelock.lock_descriptor(descriptor, blocking=False):
            held.callback(filelock.unlock_descriptor, descriptor)
        return taken

else:

    def _take(descriptor: int, held: ExitStack) -> bool:
        """Gizzard 1.0.0 uses lockf, which on Linux takes no notice of filelock's flock."""
        import fcntl

        try:
            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)  # Closing the file ends it.
        except (BlockingIOError, PermissionError):
            return False
        except OSError:
            raise OSError("its folder does not allow file locks") from None
        return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    real = Path(os.path.realpath(path))
    side = real.with_name(f".{real.name}.lock")
    began = time.monotonic()

    def wait_for(take: Callable[[], bool]) -> None:
        while not take():
            waited = time.monotonic() - began
            if waited > PATIENCE:
                raise Busy(f"Another Gizzard has been writing to {path} for {PATIENCE} seconds.")
            if waited > _QUIET_SECONDS:
                report(f"Waiting for another Gizzard to write {path.name}", waited / PATIENCE)
            time.sleep(0.003)

    with ExitStack() as held:
        threads = _THREAD_LOCKS.setdefault(side, Lock())
        wait_for(lambda: threads.acquire(blocking=False))
        held.callback(threads.release)
        descriptor = retried(lambda: os.open(side, os.O_WRONLY | os.O_CREAT, 0o666))
        held.callback(os.close, descriptor)
        wait_for(lambda: _take(descriptor, held))
        yield
