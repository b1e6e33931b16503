"""Every forecast beside real play of the same days, on random campaigns."""

from math import sqrt
from statistics import fmean, pstdev

import pytest
from campaigns_in_play import agrees, campaigns, many, random_state
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gizzard.odds import forecast, heat_forecast, planner, prospects, running_down
from gizzard.odds.outlook import begin
from gizzard.odds.runs import stacking_effects
from gizzard.odds.suggested_ration import suggest
from gizzard.odds.supplies import supplies
from gizzard.odds.trials import by_themselves, with_routines
from gizzard.rules import events
from gizzard.rules.food import stores

PLAYS, RUNS = 120, 60
FEW = settings(max_examples=settings.default.max_examples // 5)


def ran_out(game, who, need):
    changes = (each for each in game.events if isinstance(each, events.LevelChange))
    return any((each.who, each.need) == (who, need.name) and each.level <= 0 for each in changes)


def hurt(game, who):
    wounds = (each for each in game.events if isinstance(each, events.Wounded))
    return any(each.who == who and each.by for each in wounds)


def any_death(game):
    return any(isinstance(each, events.Died) for each in game.events)


def last_level(game, before, name):
    """The dead have no effects, so theirs is the level that they had when they died."""
    level = before.effect(name).level
    if not game[before.id].dead:
        return game[before.id].effect(name).level
    for each in (e for e in game.events if getattr(e, "who", "") == before.id):
        if isinstance(each, events.Stacked) and each.effect == name:
            level = each.level
        elif each == events.Relieved(before.id, name):
            level = 0
    return level


def shortages(game):
    return [each for each in game.events if isinstance(each, events.WentWithout)]


@settings(max_examples=settings.default.max_examples // 3)
@given(campaigns(), st.integers(2, 7))
def test_the_odds_and_the_outlook(commands, days):
    """The two share their plays, which are most of the cost."""
    state = random_state(commands)
    assume(state.eaters)
    games = many(state, f"skip {days} force", PLAYS)
    check_the_odds(state, days, games)
    check_the_outlook(state, days, games)


def check_the_odds(state, days, games):
    ann = next(iter(state.characters.values()))
    found = forecast.of_needs(state, ann, days, 1, patience=0.1)
    last, runs = found.days[-1], found.method.runs
    living = [game[ann.id] for game in games if not game[ann.id].dead]
    assert agrees(last.dead, PLAYS - len(living), PLAYS, runs)
    for need in state.rules.needs:
        for stage in ("fine", "low", "empty"):
            hits = sum(each.stage(need) == stage for each in living)
            assert agrees(getattr(last.needs[need.name], stage), hits, PLAYS, runs), (need, stage)
    failed = sum(
        bool(ann.organ_hour)
        or any(isinstance(e, events.OrgansFailing) and e.who == ann.id for e in game.events)
        for game in games
    )
    assert agrees(last.organ_failure, failed, PLAYS, runs)


def check_the_outlook(state, days, games):
    found = begin(state, days, 1).sharpened(RUNS)
    for each in state.eaters:
        dead = sum(game[each.id].dead for game in games)
        assert agrees(found.dead([each.id])[-1], dead, PLAYS, RUNS)
        fallen = sum(game[each.id].out_of_hit_points and hurt(game, each.id) for game in games)
        assert agrees(found.fallen([each.id]), fallen, PLAYS, RUNS)
        for need in state.rules.needs:
            empty = sum(each.stage(need) == "empty" or ran_out(g, each.id, need) for g in games)
            assert agrees(found.empty([each.id], need)[-1], empty, PLAYS, RUNS)
        for name in stacking_effects(state):
            levels = [last_level(game, each, name) for game in games]
            error = 4 * pstdev(levels) * sqrt(1 / PLAYS + 1 / RUNS) + 0.1
            assert found.levels([each.id], name)[-1] == pytest.approx(fmean(levels), abs=error)
    for name in found.supplies:
        gone = sum(not game.state.larder[name] for game in games) if state.larder[name] else 0
        assert agrees(found.used_up(name)[0], gone, PLAYS, RUNS)
    for name, end in running_down.ends(state).items():
        # The board's hour holds if nobody dies first.
        for game in (g for g in games if not (end.about or any_death(g))):
            assert (not game.state.larder[name]) == (end.at <= game.state.now)


@FEW
@given(campaigns(), st.integers(2, 40))
def test_heat_by_the_hour(commands, hours):
    state = random_state(commands, "add Liz reptile extra")
    liz = [*state.characters.values()][-1]
    assume(liz.reptile and liz.present)
    found = heat_forecast.of_heat(state, liz, hours, True, 1, patience=0.2)
    torpid = sum(not game[liz.id].heat for game in many(state, f"wait {hours}h force", 60))
    assert agrees(found.turns[-1].torpid, torpid, 60, found.method.runs)


@FEW
@given(campaigns(), st.integers(1, 4))
def test_the_planner(commands, days):
    state = random_state(commands, "set ann calories 9")
    assume(state.eaters)
    who = state.eaters[0]
    assume(all(who.stage(need) != "empty" for need in state.rules.needs))
    plans = planner.plans(state, days, patience=0.3)
    steps = [(name,) for name in plans[0].characters[0].routine]
    for plan in plans:
        assume(plan.characters[0].meals_per_day is not None)
        steps += [(plan.food,)] * (plan.characters[0].meals_per_day // who.appetite)
    games = many(by_themselves(state, who, tuple(steps)), f"skip {days} force", PLAYS)
    safe = sum(
        not (game[who.id].dead or any(ran_out(game, who.id, n) for n in state.rules.needs))
        for game in games
    )
    ration = plans[0].characters[0]
    runs = 0 if ration.exact else plans[0].method.runs
    assert agrees(ration.chance_for_all_needs, safe, PLAYS, runs)


@settings(max_examples=settings.default.max_examples * 2)
@given(campaigns(stocked=True))
def test_nobody_goes_without_within_the_days_shown(commands):
    state = random_state(commands)
    left = supplies(state)
    assume(left)
    sure = {need: days for need, days in left.lasts.items() if days and need not in left.about}
    for need, days in sure.items():
        for game in many(state, f"skip {min(days, 20)} force", 4):
            for short in shortages(game):
                names = {short.food, *short.others}
                meeting = {name for name in names if need.name in stores.worth_of(state, name)}
                # A step that serves two needs may be missed for want of the other.
                others = {n for name in names for n in stores.worth_of(state, name)} - {need.name}
                excused = any(left.lasts.get(state.rules.all_needs[n], days) < days for n in others)
                waiting = names.intersection(left.as_found)
                assert not meeting or excused or waiting, (str(left), short)


@FEW
@given(campaigns(stocked=True), st.integers(2, 6))
def test_a_suggested_ration_lasts(commands, days):
    state = random_state(commands)
    assume(state.eaters)
    ration = suggest(state, days, 1)
    assume(ration and ration.lasts and not ration.later)
    games = many(with_routines(state, ration.routines), f"skip {days} force", 40)
    assert sum(bool(shortages(game)) for game in games) <= 14  # 2 in 20, and chance besides.


@settings(max_examples=settings.default.max_examples // 10)
@given(campaigns(stocked=True))
def test_the_levels_beside_the_routines(commands):
    state = random_state(commands)
    assume(state.eaters)
    found, need = prospects.of_everyone(state, 1), state.rules.first_need
    games = many(state, f"skip {prospects.DAYS} force", 40)
    for each in state.eaters:
        levels = [game[each.id].levels[need.slot] for game in games if not game[each.id].dead]
        if (level := found.level([each.id], need)) is None:
            assert len(levels) < 12
        elif len(levels) >= 10:  # Fewer survivors than this give no mean to trust.
            assert abs(level - fmean(levels)) <= 1 + 1.5 * pstdev(levels)
