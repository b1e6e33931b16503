"""Reads a table's rows as characters, and checks them against the rules."""

import re
from typing import NamedTuple

from gizzard.refusal import Refusal
from gizzard.rules import roster
from gizzard.rules.state import State
from gizzard.rules.transaction import Transaction
from gizzard.sheets import headings
from gizzard.sheets.cells import read_name, read_value, says_nothing
from gizzard.sheets.grid import cell_at, filled
from gizzard.sheets.table import Table

# Sums, and the fences and rules of a Markdown table.
_NOT_A_CHARACTER = re.compile(
    r"((grand|party|sub) ?)?(totals?|sum|average|avg|mean):?|```\w*|:?-{3,}:?", re.I
)


class Recruit(NamedTuple):
    name: str
    fields: dict[str, int]


def read_recruits(
    table: Table, columns: dict[str, int], state: State
) -> tuple[list[Recruit], list[str]]:
    """The characters, and the rows that were passed over."""
    trial = Transaction(state, lambda request: 0, lambda name: f"{name}#")
    titles = table.headings
    recruits, passed = [], []
    for number, row in enumerate(table.body, table.heading_row + 1):
        cells = {field: cell_at(row, position) for field, position in columns.items()}
        repeats_headings = all(cells[field] == cell_at(titles, at) for field, at in columns.items())
        if repeats_headings or (not cells["name"] and all(map(says_nothing, cells.values()))):
            continue
        if _NOT_A_CHARACTER.fullmatch(cells["name"]) or _is_subtitle(row, cells["name"], titles):
            passed.append(f"{table.place(number)} ({cells['name']})")
            continue
        try:
            if headings.heads_names(cells["name"]) and len(headings.known(row)) > 1:
                raise Refusal("A second table starts here. Give it a sheet of its own.")
            if any(row[len(titles) :]):
                raise Refusal("It has more cells than the header. Quote any that hold a comma.")
            recruit = _recruit(cells)
            roster.add(trial, *recruit)
        except Refusal as refusal:
            position = columns.get(refusal.field) if isinstance(refusal, roster.BadField) else None
            where = table.place(number, position)
            raise Refusal(f"{table.title}, {where}: {refusal} Nobody was added.") from None
        recruits.append(recruit)
    if not recruits:
        raise Refusal(
            f"{table.title} has a header and no characters. Give each a {table.row_word} after it."
        )
    return recruits, passed


def _is_subtitle(row: list[str], name: str, titles: list[str]) -> bool:
    """Such as "NPCs", alone in its row."""
    alone = filled(row) == 1 < filled(titles)
    return alone and headings.heads_names(name) and headings.key(name).endswith("s")


def _recruit(cells: dict[str, str]) -> Recruit:
    name, fields = "", {}
    for field, cell in cells.items():
        try:
            if field == "name":
                name = read_name(cell)
            elif (value := read_value(field, cell)) is not None:
                fields[field] = value
        except Refusal as refusal:
            raise roster.BadField(field, str(refusal)) from None
    if "reptile" in cells and not fields.get("reptile") and fields.get("heat") == 0:
        del fields["heat"]  # A sheet's way of saying that it does not apply.
    return Recruit(name, fields)
