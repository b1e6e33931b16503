"""Keys as Gizzard sees them: the character typed, or a name such as `enter` or `ctrl+u`."""

import re
from collections.abc import Iterable

from textual import constants
from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.message import Message

from gizzard.ui.actions import KEY_NAMES

_LONE_ESCAPE = re.compile(r"\x1b(?!\[|O[A-DFHMP-Sj-y]|\Z)")
_SEQUENCE_START = ("[", "O")
_PLAIN_ESCAPE = "\x1b[27u"
# How macOS terminals send Option with ←, → and Backspace: in one piece, unlike two keys.
_WORD_KEYS = re.compile(r"(?:\x1b[bf\x7f])+")
_SYNONYMS = {"ctrl+j": "enter", "ctrl+h": "backspace", "space": " "}
_feed = XTermParser.feed


def name_of(event: Key) -> str | None:
    """None for a key that means nothing here, such as Shift alone."""
    *modifiers, base = event.key.split("+")
    if "ctrl" in modifiers and len(base) == 1:
        return _SYNONYMS.get(f"ctrl+{base}", f"ctrl+{base}")
    name = event.character if event.is_printable else _SYNONYMS.get(base, base)
    if name is None or (len(name) > 1 and name not in KEY_NAMES):
        return None
    return f"alt+{name}" if "alt" in modifiers or "ctrl" in modifiers else name


def _feed_keeping_escape(parser: XTermParser, data: str) -> Iterable[Message]:
    if data and parser._timeout_time and getattr(parser, "ended_in_escape", False):
        data = data if data.startswith(_SEQUENCE_START) else _PLAIN_ESCAPE[1:] + data
    elif _WORD_KEYS.fullmatch(data):
        data = "".join(f"\x1b[{ord(key)};3u" for key in data[1::2])
    parser.ended_in_escape = data.endswith("\x1b")  # type: ignore[attr-defined]
    return _feed(parser, _LONE_ESCAPE.sub(_PLAIN_ESCAPE, data))


def keep_escape_apart() -> None:
    """Textual reads Esc and a quick second key as one key, and drops the Esc before Enter or `:`.

    It has no hook for this, so its parser is given the kitty protocol's code for Esc instead.
    """
    if not constants.DISABLE_KITTY_KEY:
        XTermParser.feed = _feed_keeping_escape  # type: ignore[method-assign,assignment]
