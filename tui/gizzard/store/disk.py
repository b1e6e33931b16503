"""What Gizzard asks of the file system: a writer's turn, and a file that appears whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gizzard.progress import report
from gizzard.refusal import Refusal

if TYPE_CHECKING:
    from fasteners import InterProcessLock

LOCK_PATIENCE = 30  # Seconds. A writer holds the lock for one command only.
_TRIES_A_SECOND = 4


class Unwritable(Refusal):
    """The disk refused a command."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Takes this writer's turn. The lock is on a side file, so that readers never meet it."""
    import fasteners

    try:
        real = Path(os.path.realpath(path))
        lock = fasteners.InterProcessLock(real.with_name(f".{real.name}.lock"))
        try:
            _wait_for(lock, path)
            yield
        finally:
            if lock.acquired:
                lock.release()
            elif lock.lockfile:
                # Left to the collector, its closing would end a later turn of this process.
                lock.lockfile.close()
    except OSError as error:
        cause = error.strerror or error
        raise Unwritable(f"Cannot write {path}: {cause}. Nothing was changed.") from None


def _wait_for(lock: "InterProcessLock", path: Path) -> None:
    tries = int(LOCK_PATIENCE * _TRIES_A_SECOND)
    for tried in range(tries):
        try:
            if lock.acquire(delay=0.001, max_delay=0.005, timeout=1 / _TRIES_A_SECOND):
                return
        except RuntimeError:  # What fasteners raises where the file system cannot lock.
            raise OSError("its folder does not allow file locks") from None
        report(f"Waiting for another Gizzard to write {path.name}", tried / tries)
    raise Unwritable(
        f"Another Gizzard has been writing to {path} for {LOCK_PATIENCE} seconds. "
        "Let it finish, or close it, and try again."
    )


def write_whole(path: Path, data: bytes) -> None:
    """After a crash, the file is there in full or not at all."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, so there the new name is not synced.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
