"""Splitting a line into words, and writing words so that they split the same way again."""

import re
import unicodedata
from typing import NamedTuple

from gizzard import limits
from gizzard.refusal import CONTROL, Refusal, quoted

_STRAIGHT_QUOTES = str.maketrans("“”„", '"""')
_QUOTED = r'"(?:[^"]|"")*+"'
_WORD = re.compile(rf'(?:{_QUOTED}|[^\s",=]|\s*+,\s*+)++|=|"')
_PART = re.compile(rf'(?:{_QUOTED}|[^",])++')
_NUMBER = re.compile(r"[+-]?[0-9]{1,12}")

YES_NO = dict.fromkeys(("yes", "y", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "off", "0"), False
)


class Word(NamedTuple):
    raw: str
    start: int
    end: int

    @property
    def parts(self) -> list[str]:
        """The pieces between commas that stand outside quotes."""
        return [part for raw in _PART.findall(self.raw) if (part := _unquote(raw))]

    @property
    def text(self) -> str:
        return _unquote(self.raw)


def _unquote(raw: str) -> str:
    return " ".join(re.sub(_QUOTED, lambda found: found[0][1:-1].replace('""', '"'), raw).split())


def clean(line: str) -> str:
    """The line as typed, less what only a keyboard or an editor put there."""
    if len(line) > limits.COMMAND_LETTERS:
        raise Refusal(f"A command is limited to {limits.COMMAND_LETTERS:,} letters.")
    line = unicodedata.normalize("NFC", re.sub(r"[\t\r\n]+", " ", line).replace("\ufeff", ""))
    if found := CONTROL.search(line):
        raise Refusal(
            f"That holds a control character or stray byte (U+{ord(found[0]):04X}). "
            "Type it again as plain text."
        )
    return line.lstrip()


def split(line: str) -> list[Word]:
    straight = line.translate(_STRAIGHT_QUOTES)
    return [Word(found[0], found.start(), found.end()) for found in _WORD.finditer(straight)]


def quote(text: str) -> str:
    text = text.translate(_STRAIGHT_QUOTES)
    if re.fullmatch(r'[^\s",=]+', text):
        return text
    return '"' + text.replace('"', '""') + '"'


def as_number(text: str) -> int | None:
    text = text.replace("−", "-").replace("–", "-")
    return int(text) if _NUMBER.fullmatch(text) else None


def whole_number(what: str, text: str) -> int:
    number = as_number(text)
    if number is None:
        raise Refusal(f"{what} must be a whole number, such as 3, not {quoted(text)}.")
    return number
