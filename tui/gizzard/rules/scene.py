"""Where one command is decided: a working copy of the state, the dice, and the events so far."""

from collections.abc import Callable

from msgspec import Struct

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.rules.dice import Dice, Request, Roller
from gizzard.rules.events import AnyEvent
from gizzard.rules.state import Character, State


class Who(Struct, frozen=True):
    """The ids that a command's WHO stands for."""

    ids: tuple[str, ...]  # In roster order.
    as_named: tuple[str, ...] = ()
    by_name: frozenset[str] = frozenset()  # The rest came with `all` or a place.


def everyone(state: State) -> Who:
    return Who(tuple(character.id for character in state.present))


class Scene:
    def __init__(self, state: State, roller: Roller, new_id: Callable[[str], str] = str) -> None:
        self.state = state.copy()
        self.events: list[AnyEvent] = []
        self.new_id = new_id
        self._roller = roller

    def __getitem__(self, who: str) -> Character:
        return self.state.characters[who]

    def each(self, who: Who) -> list[Character]:
        return [self[one] for one in who.ids]

    def emit(self, event: AnyEvent) -> None:
        event.apply(self.state)
        self.events.append(event)

    def roll(self, character: Character | None, purpose: str, dice: Dice) -> int:
        return max(0, self._ask(character, purpose, dice, None) + dice.bonus)

    def hits(self, character: Character, purpose: str, count: int) -> int:
        dice = Dice((self.state.rules.heat_die,) * count)
        return self._ask(character, purpose, dice, character.insulation)

    def _ask(self, character: Character | None, purpose: str, dice: Dice, over: int | None) -> int:
        if not dice.sides:
            return 0
        who, name = (character.id, character.name) if character else ("", "")
        return self._roller(
            Request(who, name, purpose, dice.sides, over, len(self.events), dice.bonus)
        )


Order = Callable[[Scene], None]
"""A command with its words understood, ready to be decided."""


def check_rolls(rolls: int) -> None:
    if rolls > limits.ROLLS:
        raise Refusal(
            f"That could take {rolls:,} rolls, and the limit for one command is "
            f"{limits.ROLLS:,}. Do it in shorter stretches."
        )
