"""Reads entries that are still laid out as Gizzard wrote them, without the TOML parser.

An entry's check is taken over its values as JSON. So if swapping TOML's punctuation for JSON's
gives text with that check, the text is those values. Anything else, such as a comment or a comma
in a note, fails the check, and is left to the parser.
"""

import re
import zlib

import msgspec

from gizzard.store.records import Entry

_SWAPS = (
    (b"\r\n", b"\n"),
    (b" },\n  { ", b'},{"'),
    (b"[\n  { ", b'[{"'),
    (b" },\n]", b"}]"),
    (b" = ", b'":'),
    (b", ", b',"'),
    (b"\n", b',"'),
)
# What "\n[[entry]]\n" and "\ncheck = ...\n" have become by then.
_START = b',"[[entry]],"'
_SEAL = re.compile(rb',"check":"([0-9a-f]{8})","')

_from_json = msgspec.json.Decoder(Entry).decode


def shortcut(data: bytes, check: int) -> tuple[list[Entry], list[int]] | None:
    """The entries in these whole tables, and their checks."""
    for toml, json in _SWAPS:
        data = data.replace(toml, json)
    *pieces, rest = _SEAL.split(data)
    entries, checks = [], []
    for table, stated in zip(pieces[::2], pieces[1::2], strict=True):
        text = b'{"%b}' % table[len(_START) :]
        check = zlib.crc32(text, check)
        if check != int(stated, 16) or not table.startswith(_START):
            return None
        try:
            entries.append(_from_json(text))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return None
        checks.append(check)
    return None if rest or not entries else (entries, checks)
