"""Fights, places, absence, the larder and the GM's overrides."""

import pytest

from table import Table


@pytest.fixture
def table():
    return Table("add Bo heavy and Mara and Ss reptile")


def column(table, key):
    return [each[key] for each in table.json["characters"]]


def marker(table):
    return table.json["fight"]["active"], table.json["fight"]["round"]


def test_a_fight_goes_in_the_order_named(table):
    table.do("ambient warm", "fight ss,bo")
    seen = [marker(table)]
    for turn in ("turn = 1h", "turn", "turn = 1h"):
        table.do(turn)
        seen.append(marker(table))
    assert seen == [("Ss", 1), ("Bo", 1), ("Ss", 2), ("Bo", 2)]
    assert table["Ss"]["heat"]["points"] == 7


@pytest.mark.parametrize("leave", ["kill", "away", "remove"])
def test_the_marker_and_the_cost_pass_over_whoever_has_left(table, leave):
    table.do("fight all", "turn", f"{leave} mara")
    assert marker(table) == ("Ss", 1)
    table.do("turn", "turn")
    assert marker(table) == ("Ss", 2)
    assert "Mara" not in table.do("fight end = 3, 2")


def test_ending_a_fight_charges_each_fighter_once_in_roster_order(table):
    table.do("fight ss,bo", "turn", "turn", "turn", "fight end = 12, 8")
    assert (column(table, "calories"), table.json["fight"]) == ([28, 40, 32], None)


def test_latecomers_go_last_and_whole_rounds_keep_the_marker(table):
    table.do("fight ss,mara", "join bo,mara", "turn", "turn 3", "turn ss")
    assert table.json["fight"] == {"order": ["Ss", "Mara", "Bo"], "active": "Mara", "round": 4}


def test_places_keep_their_own_ambient(table):
    for command, ambients in [
        ("ambient hot", [5, 5, 5]),
        ("move bo,ss @cave", [5, 5, 5]),
        ("ambient 1 @cave", [1, 5, 1]),
        ("move ss @pit", [1, 5, 1]),
        ("move bo @party", [5, 5, 1]),
        ("ambient cool", [2, 2, 2]),
    ]:
        table.do(command)
        assert column(table, "ambient") == ambients, command
    table.do("activity @party 3")
    assert column(table, "calories") == [37, 37, 40]


def test_someone_away_takes_no_part_in_groups_or_day_ends(table):
    table.do("away mara", "activity all 1", "activity @party 1", "day = 2, 3")
    assert column(table, "calories") == [36, 40, 35]
    table.do("back all", "day = 2, 2, 2")
    assert column(table, "calories") == [34, 38, 33]


def test_the_hungriest_eat_first_and_the_rest_are_named():
    table = Table("add A calories=9 and B calories=9 and C calories=3 and D", "stock apple 2")
    said = table.do("eat all apple = 1, 4")
    assert [line[0] for line in said.splitlines() if "goes without" in line] == ["B", "D"]
    assert (column(table, "calories"), table.json["larder"]) == ([10, 9, 7, 40], {"apple": 0})
    assert "goes without" in table.do("eat a apple")


def test_a_food_of_the_gms_own_needs_its_worth_once(table):
    table.do("stock jerky 3 2d6", "stock JERKY 2", "stock jerky -1", "set bo calories 5")
    table.do("eat bo jerky = 12")
    assert (table["Bo"]["calories"], table.json["larder"]) == (17, {"jerky": 3})


def test_a_routine_eats_from_the_larder_until_it_is_unstocked(table):
    assert table.do("stock meal 4", "skip 2 meal").count("goes without") == 2
    assert "goes without" not in table.do("unstock meal", "eat all meal")
    assert table.json["larder"] == {}


@pytest.mark.parametrize(
    ("field", "lowest", "highest"),
    [
        *((ability, 0, 100) for ability in ("str", "dex", "con", "int", "wis")),
        ("calories", -20, 40),
        ("heat", 0, 11),
        ("insulation", 0, 10),
        *((tally, 0, 99_999) for tally in ("hp", "damage", "nonlethal")),
        ("starving_days", 0, 100),
    ],
)
def test_an_override_takes_its_range_and_no_more(table, field, lowest, highest):
    for value in (lowest - 1, highest + 1):
        assert f"{lowest:,} to {highest:,}" in table.refuses(f"set ss {field} to {value}")
    for value in (highest, lowest):
        table.do(f"set ss {field} {value}")
        ss = table["Ss"]
        facts = ss | ss["abilities"] | ss["heat"] | {"heat": ss["heat"]["points"]}
        assert (facts[field] or 0) == value


def test_setting_a_groups_heat_leaves_out_the_warm_blooded(table):
    table.do("set all heat 9")
    assert [each and each["points"] for each in column(table, "heat")] == [None, None, 9]


@pytest.mark.parametrize(("start", "revived"), [(-20, 1), (0, 1), (25, 25)])
def test_revive_leaves_at_least_one_calorie(table, start, revived):
    table.do("kill bo", f"set bo calories {start}", "set bo starving_days 4", "revive all")
    assert (table["Bo"]["calories"], table["Bo"]["starving_days"]) == (revived, 0)
    assert "dead" not in column(table, "hunger")


def test_cure_ends_effects_and_drain_and_tallies_only_by_name():
    table = Table("add Bo calories=0", "set bo damage 4", "day = 2, 3", "day = 5, 2", "cure bo")
    bo = table["Bo"]
    assert (bo["effects"], bo["abilities"]["wis"], bo["damage"]) == ([], 10, 4)
    table.do("cure bo damage")
    assert table["Bo"]["damage"] == 0


def test_rename_remove_hide_and_reveal(table):
    table.do("rename bo BO", "rename mara Tam", "remove ss", "add Ss", "hide all", "reveal tam")
    assert column(table, "name") == ["BO", "Tam", "Ss"]
    assert (column(table, "hidden"), table["Ss"]["heat"]) == ([True, False, True], None)
