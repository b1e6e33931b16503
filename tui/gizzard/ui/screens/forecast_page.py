"""Sets out a forecast: its sentences, its charts side by side, and its rows."""

from itertools import zip_longest

from textual.content import Content

from gizzard.ui.flows.rationing import People
from gizzard.ui.screens.forecast_views import View
from gizzard.ui.widgets.styles import DIM, FAINT, KEY, NOTE, cell, spread, text, wrapped

_SIDES = (("As it is", "bold"), ("What if", f"bold {NOTE}"))
_FIGURE = 4  # The width of "100%".
_SHORTEST_STRIP = 8


class ForecastPage:
    def __init__(self, view: View, sides: int, width: int, longest_name: int, plain: bool) -> None:
        """`plain` is for a terminal with no colour."""
        self._view, self._sides, self._width, self._plain = view, range(sides), width - 2, plain
        self._names = min(width // 4, max(len("Who"), longest_name))
        self._each = (self._width - self._names - 3) // sides

    def sentences(self, row: People) -> list[Content]:
        """The answer. Beside a what-if, each side has its own, above its chart."""
        if len(self._sides) > 1:
            return []
        return self._answer(0, row, self._width)

    def _answer(self, side: int, row: People, width: int) -> list[Content]:
        """As many whole sentences as are worth their room."""
        first, *others = self._view.answer(side, row)
        most = 2 if len(self._sides) > 1 or self._view.chart(side, row) else 8
        words = text((first, "bold"))
        for sentence in others:
            if len(wrapped(longer := text(words, " ", sentence), width)) > most:
                break
            words = longer
        return wrapped(words, width)

    def charts(self, row: People, height: int) -> list[Content]:
        width = (self._width + 2) // len(self._sides) - 2
        compared = len(self._sides) > 1
        answers = [self._answer(side, row, width) if compared else [] for side in self._sides]
        tallest = max(map(len, answers))
        panes, legend = [], Content()
        for side, answer in enumerate(answers):
            lines = [self._title(side, row, width), *answer]
            lines += [Content()] * (tallest - len(answer))
            if chart := self._view.chart(side, row):
                lines += chart.rows(width, height - len(lines) - 1, self._plain)
                legend = chart.legend(self._plain)
            panes.append(lines)
        rows = [
            Content("  ").join(each.truncate(width, pad=True) for each in across)
            for across in zip_longest(*panes, fillvalue=Content())
        ]
        *longer, shortest = self._view.sureness(row)
        room = self._width - legend.cell_length - 2
        sureness = text((next((each for each in longer if len(each) <= room), shortest), DIM))
        return [each.pad_left(1) for each in (*rows, spread(legend, sureness, self._width))]

    def _title(self, side: int, row: People, width: int) -> Content:
        setting = self._view.setting(side, row)
        if len(self._sides) > 1:
            name, details = _SIDES[side], [f"{row.label} · {setting}", setting, row.label]
        else:
            name, details = (row.label, "bold"), [setting]
        titles = (text(name, (f" · {each} ", DIM)) for each in details)
        title = next((each for each in titles if each.cell_length <= width), text(name, " "))
        return text(title, ("─" * (width - title.cell_length), FAINT))

    def headings(self, row: People) -> str:
        sides = []
        for side in self._sides:
            heads = "".join(f" {head:>{_FIGURE}} " for head, _ in self._view.figures(side, row))
            label, end = _SIDES[side][0] if len(self._sides) > 1 else "", ""
            if chart := self._view.chart(side, row):
                unit, last = chart.unit.lower(), chart.first + len(chart.shares) - 1
                label = label or f"From {unit} {chart.first:,} to {unit} {last:,}"
                end = f"Chance at {unit} {last:,}:"
            room = self._room_before(len(heads), side, row)
            if max(len(label), len(_SIDES[0][0])) + len(end) + 4 <= room:
                label += end.rjust(room - len(label))
            sides.append(f"{label if len(label) <= room else '':<{room}}{heads}")
        return f" {'Who':<{self._names}} {''.join(sides)}"

    def _room_before(self, figures: int, side: int, row: People) -> int:
        """The columns to the left of a side's figures, in which its strip is drawn."""
        if len(self._sides) == 1 and not self._view.chart(side, row):
            return 0
        return max(0, self._each - figures)

    def cells(self, row: People) -> Content:
        parts = [text(" "), cell(row.title, self._names, KEY if row.several else "bold")]
        for side in self._sides:
            figures = text(
                *(
                    text(
                        figure.pad_left(1 + max(0, max(_FIGURE, len(head)) - figure.cell_length)),
                        " ",
                    )
                    for head, figure in self._view.figures(side, row)
                )
            )
            room = self._room_before(figures.cell_length, side, row)
            chart = self._view.chart(side, row)
            fits = room >= _SHORTEST_STRIP
            lead = chart.strip(room, self._plain) if chart and fits else text(" " * room)
            parts += [lead, figures]
        return text(*parts)
