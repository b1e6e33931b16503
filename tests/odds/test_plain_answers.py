"""What the outlook, the planner and the heat odds say in words is true."""

import json
import re

import pytest
from campaigns_in_play import state_of

from gizzard.language.steps import written
from gizzard.odds import planner
from gizzard.odds.outlook import begin
from gizzard.odds.suggested_ration import suggest
from gizzard.odds.supplies import supplies
from gizzard.present import outlook_text
from gizzard.present.ration_text import suggestion
from table import Table

FLAT = "rule calories.upkeep 4; define food grain 2"


def state(commands):
    return state_of(*commands.split("; "))


def test_the_suggested_ration_keeps_a_fallback_that_is_never_short():
    found = suggest(state("add Al; stock apple 3; routine al walk apple|meal*2"), 20, 1)
    assert (found.lasts, set(found.steps)) == (True, {("apple", "meal")})


@pytest.mark.parametrize(
    ("grain", "days", "words"),
    [
        # Three portions give half as much again as the upkeep.
        (500, 20, "Three portions a day each would be plenty, and last the next 20 days"),
        (80, 20, "Two portions a day each would last the next 20 days"),
        (
            180,
            90,
            "One portion a day each would last the next 90 days, but probably nobody would survive",
        ),
        (
            39,
            20,
            "Even one portion a day each would not last the next 20 days, "
            "and probably nobody would survive",
        ),
    ],
)
def test_the_suggestion_says_what_limits_it(grain, days, words):
    deadly = "rule calories.table.1-12 death"
    now = state(f"{FLAT}; {deadly}; add Al calories=9 and Bo calories=9; stock grain {grain}")
    assert suggestion(now, suggest(now, days, 1), days) == words


@pytest.mark.parametrize(
    ("party", "days", "words"),
    [
        # Ten days empty their 40 Calories, and the table kills them when the eleventh ends.
        ("Al x4", 60, "All four will die, around day 12"),
        ("Al", 60, "Al will die, around day 12"),
        ("Al x2", 1, "Everyone should stay Fed"),
        ("Al calories=4 and Bo", 1, "One of two will be Starving on day 2"),
    ],
)
def test_deaths_are_told_in_a_sentence(party, days, words):
    now = state(f"{FLAT}; rule calories.table.1-12 death; add {party}")
    assert outlook_text.fate(begin(now, days, 1).sharpened(20), [*now.characters]) == words


def test_a_thing_that_gives_nothing_is_no_supply():
    rope = f"{FLAT}; add Al; stock rope 100 0"
    assert supplies(state(f"{rope}; routine al rope")) is None
    now = state(f"{rope}; stock grain 3; routine al grain|rope")
    assert str(supplies(now)) == "food for 3 days"
    assert written(suggest(now, 3, 1).steps) == "grain"


def test_the_planner_gives_the_boards_days_of_food():
    spy = "add Al and Spy hidden; move spy @cave; stock meal 50 for spy"
    [plan] = planner.plans(state(f"{spy}; stock apple 1; routine al apple*2"), 5)
    assert (plan.larder_days, plan.larder_meals) == (0, 0.5)


def test_heat_by_the_hour_says_when_the_reptile_would_be_dead(gizzard, save):
    gizzard("do", save, "add Liz reptile")
    assert "dead by dawn on day 43 is 100%" in gizzard("odds", save, "liz", "--hours", 1000).out
    assert json.loads(gizzard("odds", save, "liz", "--hours", 30, "--json").out)["notes"] == []


@pytest.mark.parametrize(
    ("shortage", "words"),
    [
        ("stock apple -8", "not enough food for today"),
        ("move bo @cave", "Bo cannot reach the food"),
    ],
)
def test_food_that_does_not_go_round_is_not_called_no_food(shortage, words):
    table = Table("add Al and Bo", "stock apple 9", "routine all apple", shortage)
    assert str(supplies(table.state)) == words


@pytest.mark.parametrize(
    ("doom", "day", "first_dead_dawn"),
    [("rule calories.dead -1; set al calories 0", 4, 4), ("at day 6 noon: kill al", 6, 7)],
)
def test_every_forecast_gives_a_death_the_day_that_play_does(
    gizzard, save, doom, day, first_dead_dawn
):
    commands = ["rule calories.upkeep 1", "add Al", "skip 2", *doom.split("; ")]
    gizzard("do", save, *commands)
    assert re.search(
        rf"Al will die(,| on)[ a-z]* day {day}\.", gizzard("outlook", save, "--days", 9).out
    )
    rows = [row.split() for row in gizzard("odds", save, "al", "--days", 9).out.splitlines()]
    dead = [int(row[1]) for row in rows if row[0] == "day" and row[5] == "100%"]
    assert dead[0] == first_dead_dawn
    assert Table(*commands, "skip 9").state.day == day


def test_a_few_trials_do_not_sound_certain():
    now = state("add Al x4; stock apple 4; routine all apple; at day 2: add Cy x5")
    few, enough = (begin(now, 60, 1).sharpened(count) for count in (2, 20))
    guess, answer = (
        " ".join(outlook_text.answer(each, [*now.characters], ["apple"])) for each in (few, enough)
    )
    assert guess.startswith("All four may die") and " will " not in guess
    assert answer.startswith("All four will die") and "All five newcomers will die." in answer


TWO_NEEDS = (
    "rule needs.water { max = 20, low = 8, dead = -9, upkeep = '4' }",
    "rule calories.upkeep 2",
    "define food melon 2 water=2",
    "define food drink 0 water=4",
    "add Bo calories=18",
    "set bo water 13",
    "routine bo melon as needed drink as needed",
)


def days_of_water(*commands):
    lasts = supplies(Table(*TWO_NEEDS, *commands).state).lasts
    return next(days for need, days in lasts.items() if need.name == "water")


def test_a_later_drink_makes_up_for_a_melon_that_has_run_out():
    # One melon on day 1 leaves 11 by morning. A drink a day then keeps him above 12.
    assert days_of_water("stock melon 1", "stock drink 30") == 31


def test_a_melon_that_is_not_there_gives_no_water():
    # He has enough for day 1, and wants a drink on day 2.
    assert days_of_water("stock melon 1 and drink 1", "stock melon -1", "stock drink -1") == 1


def test_a_collapse_that_is_only_possible_is_told_with_its_chance(gizzard, save):
    cold_snap = "ambient freezing", "in 4h: ambient moderate"
    gizzard("do", save, "add Liz reptile insulation=5", *cold_snap)
    said = gizzard("odds", save, "liz", "--hours", 24).out
    assert re.search(r"Liz may be torpid within a day \(\d+%\)\.", said)


@pytest.mark.parametrize(
    ("routine", "words"),
    [
        ("meal", "meals for 2 days"),
        ("pigeon", "no pigeons"),
        ("meal|pigeon", "meals or pigeons for 2 days"),
        ("meal pigeon", "not enough rationed food for today"),
    ],
)
def test_food_that_is_in_no_routine_is_not_denied(routine, words):
    stocks = "stock meal 2", "stock apple 6", "stock pigeon 1", "stock pigeon -1"
    assert str(supplies(Table("add Bo", *stocks, f"routine bo {routine}").state)) == words


def test_one_food_for_two_needs_says_which_need_each_figure_is_for():
    stocks = "stock melon 4", "stock water 10", "stock apple 2"
    table = Table("add Bo", "rulebook thirst", *stocks, "routine bo melon")
    assert str(supplies(table.state)) == "melons as food for 4 days, melons as water for 4 days"
