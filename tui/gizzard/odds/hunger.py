"""The chances of hunger, day by day."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct

from gizzard import limits
from gizzard.odds.chain import Chain, advance, mean_steps
from gizzard.odds.move import DAY_END, HungerKey, Move, shared, standing_at
from gizzard.odds.move import key_of as key_of
from gizzard.progress import tracked
from gizzard.refusal import within
from gizzard.rules import calories, food
from gizzard.rules.state import DEAD_AT, HOME, Character, HouseRules, State


class Day(Struct):
    day: int
    fed: float = 0.0
    hungry: float = 0.0
    starving: float = 0.0
    dead: float = 0.0
    organ_failure: float = 0.0


class Profile(NamedTuple):
    """All that a hunger forecast depends on besides the key, so that like characters share one."""

    rules: HouseRules
    character: Character
    ambient: int


def profile(state: State, character: Character) -> Profile:
    calories.require_calories(state)
    alike = Character(
        "",
        "",
        (1, 1, character.abilities["con"], 1, 1),
        0,
        reptile=character.reptile,
        heavy=character.heavy,
        heat=min(1, character.heat),  # Only torpor bears on upkeep.
    )
    return Profile(state.rules, alike, state.ambient(character))


def steps_of(state: State, routine: Sequence[str]) -> tuple[str, ...]:
    """Foods become their dice, which frees the steps from the larder."""
    return tuple(
        step if step in calories.ACTIVITIES else str(food.worth_of(state, step)) for step in routine
    )


class HungerModel:
    """One kind of character, alone in a world without a larder: the food is there."""

    def __init__(self, of: Profile) -> None:
        self._character = of.character
        self._state = State(of.rules, places={HOME: of.ambient})
        self._until_starving: dict[HungerKey, float | None] = {}
        self._until_dead: dict[HungerKey, float | None] = {}

    def hunger(self, key: HungerKey) -> str:
        return self._state.hunger(standing_at(self._character, key))

    def move(self, step: str) -> Move:
        return shared(Move(self._state, self._character, step))

    def days_until_starving(self, key: HungerKey) -> float | None:
        return mean_steps(key, self.move(DAY_END), lambda key: key[0] <= 0, self._until_starving)

    def days_until_dead(self, key: HungerKey) -> float | None:
        return mean_steps(key, self.move(DAY_END), lambda key: key[0] <= DEAD_AT, self._until_dead)


model_of = lru_cache(maxsize=512)(HungerModel)


def _through(moves: Sequence[Move], key: HungerKey) -> dict[HungerKey, float]:
    chances = {key: 1.0}
    for move in moves:
        chances = advance(chances, move)
    return chances


def forecast(state: State, character: Character, days: int, routine: Sequence[str]) -> list[Day]:
    within("A forecast's days", days, 1, limits.FORECAST_DAYS)
    model = model_of(profile(state, character))
    moves = [model.move(step) for step in (*steps_of(state, routine), DAY_END)]
    chain = Chain(key_of(character), partial(_through, moves))
    groups: dict[str, list[int]] = {}
    for at, key in enumerate(chain.keys):
        for group in (model.hunger(key), "organ_failure")[: 1 + key[2]]:
            groups.setdefault(group, []).append(at)
    chances = [1.0] + [0.0] * (len(chain.keys) - 1)
    rows = []
    for day in tracked("Forecasting", range(1, days + 1)):
        chances = chain.forward(chances)
        sums = {group: min(1.0, sum(map(chances.__getitem__, at))) for group, at in groups.items()}
        rows.append(Day(day, **sums))
    return rows
