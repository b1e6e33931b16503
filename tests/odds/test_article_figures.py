import pytest

from gizzard.odds import heat
from table import Table

# The heat article's averages: a row for each of 1 to 5 dice, under the face needed, 10 down to 1.
AVERAGES = """
    0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1
    0.2 0.4 0.6 0.8 1   1.2 1.4 1.6 1.8 2
    0.3 0.6 0.9 1.2 1.5 1.8 2.1 2.4 2.7 3
    0.4 0.8 1.2 1.6 2   2.4 2.8 3.2 3.6 4
    0.5 1   1.5 2   2.5 3   3.5 4   4.5 5
"""


def forecast(points, insulation, ambient):
    state = Table(
        f"add Ss reptile heat={points} insulation={insulation}", f"ambient {ambient}"
    ).state
    return heat.forecast(state, state.present[0], 1)


def test_ednas_first_turn():
    assert forecast(1, 5, "scorching").turns[0].mean - 1 == pytest.approx(2.5)


@pytest.mark.parametrize(
    ("points", "insulation", "turns"), [(1, 5, 8.506), (5, 5, 6.939), (5, 9, 36.251)]
)
def test_mean_turns_to_heat_shock(points, insulation, turns):
    assert round(forecast(points, insulation, "scorching").mean_turns_to_collapse, 3) == turns


def test_the_whole_table_of_averages():
    for dice, row in enumerate(AVERAGES.strip().splitlines(), 1):
        gains = [forecast(1, face - 1, 1 + dice).turns[0].mean - 1 for face in range(10, 0, -1)]
        assert gains == pytest.approx([float(cell) for cell in row.split()])


def test_xerxes_picks_a_lock():
    table = Table("add Xerxes reptile", heat="die-tap")
    assert "1 rank easier" in table.do("rank xerxes +2 -2 tap")
