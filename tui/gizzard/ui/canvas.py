"""The one widget. It shows rows of text, and repaints only the cells that changed."""

from functools import partial

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from gizzard.ui.palette import resolve
from gizzard.ui.text import Row, width_of
from gizzard.wording.plain_text import printable


def _shared(old: Row, new: Row) -> int:
    """The width of what two rows begin with in common."""
    same = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), 0)
    return width_of(new[:same])


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._theme = ""

    def show(self, rows: list[Row], theme: str) -> None:
        old, self.rows = self.rows, rows
        if theme != self._theme or len(old) != len(rows):
            self._theme = theme
            self.refresh()
            return
        changed = []
        for y, (before, after) in enumerate(zip(old, rows, strict=True)):
            if before != after:
                left, right = _shared(before, after), _shared(before[::-1], after[::-1])
                changed.append(Region(left, y, max(1, self.size.width - left - right), 1))
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        row = self.rows[y] if y < len(self.rows) else []
        # A screenshot has every colour, whatever terminal it is taken from.
        system = "truecolor" if self.app.is_headless else self.app.console.color_system
        look = partial(resolve, self._theme, colour_system=system)
        segments = [Segment(printable(text), look(style)) for text, style in row]
        return Strip(segments).adjust_cell_length(self.size.width, look(""))
