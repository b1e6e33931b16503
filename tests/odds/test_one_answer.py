"""The odds, the outlook, the planner, the panels and the days of food tell one story."""

import json

import pytest
from campaigns_in_play import agrees, many, state_of

from gizzard.odds import forecast, planner, prospects
from gizzard.odds.outlook import Outlook, begin
from gizzard.odds.pressing_cache import PressingCache
from gizzard.odds.supplies import supplies
from gizzard.odds.trials import with_routines

FLAT = "rule calories.upkeep 4; define food grain 2; define activity dig 3"


def state(commands):
    return state_of(*commands.split("; "))


def odds(commands, days):
    now = state(commands)
    return forecast.of_needs(now, next(iter(now.characters.values())), days, 1, patience=0.01)


@pytest.fixture
def ask(gizzard, save):
    return lambda call, *words: json.loads(gizzard(call, save, *words, "--json").out)


def test_the_odds_and_the_outlook_agree_on_who_dies_unfed(gizzard, save, ask):
    gizzard("do", save, "add Bo")
    exact, ahead = ask("odds", "bo", "--days", 14), ask("outlook", "--days", 14)
    assert (exact["exact"], exact["margin"], ahead["exact"]) == (True, 0, False)
    dead = exact["days"][-1]["dead"]
    assert ahead["characters"][0]["dead"] == pytest.approx(dead, abs=ahead["margin"])
    games = many(state("add Bo"), "skip 14 force", 600)
    assert agrees(dead, sum(not game.state.present for game in games), 600)


def test_a_standing_routine_draws_on_the_stores_and_only_a_typed_one_does_not(gizzard, save, ask):
    gizzard("do", save, *FLAT.split("; "), "add Bo calories=20", "stock grain 10")
    gizzard("do", save, "routine bo grain*2")
    # Five days of food, and then 20 Calories last five more.
    real = ask("odds", "bo", "--days", 10)
    assert [day["starving"] for day in real["days"][-2:]] == [0, 1]
    assert (real["exact"], real["runs"], real["assumes"]) == (True, 0, [])  # No die is rolled.
    # The table is rolled once they are Starving.
    estimate = gizzard("odds", save, "bo", "--days", 11).out
    assert "400 trials, ±5%, as the grain can run out" in estimate
    assert ask("odds", "bo", "--days", 5)["exact"]
    typed = ("bo", "--days", 10, "--routine", "grain*2")
    assert ask("odds", *typed)["days"][-1]["fed"] == 1
    assert "food never runs out.\nThese odds are exact." in gizzard("odds", save, *typed).out


def test_odds_from_runs_are_the_outlooks_own(gizzard, save, ask):
    gizzard("do", save, "add Ada reptile calories=6", "ambient freezing", "routine ada jog apple")
    ours, ahead = ask("odds", "ada", "--days", 9), ask("outlook", "--days", 9)
    assert 0 < ours["days"][-1]["dead"] == ahead["characters"][0]["dead"]


def test_a_torpid_reptile_does_not_jog():
    last = odds("add Ada reptile; ambient freezing; routine ada jog apple*2", 10).days[-1]
    assert last.starving < 0.4  # Jogging, she would lose 7.5 a day, and starve on the sixth.


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        ("add Bo; routine bo walk hunt meal", ""),
        ("add Bo; routine bo meal|apple", ""),
        ("add Bo; routine bo walk meal; effect bo coma 3d; wait 9h", ""),
        ("add Bo reptile; routine bo walk meal", ""),
        ("rulebook thirst; add Bo", ""),
        ("add Bo and Al; stock meal 28; routine all meal", ""),
        ("add Bo and Al; stock meal 27; routine all meal", "meal can run out"),
        ("add Bo; stock meal 99 keeps 5d; routine bo meal", "meal can run out"),
        ("define activity trap 1 finds pigeon 1; add Bo; routine bo trap pigeon", "run out"),
        ("rulebook thirst; add Bo; routine bo meal|water", "choice of food"),
        ("rulebook thirst; add Bo; routine bo apple water", "another need's maximum"),
        ("rulebook thirst; rule water.max 20; add Bo; routine bo jog water", "stop work"),
        ("rule calories.table.1 drain con 1; add Bo; routine bo apple", "drained Con"),
        ("rule cold_blooded on; ambient freezing; add Bo reptile", "body heat"),
        ("rule calories.max 10000; rule calories.upkeep 100d100; add Bo", "too many ways"),
    ],
)
def test_which_method_answers(commands, reason):
    method = odds(commands, 14).method
    assert method.exact == (not reason)
    assert reason in method.reason


def test_no_time_passes_for_someone_away():
    last = odds("add Bo calories=9 and Al; away bo", 30).days[-1]
    assert (last.hungry, last.dead) == (1, 0)


def test_lost_con_lowers_the_maximum():
    # The first day leaves him at -3 with Con 1. From then on he stops at 4, which upkeep takes.
    rising = "rule calories.table.1-12 lose con 9; define food ox 8; add Bo calories=-10"
    found = odds(f"{FLAT}; {rising}; routine bo ox", 5)
    assert (found.method.exact, [day.starving for day in found.days]) == (True, [1] * 5)


@pytest.mark.parametrize("hours", [3, 6, 7, 23, 24, 25, 31, 48, 60])
@pytest.mark.parametrize("start", ["note now", "wait 4h", "wait 13h"])
def test_missed_work_is_the_work_that_play_misses(hours, start):
    """With no dice, the odds are certainties, and each day's must be what play gives."""
    table = f"rule calories.upkeep 1; rule calories.table.1-12 coma {hours} hours"
    for cause in ("calories=20; effect bo coma " + f"{hours}h", "calories=-12"):
        commands = f"{FLAT}; {table}; {start}; add Bo {cause}; routine bo dig dig grain"
        found, now = odds(commands, 9), state(commands)
        assert found.method.exact
        for day in found.days:
            now = many(now, "day force", 1)[0].state
            (bo,) = now.characters.values()
            stage = bo.stage(now.rules.first_need)
            assert (day.dead if bo.dead else getattr(day.needs["calories"], stage)) == 1
            if bo.dead:
                break


def test_a_routine_that_names_nothing_is_gone_without():
    now = state(f"{FLAT}; add Bo calories=8")
    (who,) = now.characters
    now = with_routines(now, {who: (("jerky",),)})
    found = forecast.of_needs(now, now.characters[who], 2, 1)
    assert [day.starving for day in found.days] == [0, 1]
    assert str(supplies(now)) == "no food"
    assert planner.plans(now, 1)[0].characters[0].meals_per_day == 0


def test_each_need_has_its_own_days():
    now = state(
        "rulebook thirst; add Bo; define activity trap 1d4 finds pigeon 1 on d20>=20; "
        "stock water 30; stock apple 1; routine bo trap pigeon|apple water; stock apple -1"
    )
    assert str(supplies(now)) == "no food but what they find, water for 30 days"


def test_the_days_of_food_hold_whoever_eats_first():
    # Two days take four of the five pork, and on the third Al may get to the last one first.
    now = state(
        "add Al and Bo calories=30; stock pork 5 2d4; stock grain 50 1d4; "
        "routine al chop pork|grain; routine bo stroll pork"
    )
    assert str(supplies(now)) == "food for 2 days"


def test_the_hidden_do_not_shorten_the_days_of_food():
    party = f"{FLAT}; add Al and Spy hidden; stock grain 9; routine al grain; routine spy grain"
    assert supplies(state(party)).days == 8  # On the ninth, Al may take the last portion first.
    secret = "add Al and Spy hidden; stock apple 1 for spy; routine al apple"
    assert supplies(state(secret)) is None


def test_the_routines_figures_count_only_the_food_that_is_there():
    # Two days gain 2 each, eleven lose 4 each, and the last costs the 1 that the empty pay.
    table = "rule calories.table.1-12 nothing; add Bo con=20 calories=40"
    now = state(f"{FLAT}; {table}; stock grain 6; routine bo grain*3")
    assert prospects.of_everyone(now, 1).level(now.characters, now.rules.first_need) == -1


def test_the_planner_keeps_to_the_work_of_a_standing_routine():
    now = state(f"{FLAT}; define food rich 1; add Bo calories=5 and Al calories=5; routine bo dig")
    assert [each.meals_per_day for each in planner.plans(now, 1)[0].characters] == [3, 0]
    assert [each.meals_per_day for each in planner.plans(now, 1, ())[0].characters] == [0, 0]


def test_the_planner_answers_for_a_reptile_who_may_fall_torpid(gizzard, save, ask):
    gizzard("do", save, "rule cold_blooded on", "add Ada reptile calories=1", "ambient freezing")
    found = ask("plan", "--days", 3)
    assert (found["exact"], found["total_meals"]) == (False, 0)  # Torpid, she pays no upkeep.


def panels(commands):
    now, cache = state(commands), PressingCache()
    while cache.work(now, list(now.characters), 1)[1]:
        pass
    return [cache.of(now, each).text for each in now.characters.values()]


def test_a_panel_counts_failing_organs_and_the_food_that_is_there():
    table = f"{FLAT}; rule calories.table.1-12 organ failure; add Bo calories=0"
    assert panels(table) == ["dead in ~2 days unfed"]
    assert panels(f"{table}; rule organ_hours off") == ["dead in ~20 days unfed"]
    assert panels(f"{table}; routine bo grain*2") == [""]
    # Fed for three days he ends each on 0. The fourth ends in organ failure, and the fifth kills.
    (said,) = panels(f"{table}; stock grain 6; routine bo grain*2")
    assert said == "dead in ~5 days"


def test_a_long_outlook_takes_fewer_runs_or_says_so_first(gizzard, save, monkeypatch):
    assert begin(state("add Bo"), 365, 1).usual_runs == 400
    assert begin(state("add Liz x200 reptile"), 90, 1).usual_runs == 20

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Outlook, "sharpened", interrupted)
    gizzard("do", save, "add Liz x200 reptile", "ambient hot/cold")
    assert "This may take about" in gizzard("outlook", save, "--days", 365).err
    assert "This may take about" not in gizzard("outlook", save, "--days", 7).err
