"""Keys as Gizzard sees them: the character typed, or a name such as `enter` or `ctrl+u`."""

import re
from collections.abc import Iterable

from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.message import Message

_LONE_ESCAPE = re.compile(r"\x1b(?!\[|O[A-DFHMP-Sj-y]|\Z)")
_SEQUENCE_START = ("[", "O")
_PLAIN_ESCAPE = "\x1b[27u"
_feed = XTermParser.feed


def names_of(event: Key) -> list[str]:
    *modifiers, base = event.key.split("+")
    if event.is_printable and "ctrl" not in modifiers:
        return [event.character or ""]
    if base == "space" and "ctrl" not in modifiers:
        return [" "]
    # Alt has no use here, so it can only be an Esc that ran into the next key.
    if "alt" in modifiers:
        return ["escape", base]
    return [{"ctrl+j": "enter", "ctrl+h": "backspace"}.get(event.key, event.key)]


def _feed_keeping_escape(parser: XTermParser, data: str) -> Iterable[Message]:
    if data and parser._timeout_time and getattr(parser, "ended_in_escape", False):
        data = data if data.startswith(_SEQUENCE_START) else _PLAIN_ESCAPE[1:] + data
    parser.ended_in_escape = data.endswith("\x1b")  # type: ignore[attr-defined]
    return _feed(parser, _LONE_ESCAPE.sub(_PLAIN_ESCAPE, data))


def keep_escape_apart() -> None:
    """Textual reads Esc and a quick second key as one key, and drops the Esc before Enter or `:`.

    It has no hook for this, so its parser is given the unambiguous code for Esc instead.
    """
    XTermParser.feed = _feed_keeping_escape  # type: ignore[method-assign,assignment]
