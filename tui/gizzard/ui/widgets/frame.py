"""The row of tabs at the top of every screen, and the row of keys at its foot."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from textual.content import Content

from gizzard.ui.widgets.styles import DIM, KEY, badge, clickable, key_hint, spread, text

TABS = {
    "board": "Board",
    "stores": "Stores",
    "routines": "Routines",
    "outlook": "Forecast",
    "calendar": "Calendar",
    "log": "Log",
    "players": "Players",
    "rules": "Rules",
}
"""Each tab's title, by the name of the board's action that opens it."""

TABS_WIDTH = sum(len(f" 1 {title} ") for title in TABS.values()) - len("1 ")  # Board has no key.

_ALWAYS_SHOWN = ("menu", "help", "quit", "close")
_GAP = "  "


def tab_row(active: str, keys: Mapping[str, str], asides: Sequence[Content], width: int) -> Content:
    """The asides go at the right, for as long as there is room."""
    tabs = []
    for name, title in TABS.items():
        key = keys.get(name, "")
        if name == active:
            tabs.append(badge(f"{key} {title}".strip()))
        else:
            label = text(" ", (key, KEY), " " if key else "", (title, DIM), " ")
            tabs.append(clickable(label, "tab", name))
    left, right = text(*tabs), Content()
    for aside in asides:
        if left.cell_length + right.cell_length + aside.cell_length <= width:
            right = aside + right
    return spread(left, right, width)


def view_titles(titles: Mapping[str, str], active: str) -> Content:
    """The titles of a screen's views, by name. A click on one plays the screen's `view` action."""
    return text(
        *(
            text((f" {title} ", f"reverse {KEY}"))
            if name == active
            else clickable(text(f" {title} "), "view", name)
            for name, title in titles.items()
        )
    )


@lru_cache(maxsize=256)
def _hint(action: str, key: str, label: str) -> Content:
    return clickable(key_hint(key, label), action)


def key_row(lead: Content, hints: Mapping[str, tuple[str, str]], width: int) -> Content:
    """Each hint is a key and a label, by action. The first ones are kept, and the ways out."""
    shown = {action: _hint(action, *hint) for action, hint in hints.items()}
    ways_out = (hint for name, hint in shown.items() if name in _ALWAYS_SHOWN)
    right = text(_GAP, Content(_GAP).join(ways_out))
    left = lead.truncate(width // 4, ellipsis=True) + " "
    for action, hint in shown.items():
        if action not in _ALWAYS_SHOWN:
            if left.cell_length + hint.cell_length + right.cell_length > width:
                break
            left = text(left, hint, _GAP)
    left = left.rstrip()
    has_margin = left.cell_length + right.cell_length < width
    return spread(left, right + " " if has_margin else right, width)
