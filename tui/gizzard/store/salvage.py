"""Reads what it can of a damaged save, line by line where it must."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from gizzard.progress import tracked
from gizzard.refusal import Refusal
from gizzard.rules.heat import SYSTEMS
from gizzard.store.decode import LONGEST_TABLE, SEAL, TABLE_START, Damage, parse, read_header
from gizzard.store.encode import check_of
from gizzard.store.records import FORMAT, Entry, Header, Roll
from gizzard.store.savefile import reading


class Row(NamedTuple):
    line: int
    entry: Entry
    intact: bool


def salvage(path: Path) -> tuple[Header, bool, list[Row]]:
    """The header, whether it was intact, and every table with anything readable in it."""
    with reading(path) as file:
        data = file.read()
        pieces = list(_pieces(data))
        header, check = None, 0
        file.seek(0)
        try:
            header, start = read_header(file, str(path))
            check = start.check
        except Damage:
            pass
        except Refusal:
            # Entries with checks show that it is ours, whatever became of the header.
            if not SEAL.search(data) or _scraps(pieces[0]).get("format", FORMAT) != FORMAT:
                raise
    rows, line = [], 1 + pieces[0].count(b"\n")
    for piece in tracked("Reading", pieces[1:]):
        if found := re.search(rb"^[ \t]*[^\s#]", piece, re.MULTILINE):
            entry, intact, check = _read_row(piece, check)
            rows.append(Row(line + piece.count(b"\n", 0, found.start()), entry, intact))
        line += piece.count(b"\n")
    if header:
        return header, True, rows
    scraps = _scraps(pieces[0])
    seed, heat = scraps.get("seed"), str(scraps.get("heat"))
    guess = Header(
        FORMAT, seed if type(seed) is int else 0, heat if heat in SYSTEMS else "dicepool"
    )
    return guess, False, rows


def _pieces(data: bytes) -> Iterator[bytes]:
    """Cuts at each table's start and at each check, since either may be what was lost."""
    starts = {found.start() for found in TABLE_START.finditer(data)}
    cuts = sorted(starts | {seal.end() for seal in SEAL.finditer(data)})
    for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True):
        yield data[start:end]


def _read_row(piece: bytes, previous: int) -> tuple[Entry, bool, int]:
    with suppress(Damage, KeyError, ValueError, TypeError, AttributeError, msgspec.MsgspecError):
        (table,) = parse(piece[:LONGEST_TABLE])["entry"]
        stated = int(table.pop("check"), 16)
        return msgspec.convert(table, Entry), stated == check_of(table, previous), stated
    scraps, entry = _scraps(piece), Entry()
    for key in ("kind", "n", "command", "void", "table", "dice"):
        with suppress(KeyError, msgspec.MsgspecError):
            value = getattr(msgspec.convert({key: scraps[key]}, Entry), key)
            entry = msgspec.structs.replace(entry, **{key: value})
    seal = re.fullmatch("[0-9a-f]{8}", str(scraps.get("check")))
    return entry, False, int(seal[0], 16) if seal else previous


def _scraps(piece: bytes) -> dict[str, Any]:
    scraps: dict[str, Any] = {}
    dice = []
    for line in piece[:LONGEST_TABLE].splitlines():
        with suppress(Damage, msgspec.MsgspecError):
            if line.lstrip().startswith(b"{"):
                roll = parse(b"roll = " + line.rstrip(b", "))["roll"]
                msgspec.convert(roll, Roll)
                dice.append(roll)
            else:
                scraps |= parse(line)
    return scraps | {"dice": dice}
