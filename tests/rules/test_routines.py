"""Standing routines. Flat costs and worths keep every figure one that can be worked by hand."""

import pytest

from gizzard.campaign.verify import verify
from gizzard.language.parse import completions
from table import Table


def village(*commands):
    return Table(
        "rule calories.upkeep 2",
        "define activity dig 3",
        "define food grain 2",
        "define food pork 5",
        "add Ann calories=30 and Bo calories=20",
        *commands,
    )


def calories(table):
    return [each["calories"] for each in table.json["characters"]]


@pytest.mark.parametrize("passing", ["day", "wait 24h", "wait until dawn", "skip 1"])
def test_it_runs_however_the_day_is_passed(passing):
    table = village("stock grain 9", "routine all dig grain*2", passing)
    assert (calories(table), table.json["larder"]) == ([29, 19], {"grain": 5})


def test_it_runs_once_at_the_days_end():
    table = village("routine all dig", "wait 23h")
    assert calories(table) == [30, 20]
    table.do("wait 2h")
    assert calories(table) == [25, 15]


def test_downtime_and_off_leave_it_out():
    table = village("stock grain 9", "routine all grain", "skip 3 fed", "routine all off", "day")
    assert (calories(table), table.json["larder"]) == ([38, 38], {"grain": 9})


def test_the_first_food_that_is_there_and_the_lowest_first():
    table = village("stock grain 1", "stock pork 1", "routine all pork|grain*2", "day")
    assert calories(table) == [30 + 2 - 2, 20 + 5 - 2]
    assert "Ann goes without: no pork or grain left" in table.do("undo", "day")


def test_everyone_takes_a_first_step_before_anyone_a_second():
    table = village("stock grain 2", "routine ann grain", "routine bo grain*2", "day")
    assert calories(table) == [30, 20]


def test_an_activity_may_stand_in_for_a_food():
    table = village("stock grain 1", "routine all grain|dig", "day")
    assert calories(table) == [25, 20]


def test_the_full_use_no_portion_unless_the_steps_are_typed():
    table = village("set all calories 39", "stock grain 9", "routine all grain*3", "day")
    assert table.json["larder"] == {"grain": 7}
    table.do("undo", "skip 1 grain*3")
    assert table.json["larder"] == {"grain": 3}


def test_whoever_cannot_act_only_eats():
    table = village("add Edna reptile heat=0 calories=20", "rule heat_interval off")
    assert "Edna was torpid, and so missed the day's work" in table.do(
        "routine edna dig pork", "day"
    )
    assert table["Edna"]["calories"] == 23


def test_typed_steps_replace_it_for_those_named_and_take_turns_with_the_rest():
    table = village("stock grain 2", "routine all grain", "skip 1 grain*2 dig for ann")
    assert calories(table) == [30 + 2 - 3 - 2, 20]
    table.do("undo", "skip 1 dig")
    assert (calories(table), table.json["larder"]) == ([25, 15], {"grain": 2})


def test_time_halts_once_when_someone_newly_goes_without():
    table = village("stock grain 4", "routine all grain")
    assert "Stopped on day 4: someone has had to go without" in table.do("skip 30")
    assert table.json["day"] == 4
    table.do("skip 3")
    assert table.json["day"] == 7
    table.do("undo", "undo", "skip 6 force")
    assert table.json["day"] == 7
    verify(table.timeline)


def test_a_second_food_running_out_halts_it_again():
    table = village("stock grain 0", "stock pork 6", "routine all grain pork", "skip 9", "skip 9")
    assert table.json["day"] == 5


def test_a_catch_is_eaten_the_same_day_and_nothing_is_eaten_without_one():
    table = village("define activity trap 1 finds pork 1 on d20>=12", "routine ann trap pork")
    assert "Ann goes without" in table.do("day = 11")
    assert table["Ann"]["calories"] == 27
    table.do("day = 12")
    assert (table["Ann"]["calories"], table.json["larder"]) == (29, {"pork": 0})


def test_food_is_eaten_before_it_spoils():
    table = village("stock pork 5 keeps 1d", "routine all pork", "day")
    assert (calories(table), table.json["larder"]) == ([33, 23], {"pork": 0})


def test_the_hidden_eat_their_own_stores_down_but_not_the_larder():
    table = village("hide bo", "move bo @cove", "stock pork 1 for @cove", "stock grain 5")
    table.do("rule larder_stays off", "routine bo pork grain", "skip 2 force")
    assert (table["Bo"]["calories"], table.json["larder"]) == (20 + 5 + 4 - 4, {"grain": 5})


def test_a_food_whose_holder_has_left_is_gone_without():
    table = village("stock jerky 5 1d6 for bo", "routine ann jerky", "remove bo")
    assert "Ann goes without: no jerky left" in table.do("day")


def test_later_days_follow_an_amended_routine():
    table = village("routine all dig", "skip 2", "amend 6 routine ann pork")
    assert calories(table) == [36, 16]
    verify(table.timeline)


@pytest.mark.parametrize(
    "typed",
    [
        'dig "peanut butter"|pork*2',
        "DIG, peanut butter | Pork x2",
        "dig peanut butter|pork ×2",
        "dig  peanut butter|pork * 2",
    ],
)
def test_steps_as_people_type_them(typed):
    table = village(f"routine ann {typed}")
    assert table.timeline.entries[-1].command == 'routine Ann dig "peanut butter"|pork*2'
    assert table["Ann"]["routine"] == ["dig", "peanut butter|pork", "peanut butter|pork"]


def test_a_food_with_a_mark_in_its_name_stays_one_food():
    table = village("stock a|b 3 4", "routine ann a|b", "day")
    assert (table["Ann"]["calories"], table.timeline.entries[-2].command) == (
        32,
        'routine Ann "a|b"',
    )


def test_a_second_choice_is_completed():
    assert completions("routine ann grain|po", village().state) == ["routine ann grain|pork "]


def test_a_hunted_food_is_not_free_once_the_hunter_is_dead():
    table = village(
        "define activity trap 1 finds pork 1", "routine ann trap and bo pork", "kill ann"
    )
    assert "Bo goes without" in table.do("day")


def test_the_full_do_not_work_for_a_meal():
    table = village("set ann calories 40", "stock grain 5", "routine ann grain|dig", "day")
    assert table["Ann"]["calories"] == 38


def test_no_steps_for_someone_is_a_rest_from_their_routine():
    assert calories(village("routine all dig", "skip 1 for bo")) == [25, 18]


def test_the_hidden_go_without_when_the_larder_is_bare():
    assert "Bo goes without" in village("hide bo", "stock grain 0", "routine all grain").do("day")


@pytest.mark.parametrize(("leave", "come_back"), [("away bo", "back bo"), ("kill bo", "revive bo")])
@pytest.mark.parametrize(
    ("before", "absences", "works"),
    [(1, [22], False), (1, [6], True), (1, [3, 4], False), (6, [17], True), (1, [29], True)],
)
def test_daylight_spent_away_or_dead_is_not_worked(leave, come_back, before, absences, works):
    table = Table("add Bo", "routine bo chop", f"wait {before}h", leave)
    table.do(*(f"wait {hours}h" for hours in absences), come_back)
    assert ("missed the day's work" not in table.do("day")) == works


def test_work_that_was_missed_is_told_as_past_and_a_plans_as_present():
    table = Table("add Ann and Bo", "routine ann walk", "effect ann hallucinating 10h")
    table.do("effect bo coma 3d", "at day 2: activity all run")
    said = table.do("day force")
    assert "on day 1\nAnn was hallucinating, and so missed the day's work\n" in said
    assert "Bo is passed over: in a coma" in said
