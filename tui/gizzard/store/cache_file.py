"""Disposable bytes about a save. Whatever goes wrong with them, there is simply no cache."""

import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import gizzard
from gizzard.store.folders import cache_folder

_MOST_KEPT, _SUFFIX = 12, ".gizzard-cache"


@cache
def _of_this_code() -> int:
    """Seeds each cache's check, so that one written by any other code reads as damaged."""
    files = (
        (name, (stat := os.stat(f"{folder}/{name}")).st_size, stat.st_mtime_ns)  # noqa: PTH116
        for folder, _, names in os.walk(Path(gizzard.__file__).parent)
        for name in names
        if name.endswith((".py", ".toml"))
    )
    return zlib.crc32(repr([gizzard.__version__, *sorted(files)]).encode())


def _check(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, _of_this_code()).to_bytes(4)


def path_of(save: Path) -> Path:
    return cache_folder() / f"{zlib.crc32(os.fsencode(os.path.realpath(save))):08x}{_SUFFIX}"


def read(save: Path) -> memoryview | None:
    with suppress(OSError):
        data = memoryview(path_of(save).read_bytes())
        if data[:4] == _check(data[4:]):
            return data[4:]
    return None


def write(save: Path, data: bytes) -> None:
    """Not synced, as a torn one fails its check."""
    path = path_of(save)
    partial = path.with_suffix(f".{os.getpid()}{_SUFFIX}")
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        try:
            partial.touch(0o600)  # It holds the GM's secrets.
            partial.write_bytes(_check(data) + data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        by_age = sorted(path.parent.glob(f"*{_SUFFIX}"), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_MOST_KEPT]:
            old.unlink()
