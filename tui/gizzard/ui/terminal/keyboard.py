"""Keys as Gizzard takes them, whatever the terminal, the layout and the Caps Lock."""

from collections.abc import Container

from textual import constants
from textual.events import Key

from gizzard.ui.keys import textual_key
from gizzard.ui.terminal.layouts import latin_key

_SYNONYMS = {"ctrl+j": "enter", "ctrl+h": "backspace"}
_WORD_KEYS = {"left": "ctrl+left", "right": "ctrl+right", "backspace": "ctrl+w"}
_EMACS_WORD_KEYS = {"b": "ctrl+left", "f": "ctrl+right"}


def _named(key: str) -> Key:
    return Key(key, None)


def keys_meant(event: Key, asking: bool, has_text: bool) -> list[Key]:
    """None for a key that means nothing here, such as Cmd+Z. A chord is never a plain key.

    Some terminals send Option+← exactly as they send Esc and then b. It moves by a word where there
    is text to move over, and is two keys at any other question.
    """
    *modifiers, base = event.key.split("+")
    held = set(modifiers) - {"shift"}
    if not held:
        return [event if event.is_printable or has_text else _named(base)]
    unclear = held == {"escape"} or (held == {"alt"} and constants.DISABLE_KITTY_KEY)
    if has_text and base in _WORD_KEYS and len(held) == 1 and held <= {"alt", "ctrl", "escape"}:
        return [_named(_WORD_KEYS[base])]
    if has_text and base in _EMACS_WORD_KEYS and held in ({"alt"}, {"escape"}):
        return [_named(_EMACS_WORD_KEYS[base])]
    if unclear and asking and len(base) == 1:
        return [_named("escape"), Key(base, base)]
    if modifiers == ["ctrl"] and len(base) == 1:
        chord = f"ctrl+{latin_key(base)}"
        return [_named(_SYNONYMS.get(chord, chord))]
    return []


def as_shortcut(event: Key, bound: Container[str]) -> str:
    """The name of the binding that a key plays: in lower case, and by position if need be."""
    if not (event.is_printable and event.character) or event.character == " ":
        return event.key
    own = textual_key(event.character.lower())
    return own if own in bound else textual_key(latin_key(event.character).lower())
