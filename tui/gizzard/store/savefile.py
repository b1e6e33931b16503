"""One campaign's file: creating it, following it, and appending to it durably."""

import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import BinaryIO

from msgspec.structs import replace

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.store.decode import Damage, Scan, format_offset, read_header
from gizzard.store.disk import Unwritable, write_whole, writing
from gizzard.store.encode import encode_entries, encode_header
from gizzard.store.records import FORMAT, Entry, Header

__all__ = ["Lost", "SaveFile", "Unwritable", "create", "damaged", "reading"]

_LIMIT = f"{limits.SAVE_BYTES // 2**20} MB"


class Lost(Refusal):
    """The file no longer holds what was read from it or written to it."""


def _signature(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        stat = path.stat()
        if not S_ISREG(stat.st_mode):
            raise Refusal(f"{path} is not a file. Name a campaign's .toml file.")
        if stat.st_size > limits.SAVE_BYTES:
            raise Refusal(f"{path} is larger than the {_LIMIT} limit for a save.")
        with path.open("rb") as file:
            try:
                yield file
            except Damage as damage:
                file.seek(0)
                line = file.read(damage.offset).count(b"\n") + 1 + damage.lines_on
                raise damaged(path, f"at line {line}: {damage}") from None
    except FileNotFoundError:
        raise Refusal(f"There is no file {path}. Check the name, or use 'gizzard new'.") from None
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def damaged(path: Path, how: str) -> Refusal:
    return Refusal(
        f"{path} is damaged {how}. It has not been touched. "
        "'gizzard repair SAVE NEW' copies what can be saved."
    )


def create(path: Path, header: Header, entries: Sequence[Entry] = ()) -> None:
    head, check = encode_header(header)
    data = head + encode_entries(entries, check)[0]
    if len(data) > limits.SAVE_BYTES:
        raise Refusal(f"{path} would be larger than the {_LIMIT} limit for a save.")
    taken = Refusal(f"{path} already exists, and is never overwritten. Pick another name.")
    if os.path.lexists(path):  # Before the lock too, which would leave its side file there.
        raise taken
    with writing(path):
        if os.path.lexists(path):
            raise taken
        write_whole(path, data)


def _crc_of_start(file: BinaryIO, length: int) -> int | None:
    file.seek(0)
    crc, left = 0, length
    while left and (block := file.read(min(left, 2**20))):
        crc, left = zlib.crc32(block, crc), left - len(block)
    return None if left else crc


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        with reading(path) as file:
            stat = os.fstat(file.fileno())
            self.header, start = read_header(file, str(path))
            scan = Scan(file, start, stat.st_size)
        self.entries = scan.entries
        self._position, self.torn, self._seen = scan.end, scan.torn, _signature(stat)

    def catch_up(self, accept: Callable[[list[Entry]], None], thorough: bool = False) -> bool:
        """Hands `accept` whatever other writers have added. What it refuses is not taken in."""
        try:
            if _signature(self.path.stat()) == self._seen and not thorough:
                return False
        except OSError:
            raise Lost(f"{self.path} has been deleted or moved.") from None
        try:
            with reading(self.path) as file:
                stat = os.fstat(file.fileno())
                scan, added = self._read_on(file, stat.st_size)
            if added:
                accept(added)
        except Refusal as refusal:
            raise Lost(str(refusal)) from None
        self.entries += added
        self._position, self.torn, self._seen = scan.end, scan.torn, _signature(stat)
        return bool(added)

    def _read_on(self, file: BinaryIO, size: int) -> tuple[Scan, list[Entry]]:
        if _crc_of_start(file, self._position.offset) == self._position.crc:
            scan = Scan(file, self._position, size)
            return scan, scan.entries
        # An editor may have rewritten the bytes and kept the campaign.
        file.seek(0)
        header, start = read_header(file, str(self.path))
        scan = Scan(file, start, size)
        same_start = replace(header, format=self.header.format) == self.header
        if not same_start or scan.entries[: len(self.entries)] != self.entries:
            raise Refusal(f"{self.path} has been replaced by a different version.")
        self.header = header
        return scan, scan.entries[len(self.entries) :]

    @contextmanager
    def _at_end(self) -> Iterator[BinaryIO]:
        if not self.path.stat().st_mode & 0o222:
            raise Unwritable(f"Cannot write {self.path}: it is read-only. Nothing was changed.")
        with self.path.open("r+b", buffering=0) as file:
            if _signature(os.fstat(file.fileno())) != self._seen:
                raise Unwritable(f"{self.path} changed just now, so nothing was saved. Try again.")
            file.seek(self._position.offset)
            yield file
            written = os.fstat(file.fileno())
        now = self.path.stat()
        if _signature(now)[:2] != _signature(written)[:2]:
            raise Unwritable(f"{self.path} was replaced while that was being saved. Try again.")
        self._seen = _signature(now)

    def set_aside_torn_end(self) -> Path:
        """Call while `writing`."""
        names = (self.path.with_name(f"{self.path.name}.torn-{number}") for number in count(1))
        side = next(name for name in names if not name.exists())
        with self._at_end() as file:
            write_whole(side, file.read())
            file.truncate(self._position.offset)
            os.fsync(file.fileno())
        self.torn = False
        return side

    def _raise_format(self) -> None:
        """One byte, which no fault can tear. Older releases then name the cause when they stop."""
        with self._at_end() as file:
            file.seek(format_offset(file))
            file.write(b"%d" % FORMAT)
            os.fsync(file.fileno())
            crc = _crc_of_start(file, self._position.offset)
        self._position = self._position._replace(crc=crc or 0)
        self.header = replace(self.header, format=FORMAT)

    def append(self, entries: Sequence[Entry]) -> None:
        """Call while `writing`, having caught up. Returns once the entries are on disk."""
        data, check = encode_entries(entries, self._position.check)
        if self._position.offset + len(data) > limits.SAVE_BYTES:
            raise Refusal(
                f"That would take the save past its {_LIMIT} limit. It still opens; "
                "carry on in a new campaign."
            )
        if self.header.format < FORMAT:
            self._raise_format()
        with self._at_end() as file:
            try:
                unwritten = memoryview(data)
                while unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
                os.fsync(file.fileno())
            except BaseException:
                with suppress(OSError):
                    file.truncate(self._position.offset)
                    os.fsync(file.fileno())
                raise
        self._position = self._position.after(data, check)
        self.entries += entries
