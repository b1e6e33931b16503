"""How much food a journey needs."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import prod
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from gizzard import limits
from gizzard.odds import cores, exactness, outlook, plan_scope, runs
from gizzard.odds.chain import TOLERANCE, advance
from gizzard.odds.forecast import ENDLESS, Method
from gizzard.odds.need_days import NeedDays
from gizzard.odds.supplies import supplies
from gizzard.odds.trials import by_themselves, harmless
from gizzard.progress import report, tracked
from gizzard.refusal import Refusal, within
from gizzard.rules.body import needs
from gizzard.rules.food import meals, stores
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import Character, Routine, State

SAFE = 0.9
MOST_MEALS = 12
_TRIES = 3  # About how many sets of runs it takes to settle one need's ration.


class Ration(Struct):
    name: str
    meals_per_day: int | None  # In portions, for their appetite. None where no number is safe.
    chance: float  # The chance of never Starving on that ration, or on the most meals tried.
    meals: int | None
    routine: Sequence[str] = ()  # What they do each day, before these meals.
    chance_for_all_needs: float = 0.0  # The chance that none runs out, on all their rations.
    exact: bool = True


class RationPlan(Struct):
    need: str
    food: str  # What a meal is, and its dice. Empty if no food restores this need.
    worth: str
    days: int
    routine: Sequence[str]
    characters: list[Ration]
    total_meals: int  # This leaves out the routine's own food, and anyone who is never safe.
    routine_portions: int
    larder_meals: float  # The worth of what the party can reach, apart from anyone hidden.
    larder_days: int | None  # The board's figure, which is None if no routine draws on the stores.
    larder_about: bool  # That figure is an estimate.
    routine_foods: list[str]
    keeps: int  # Hours for which the meal keeps; 0 for ever.
    assumptions: list[str]
    method: Method  # How the rations that are not exact were found.


class _Journey(NamedTuple):
    """One character's journey, on which the packed food never runs out."""

    state: State
    who: Character
    routine: Routine
    days: int

    def eating(self, daily: Mapping[Need, int]) -> State:
        packed = ((need.ration,) for need, count in daily.items() for _ in range(count))
        return by_themselves(self.state, self.who, (*self.routine, *packed))


def _most_meals(state: State, need: Need) -> int:
    return MOST_MEALS if gives(state, need.ration, need).mean else 0


def _obstacle(journey: _Journey) -> str:
    served = [need for need in journey.state.rules.needs if _most_meals(journey.state, need)]
    if any(len(meals.worth(journey.state, need.ration)) > 1 for need in served):
        return "one ration meets several needs"
    state = journey.eating(dict.fromkeys(served, 1))
    return exactness.obstacle(state, state.characters[journey.who.id], journey.days, True)


def _exact_chance(journey: _Journey, need: Need, count: int, give_up: float) -> float:
    """The chance of never running empty. For the empty, it starts after the first day's meals."""
    from gizzard.odds.staying_fed import never_empty_from  # NumPy is slow to load.

    state, who, routine, days = journey
    moves = NeedDays(state, who, need, [step[0] for step in routine])
    taken = (*moves.routine, *[(False, gives(state, need.ration, need))] * count)
    steps, level = [moves.move(*step) for step in taken], who.levels[need.slot]
    chances = {level: 1.0}
    for left, move in zip(range(len(steps), -1, -1), (*steps, moves.first_end), strict=True):
        floor = 0 if level > 0 or left <= 1 else need.dead
        chances = advance(chances, move.levels)
        chances = {at: odds for at, odds in chances.items() if at > floor}
    safe = never_empty_from((*steps, moves.later_end), who.most(need), days - 1, give_up)
    return min(1.0, sum(odds * safe[at] for at, odds in chances.items()))


def _has_some(state: State, who: str, need: Need) -> bool:
    """A plan may have removed them or the need, and then they lack nothing."""
    character, kept = state.characters.get(who), state.rules.all_needs.get(need.name)
    return not (character and kept) or character.levels[kept.slot] > 0


def _runs_out(
    state: State, who: str, watched: Sequence[Need], days: int, sample: tuple[int, int], number: int
) -> bool:
    seed, count = sample
    report(runs.PLAYING, number / count)
    for day, (now, run) in enumerate(runs.day_by_day(state, days, seed, number)):
        for need in watched:
            key = who, need.name
            if not day and run.empty.get(key) == 0 and _has_some(now, who, need):
                del run.empty[key]
            if key in run.empty or who in run.dead:
                return True
    return False


def _sampled_chance(
    journey: _Journey,
    daily: Mapping[Need, int],
    watched: Sequence[Need],
    give_up: float,
    sample: tuple[int, int],
) -> float:
    """Estimates the chance that no watched need runs out. `sample` is a seed and a run count."""
    who, days, (_, count) = journey.who, journey.days, sample
    state = journey.eating(daily)
    state = harmless(state, [need for need in state.rules.needs if need not in watched])
    play, safe = partial(_runs_out, state, who.id, watched, days, sample), count
    for ran_out in cores.in_order(
        runs.PLAYING, play, range(count), outlook.seconds_a_run(state, days)
    ):
        safe -= ran_out
        if safe < give_up * count:
            break
    return safe / count


def _rations(journey: _Journey, sample: tuple[int, int] | None) -> list[Ration]:
    """Finds a ration for each need. The chances are exact unless a `sample` is given."""
    in_play, days = journey.state.rules.needs, journey.days
    daily, chances = dict[Need, int](), dict[Need, float]()
    for need in in_play:
        most = _most_meals(journey.state, need)
        for count in range(most + 1):
            give_up = SAFE - TOLERANCE if count < most else 0.0
            daily[need] = count
            chances[need] = (
                _sampled_chance(journey, daily, [need], give_up, sample)
                if sample
                else _exact_chance(journey, need, count, give_up)
            )
            if chances[need] >= SAFE:
                break
    together = prod(chances.values())  # Until one runs out, no need bears on another.
    if sample and len(in_play) > 1:
        chances = {need: _sampled_chance(journey, daily, [need], 0.0, sample) for need in in_play}
        together = _sampled_chance(journey, daily, in_play, 0.0, sample)
    steps = [step[0] for step in journey.routine]
    appetite = journey.who.appetite
    safe = {need: daily[need] * appetite if chances[need] >= SAFE else None for need in in_play}
    return [
        Ration("", count, chances[need], count and count * days, steps, together, not sample)
        for need, count in safe.items()
    ]


def _plan(
    state: State, need: Need, days: int, steps: list[str], rations: list[Ration], method: Method
) -> RationPlan:
    ration, meal = state.rules.foods.get(need.ration), gives(state, need.ration, need)
    held = stores.reachable(state, [each for each in state.eaters if not each.hidden])
    stocked = sum(portions * gives(state, name, need).mean for name, portions in held.items())
    eaten = [step for step in steps if gives(state, step, need).mean]
    left = supplies(state)
    return RationPlan(
        need.name,
        need.ration if meal.mean else "",
        str(meal),
        days,
        steps,
        rations,
        total_meals=sum(each.meals or 0 for each in rations),
        routine_portions=days * sum(each.appetite for each in state.eaters) * len(eaten),
        larder_meals=stocked / (meal.mean or 1),
        larder_days=left.lasts.get(need) if left else None,
        larder_about=bool(left and need in left.about),
        routine_foods=list(dict.fromkeys(eaten)),
        keeps=ration.keeps if ration else 0,
        assumptions=[ENDLESS] if eaten else [],
        method=method,
    )


def _work_of(state: State, character: Character) -> Routine:
    return tuple(step for step in character.routine if step[0] in state.rules.activities)


def plans(
    state: State,
    days: int,
    routine: Routine | None = None,
    seed: int = 0,
    patience: float = outlook.PATIENCE,
) -> list[RationPlan]:
    """A plan for each need. If no routine is given, each does the work of their standing one."""
    within("A journey's days", days, 1, limits.FORECAST_DAYS)
    if not state.eaters:
        raise Refusal("Nobody is present to plan for. 'add' someone, or bring them 'back'.")
    needs.require_needs(state)
    bodies = [replace(each, routine=_work_of(state, each)) for each in state.eaters]
    if not any(plan.names for plan in plan_scope.within(state, days)):
        # People who differ only in name share one answer.
        bodies = [replace(each, id="traveller", name="") for each in bodies]
    journeys = {
        each: _Journey(state, each, each.routine if routine is None else routine, days)
        for each in bodies
    }
    obstacles = {each: why for each, its in journeys.items() if (why := _obstacle(its))}
    method = Method()
    if obstacles:
        fed = dict.fromkeys(state.rules.needs, 2)
        seconds = sum(outlook.seconds_a_run(journeys[each].eating(fed), days) for each in obstacles)
        count = outlook.runs_within(patience, seconds * _TRIES * len(fed))
        method = Method(count, next(iter(obstacles.values())))
    found = {
        each: _rations(journeys[each], (seed, method.runs) if each in obstacles else None)
        for each in tracked("Planning", list(journeys))
    }
    named = [
        [replace(ration, name=each.name) for ration in found[body]]
        for each, body in zip(state.eaters, bodies, strict=True)
    ]
    steps = [step[0] for step in routine or ()]
    return [
        _plan(state, need, days, steps, [rations[at] for rations in named], method)
        for at, need in enumerate(state.rules.needs)
    ]
