"""A solid chart of shares that add up to everyone, with amounts running along beneath it."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, groupby
from math import ceil
from statistics import fmean
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from gizzard.ui.widgets.day_axis import DayAxis, Mark
from gizzard.ui.widgets.styles import DIM, FAINT, text

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_FILLS = "█▓▒░·"  # These tell the layers apart where there is no colour.

# A theme's own colours are for letters, and are too dark to tell apart as a light theme's fills.
GREEN, AMBER, RED, GREY, BLUE = "#74d093", "#f5d45e", "#f25c5c", "#9aa1b2", "#6cb6ff"

Cell = tuple[str, str]
"""A character and its style."""


class Layer(NamedTuple):
    name: str
    colour: str


class Amount(NamedTuple):
    """Something that rises or falls, such as the portions of a food."""

    name: str
    by_day: Sequence[float]
    most: float


class ShareChart(NamedTuple):
    layers: Sequence[Layer]  # From the bottom up.
    shares: Sequence[Sequence[float]]  # For each day, the share of each layer.
    first: int
    unit: str = "Day"
    amounts: Sequence[Amount] = ()
    marks: Sequence[Mark] = ()

    def legend(self, plain: bool) -> Content:
        keys = (
            text((_in_a_strip(at, plain) if plain else "■", layer.colour), f" {layer.name}")
            for at, layer in enumerate(self.layers)
        )
        return Content("  ").join(keys)

    def strip(self, width: int, plain: bool) -> Content:
        """The chart in one row, which shows the layer that its 50% line runs through."""
        middle = (bisect_left([*accumulate(each[:-1])], 0.5) for each in self._columns(width))
        cells = ((_in_a_strip(at, plain), self.layers[at].colour) for at in middle)
        return _joined([*cells])

    def rows(self, width: int, height: int, plain: bool) -> list[Content]:
        """`plain` is for a terminal with no colour. Amounts are left out if there is no room."""
        amounts = self.amounts[: height // 4]
        gutter = min(width // 3, max([4, *(cell_len(each.name) for each in amounts)]))
        axis = self._axis(max(1, width - gutter - 1))
        foot = [("", axis.marked_rule(self.marks)), (self.unit, axis.numbers())]
        amount_height = max(1, min(3, height // 4 // max(1, len(amounts))))
        beneath = [row for each in amounts for row in self._amount(each, axis, amount_height)]
        stack = self._stack(axis.width, max(1, height - len(foot) - len(beneath)), plain)
        scale = {len(stack) // 2: "50%"} if len(stack) % 2 or len(stack) > 8 else {}
        scale |= {len(stack) - 1: "0%", 0: "100%"}
        labelled = [*((scale.get(y, ""), row) for y, row in enumerate(stack)), *foot, *beneath]
        names = (text((name, DIM)).truncate(gutter, ellipsis=True) for name, _ in labelled)
        return [
            text(name.pad_left(gutter - name.cell_length), " ", row)
            for name, (_, row) in zip(names, labelled, strict=True)
        ]

    def _axis(self, width: int) -> DayAxis:
        return DayAxis(self.first, self.first + len(self.shares) - 1, width)

    def _columns(self, width: int) -> list[Sequence[float]]:
        axis = self._axis(width)
        return [self.shares[axis.days_in(at)[-1] - self.first] for at in range(width)]

    def _stack(self, width: int, height: int, plain: bool) -> list[Content]:
        # Each column is cut into eighths of a row, and each eighth belongs to one layer.
        columns = []
        for shares in self._columns(width):
            tops = [round(8 * height * each) for each in accumulate(shares[:-1])]
            columns.append([sum(top <= eighth for top in tops) for eighth in range(8 * height)])
        grid = [[each[8 * y : 8 * y + 8] for each in columns] for y in reversed(range(height))]
        cells = [[self._cell(eighths, plain) for eighths in row] for row in grid]
        for at, layer in enumerate(self.layers):
            name = f" {layer.name} "
            filled = [[set(eighths) == {at} for eighths in row] for row in grid]
            if name.isascii() and (spot := _middle_of(filled, len(name))):
                y, x = spot
                style = "bold" if plain else f"bold #111111 on {layer.colour}"
                cells[y][x : x + len(name)] = [(letter, style) for letter in name]
        return [_joined(row) for row in cells]

    def _cell(self, eighths: list[int], plain: bool) -> Cell:
        if plain:
            return _FILLS[eighths[4]], ""
        # A cell has only two colours, so a third layer in it gives way to the two largest.
        lower, *upper = sorted(sorted(set(eighths), key=eighths.count)[-2:])
        if not upper:
            return "█", self.layers[lower].colour
        glyph = _EIGHTHS[sum(each <= lower for each in eighths)]
        return glyph, f"{self.layers[lower].colour} on {self.layers[upper[0]].colour}"

    def _amount(self, amount: Amount, axis: DayAxis, height: int) -> list[tuple[str, Content]]:
        tallest = 8 * height - 2  # The gap keeps one amount apart from the one above it.
        tops = []
        for at in range(axis.width):
            mean = fmean(amount.by_day[day - self.first] for day in axis.days_in(at))
            tops.append(ceil(tallest * mean / max(1, amount.most)))
        rows = []
        for y in reversed(range(height)):
            heights = (max(0, min(8, top - 8 * y)) for top in tops)
            cells = [(_EIGHTHS[h], "$text-primary") if h or y else ("·", FAINT) for h in heights]
            label = amount.name if y == height - 1 else "" if y else "0"
            rows.append((label, _joined(cells)))
        return rows


def _in_a_strip(layer: int, plain: bool) -> str:
    """A whole block would join one strip to the next."""
    return _FILLS[layer] if plain and layer else "▆"


def _middle_of(filled: list[list[bool]], length: int) -> tuple[int, int] | None:
    """The row and column at which a label of this length sits well inside the filled cells."""
    spots = []
    for y, row in enumerate(filled):
        runs = (list(run) for inside, run in groupby(range(len(row)), row.__getitem__) if inside)
        if len(longest := max(runs, key=len, default=[])) >= length:
            spots.append((y, longest[(len(longest) - length) // 2]))
    return spots[len(spots) // 2] if spots else None


def _joined(cells: Sequence[Cell]) -> Content:
    runs = groupby(cells, key=lambda cell: cell[1])
    return text(*(("".join(glyph for glyph, _ in run), style) for style, run in runs))
