"""Rows of styled text, measured in terminal cells. Nothing here is ever parsed as markup."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size

_BREAK = re.compile(r"(?<![0-9] →) (?!→ −?[0-9])")  # Keeps "18 → 14" on one row.

Span = tuple[str, str]
"""Text, and its style in the words of `palette`."""

Row = list[Span]


def width_of(row: Row) -> int:
    return sum(cell_len(text) for text, _ in row)


def fit(row: Row, width: int, pad: str = " ") -> Row:
    """Exactly this wide: padded, or cut with an ellipsis."""
    room = width - width_of(row)
    if room >= 0:
        return [*row, (pad * room, "" if pad == " " else "line")] if room else row
    cut: Row = []
    for text, style in row if width > 0 else ():
        if cell_len(text) >= width:
            return [*cut, (set_cell_size(text, width - 1) + "…", style)]
        cut.append((text, style))
        width -= cell_len(text)
    return cut


def spread(left: Row, right: Row, width: int, pad: str = " ") -> Row:
    """One part at each end. The left gives way."""
    return fit(fit(left, width - width_of(right), pad) + right, width)


def under(style: str, row: Row) -> Row:
    """Lays a style beneath a row's own."""
    return [(text, f"{style} {own}") for text, own in row]


def flow(items: Iterable[Row], width: int, between: Span = (" · ", "line")) -> list[Row]:
    """Fills rows with whole items, and breaks only an item that is wider than a row."""
    rows: list[Row] = []
    room = 0
    for item in items:
        size = width_of(item)
        if rows and size + len(between[0]) <= room:
            rows[-1] += [between, *item]
            room -= size + len(between[0])
            continue
        rows += (
            [list(item)] if size <= width else wrap("".join(t for t, _ in item), item[-1][1], width)
        )
        room = width - width_of(rows[-1])
    return rows


def wrap(text: str, style: str, width: int) -> list[Row]:
    width = max(2, width)
    lines: list[str] = []
    if cell_len(text) <= width:
        return [[(text, style)]]
    for word in _BREAK.split(text):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, width)
    return [[(line, style)] for line in lines] or [[]]


def paragraph(text: str, style: str, width: int) -> list[Row]:
    return indent(wrap(text, style, width - 2))


def indent(rows: Iterable[Row], by: int = 1) -> list[Row]:
    return [[(" " * by, ""), *row] for row in rows]


def tall(rows: Sequence[Row], height: int) -> list[Row]:
    return [*rows[: max(0, height)], *([] for _ in range(height - len(rows)))]


def beside(
    columns: Sequence[Sequence[Row]], widths: Sequence[int], gap: Span = (" ", "")
) -> list[Row]:
    rows = []
    for cells in zip_longest(*columns):
        row: Row = []
        for cell, width in zip(cells, widths, strict=False):
            row += [*fit(cell or [], width), gap]
        rows.append(row[:-1])
    return rows


def rule(title: str, width: int, right: Row | None = None) -> Row:
    return spread([("─ ", "line"), (title, "dim"), (" ", "")], right or [], width, "─")


def window(selected: int, count: int, height: int) -> range:
    """Which of `count` rows to show, keeping the selected one near the middle."""
    first = max(0, min(selected - height // 2, count - height))
    return range(first, min(count, first + height))
