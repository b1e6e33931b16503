"""A sheet's cells as text, whatever kind of file they came from."""

from collections.abc import Iterable
from itertools import zip_longest

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.wording.grammar import counted

Grid = list[list[str]]


def check_size(title: str, rows: int, columns: int) -> None:
    if rows * columns > limits.SHEET_CELLS:
        raise Refusal(
            f"{title} spans {counted(rows, 'row')} and {counted(columns, 'column')}, and the limit "
            f"is {limits.SHEET_CELLS:,} cells. Copy the party to a sheet of its own."
        )


def turned(grid: Grid) -> Grid:
    return [list(column) for column in zip_longest(*grid, fillvalue="")]


def filled(row: Iterable[str]) -> int:
    return sum(map(bool, row))


def cell_at(row: list[str], position: int) -> str:
    return row[position] if position < len(row) else ""
