"""The chances of hunger, day by day."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from gizzard import limits
from gizzard.odds.branch import alone, outcomes
from gizzard.odds.chain import Chain, advance, mean_steps
from gizzard.progress import tracked
from gizzard.refusal import within
from gizzard.rules import calories, clock, food, starvation
from gizzard.rules.scene import Scene, Who
from gizzard.rules.state import DEAD_AT, HOME, Character, HouseRules, State

DAY_END = ""
_PURPOSES = ("activity", "food", "upkeep", "starvation")

Key = tuple[int, int, bool]
"""Calories, starving days, and whether row 10 has come up. The dead stand at −20."""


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
    body = Character(
        "",
        "",
        (1, 1, character.abilities["con"], 1, 1),
        0,
        reptile=character.reptile,
        heavy=character.heavy,
        heat=min(1, character.heat),  # Only torpor bears on upkeep.
    )
    return Profile(state.rules, body, state.ambient(character))


def key_of(character: Character) -> Key:
    if character.dead:
        return DEAD_AT, 0, False
    return character.calories, character.starving_days, bool(character.organ_hour)


def steps_of(state: State, routine: Sequence[str]) -> tuple[str, ...]:
    """Foods become their dice, which frees the steps from the larder."""
    return tuple(
        step if step in calories.ACTIVITIES else str(food.worth_of(state, step)) for step in routine
    )


class Body:
    """One kind of character's steps from key to key, each worked out once."""

    def __init__(self, of: Profile) -> None:
        self._character = of.character
        self._state = State(of.rules, places={HOME: of.ambient})
        self._steps: dict[tuple[str, Key], dict[Key, float]] = {}
        self._until_starving: dict[Key, float | None] = {}
        self._until_dead: dict[Key, float | None] = {}

    def _at(self, key: Key) -> Character:
        points, days, _ = key
        return replace(self._character, calories=points, starving_days=days, dead=points <= DEAD_AT)

    def hunger(self, key: Key) -> str:
        return self._state.hunger(self._at(key))

    def step(self, step: str, key: Key) -> Mapping[Key, float]:
        if (step, key) not in self._steps:
            self._steps[step, key] = self._work_out(step, key)
        return self._steps[step, key]

    def _work_out(self, step: str, key: Key) -> dict[Key, float]:
        points, days, met_row_10 = key
        after: dict[Key, float] = {}
        if points <= DEAD_AT:
            return {key: 1.0}
        if met_row_10:  # Having met it changes no later roll, so borrow the other key's work.
            borrowed = self.step(step, (points, days, False))
            return advance(borrowed, lambda target: {(target[0], target[1], True): 1.0})
        state = alone(self._state, self._at(key))
        for scene, odds in outcomes(state, partial(_take, step), _PURPOSES):
            target = key_of(scene[""])
            after[target] = after.get(target, 0.0) + odds
        return after

    def day(self, steps: Sequence[str], key: Key) -> dict[Key, float]:
        chances = {key: 1.0}
        for step in (*steps, DAY_END):
            chances = advance(chances, partial(self.step, step))
        return chances

    def days_until_starving(self, key: Key) -> float | None:
        step = partial(self.step, DAY_END)
        return mean_steps(key, step, lambda key: key[0] <= 0, self._until_starving)

    def days_until_dead(self, key: Key) -> float | None:
        step = partial(self.step, DAY_END)
        return mean_steps(key, step, lambda key: key[0] <= DEAD_AT, self._until_dead)


def _take(step: str, scene: Scene) -> None:
    if step == DAY_END:
        starvation.end_day(scene, "")
    else:
        clock.take_step(scene, _NAMED, step)


_NAMED = Who(("",), by_name=frozenset([""]))  # Named, so that nothing passes them over.

body_of = lru_cache(maxsize=512)(Body)


def forecast(state: State, character: Character, days: int, routine: Sequence[str]) -> list[Day]:
    within("A forecast's days", days, 1, limits.FORECAST_DAYS)
    body = body_of(profile(state, character))
    chain = Chain([key_of(character)], partial(body.day, steps_of(state, routine)))
    groups: dict[str, list[int]] = {}
    for at, key in enumerate(chain.keys):
        for group in (body.hunger(key), "organ_failure")[: 1 + key[2]]:
            groups.setdefault(group, []).append(at)
    chances = [1.0] + [0.0] * (len(chain.keys) - 1)
    rows = []
    for day in tracked("Forecasting", range(1, days + 1)):
        chances = chain.forward(chances)
        sums = {group: min(1.0, sum(map(chances.__getitem__, at))) for group, at in groups.items()}
        rows.append(Day(day, **sums))
    return rows
