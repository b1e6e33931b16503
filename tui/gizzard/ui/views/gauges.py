"""Bars and scales. Each state has a glyph of its own, so none depends on colour."""

from functools import lru_cache
from math import ceil

from gizzard.present.describe import number
from gizzard.rules.heat import system_of
from gizzard.rules.heat.system import BANDS, in_hand
from gizzard.rules.state import DEAD_AT, HUNGRY_AT, Character, State
from gizzard.ui.text import Row

HUNGER_STYLES = {"fed": "good", "hungry": "warn", "starving": "alarm", "dead": "dim"}


def _zones(most: int, width: int) -> tuple[int, int, int]:
    """Cells below zero, from there to the mark at 16, and above it. The marks take one each."""
    below = width // 5
    above = width - below - 2
    hungry = above if most <= HUNGRY_AT else max(1, min(above - 1, round(above * HUNGRY_AT / most)))
    return below, hungry, above - hungry


@lru_cache(maxsize=4096)
def calorie_bar(calories: int, most: int, hunger: str, width: int) -> Row:
    below, hungry, fed = _zones(most, width)
    style = HUNGER_STYLES[hunger]

    def filled(amount: int, out_of: int, cells: int) -> int:
        return max(0, min(cells, ceil(cells * amount / max(1, out_of))))

    owed = filled(-calories, -DEAD_AT, below)
    low, high = (
        filled(calories, HUNGRY_AT, hungry),
        filled(calories - HUNGRY_AT, most - HUNGRY_AT, fed),
    )
    return [
        ("░" * (below - owed), "deficit"),
        ("▓" * owed, style),
        ("┃", "text"),
        ("█" * low, style),
        ("·" * (hungry - low), "line"),
        ("╎", f"ground on:{style}" if high else "dim"),
        ("█" * high, style),
        ("·" * (fed - high), "line"),
    ]


def calorie_scale(most: int, width: int) -> Row:
    below, hungry, fed = _zones(most, width)
    top = str(most) if fed > 4 else ""
    labels = f"{number(DEAD_AT):<{below}}0{HUNGRY_AT:>{hungry + 1}}{top:>{fed}}"
    return [(labels, "dim")]


def coins(character: Character) -> Row:
    """In hand, tapped and chilled."""
    return [
        ("● " * in_hand(character), "text"),
        ("○ " * character.tapped, "accent"),
        ("◌ " * character.chilled, "blue"),
    ]


def heat_scale(state: State, character: Character, width: int) -> Row:
    """The seven bands, with ▲ at the body's and ○ at the ambient that it drifts toward."""
    body, air = system_of(state).band(character.heat), state.ambient(character)
    cells = max(1, width // len(BANDS))
    row = []
    for at, band in enumerate(BANDS):
        if at == body:
            row.append(("▲".center(cells), f"{band}_ink on:{band}"))
        else:
            row.append((("○" if at == air else "").center(cells, "━"), f"{band}_edge"))
    return row


def progress_row(label: str, fraction: float, may_cancel: bool) -> Row:
    done = round(20 * max(0.0, min(1.0, fraction)))
    return [
        (f" {label} ", "bold"),
        ("█" * done, "accent"),
        ("·" * (20 - done), "line"),
        (f" {fraction:.0%}", ""),
        ("  Esc cancels" * may_cancel, "dim"),
    ]
