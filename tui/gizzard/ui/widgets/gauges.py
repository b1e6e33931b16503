"""Bars and scales. Each state has a shape of its own, so none depends on colour."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.content import Content

from gizzard.present.panels.rows import Level
from gizzard.ui.themes import BAND_STYLES
from gizzard.ui.widgets.styles import BAD, DIM, FAINT, GOOD, WARN, band_chip, text

STAGE_STYLES = {"fine": GOOD, "low": WARN, "empty": BAD, "dead": DIM}

_BLOCK = "▆"  # It leaves a gap above it, so that one row's bar does not join the next.
_MARKS = 2  # The marks at zero and at the low level take a cell each.


class Scale(NamedTuple):
    """What all the bars of one need share, so that their marks line up."""

    dead: int
    low: int
    top: int  # This is the most that anyone can have.
    width: int

    @property
    def cells(self) -> tuple[int, int, int]:
        """The cells below zero, from there to the low mark, and above that."""
        below_zero = max(1, self.width // 8) if self.dead < 0 else 0
        above_zero = self.width - below_zero - _MARKS
        if self.top <= self.low:
            return below_zero, above_zero, 0
        share = round(above_zero * self.low / self.top)
        low = max(min(1, self.low), min(above_zero - 1, share))
        return below_zero, low, above_zero - low


def _filled(amount: int, out_of: int, cells: int) -> int:
    """Rounds up, so that the last point still shows."""
    return max(0, min(cells, ceil(cells * amount / max(1, out_of))))


def _stretch(filled: int, capacity: int, cells: int, style: str) -> Content:
    dots = "·" * (capacity - filled)
    return text((_BLOCK * filled, style), (dots.ljust(cells - filled), FAINT))


@lru_cache(maxsize=4096)
def need_bar(level: Level, scale: Scale, style: str) -> Content:
    """Dots run on to the most that this character can have."""
    below_zero, low, high = scale.cells
    owed = _BLOCK * _filled(-level.value, -scale.dead, below_zero)
    amounts = level.value, level.most
    low_filled, low_capacity = (_filled(each, scale.low, low) for each in amounts)
    high_filled, high_capacity = (
        _filled(each - scale.low, scale.top - scale.low, high) for each in amounts
    )
    return text(
        (owed.rjust(below_zero), style),
        ("│", DIM),
        _stretch(low_filled, low_capacity, low, style),
        ("╎", DIM),
        _stretch(high_filled, high_capacity, high, style),
    )


def axis(scale: Scale, low_word: str) -> Content:
    """The numbers under a column of bars, and between them the word for being low."""
    below_zero, low, high = scale.cells
    if low and len(low_word) + 2 > low:  # Numbers alone would run together, and mean little.
        return text((f"{'':{below_zero}}0{'':{low}}╎{low_word} at {scale.low}", DIM))
    labels = f"{'':{below_zero}}0{low_word if low else '':^{low}}"
    if low:
        labels += str(scale.low)
    top = f" {scale.top}"
    if high and len(labels) + len(top) <= scale.width:
        labels += top.rjust(scale.width - len(labels))
    return text((labels, DIM))


@lru_cache(maxsize=256)
def heat_scale(body: int, ambient: int, width: int) -> Content:
    """The seven bands, with ▲ at the body's and ○ at the ambient that it drifts toward."""
    cells = max(1, width // len(BAND_STYLES))
    parts = []
    for at, band in enumerate(BAND_STYLES):
        if at == body:
            parts.append(("▲".center(cells), band_chip(band)))
        else:
            mark = "○" if at == ambient else ""
            parts.append((mark.center(cells, "━"), f"$band-{band}"))
    return text(*parts)
