"""How many helpings someone takes each day of what they eat as needed, on average rolls."""

from collections.abc import Callable, Iterator, Mapping
from math import ceil

from gizzard import limits
from gizzard.rules import events
from gizzard.rules.body import needs
from gizzard.rules.dice import Dice
from gizzard.rules.food import activities, routines, stores
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import AS_NEEDED, Character, State, choices

Levels = dict[str, float]
"""Someone's level in each need, by its name."""


def eats_as_needed(character: Character) -> bool:
    return any(step[-1] == AS_NEEDED for step in character.routine)


class Helpings:
    """One person's days, for as long as the weather and the foods that are there stay the same."""

    def __init__(self, state: State, who: Character, is_there: Callable[[str], bool]) -> None:
        self.rolled = False  # Whether any of it hangs on dice.
        self._needs = state.rules.needs
        self._most = {need.name: who.most(need) for need in self._needs}
        afresh = events.Weathered(who.id).change(who)
        upkeep = {need.name: needs.upkeep_cost(state, afresh, need, 24) for need in self._needs}
        self._upkeep = self._means(upkeep, -1)
        # A step has its number and what it adds. One eaten as needed also has a need and a target.
        # A food that is not there adds nothing.
        self._steps: list[tuple[int, Levels, Need | None, int]] = []
        menu = stores.menu(state)

        def worth_of(food: str) -> Levels:
            return self._means(stores.worth_of(state, food)) if is_there(food) else {}

        for number, step in enumerate(who.routine):
            known = [n for n in choices(step) if n in menu or n in state.rules.activities]
            there = sorted(known, key=lambda name: not is_there(name))
            if step[-1] == AS_NEEDED:
                foods = [name for name in there if name in menu]
                for need in self._needs:
                    enough = routines.enough(who, need, upkeep[need.name])
                    if meeting := [name for name in foods if gives(state, name, need).mean > 0]:
                        self._steps.append((number, worth_of(meeting[0]), need, enough))
            elif there and there[0] in menu:
                self._steps.append((number, worth_of(there[0]), None, 0))
            elif there:
                costs = activities.costs(state, who, there[0])
                self._steps.append((number, self._means(costs, -1), None, 0))

    def _means(self, amounts: Mapping[str, Dice], sign: int = 1) -> Levels:
        in_play = {name: dice for name, dice in amounts.items() if name in self._most}
        self.rolled |= any(dice.sides for dice in in_play.values())
        return {name: sign * dice.mean for name, dice in in_play.items()}

    def _add(self, levels: Levels, amounts: Levels, times: int = 1) -> None:
        for name, amount in amounts.items():
            level = levels[name]
            # While a need is empty, anything that costs it costs 1.
            change = -1 if amount < 0 and level <= 0 else amount * times
            levels[name] = min(self._most[name], level + change)

    def take_a_day(self, levels: Levels) -> Iterator[tuple[int, Need, int]]:
        """Moves the levels on. Gives each such step's number, with a need and its helpings."""
        for number, amounts, need, enough in self._steps:
            if need is None:
                self._add(levels, amounts)
            elif (lacking := enough - max(need.lowest, levels[need.name])) > 0:
                count = min(limits.HELPINGS, ceil(lacking / amounts[need.name])) if amounts else 1
                levels[need.name] = enough - lacking
                self._add(levels, amounts, count)
                yield number, need, count
        self._add(levels, self._upkeep)
