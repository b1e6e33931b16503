"""The roster taken as a whole."""

from collections import Counter
from typing import NamedTuple

from gizzard.rules.fight import active
from gizzard.rules.heat import collapse
from gizzard.rules.state import Character, State

MANY = 8
"""More characters than this are summed up rather than listed."""

_GRAVEST_FIRST = ("Starving", "torpid", "heat shocked", "Hungry", "Fed", "away", "Dead")


class Fighter(NamedTuple):
    id: str
    name: str
    position: int  # In the order, from 1.
    active: bool
    present: bool


def stages(state: State, character: Character) -> list[str]:
    if not character.present:
        return ["Dead" if character.dead else "away"]
    hunger = state.hunger(character).title() if state.rules.calories else ""
    return [each for each in (hunger, collapse(state, character)) if each]


def headcount(state: State) -> dict[str, int]:
    """How many are at each stage, the gravest first."""
    counts = Counter(each for one in state.characters.values() for each in stages(state, one))
    return {stage: counts[stage] for stage in _GRAVEST_FIRST if counts[stage]}


def summary(state: State) -> str:
    return ", ".join(f"{count} {stage}" for stage, count in headcount(state).items())


def by_need(state: State) -> list[str]:
    """Ids, from whoever needs help most. The absent and the dead come last."""

    def need(character: Character) -> tuple[int, int]:
        ranks = map(_GRAVEST_FIRST.index, stages(state, character))
        return min(ranks, default=_GRAVEST_FIRST.index("Fed")), character.calories

    return [each.id for each in sorted(state.characters.values(), key=need)]


def fighters(state: State) -> list[Fighter]:
    turn = active(state)
    order = state.fight.order if state.fight else ()
    there = (state.characters[who] for who in order if who in state.characters)
    return [
        Fighter(each.id, each.name, place, bool(turn and turn[0] is each), each.present)
        for place, each in enumerate(there, 1)
    ]
