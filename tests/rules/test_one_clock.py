"""Time passes in one way, whichever command passes it and whoever else is there."""

import pytest

from table import Table


def kinds(table, who):
    return [
        (type(event).__name__, getattr(event, "on", ""))
        for event in table.timeline.entries[-1].events
        if getattr(event, "who", who) == who
    ]


@pytest.mark.parametrize("other", ["note alone", "add Liz reptile hidden", "add Liz reptile"])
def test_typed_steps_run_at_the_days_end(other):
    table = Table("add Bo", other, "skip 1 run")
    assert kinds(table, "Bo#1") == [("TimePassed", ""), ("Spent", "run"), ("Spent", "upkeep")]


def test_a_reptile_who_is_torpid_only_by_night_does_her_days_work():
    table = Table("add Edna reptile insulation=0", "ambient warm/freezing", "routine edna climb")
    assert "Edna climbs" in table.do("day force")
    assert table["Edna"]["heat"]["points"] == 0


@pytest.mark.parametrize("waits", [[], ["wait 3h"], ["wait 5h", "wait 9h"]])
@pytest.mark.parametrize(("hours", "works"), [(6, True), (7, False), (23, False)])
def test_a_days_work_takes_half_of_the_daylight(hours, works, waits):
    table = Table("add Bo", "routine bo walk", f"effect bo coma {hours}h", *waits)
    said = table.do("day")
    assert ("Bo walks" in said, "Bo was in a coma, and so missed" in said) == (works, not works)
    assert "Bo walks" in table.do("day")


def test_a_coma_that_begins_at_dusk_costs_no_work_that_day():
    table = Table("add Bo", "routine bo walk", "wait until dusk", "effect bo coma 2d")
    assert "Bo walks" in table.do("day")


def test_downtime_spoils_food_and_heals_day_by_day():
    table = Table("add Bo", "rule recovery 2", "hurt bo 9", "stock apple 4 keeps 2d", "skip 3 fed")
    assert (table["Bo"]["damage"], table["Bo"]["calories"]) == (3, 40)
    assert (table.state.day, table.json["larder"]) == (4, {"apple": 0})


def test_a_waking_between_two_collapses_is_told():
    table = Table("add X reptile heat=11 insulation=0", "ambient scorching/cool")
    said = table.do("wait 2d")
    assert "stays at 11, shocked (awake once on the way, at " in said
    assert "X has collapsed" in said
