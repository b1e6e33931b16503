"""Forecasts under plans, supplies, effects and other games' rules. Figures are worked by hand."""

import pytest

from gizzard.odds import forecast, heat_forecast, planner
from gizzard.odds.outlook import begin
from gizzard.odds.pressing import basis, most_pressing
from gizzard.odds.suggested_ration import suggest
from gizzard.odds.supplies import supplies
from gizzard.present import outlook_text, plan_marks, supply_words
from gizzard.present.players.audience import Audience
from gizzard.present.ration_text import suggestion
from table import Table

FLAT = ("rule calories.upkeep 4", "rule calories.upkeep_cold 8", "define food grain 4")
PAIR = (*FLAT, "add Al and Bo", "set all calories 30", "stock grain 20", "routine all grain")
SHIP = (
    *FLAT,
    "add Al hp=6 and Bo hp=6 and Ssk reptile hp=6",
    "define supply air",
    "stock air 48",
    "every 1h: use air 1 each",
    "when air runs out: effect all choking 12h damage 2",
)
DESERT = ("rulebook fifth-edition", "add Al and Mule appetite=4", "stock ration 50")


def state(*commands):
    return Table(*commands).state


def told(now, days):
    found = begin(now, days, 1).sharpened(20)
    return outlook_text.answer(found, [each.id for each in now.eaters], found.foods)


def first(now):
    return next(iter(now.characters.values()))


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ("at day 5: say Hello", "food for 10 days"),
        ("at day 11: stock grain 10", "food for 15 days"),
        ("at day 12: stock grain 10", "food for 10 days"),  # It comes a day too late.
        ("at day 3 12:00: stock grain -50%", "food for 6 days"),  # That leaves 8 of 16.
        ("every 2d: stock grain 2", "food for 19 days"),  # Nine deliveries come in time.
        ("every day: stock grain 2", "food for over a year"),
        ("at day 5: add Cy x2; routine cy grain", "food for 7 days"),  # Four share the last 12.
        ("at day 5: away bo", "food for 16 days"),
        ("at day 5: stock grain 1d3", "food for about 11 days"),
        ("when grain runs out: stock grain 4", "food for over a year"),
    ],
)
def test_the_days_of_food_allow_for_a_plan(plan, words):
    assert str(supplies(state(*PAIR, plan))) == words


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        (["set bo appetite 4"], "food for 4 days"),
        # From 30 they need nothing until they are under 25, and then a portion a day.
        (["rule calories.low 20", "routine all grain as needed"], "food for 12 days"),
        (["rule larder_stays on", "move bo @cave", "stock grain 3 for bo"], "food for 3 days"),
    ],
)
def test_the_days_of_food_allow_for_how_they_eat(commands, words):
    assert str(supplies(state(*PAIR, *commands))) == words


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ([], "air until 22:00"),
        (["stock air 132"], "air until 18:00 on day 3"),
        (["stock air 672"], "air for 10 days"),
        (["stock air 8952"], "air for 125 days"),
        (["stock air 9000", "every 1h: stock air -1d2"], "air for over 30 days"),
        # They breathe what would spoil until dawn, and the 48 then last from 06:00 to 21:00.
        (["stock air 100 keeps 1d"], "air until 21:00 on day 2"),
        (["in 2h: kill ssk"], "air until 05:00"),  # Two breathe the last 42 for 21 hours.
        (["in 2h: stock air 1d5"], "air until about 23:00"),
        (["wait 20h force"], "no air"),
        (
            ["stock air 672", "define activity pump 1 finds air 9", "routine al pump"],
            "air for 10 days or more",
        ),
    ],
)
def test_when_a_supply_will_be_gone(commands, words):
    assert [said for said, _ in supply_words.soonest_first(state(*SHIP, *commands))] == [words]


def test_the_players_are_not_told_what_the_plans_will_do():
    table = Table(*SHIP)
    seen = Audience(table.timeline).view(table.state, "")
    assert (seen.larder, supply_words.soonest_first(seen)) == ({"air": 48}, [])


def test_the_starship_runs_out_of_hit_points_and_nobody_dies_of_that():
    now = state(*SHIP)
    assert told(now, 2)[:2] == [
        "All three will run out of hit points, at 01:00 on the night of day 1.",
        "The air will be gone at 22:00 on day 1.",
    ]
    figures = outlook_text.as_json(begin(now, 2, 1).sharpened(5))
    assert figures["supplies"] == {"air": {"runs_out": 1, "day": 1, "hour": 22}}
    assert {(each["out_of_hit_points"], each["dead"]) for each in figures["characters"]} == {(1, 0)}


@pytest.mark.parametrize(
    ("command", "exact"),
    [
        ("every dusk: say Night falls", True),
        ("at day 2: note Rain; roll 1d6", True),
        ("at day 2: stock apple 5", True),
        ("at day 9: ambient freezing", True),
        ("effect al venom 9h damage 1d4", True),
        ("at day 2: ambient freezing", False),
        ("every day: roll winter", False),
        ("at day 2: stock meal 1", False),
        ("effect al flux 9h spend 1", False),
    ],
)
def test_only_what_can_touch_the_question_costs_it_its_exact_odds(command, exact):
    now = state("rulebook seasons", "add Al", "routine al meal", command)
    assert forecast.of_needs(now, first(now), 3, 1, patience=0).method.exact == exact


def test_a_panel_is_worked_out_again_when_a_plan_bears_on_it():
    plain, planned = (state(*FLAT, "add Al", *plan) for plan in ([], ["in 1h: ambient cold"]))
    assert basis(plain, first(plain)) != basis(planned, first(planned))
    ahead = begin(planned, 30, 1).sharpened(20)
    note = most_pressing(planned, first(planned), ahead=ahead)
    assert (note.text, note.assuming) == ("Starving in ~5 days", "(estimated from 20 trials)")


def test_heat_follows_planned_weather_exactly_until_dice_decide_it():
    def odds(*commands):
        now = state("rulebook seasons", "add Liz reptile", *commands)
        return heat_forecast.of_heat(now, first(now), 30, True, 1, patience=0)

    planned, at_once = odds("in 10h: ambient freezing"), odds("ambient freezing")
    assert planned.method.exact
    assert planned.turns[-1].torpid == pytest.approx(at_once.turns[19].torpid)
    assert not odds("every day: roll winter").method.exact


def test_the_ration_allows_for_a_harvest_and_counts_the_refugees_who_die():
    lean = (*PAIR, "rule calories.table.1-12 death")
    assert not suggest(state(*lean), 20, 1).lasts
    now = state(*lean, "at day 10: stock grain 20", "at day 3: add Cy x3 calories=4")
    assert suggestion(now, suggest(now, 20, 1), 20) == (
        "One portion a day each would last the next 20 days, but about three would die. "
        "That is what they eat now"
    )


def test_a_ration_that_lasts_still_warns_of_starving():
    # In the cold they lose 4 a day on it, so 30 Calories are gone on the eighth day.
    now = state(*PAIR, "rule calories.table.1-12 nothing", "in 1h: ambient cold")
    assert suggestion(now, suggest(now, 10, 1), 10) == (
        "One portion a day each would last the next 10 days, but about two would be Starving. "
        "That is what they eat now"
    )


def test_a_food_that_is_restocked_a_day_late_has_still_run_out():
    assert "The grain will be gone by day 11." in told(
        state(*PAIR, "at day 12: stock grain 90"), 20
    )


def test_plans_may_remove_revive_and_change_the_rules():
    plans = ("at day 2: kill al; remove bo", "at day 4: revive al", "at day 5: rulebook thirst")
    now = state(*PAIR, *plans)
    days = forecast.of_needs(now, first(now), 5, 1, patience=0).days
    assert [day.dead for day in days] == [1, 1, 0, 0, 0]


def test_thirst_kills_by_exhaustion_on_the_sixth_dry_day():
    now = state(*DESERT, "stock gallon 10", "routine all ration gallon")
    assert str(supplies(now)) == "food for 10 days, water for 2 days"
    assert told(now, 14)[0] == "Both will die on day 9."
    assert "Al will have 3 levels of exhaustion on day 6." in told(now, 5)
    found = forecast.of_needs(now, first(now), 8, 1)
    assert (found.method.exact, [day.dead for day in found.days[-2:]]) == (True, [0, 1])


def test_a_large_appetite_packs_more():
    assert [plan.total_meals for plan in planner.plans(state(*DESERT), 10)] == [50, 50]


def test_a_journey_allows_for_planned_cold():
    def daily(*plans):
        now = state(*FLAT, "rule calories.ration grain", "add Al", *plans)
        return planner.plans(now, 30, patience=0)[0].characters[0].meals_per_day

    assert (daily(), daily("at day 3: ambient cold; stock grain 0")) == (1, 2)


def test_a_chart_marks_what_is_not_yet_routine():
    plans = ("at day 40: stock grain 9; say Harvest.", "every day from day 55: ambient cold")
    assert plan_marks.marks(state(*SHIP, *plans)) == [(40, "Harvest"), (55, "cold")]
