import pytest

from table import Table

SYSTEMS = ("dicepool", "die-tap", "flip-tap")
BANDS = ("torpid", "cold", "chilly", "moderate", "warm", "hot", "shocked")


def lizard(system, points, ambient, *then, insulation=3):
    add = f"add Ss reptile heat={points} insulation={insulation}"
    return Table(add, f"ambient {ambient}", *then, heat=system)


def heat(table, key="points"):
    return table["Ss"]["heat"][key]


@pytest.mark.parametrize(("system", "points"), list(zip(SYSTEMS, (5, 3, 3), strict=True)))
def test_a_new_reptile_is_moderate(system, points):
    for table in (
        Table("add Ss reptile", heat=system),
        Table("add Ss", "set ss reptile yes", heat=system),
    ):
        assert (heat(table), heat(table, "band")) == (points, "moderate")
        assert (heat(table, "insulation"), table["Ss"]["ambient"]) == (3, 3)


def test_dicepool_bands_and_ranks():
    tables = [lizard("dicepool", points, 3) for points in range(12)]
    assert [BANDS.index(heat(each, "band")) for each in tables] == [
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        4,
        4,
        5,
        5,
        6,
    ]
    assert [heat(each, "ranks") for each in tables] == [0, -2, -2, -1, -1, 0, 0, 1, 1, 0, 0, 0]


@pytest.mark.parametrize("system", SYSTEMS[1:])
def test_a_tap_band_is_only_a_name(system):
    tables = [lizard(system, points, 3) for points in range(7)]
    assert [(heat(each, "band"), heat(each, "ranks")) for each in tables] == [(b, 0) for b in BANDS]


@pytest.mark.parametrize(
    ("system", "points", "ambient", "commands", "after", "said"),
    [
        ("dicepool", 5, 5, "turn = 3 4", 6, "2d10 against insulation 3"),
        ("dicepool", 6, 0, "turn = 3h", 3, "chilly"),
        ("dicepool", 6, 3, "turn", 6, "no roll"),
        ("dicepool", 1, 0, "turn = 1h", 0, "torpid"),
        ("dicepool", 10, 6, "turn = 0", 11, "heat shocked"),
        ("dicepool", 0, 3, "turn = 2h", 2, "awake again"),
        ("dicepool", 11, 5, "turn = 1h", 10, "awake again"),
        ("dicepool", 5, 3, "expose ss +3", 8, "warm"),
        ("dicepool", 5, 3, "expose ss -9", 0, "torpid"),
        ("dicepool", 5, 3, "expose ss +9", 11, "heat shocked"),
        ("dicepool", 1, 6, "rule heat_cap 3; turn = 5h", 4, "heat cap"),
        ("dicepool", 10, 0, "rule heat_cap 1; turn = 5h", 9, "heat cap"),
        ("dicepool", 5, 3, "rule heat_cap 1; expose ss +3", 8, "5 → 8"),
        (
            "dicepool",
            5,
            5,
            "rule heat_die 6; set ss insulation 5; turn = 5 6",
            6,
            "2d6 against insulation 5",
        ),
        ("die-tap", 1, 6, "turn = 4", 2, "1d10"),
        ("die-tap", 5, 0, "turn = 3", 5, "stays at 5"),
        ("die-tap", 1, 0, "turn = 4", 0, "torpid"),
        ("die-tap", 5, 6, "turn = 4", 6, "heat shocked"),
        ("die-tap", 6, 3, "turn = 4", 5, "awake again"),
        ("die-tap", 3, 3, "tap ss 3; turn", 3, "3 untapped"),
        ("die-tap", 3, 3, "expose ss +5", 6, "heat shocked"),
        ("flip-tap", 3, 3, "turn", 3, "no roll"),
        ("flip-tap", 3, 3, "tap ss 3; turn = 3h", 0, "torpid"),
        ("flip-tap", 3, 3, "tap ss; expose ss +3; turn = 1h, 3h", 5, "3 → 5"),
        ("flip-tap", 5, 5, "expose ss +4; turn = 4h", 6, "heat shocked"),
        ("flip-tap", 2, 4, "tap ss 2; turn = 2h, 1h", 2, "cannot cool"),
        ("flip-tap", 2, 4, "tap ss; turn = 1h, 2h", 3, "2 → 3"),
        ("flip-tap", 2, 4, "expose ss -2; turn = 2h, 0h", 2, "cancels the exposure"),
        ("flip-tap", 4, 3, "expose ss +2; turn = 0h, 2h", 4, "cancels the exposure"),
        ("flip-tap", 5, 0, "rule heat_cap 2; turn = 5h", 3, "heat cap"),
        ("flip-tap", 5, 5, "rule heat_cap 1; expose ss +4; turn = 4h", 6, "5 → 6"),
        ("flip-tap", 4, 4, "ambient cool; turn = 2h", 2, "2d10 for hot coins"),
    ],
)
def test_how_heat_moves(system, points, ambient, commands, after, said):
    table = lizard(system, points, ambient)
    assert said in table.do(*commands.split("; "))
    assert (heat(table), heat(table, "tapped"), heat(table, "chilled")) == (after, 0, 0)


@pytest.mark.parametrize(
    ("points", "ambient", "commands", "hot", "cold"),
    [
        (5, 2, "tap ss", 3, 0),
        (5, 2, "tap ss 4", 4, 0),
        (5, 2, "expose ss -1", 4, 0),
        (5, 1, "expose ss -3", 5, 0),
        (3, 3, "tap ss 2; expose ss -5", 3, 0),
        (2, 5, "tap ss; expose ss +2; expose ss +1", 1, 6),
    ],
)
def test_the_flip_tap_pool(points, ambient, commands, hot, cold):
    said = lizard("flip-tap", points, ambient).do(*commands.split("; "))
    assert f"{hot} hot and {cold} cold in the pool" in said


def test_exposures_cannot_pile_up_past_the_dice_limit():
    assert "100" in lizard("flip-tap", 3, 3, "expose ss +100").refuses("expose ss +1")


@pytest.mark.parametrize("loss", ["expose ss -3", "set ss heat 2"])
def test_no_more_points_stay_tapped_than_remain(loss):
    table = lizard("die-tap", 5, 3, "tap ss 4", loss)
    assert (heat(table), heat(table, "tapped")) == (2, 2)


@pytest.mark.parametrize(
    ("system", "points", "before", "why"),
    [
        ("die-tap", 0, [], "torpid"),
        ("flip-tap", 6, [], "shocked"),
        ("die-tap", 2, ["tap ss 2"], "0 points left"),
        ("flip-tap", 2, ["tap ss", "expose ss -1"], "0 points left"),
    ],
)
@pytest.mark.parametrize("command", ["tap ss", "rank ss +1 -0 tap"])
def test_points_that_are_not_there_cannot_be_tapped(system, points, before, why, command):
    assert why in lizard(system, points, 3, *before).refuses(command)


@pytest.mark.parametrize(
    ("ambient", "commands", "own"),
    [
        (3, ["bask ss"], 4),
        (3, ["shade ss 2"], 1),
        (5, ["bask ss 3"], 6),
        (1, ["shade ss 3"], 0),
        (3, ["bask ss 2", "shade ss"], 2),
        (3, ["shade ss 2", "bask ss 0"], 3),
    ],
)
def test_own_ambient(ambient, commands, own):
    assert lizard("dicepool", 5, ambient, *commands)["Ss"]["ambient"] == own


@pytest.mark.parametrize(
    "change", ["add Zz reptile insulation=10", "set ss insulation 10", "rule heat_die 6"]
)
def test_an_insulation_that_lets_no_heat_through_is_announced(change):
    assert "no heat through" in lizard("dicepool", 5, 6, insulation=6).do(change)


def test_rounds_stop_after_the_one_in_which_someone_collapses():
    table = lizard("dicepool", 9, 6, "add Bo and Zz reptile heat=1")
    assert "Ss has collapsed" in table.do("turn 9 = 1h, 0h, 1h, 2h")
    assert (heat(table), table["Zz"]["heat"]["points"]) == (11, 3)
    assert "Stopped" not in table.do("turn all 2 = 0h, 0h")


@pytest.mark.parametrize(
    ("old", "new", "points"),
    [
        ("dicepool", "die-tap", [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]),
        ("flip-tap", "dicepool", [0, 1, 3, 5, 7, 9, 11]),
        ("die-tap", "flip-tap", list(range(7))),
        ("dicepool", "dicepool", list(range(12))),
    ],
)
def test_points_convert_by_band(old, new, points):
    assert [heat(lizard(old, at, 3, f"rule heat {new}")) for at in range(len(points))] == points


def test_pools_empty_when_the_system_changes():
    table = lizard("flip-tap", 3, 3, "tap ss", "expose ss -1", "expose ss +1", "rule heat die-tap")
    assert "no roll" in table.do("rule heat flip-tap", "turn")


@pytest.mark.parametrize(
    ("system", "points", "task", "shift"),
    [
        ("die-tap", 4, "+2 -2 tap", "1 rank easier"),
        ("flip-tap", 4, "+0 -1 tap 3", "2 ranks easier"),
        ("die-tap", 1, "+1 -1", "as hard as usual"),
        ("dicepool", 1, "+0 -0", "2 ranks harder"),
        ("dicepool", 4, "-3 +1", "3 ranks harder"),
        ("dicepool", 8, "+1 -0", "2 ranks easier"),
    ],
)
def test_shifting_ranks(system, points, task, shift):
    assert f"task is {shift}" in lizard(system, points, 3).do(f"rank ss {task}")


def test_earlier_taps_and_hunger_do_not_shift_a_task():
    table = lizard("die-tap", 3, 3, "tap ss 2", "set ss calories 10")
    shift, beside = table.do("rank ss +1 -0").split(". Roll for it")
    assert shift == "Ss's task is 1 rank easier than usual: 1 thing helps"
    assert "Hungry" in beside
    assert "−1" in beside
