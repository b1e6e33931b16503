"""How much food a journey needs."""

from collections.abc import Callable, Sequence
from math import ceil, inf

from msgspec import Struct

from gizzard import limits
from gizzard.odds.chain import TOLERANCE, advance
from gizzard.odds.hunger import assumptions, days_of, gain_move
from gizzard.odds.move import Move
from gizzard.progress import tracked
from gizzard.refusal import Refusal, within
from gizzard.rules import food, needs
from gizzard.rules.dice import Dice
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import Character, State

SAFE = 0.9
MOST_MEALS = 12


class Ration(Struct):
    name: str
    meals_per_day: int | None  # None where no number of meals is safe.
    chance: float  # Of never Starving on that ration, or on the most meals tried.
    meals: int | None


class RationPlan(Struct):
    need: str
    food: str  # What a meal is, and its dice. Empty if no food restores this need.
    worth: str
    days: int
    routine: Sequence[str]
    characters: list[Ration]
    total_meals: int  # For those who can be made safe, and besides the routine's own food.
    routine_portions: int
    larder_meals: float
    larder_days: int | None  # None when nobody needs to eat.
    routine_foods: list[str]
    spoils: bool  # Spoiling shortens `larder_days`.
    keeps: int  # Hours for which the meal keeps; 0 for ever.
    assumptions: list[str]


def _never_empty(
    first: tuple[Move, ...], day: tuple[Move, ...], level: int, most: int, days: int, give_up: float
) -> float:
    """Someone empty already is judged from the end of their first day's meals."""
    chances = {(level, 0, False): 1.0}
    for left, move in zip(reversed(range(len(first))), first, strict=True):
        chances = advance(chances, move)
        if level > 0 or left <= 1:
            chances = {key: odds for key, odds in chances.items() if key[0] > 0}
    from gizzard.odds.staying_fed import never_empty_from  # NumPy is slow to load.

    safe = never_empty_from(day, most, days - 1, give_up)
    return min(1.0, sum(odds * safe[key[0]] for key, odds in chances.items()))


def _ration(
    state: State, who: Character, need: Need, meal: Dice, days: int, routine: Sequence[str]
) -> Ration:
    most_meals = MOST_MEALS if meal.mean else 0
    if most_meals:
        days_of(state, who, need, [*routine, need.ration])  # Refuses what is too large to follow.
    moves, most = days_of(state, who, need, routine), who.most(need)
    for meals in range(most_meals + 1):
        steps = (*moves.routine, *[gain_move(need, most, meal)] * meals)
        give_up = SAFE - TOLERANCE if meals < most_meals else 0.0
        first, later = (*steps, moves.first_end), (*steps, moves.later_end)
        chance = _never_empty(first, later, who.levels[need.slot], most, days, give_up)
        if chance >= SAFE:
            return Ration(who.name, meals, chance, meals * days)
    return Ration(who.name, None, chance, None)


def _held(state: State, worth_in_meals: Callable[[str], float]) -> list[tuple[float, float]]:
    """What those present can reach: the days for which each batch is good, and its meals."""
    dawn = state.dawn
    holders = {holder for each in state.eaters for holder in food.within_reach(each)}
    return sorted(
        (ceil((batch.spoils - dawn) / 24) if batch.spoils else inf, batch.portions * meals)
        for holder in holders
        for name, batches in state.stores.get(holder, {}).items()
        if any(batches) and (meals := worth_in_meals(name))
        for batch in batches
    )


def _days_covered(held: list[tuple[float, float]], daily: float) -> int:
    """What spoils first is eaten first, and only until it does."""
    days = 0.0
    for good_for, meals in held:
        days = max(days, min(good_for, days + meals / daily))
    return int(days + 1e-9)


def _plan(state: State, need: Need, days: int, routine: Sequence[str]) -> RationPlan:
    def mean(name: str) -> float:
        return food.worth_of(state, name).get(need.name, Dice()).mean

    ration = state.rules.foods.get(need.ration)
    meal = ration.gives.get(need.name, Dice()) if ration else Dice()
    rations = [
        _ration(state, each, need, meal, days, routine)
        for each in tracked("Planning", state.eaters)
    ]
    daily = sum(each.meals_per_day or 0 for each in rations)
    held = _held(state, lambda name: mean(name) / (meal.mean or 1))
    eaten = [step for step in routine if step not in state.rules.activities and mean(step)]
    # The routine's own stocked foods come out of the same stores as the meals.
    own = sum(mean(step) for step in eaten if step in food.stocked(state)) / (meal.mean or 1)
    drawn = daily + len(rations) * own
    stocked = sum(meals for _, meals in held)
    covered = _days_covered(held, drawn) if drawn else None
    assumed = (said for each in state.eaters for said in assumptions(state, each, routine))
    return RationPlan(
        need.name,
        need.ration if meal.mean else "",
        str(meal),
        days,
        routine,
        rations,
        daily * days,
        days * len(rations) * len(eaten),
        stocked,
        covered,
        list(dict.fromkeys(eaten)),
        covered is not None and covered < _days_covered([(inf, stocked)], drawn),
        ration.keeps if ration else 0,
        list(dict.fromkeys(assumed)),
    )


def plans(state: State, days: int, routine: Sequence[str]) -> list[RationPlan]:
    """One for each need in play, by itself."""
    within("A journey's days", days, 1, limits.FORECAST_DAYS)
    if not state.eaters:
        raise Refusal("Nobody is present to plan for. 'add' someone, or bring them 'back'.")
    needs.require_needs(state)
    return [_plan(state, need, days, routine) for need in state.rules.needs]
