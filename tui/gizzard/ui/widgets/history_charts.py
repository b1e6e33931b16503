"""Everyone's Calories and heat over the campaign."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical

from gizzard.present.describe import number
from gizzard.present.series import Series
from gizzard.rules.heat.system import BANDS
from gizzard.rules.state import DEAD_AT, HUNGRY_AT
from gizzard.ui.widgets.chart import COLOURS, Chart, Curve
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.styles import DIM, KEY, text

_LABELS = 8  # Both y axes are this wide, so that the two charts and the cursor line up.


class HistoryCharts(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._calories, self._heat, self._cursor = Chart(), Chart(), LineView()

    def compose(self) -> ComposeResult:
        yield from (self._calories, self._heat, self._cursor)

    def show(self, series: Sequence[Series], entries: int, day_at: Callable[[int], int]) -> None:
        drawn = list(zip(COLOURS, series, strict=False))
        calories = [Curve(each.name, ink, each.calories) for ink, each in drawn if each.calories]
        heat = [Curve(each.name, ink, each.heat) for ink, each in drawn if each.heat]
        most = max((value for curve in calories for value in curve.points.values()), default=0)
        marks = {mark: number(mark) for mark in (DEAD_AT, 0, HUNGRY_AT, int(most))}
        some = f" (first {len(drawn)}; filter for others)" * (len(drawn) < len(series))
        for chart, title, curves, ticks in (
            (self._calories, "Calories", calories, marks),
            (self._heat, "Heat", heat, {band: BANDS[band] for band in (0, 3, 6)}),
        ):
            chart.display = bool(curves)
            labels = {at: word.rjust(_LABELS) for at, word in ticks.items()}
            across = range(entries + 1)
            chart.show(
                curves, across, labels, title + some, lambda at: f"day {day_at(min(at, entries))}"
            )

    def point_at(self, position: int, entries: int, width: int) -> None:
        x = _LABELS + 1 + round((width - _LABELS - 3) * position / max(1, entries))
        self._cursor.show([text((" entry".ljust(x), DIM), ("▲", KEY))])
