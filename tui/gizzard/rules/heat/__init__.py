"""Reptile body heat. A new system is one module and one line of SYSTEMS."""

from gizzard.rules.heat.dicepool import Dicepool
from gizzard.rules.heat.die_tap import DieTap
from gizzard.rules.heat.flip_tap import FlipTap
from gizzard.rules.heat.system import BANDS, HeatSystem
from gizzard.rules.state import Character, State

SYSTEMS: dict[str, HeatSystem] = {
    "dicepool": Dicepool(),
    "die-tap": DieTap(),
    "flip-tap": FlipTap(),
}


def system_of(state: State) -> HeatSystem:
    return SYSTEMS[state.rules.heat]


def band_of(state: State, character: Character) -> str:
    return BANDS[system_of(state).band(character.heat)]


def collapse(state: State, character: Character) -> str:
    """'torpid', 'heat shocked', or nothing for anyone in range."""
    if not character.reptile:
        return ""
    return {"torpid": "torpid", "shocked": "heat shocked"}.get(band_of(state, character), "")


def sealed(state: State, character: Character) -> bool:
    """Whether a reptile's insulation lets no heat through."""
    return character.reptile and character.insulation >= state.rules.heat_die
