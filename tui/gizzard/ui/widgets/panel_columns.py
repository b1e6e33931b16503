"""The roster's columns. Their widths never depend on how anyone is, so they stay still in play."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from gizzard.present.describe import number
from gizzard.rules.heat import system_of
from gizzard.rules.rulebook.model import BAND_COUNT, Need
from gizzard.rules.state import State
from gizzard.ui.widgets import gauges
from gizzard.ui.widgets.gauges import Scale
from gizzard.ui.widgets.styles import DIM, fitted, text

CURSOR_WIDTH = 2
TURN_WIDTH = len("TURN ")

_HEALTH_CHANGE_WIDTH = len(" (−10) ")
_WIDE = 110  # From here there is room for each need's maximum, and for longer gauges.
_LEAST_NOTES = 16
_SHORTEST_BAR, _FAIR_BAR, _LONGEST_BAR = 7, 14, 44


class NeedColumn(NamedTuple):
    title: str
    low_word: str
    scale: Scale  # Its width is 0 if there is no room for bars.
    value_width: int
    most_width: int  # This is 0 if the maximum is left to the card.

    @property
    def width(self) -> int:
        greatest_change = f" (−{self.scale.top - self.scale.dead}) "
        return self.scale.width + self.value_width + self.most_width + len(greatest_change)


class Columns(NamedTuple):
    """The widths of the columns. A column that is not shown has no width for its words."""

    whole: int
    name: int
    turn: int
    health_bar: int
    health_figures: int
    needs: tuple[NeedColumn, ...]
    heat_bar: int
    heat_words: int

    @property
    def lead(self) -> int:
        return CURSOR_WIDTH + self.name + self.turn

    @property
    def health(self) -> int:
        width = self.health_bar + self.health_figures + _HEALTH_CHANGE_WIDTH
        return width if self.health_figures else 0

    @property
    def heat(self) -> int:
        return self.heat_bar + self.heat_words + len("  ▲1 ") if self.heat_words else 0

    @property
    def notes(self) -> int:
        needs = sum(column.width for column in self.needs)
        return self.whole - self.lead - self.health - needs - self.heat


def columns_for(state: State, width: int) -> Columns:
    everyone, wide = state.characters.values(), width >= _WIDE
    longest_name = max((cell_len(each.name) for each in everyone), default=0)
    most_hp = max((each.hp for each in everyone), default=0)
    has_needs = not all(each.extra for each in everyone)
    columns = Columns(
        whole=width,
        name=min(longest_name, width // 5) + 1,
        turn=TURN_WIDTH if state.fight else 0,
        health_bar=10 if wide else 5,
        health_figures=len(f" {most_hp:2}/{most_hp:2}") if state.fight else 0,
        needs=tuple(_need_column(state, need, wide) for need in state.rules.needs if has_needs),
        heat_bar=BAND_COUNT if wide else 1,
        heat_words=_longest_heat_words(state) if any(each.reptile for each in everyone) else 0,
    )
    # A need that has no column still shows in the notes when it runs low, and on the card.
    while columns.needs[1:] and columns.notes < _LEAST_NOTES // 2:
        columns = columns._replace(needs=columns.needs[:-1])
    return _with_bars(columns)


def _need_column(state: State, need: Need, wide: bool) -> NeedColumn:
    # The scores before any drain are used, so that a passing drain does not change the scale.
    top = max(need.most_with(each.scores) for each in state.characters.values() if not each.extra)
    value_width = 1 + max(len(number(need.lowest)), len(str(top)))
    most_width = len(f"/{top}") if wide else 0
    scale = Scale(need.lowest, need.low, top, 0)
    return NeedColumn(need.title, need.word("low"), scale, value_width, most_width)


def _longest_heat_words(state: State) -> int:
    system, bands = system_of(state), state.rules.bands
    return max(
        cell_len(f"{bands[system.band(points)].name} {points}") for points in range(system.top + 1)
    )


def _with_bars(columns: Columns) -> Columns:
    """The bars share what the notes can spare. Notes would like a third of the row."""
    if not (count := len(columns.needs)):
        return columns
    if_notes_give_way = min(_FAIR_BAR, (columns.notes - _LEAST_NOTES) // count)
    if_notes_have_their_share = min(_LONGEST_BAR, (columns.notes - columns.whole // 3) // count)
    width = max(if_notes_give_way, if_notes_have_their_share)
    if width < _SHORTEST_BAR:
        return columns
    needs = (each._replace(scale=each.scale._replace(width=width)) for each in columns.needs)
    return columns._replace(needs=tuple(needs))


def titles(columns: Columns) -> Content:
    cells = [
        ("", columns.lead - columns.turn - 1),
        ("Order" if columns.turn else "", columns.turn + 1),
        ("Hit points", columns.health),
    ]
    for need in columns.needs:
        up_to_zero = need.scale.cells[0] if need.scale.width else 0
        cells += [("", up_to_zero), (need.title, need.width - up_to_zero - 1), ("", 1)]
    cells.append(("Heat", columns.heat))
    return text(*(fitted(text((title, f"bold {DIM}")), width) for title, width in cells))


def axes(columns: Columns) -> Content:
    """The row under the bars, which is empty if there are none."""
    with_bars = (need for need in columns.needs if need.scale.width)
    cells = (fitted(gauges.axis(need.scale, need.low_word), need.width) for need in with_bars)
    return text(" " * (columns.lead + columns.health), *cells).rstrip()
