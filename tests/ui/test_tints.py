import pytest

from gizzard.ui.palette import BAND_COLOURS, colours
from gizzard.ui.tints import distinct_tints

CLOSE = {"warm": "#332f1f", "hot": "#312319"}
FAR = {"cold": "#00005f", "hot": "#5f0000"}


@pytest.mark.parametrize(
    ("tints", "taken", "system", "kept"),
    [
        (CLOSE, [], "truecolor", True),
        (CLOSE, [], "256", False),
        (FAR, ["#000000"], "256", True),
        (FAR, ["#4a1519"], "256", False),
        (FAR, [], None, False),
    ],
)
def test_tints_are_all_kept_or_all_dropped(tints, taken, system, kept):
    assert distinct_tints(tints, taken, system) == (tints if kept else {})


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize(("shade", "plain"), [("tint", "slab"), ("tint2", "slab2")])
def test_panels_are_tinted_only_in_true_colour(theme, shade, plain):
    def tints(system):
        return {colours(theme, system)[f"{band}_{shade}"] for band in BAND_COLOURS}

    assert len(tints("truecolor")) == len(BAND_COLOURS)
    for system in ("256", "standard", "windows"):
        assert tints(system) == {colours(theme)[plain]}


@pytest.mark.parametrize("system", ["256", "standard"])
def test_the_bands_own_colours_stay_distinct(system):
    assert distinct_tints(BAND_COLOURS, [], system) == BAND_COLOURS
