"""Where one activity, food or day's end leads, found by running the rules."""

from collections.abc import Hashable, Mapping
from functools import lru_cache, partial

from msgspec.structs import replace

from gizzard.odds.branch import Results, clipped, every_result, outcomes
from gizzard.odds.chain import advance
from gizzard.rules import calories, clock, starvation
from gizzard.rules.dice import Request, parse_dice
from gizzard.rules.state import DEAD_AT, Character, State
from gizzard.rules.transaction import Transaction, Who

DAY_END = ""

HungerKey = tuple[int, int, bool]
"""Calories, starving days, and whether row 10 has come up. The dead stand at −20."""


def key_of(character: Character) -> HungerKey:
    if character.dead:
        return DEAD_AT, 0, False
    return character.calories, character.starving_days, bool(character.organ_hour)


def standing_at(character: Character, key: HungerKey) -> Character:
    points, days, _ = key
    return replace(character, calories=points, starving_days=days, dead=points <= DEAD_AT)


class Move:
    """One step from key to keys. Two moves are equal if they lead the same way from every key."""

    def __init__(self, state: State, character: Character, step: str) -> None:
        self._state, self._character, self._step = state, character, step
        self._known: dict[HungerKey, dict[HungerKey, float]] = {}
        self._likeness: Hashable
        if step == DAY_END:
            self._likeness = "day's end", calories.upkeep_cost(state, character), state.rules
        elif step in calories.ACTIVITIES:
            self._likeness = "activity", calories.activity_cost(character, step)
        else:
            self._likeness = "food", step, state.max_calories(character)

    def __hash__(self) -> int:
        return hash(self._likeness)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._likeness == other._likeness

    def __call__(self, key: HungerKey) -> Mapping[HungerKey, float]:
        if key not in self._known:
            self._known[key] = self._work_out(key)
        return self._known[key]

    def _work_out(self, key: HungerKey) -> dict[HungerKey, float]:
        points, days, met_row_10 = key
        if points <= DEAD_AT:
            return {key: 1.0}
        if met_row_10:  # Having met it changes no later roll, so borrow the other key's work.
            return advance(self((points, days, False)), lambda to: {(to[0], to[1], True): 1.0})
        character = standing_at(self._character, key)
        state = replace(self._state, characters={character.id: character})
        after: dict[HungerKey, float] = {}
        for game, odds in outcomes(state, self._take, partial(self._results, points)):
            target = key_of(game[character.id])
            after[target] = after.get(target, 0.0) + odds
        return after

    def _take(self, game: Transaction) -> None:
        who = self._character.id
        if self._step == DAY_END:
            starvation.end_day(game, who)
        else:  # Named, so that nothing passes them over.
            clock.take_step(game, Who((who,), by_name=frozenset([who])), self._step)

    def _results(self, points: int, request: Request) -> Results:
        if request.purpose == "food":  # Large dice have thousands of totals, most of them alike.
            room, bonus = (
                self._state.max_calories(self._character) - points,
                parse_dice(self._step).bonus,
            )
            return clipped(every_result(request), -bonus, room - bonus)
        if request.purpose in ("activity", "upkeep", "starvation"):
            return every_result(request)
        return [(request.possible[0], 1.0)]  # A table row's own dice never move Calories.


@lru_cache(maxsize=1024)
def shared(move: Move) -> Move:
    """The first move equal to this one, with all that it has worked out."""
    return move
