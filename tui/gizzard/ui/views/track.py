"""The replay's timeline: where you are, and where the milestones lie."""

from collections.abc import Sequence

from gizzard.present.milestones import Milestone
from gizzard.ui.text import Row, spread

# From least to most important, since several may share a cell.
_MARKS = {
    "chapter": ("┃", "accent", "chapter"),
    "starving": ("S", "bold warn", "Starving"),
    "collapse": ("C", "bold blue", "collapse"),
    "death": ("X", "bold alarm", "death"),
}
_RANK = list(_MARKS)


def entry_at(x: int, count: int, width: int) -> int:
    return max(0, min(count, round((x - 1) * count / (width - 3))))


def track(
    at: int,
    number: int,
    count: int,
    found: Sequence[Milestone],
    note: str,
    width: int,
) -> list[Row]:
    def cell(number: int) -> int:
        return round(min(number, count) * (width - 3) / max(1, count))

    here = cell(at)
    cells = [("━", "accent") if x <= here else ("─", "line") for x in range(width - 2)]
    kinds = {(each.kind, cell(each.position)) for each in found}
    for kind, x in sorted(kinds, key=lambda pair: _RANK.index(pair[0])):
        cells[x] = _MARKS[kind][:2]
    glyph = "●" if cells[here][0] == "━" else cells[here][0]
    cells[here] = (glyph, "bold ground on:accent")
    legend = [
        span
        for glyph, style, word in _MARKS.values()
        for span in ((glyph, style), (f" {word} ", "dim"))
    ]
    where: Row = [(f" Entry {number:,} of {count:,}", "bold"), (note, "accent")]
    return [[(" ", ""), *cells], spread(where, legend, width)]
