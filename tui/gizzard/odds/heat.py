"""The chances of torpor and heat shock, turn by turn."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from gizzard import limits
from gizzard.odds.branch import outcomes
from gizzard.odds.chain import advance, mean_steps
from gizzard.refusal import Refusal, within
from gizzard.rules.heat import SYSTEMS, actions
from gizzard.rules.state import HOME, Character, HouseRules, State

Key = tuple[int, int, int, int]
"""Points, and of those the tapped and the chilled, and the cold coins added."""


class Turn(Struct):
    turn: int
    mean: float
    torpid: float
    shocked: float


class Forecast(Struct):
    turns: list[Turn]
    mean_turns_to_collapse: float | None


def key_of(character: Character) -> Key:
    return character.heat, character.tapped, character.chilled, character.cold_coins


class Hide:
    """The steps from key to key for one insulation in one ambient, each worked out once."""

    def __init__(self, rules: HouseRules, insulation: int, ambient: int) -> None:
        self._rules, self._insulation, self._ambient = rules, insulation, ambient
        self.top = SYSTEMS[rules.heat].top
        self._steps: dict[Key, dict[Key, float]] = {}
        self._until_collapse: dict[Key, float | None] = {}

    def step(self, key: Key) -> Mapping[Key, float]:
        if key not in self._steps:
            points, tapped, chilled, cold_coins = key
            reptile = Character(
                "", "", (), 0, reptile=True, insulation=self._insulation, heat=points,
                tapped=tapped, chilled=chilled, cold_coins=cold_coins,
            )  # fmt: skip
            state = State(self._rules, 0, {"": reptile}, {HOME: self._ambient})
            after: dict[Key, float] = {}
            for scene, odds in outcomes(state, lambda scene: actions.end_turn(scene, "")):
                target = key_of(scene[""])
                after[target] = after.get(target, 0.0) + odds
            self._steps[key] = after
        return self._steps[key]

    def risk(self, key: Key, points: int) -> float:
        """The chance of standing at these points after one turn."""
        return sum(odds for after, odds in self.step(key).items() if after[0] == points)

    def turns_until_collapse(self, key: Key) -> float | None:
        return mean_steps(key, self.step, lambda key: key[0] in (0, self.top), self._until_collapse)


_hides = lru_cache(maxsize=512)(Hide)


def hide_of(state: State, character: Character) -> Hide:
    return _hides(state.rules, character.insulation, state.ambient(character))


def forecast(state: State, character: Character, turns: int) -> Forecast:
    within("A forecast's turns", turns, 1, limits.FORECAST_TURNS)
    if not character.reptile:
        raise Refusal(f"Only reptiles have heat, and {character.name} is not one. Ask for days.")
    if character.dead:
        raise Refusal(f"{character.name} is dead, and takes no turns. Ask about someone alive.")
    hide = hide_of(state, character)
    chances = {key_of(character): 1.0}
    rows = []
    for turn in range(1, turns + 1):
        chances = advance(chances, hide.step)
        by_points = {key[0]: min(1.0, chance) for key, chance in chances.items()}
        mean = sum(points * chance for points, chance in by_points.items())
        rows.append(Turn(turn, mean, by_points.get(0, 0.0), by_points.get(hide.top, 0.0)))
    return Forecast(rows, hide.turns_until_collapse(key_of(character)))
