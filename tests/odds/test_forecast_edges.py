"""Headlines, packing sums, tables, limits and extremes, worked by hand."""

import pytest
from msgspec.structs import astuple

from gizzard.odds import forecast, heat, hunger, planner
from gizzard.odds.pressing import basis, most_pressing, percent
from gizzard.present import forecast_text
from gizzard.refusal import Refusal
from gizzard.rules.rulebook import versions
from table import Table

CALORIES = versions.default().needs[0]


def first(commands, system="flip-tap"):
    state = Table(*commands.split("; "), heat=system).state
    return state, next(iter(state.characters.values()))


@pytest.mark.parametrize(
    ("commands", "text", "urgent"),
    [
        ("tap ss 2", "34% risk of torpor with another tap", True),  # 0.7 cubed
        ("tap ss 3", "34% risk of torpor this turn", True),
        ("expose ss -3", "34% risk of torpor this turn", True),
        ("expose ss +3", "34% risk of shock this turn", True),
        ("set ss heat 1; ambient cold", "70% risk of torpor with another tap", True),
        ("tap ss 3; ambient warm", "Starving in ~1 day", True),
        ("rule heat die-tap; tap ss 2", "Starving in ~1 day", True),
        (
            "rule heat die-tap; ambient 6; set ss insulation 7; fight ss",
            "shock in ~10 turns",
            False,
        ),
        ("set ss heat 0; ambient freezing; rule cold_blooded on", "", False),
        ("rule calories off", "", False),
        ("away ss", "", False),
        ("kill ss", "", False),
    ],
)
def test_headlines(commands, text, urgent):
    plain = first("add Ss reptile calories=2")
    changed = first(f"add Ss reptile calories=2; {commands}")
    assert most_pressing(*changed)[:2] == (text, urgent)
    assert basis(*changed) != basis(*plain)


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.343, "34%"), (0.999, ">99%"), (1, "100%")]
)
def test_a_risk_is_never_rounded_away(chance, shown):
    assert percent(chance) == shown


def test_the_dead_stay_dead_and_failing_organs_have_met_row_ten():
    day = hunger.forecast(*first("add Bo; kill bo"), 2, ["meal"])[1]
    assert (day.fed, day.hungry, day.starving, day.dead, day.organ_failure) == (0, 0, 0, 1, 0)
    failing = first("add Bo calories=0; set bo starving_days 4; day = 6")
    assert hunger.forecast(*failing, 2, ["meal"])[1].organ_failure == pytest.approx(1)


def test_the_plan_adds_up_and_counts_the_larder():
    # At 8 Calories, upkeep alone starves 1 time in 16. At 5, a meal first is safe 95% of the time.
    party = "add Bo calories=8 and Al calories=5 and Jo; away jo; stock apple 13"
    state, _ = first(party)
    [plan] = planner.plans(state, 1)
    assert [(each.name, each.meals_per_day) for each in plan.characters] == [("Bo", 0), ("Al", 1)]
    assert plan.characters[0].chance == pytest.approx(15 / 16)
    assert (plan.total_meals, plan.larder_meals, plan.larder_days) == (1, 6.5, None)
    assert "worth 6 meals" in forecast_text.plan_totals(state, plan, CALORIES)[-1]


def test_a_routines_own_food_draws_on_the_larder():
    [plan] = planner.plans(
        first("add Bo and Al; stock apple 13; routine all apple")[0], 2, (("apple",),)
    )
    assert (plan.total_meals, plan.larder_days) == (0, 6)


def test_no_ration_saves_someone_too_small_for_one_upkeep():
    [plan] = planner.plans(first("add Imp con=1")[0], 2, [])
    # Max 4: an upkeep of 2 or 3 comes up 3 times in 16.
    assert astuple(plan.characters[0])[:4] == ("Imp", None, pytest.approx((3 / 16) ** 2), None)
    assert "not safe" in forecast_text.plan_table(plan, CALORIES)[1]


def test_tables_show_each_row_with_a_bar():
    days = hunger.forecast(*first("add Bo calories=20"), 1, [])
    # Upkeep of 2 or 3 leaves Bo Fed: 3 in 16, and so 4.5 of the 24 cells.
    assert forecast_text.hunger_table(days, CALORIES, today=1)[1].split() == [
        *["day", "2"],
        "19%",
        "81%",
        *["0%"] * 3,
        "█" * 4 + "▓" * 20,
    ]
    state, ss = first("add Ss reptile")
    turns = heat.forecast(state, ss, 1)
    _, row = forecast_text.heat_table(turns, 6)
    assert row.split() == ["1", "3.00", "0%", "0%", "█" * 12 + "·" * 12]
    assert forecast_text.heat_answer(state, ss, turns, False)[0] == "Ss may never collapse here."


def test_the_longest_forecasts_of_the_largest_body_and_dice():
    state, bo = first(
        "rule multiplier 5; add Bo con=100 reptile; stock ox 1 100d100; expose bo +100"
    )
    assert hunger.forecast(state, bo, 365, ["run", "ox"])[-1].fed == pytest.approx(1)
    assert hunger.forecast(state, bo, 365, [])[-1].dead == pytest.approx(1)
    assert planner.plans(state, 365, (("run",), ("ox",)), patience=0)[0].total_meals == 0
    assert heat.forecast(state, bo, 1000).turns[-1].mean == pytest.approx(3)
    assert (
        most_pressing(*first("rule multiplier 5; add Bo con=100")).text == "Starving in ~100 days"
    )


@pytest.mark.parametrize(
    ("commands", "ask", "why"),
    [
        ("add Bo", lambda state, bo: forecast.of_needs(state, bo, 366, 1), "365"),
        ("add Bo", lambda state, bo: forecast.of_needs(state, bo, 0, 1), "365"),
        ("add Bo", lambda state, bo: planner.plans(state, 366, []), "365"),
        ("add Bo reptile", lambda state, bo: heat.forecast(state, bo, 1001), "1,000"),
        ("add Bo", lambda state, bo: heat.forecast(state, bo, 1), "Only reptiles"),
        ("add Bo reptile; kill bo", lambda state, bo: heat.forecast(state, bo, 1), "dead"),
        ("add Bo; away bo", lambda state, bo: planner.plans(state, 1, []), "Nobody"),
        ("add Bo; rule calories off", lambda state, bo: forecast.of_needs(state, bo, 1, 1), "off"),
        ("add Bo; rule calories off", lambda state, bo: planner.plans(state, 1, []), "off"),
    ],
)
def test_refusals(commands, ask, why):
    with pytest.raises(Refusal, match=why):
        ask(*first(commands))


AIR = "rulebook { needs.air = { max = 5, low = 1, dead = -1, upkeep = 1 } }"


def test_a_panel_names_the_need_that_kills_first():
    state, bo = first(f"{AIR}; add Bo calories=0 air=1")
    assert most_pressing(state, bo).text == "dead in ~2 days with no air"


def test_a_need_that_nothing_restores_does_not_stop_the_other_plans():
    calories, air = planner.plans(first(f"{AIR}; add Bo")[0], 5, [])
    assert calories.characters[0].chance > 0.9
    assert (air.food, *astuple(air.characters[0])) == ("", "Bo", None, 0, None, [], 0, True)


def test_the_plan_counts_packs_and_counts_food_only_until_it_spoils():
    # One meal a day. The fish feeds 2 days, and then the pack 3 more.
    stores = "define food fish 2d4 keeps 2d; stock fish 100; stock meal 3 for bo"
    [plan] = planner.plans(first(f"add Bo calories=5; {stores}; routine bo fish|meal")[0], 1, [])
    assert (plan.total_meals, plan.larder_meals, plan.larder_days) == (1, 103, 5)
