"""Reptile body heat. A new system is one module and one line of SYSTEMS."""

from gizzard.rules.heat.dicepool import Dicepool
from gizzard.rules.heat.die_tap import DieTap
from gizzard.rules.heat.flip_tap import FlipTap
from gizzard.rules.heat.system import HeatSystem
from gizzard.rules.rulebook.model import BAND_COUNT, Band
from gizzard.rules.state import Character, State

SYSTEMS: dict[str, HeatSystem] = {
    "dicepool": Dicepool(),
    "die-tap": DieTap(),
    "flip-tap": FlipTap(),
}


def system_of(state: State) -> HeatSystem:
    return SYSTEMS[state.rules.heat]


def band_of(state: State, character: Character) -> Band:
    return state.rules.bands[system_of(state).band(character.heat)]


def ranks_of(state: State, character: Character) -> int:
    return band_of(state, character).ranks if character.reptile and system_of(state).banded else 0


def is_torpid(state: State, character: Character) -> bool:
    return character.reptile and not system_of(state).band(character.heat)


def collapse(state: State, character: Character) -> str:
    """The word for a reptile at either end of the scale, or nothing for anyone in range."""
    if not character.reptile or 0 < system_of(state).band(character.heat) < BAND_COUNT - 1:
        return ""
    return band_of(state, character).collapsed


def sealed(state: State, character: Character) -> bool:
    """Whether a reptile's insulation lets no heat through."""
    return character.reptile and character.insulation >= state.rules.heat_die
