"""Where one activity, food or day's end takes one need, found by running the rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from gizzard import limits
from gizzard.odds.branch import Results, clipped, every_result, outcomes
from gizzard.odds.chain import advance
from gizzard.rules import effects, events, needs
from gizzard.rules.dice import Dice, Request
from gizzard.rules.rulebook import versions
from gizzard.rules.rulebook.model import Need, TableRow
from gizzard.rules.state import Character, State
from gizzard.rules.transaction import Transaction

NeedKey = tuple[int, int, bool]
"""The level, the table rolls so far, and whether organs have failed. The dead stand at `dead`."""

MoveKind = Literal["spend", "gain", "day's end"]

_ROOMY = limits.LEVEL
_FOLLOWED = {"level", "life", "organs"}


@lru_cache(maxsize=64)
def alone(need: Need) -> Need:
    """The need by itself, with only those effects left that change what a key holds."""

    def followed(row: TableRow) -> TableRow:
        kept = (each for each in row.effects if _FOLLOWED & {*effects.KINDS[each.kind].changes})
        return row._replace(effects=tuple(kept))

    table = tuple(map(followed, need.table))
    return need._replace(slot=0, per_con=0, flat_max=0, table=table, table_name="table")


def key_of(character: Character, need: Need) -> NeedKey:
    if character.dead:
        return need.dead, 0, False
    level, days = character.levels[need.slot], character.empty_days[need.slot]
    return level, days, need.name in character.organ_needs


class Move:
    """One step from key to keys, each worked out once. `need` is as `alone` gives it."""

    def __init__(self, need: Need, kind: MoveKind, dice: Dice, plus: int) -> None:
        self._need, self._kind, self._dice = need, kind, dice
        rules = replace(
            versions.default(), all_needs={need.name: need}, needs=(need,), first_starving_roll=plus
        )
        self._state = State(rules)
        self._most_days = need.table[-1].last if need.table else 0  # Past it, all give one row.
        self._known: dict[NeedKey, dict[NeedKey, float]] = {}

    @property
    def breadth(self) -> int:
        """The most ways in which its dice can fall."""
        ways = self._totals(self._dice)
        if self._kind != "day's end":
            return ways
        rows = [1]
        for row in self._need.table:
            rows.append(1)
            for effect in row.effects:
                rows[-1] *= self._totals(effect.amount)
        return max(ways, self._totals(self._need.table_die) * max(rows))

    @property
    def greatest_cost(self) -> int:
        return max(1, self._dice.highest) if self._kind == "spend" else 0

    @staticmethod
    def _totals(dice: Dice) -> int:
        return sum(dice.sides) - len(dice.sides) + 1

    def __call__(self, key: NeedKey) -> Mapping[NeedKey, float]:
        if key not in self._known:
            self._known[key] = self._work_out(key)
        return self._known[key]

    def _work_out(self, key: NeedKey) -> dict[NeedKey, float]:
        level, days, organs = key
        if level <= self._need.dead:
            return {key: 1.0}
        if organs:  # Their failing changes no later roll, so borrow the other key's work.
            return advance(self((level, days, False)), lambda to: {(to[0], to[1], True): 1.0})
        if days > 1 and self._kind != "day's end":  # Only a day's end reads the count.
            return {
                (to, days * kept, False): p for (to, kept, _), p in self((level, 1, False)).items()
            }
        if self._kind == "gain" and level + self._dice.highest < self._need.flat_max < _ROOMY:
            # Far from the maximum, everyone gains alike.
            return dict(move_of(self._need._replace(flat_max=_ROOMY), "gain", self._dice, 0)(key))
        self._state.characters[""] = Character("", "", (1,) * 5, (level,), empty_days=(days,))
        after: dict[NeedKey, float] = {}
        for game, odds in outcomes(self._state, self._take, self._results):
            level, days, _ = key_of(game[""], self._need)
            failed = any(type(event) is events.OrgansFailing for event in game.events)
            target = level, min(days, max(1, self._most_days)), failed
            after[target] = after.get(target, 0.0) + odds
        return after

    def _take(self, game: Transaction) -> None:
        if self._kind == "spend":
            needs.spend(game, "", self._need, self._dice, "activity", "")
        elif self._kind == "gain":
            needs.gain(game, "", self._need, self._dice, "", None)
        else:
            effects.end_day(game, "", self._need, self._dice)

    def _rows(self, request: Request) -> Results:
        """One total stands for all those whose rows do the same."""
        plus = self._state.characters[""].empty_days[0] + self._state.rules.first_starving_roll
        alike: dict[object, tuple[int, float]] = {}
        for total, odds in every_result(request):
            row = self._need.row(max(0, total + request.bonus) + plus).effects
            first, so_far = alike.get(row, (total, 0.0))
            alike[row] = first, so_far + odds
        return list(alike.values())

    def _results(self, request: Request) -> Results:
        if self._kind == "day's end":
            on_table = request.purpose == self._need.table_name
            return self._rows(request) if on_table else every_result(request)
        # Large dice have thousands of totals, most of which end alike, at one end of the range.
        end = self._need.flat_max if self._kind == "gain" else self._need.dead
        room = abs(end - self._state.characters[""].levels[0])
        return clipped(every_result(request), -request.bonus, room - request.bonus)


move_of = lru_cache(maxsize=1024)(Move)
