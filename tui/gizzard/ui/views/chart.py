"""Line charts, drawn by plotext."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from gizzard.ui.plotting import Plot
from gizzard.ui.text import Row, flow, indent, tall

STYLES = ("good", "warn", "blue", "note", "alarm", "text", "hot", "accent")
_MARKERS = "o+x*#@%="  # In place of colour.
_INKS = dict(zip((*STYLES, "dim"), range(16, 256), strict=False))  # Terminal colour numbers.
_STYLE_OF = {number: style for style, number in _INKS.items()}


class Curve(NamedTuple):
    name: str
    style: str
    points: Mapping[int, float]


def chart(
    curves: Sequence[Curve],
    across: range,
    ticks: Mapping[int, str],
    size: tuple[int, int],
    no_colour: bool,
    title: str = "",
    label: Callable[[int], str] = str,
) -> list[Row]:
    """A legend above the plot. The ticks set the least that the y axis covers."""
    width, height = size
    markers = [_MARKERS[STYLES.index(curve.style)] if no_colour else "━" for curve in curves]
    keys = [
        [(f"{mark} ", curve.style), (curve.name, "")]
        for mark, curve in zip(markers, curves, strict=True)
    ]
    legend = indent(flow([[(title, "bold")], *keys] if title else keys, width - 2, ("  ", "")))[:2]
    if height - len(legend) < 4 or not any(curve.points for curve in curves):
        return tall(legend, height)
    plot = Plot()
    plot.theme("clear")
    # plotext otherwise cuts the plot to the size that it guesses for the terminal.
    plot._limit_size(False, False)  # type: ignore[attr-defined]
    plot.plot_size(width, height - len(legend))
    plot.ticks_color(_INKS["dim"])
    values = [*ticks, *(value for curve in curves for value in curve.points.values())]
    plot.ylim(min(values), max(values))
    plot.yticks(list(ticks), list(ticks.values()))
    last = max(across[0] + 1, across[-1])
    marks = sorted({across[0] + (last - across[0]) * step // 4 for step in range(5)})
    plot.xlim(across[0], last)
    plot.xticks([*marks], [label(mark) for mark in marks])
    for curve, mark in zip(curves, markers, strict=True):
        if curve.points:
            plot.plot(
                list(curve.points),
                list(curve.points.values()),
                marker=mark if no_colour else "braille",
                color=_INKS[curve.style],
            )
    return tall([*legend, *map(_row, plot.build().splitlines())], height)


def _row(line: str) -> Row:
    text = Text.from_ansi(line)
    row, end = [], 0
    for span in text.spans:
        colour = span.style.color if isinstance(span.style, Style) else None
        ink = _STYLE_OF.get(colour.number or 0, "") if colour else ""
        row += [(text.plain[end : span.start], ""), (text.plain[span.start : span.end], ink)]
        end = span.end
    return [span for span in (*row, (text.plain[end:], "")) if span[0]]
