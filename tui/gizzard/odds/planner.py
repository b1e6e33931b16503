"""How much food a journey needs."""

from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec import Struct

from gizzard import limits
from gizzard.odds.chain import Chain, advance
from gizzard.odds.hunger import DAY_END, Key, Profile, body_of, profile, steps_of
from gizzard.progress import tracked
from gizzard.refusal import Refusal, within
from gizzard.rules.food import GRADES
from gizzard.rules.state import State

SAFE = 0.9
MOST_MEALS = 12
_MEAL = GRADES["rich"]


class Ration(Struct):
    name: str
    meals_per_day: int | None  # None where no number of meals is safe.
    chance: float  # Of never Starving on that ration, or on the most meals tried.
    meals: int | None


class Plan(Struct):
    days: int
    routine: Sequence[str]
    characters: list[Ration]
    total_meals: int
    larder_meals: float
    larder_days: int | None  # None when nobody needs to eat.


@lru_cache(maxsize=1024)
def _never_starving(of: Profile, steps: tuple[str, ...], meals: int, days: int) -> dict[int, float]:
    """The chance from every starting number of Calories, since working back gives them all."""
    body = body_of(of)
    feeding = (*steps, *[str(_MEAL)] * meals)

    def day(key: Key) -> dict[Key, float]:
        chances = {key: 1.0}
        # Someone Starving already is judged from the end of their first day's meals.
        for index, step in enumerate((*feeding, DAY_END), 1):
            chances = advance(chances, partial(body.step, step))
            if key[0] > 0 or index >= len(feeding):
                chances = {after: odds for after, odds in chances.items() if after[0] > 0}
        return chances

    most = of.character.abilities["con"] * of.rules.multiplier
    starts = range(-19, most + 1)
    chain = Chain([(points, 0, False) for points in starts], day)
    safe = [1.0] * len(chain.keys)
    for _ in range(days):
        safe = chain.backward(safe)
    return dict(zip(starts, safe, strict=False))


def plan(state: State, days: int, routine: Sequence[str]) -> Plan:
    within("A journey's days", days, 1, limits.FORECAST_DAYS)
    if not state.present:
        raise Refusal("Nobody is present to plan for. 'add' someone, or bring them 'back'.")
    steps = steps_of(state, routine)
    rations = []
    for character in tracked("Planning", state.present):
        chances = partial(_never_starving, profile(state, character), steps)
        for meals in range(MOST_MEALS + 1):
            chance = min(1.0, chances(meals, days).get(character.calories, 0.0))
            if chance >= SAFE:
                rations.append(Ration(character.name, meals, chance, meals * days))
                break
        else:
            rations.append(Ration(character.name, None, chance, None))
    daily = sum(ration.meals_per_day or 0 for ration in rations)
    stocked = sum(stock.portions * stock.worth.mean for stock in state.larder.values()) / _MEAL.mean
    # The routine's own larder foods come out of the same store as the meals.
    eaten = sum(state.larder[step].worth.mean for step in routine if step in state.larder)
    drawn = daily + len(rations) * eaten / _MEAL.mean
    covered = int(stocked / drawn + 1e-9) if drawn else None
    return Plan(days, routine, rations, daily * days, stocked, covered)
