"""Decides which column holds each field."""

import re
from collections.abc import Mapping

from gizzard.language.words import plain
from gizzard.sheets import headings
from gizzard.sheets.cells import could_be_name
from gizzard.sheets.choices import NeedsChoice
from gizzard.sheets.grid import cell_at
from gizzard.sheets.table import Table
from gizzard.wording.grammar import listed
from gizzard.wording.plain_text import quoted
from gizzard.wording.suggestions import did_you_mean

Candidates = dict[str, list[int]]
"""For each field, the positions that have an equal claim to it."""


def find_columns(table: Table, chosen: Mapping[str, str]) -> Candidates:
    found = {field: _named(table, heading) for field, heading in chosen.items() if heading}
    taken = {position for positions in found.values() for position in positions}
    ranked: dict[str, dict[tuple[bool, int], list[int]]] = {}
    for position, heading in enumerate(table.headings):
        means = headings.meaning(heading)
        if means and means.field not in chosen and position not in taken:
            # A "PC" column of ticks gives way to any other. An empty Character column does not,
            # or the players would be added in place of their characters.
            gives_way = means.field == "name" and _holds_no_names(table, position)
            ranks = ranked.setdefault(means.field, {})
            ranks.setdefault((gives_way, means.rank), []).append(position)
    found |= {field: ranks[min(ranks)] for field, ranks in ranked.items()}
    if "name" not in found and "name" not in chosen and table.known:
        first = min((at for row in table.body for at, cell in enumerate(row) if cell), default=0)
        unheaded = headings.is_corner(cell_at(table.headings, first))
        if unheaded and first not in taken and not _holds_no_names(table, first):
            found["name"] = [first]
    return found


def settle(table: Table, candidates: Candidates) -> dict[str, int]:
    """One position for each field, in the sheet's order, or a refusal to guess."""
    word = table.column_word
    if "name" not in candidates:
        seen = f" Its headings seem to be {_some_headings(table)}." if any(table.headings) else ""
        raise NeedsChoice("columns", f"{table.title} has no Name {word} that Gizzard knows.{seen}")
    for field, positions in candidates.items():
        if len(positions) > 1:
            rivals = listed(
                (f"{quoted(table.label(at))} (#{at + 1})" for at in positions[:5]), "or"
            )
            raise NeedsChoice("columns", f"In {table.title}, the {field} {word} could be {rivals}.")
    return dict(sorted(((field, at) for field, (at,) in candidates.items()), key=lambda x: x[1]))


def _holds_no_names(table: Table, position: int) -> bool:
    values = table.values(position)
    return bool(values) and all(
        not could_be_name(cell) or headings.heads_names(cell) for cell in values
    )


def _named(table: Table, heading: str) -> list[int]:
    if re.fullmatch(r"#[1-9][0-9]{0,5}", heading) and int(heading[1:]) <= len(table.headings):
        return [int(heading[1:]) - 1]
    wanted = plain(heading).split()
    if found := [at for at, each in enumerate(table.headings) if plain(each).split() == wanted]:
        return found
    raise NeedsChoice(
        "columns",
        f"{table.title} has no {table.column_word} {quoted(heading)}."
        f"{did_you_mean(heading, table.headings[:100])} It has {_some_headings(table)}.",
    )


def _some_headings(table: Table) -> str:
    shown = [quoted(table.label(at)) for at in range(min(12, len(table.headings)))]
    return listed([*shown, "others"] if len(table.headings) > 12 else shown or ["none"])
