"""Keys as Gizzard sees them: the character typed, or a name such as `enter` or `ctrl+u`."""

from textual import constants
from textual.events import Key

from gizzard.ui.actions import KEY_NAMES
from gizzard.ui.layouts import latin_key

_SYNONYMS = {"ctrl+j": "enter", "ctrl+h": "backspace", "space": " "}
_WORD_KEYS = ("left", "right", "backspace")


def name_of(event: Key) -> str | None:
    """None for a key that means nothing here, such as Shift alone or Cmd+Z.

    A chord is never named as a plain key. `alt+…` edits by words. `escape+…` is either that or two
    keys, which some terminals send alike.
    """
    *modifiers, base = event.key.split("+")
    held = set(modifiers) - {"shift"}
    if not held:
        name = event.character if event.is_printable else _SYNONYMS.get(base, base)
        return name if name and (len(name) == 1 or name in KEY_NAMES) else None
    if held == {"escape"}:
        return event.key
    if held == {"alt"} and constants.DISABLE_KITTY_KEY and len(base) == 1:
        return f"escape+{base}"  # Without that protocol, Textual names Esc and a quick key so.
    if held in ({"alt"}, {"ctrl"}) and base in _WORD_KEYS:
        return f"alt+{base}"
    if len(base) == 1 and modifiers in (["alt"], ["ctrl"]):
        chord = f"{modifiers[0]}+{latin_key(base)}"
        return _SYNONYMS.get(chord, chord)
    return None
