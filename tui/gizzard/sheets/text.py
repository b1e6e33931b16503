"""Decodes a text file, and cuts it into cells."""

import csv
import io
import re
from contextlib import suppress

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.sheets.choices import NeedsChoice
from gizzard.sheets.grid import Grid
from gizzard.wording.decoding import encoding_of
from gizzard.wording.plain_text import printable, quoted

ENCODINGS = {
    "utf-8": "Unicode",
    "cp1252": "Western",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac-roman": "Old Mac",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp850": "Western DOS",
    "utf-16-le": "Unicode, 16-bit",
}
SEPARATORS = ",;\t|"
_LAST_LINE = "the end of the sheet"


def decode(title: str, data: bytes, named: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    encoding = named or encoding_of(data)
    if encoding is None:
        raise NeedsChoice(
            "encoding", f"{title} is not a sheet, or holds control characters or an odd encoding."
        )
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeError:
        raise NeedsChoice("encoding", f"{title} is not text in {encoding}.") from None
    except (LookupError, ValueError):
        raise NeedsChoice("encoding", f"{quoted(encoding)} is not an encoding.") from None


def sample(data: bytes, encoding: str) -> str:
    """The first few words that are not ASCII, by which a GM can tell the right encoding."""
    with suppress(UnicodeError):
        words = re.findall(r'[^\s,;|"\ufeff]+', data.decode(encoding))
        return printable(" ".join([word for word in words if not word.isascii()][:3])[:40])
    return "(does not fit)"


def cut(text: str, separator: str) -> tuple[Grid, bool]:
    """The rows, and whether the last of them leaves a quote open."""
    csv.field_size_limit(2 * limits.CSV_BYTES)
    # An open quote swallows every line after it, so one is added to see whether it survives.
    lines = io.StringIO(f"{text}\n{_LAST_LINE}", newline="")
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise Refusal(f"That cannot be read as CSV: {error}.") from None
    left_open = rows[-1] != [_LAST_LINE]
    return [[cell.strip() for cell in row] for row in rows[: None if left_open else -1]], left_open
