"""Everyone's Calories and heat over the campaign."""

from collections.abc import Callable, Sequence

from gizzard.present.describe import number
from gizzard.present.series import Series
from gizzard.rules.heat.system import BANDS
from gizzard.rules.state import DEAD_AT, HUNGRY_AT
from gizzard.ui.text import Row
from gizzard.ui.views.chart import STYLES, Curve, chart

_LABELS = 8  # Both y axes are this wide, so that the two charts and the cursor line up.


def history_charts(
    series: Sequence[Series],
    entries: int,
    day_of: Callable[[int], int],
    size: tuple[int, int],
    no_colour: bool,
) -> list[Row]:
    styled = list(zip(STYLES, series, strict=False))
    calories = [Curve(each.name, style, each.calories) for style, each in styled if each.calories]
    heat = [Curve(each.name, style, each.heat) for style, each in styled if each.heat]
    most = max((value for curve in calories for value in curve.points.values()), default=0)
    marks = {mark: number(mark) for mark in (DEAD_AT, 0, HUNGRY_AT, int(most))}
    some = f" (first {len(styled)}; filter for others)" * (len(styled) < len(series))
    plots = [
        (title + some, curves, {at: word.rjust(_LABELS) for at, word in ticks.items()})
        for title, curves, ticks in (
            ("Calories", calories, marks),
            ("Heat", heat, {band: BANDS[band] for band in (0, 3, 6)}),
        )
        if curves
    ]

    def label(entry: int) -> str:
        return f"{entry}, day {day_of(min(entry, entries))}"

    each_size = (size[0], size[1] // max(1, len(plots)))
    return [
        row
        for title, curves, ticks in plots
        for row in chart(curves, range(entries + 1), ticks, each_size, no_colour, title, label)
    ]


def cursor(at: int, entries: int, width: int) -> Row:
    x = _LABELS + 1 + round((width - _LABELS - 3) * at / max(1, entries))
    return [(" entry".ljust(x), "dim"), ("▲", "bold accent")]
