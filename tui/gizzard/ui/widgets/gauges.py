"""Bars and scales. Each state has a glyph of its own, so none depends on colour."""

from functools import lru_cache
from math import ceil

from textual.content import Content

from gizzard.present.describe import number
from gizzard.rules.heat.system import BANDS
from gizzard.rules.state import DEAD_AT, HUNGRY_AT
from gizzard.ui.widgets.styles import BAD, DIM, FAINT, GOOD, WARN, band_chip, text

STAGE_STYLES = {"fed": GOOD, "hungry": WARN, "starving": BAD, "dead": DIM}


def _zones(most: int, width: int) -> tuple[int, int, int]:
    """Cells below zero, from there to the Hungry mark, and above it. The marks take one each."""
    below = width // 5
    above = width - below - 2
    hungry = above if most <= HUNGRY_AT else max(1, min(above - 1, round(above * HUNGRY_AT / most)))
    return below, hungry, above - hungry


def _filled(amount: int, out_of: int, cells: int) -> int:
    return max(0, min(cells, ceil(cells * amount / max(1, out_of))))


@lru_cache(maxsize=4096)
def calorie_bar(calories: int, most: int, stage: str, width: int) -> Content:
    below, hungry, fed = _zones(most, width)
    style = STAGE_STYLES[stage]
    owed, low = _filled(-calories, -DEAD_AT, below), _filled(calories, HUNGRY_AT, hungry)
    high = _filled(calories - HUNGRY_AT, most - HUNGRY_AT, fed)
    return text(
        ("░" * (below - owed), "$text-error 40%"),
        ("▓" * owed, style),
        "┃",
        ("█" * low, style),
        ("·" * (hungry - low), FAINT),
        ("╎", f"reverse {style}" if high else DIM),
        ("█" * high, style),
        ("·" * (fed - high), FAINT),
    )


@lru_cache(maxsize=256)
def calorie_scale(most: int, width: int) -> Content:
    below, hungry, fed = _zones(most, width)
    top = str(most) if fed > 4 else ""
    return text((f"{number(DEAD_AT):<{below}}0{HUNGRY_AT:>{hungry + 1}}{top:>{fed}}", DIM))


def coins(in_hand: int, tapped: int, chilled: int, gap: str = " ") -> Content:
    return text(
        f"●{gap}" * in_hand,
        (f"○{gap}" * tapped, "$text-primary"),
        (f"◌{gap}" * chilled, "$band-cold"),
    )


@lru_cache(maxsize=256)
def heat_scale(body: int, ambient: int, width: int) -> Content:
    """The seven bands, with ▲ at the body's and ○ at the ambient that it drifts toward."""
    cells = max(1, width // len(BANDS))
    return text(
        *(
            ("▲".center(cells), band_chip(band))
            if at == body
            else (("○" if at == ambient else "").center(cells, "━"), f"$band-{band}")
            for at, band in enumerate(BANDS)
        )
    )
