"""Line charts, drawn by plotext."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.color import Color
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from gizzard.ui.widgets.plotting import PlotextPlot
from gizzard.ui.widgets.styles import text

COLOURS = (
    "text-success", "text-warning", "band-cold", "text-secondary", "text-error", "foreground",
    "band-hot", "text-primary",
)  # fmt: skip
_MARKERS = "o+x*#@%="  # In place of colour.


class Curve(NamedTuple):
    name: str
    colour: str  # One of COLOURS.
    points: Mapping[int, float]
    margins: Sequence[tuple[int, float]] = ()  # Dots either side, where it is an estimate.


class Chart(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._legend, self._plot = Static(), PlotextPlot()
        self._plot.theme = "textual-clear"

    def compose(self) -> ComposeResult:
        yield self._legend
        yield self._plot

    def _ink(self, name: str) -> tuple[int, int, int] | int | str:
        colour = Color.parse(self.app.get_css_variables()[name])
        return colour.rgb if colour.ansi is None else "default" if colour.ansi < 0 else colour.ansi

    def show(
        self,
        curves: Sequence[Curve],
        across: range,
        ticks: Mapping[int, str],
        title: str = "",
        label: Callable[[int], str] = str,
    ) -> None:
        """The ticks set the least that the y axis covers."""
        plain = self.app.no_color
        markers = [_MARKERS[COLOURS.index(curve.colour)] if plain else "━" for curve in curves]
        keys = [
            text((mark, f"${curve.colour}"), curve.name)  # With no space for a line to break at.
            for mark, curve in zip(markers, curves, strict=True)
        ]
        self._legend.update(Content("  ").join([text((title, "bold")), *keys] if title else keys))
        plot = self._plot.plt
        plot.clear_figure()
        values = [*ticks, *(value for curve in curves for value in curve.points.values())]
        plot.ylim(min(values), max(values))
        plot.yticks(list(ticks), list(ticks.values()))
        last = max(across[0] + 1, across[-1])
        marks = sorted({across[0] + (last - across[0]) * step // 4 for step in range(5)})
        plot.xlim(across[0], last)
        plot.xticks([*marks], [label(mark) for mark in marks])
        for curve, mark in zip(curves, markers, strict=True):
            if curve.margins:
                xs, ys = zip(*curve.margins, strict=True)
                plot.scatter(
                    xs, ys, marker="." if plain else "braille", color=self._ink(curve.colour)
                )
            if curve.points:
                plot.plot(
                    list(curve.points),
                    list(curve.points.values()),
                    marker=mark if plain else "braille",
                    color=self._ink(curve.colour),
                )
        self._plot.refresh()
