"""A character's most pressing forecast, in a few words."""

from collections.abc import Hashable
from typing import NamedTuple

from gizzard.odds import heat, hunger
from gizzard.rules.heat import collapse, system_of
from gizzard.rules.heat.system import in_hand
from gizzard.rules.state import Character, State
from gizzard.wording.grammar import counted

_PRESSING = 0.25  # Under this, the turns left say more than the chance of this one.


class Pressing(NamedTuple):
    text: str
    urgent: bool = False


def percent(chance: float) -> str:
    """Never rounds a risk away, nor up to a certainty."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def basis(state: State, character: Character) -> Hashable:
    """Everything that the forecast depends on, so that one kept under this is never stale."""
    return (
        state.rules,
        state.ambient(character),
        character.present,
        character.reptile,
        character.insulation,
        hunger.key_of(character),
        heat.key_of(character),
    )


def _about(mean: float, unit: str) -> str:
    return "~" + counted(max(1, round(mean)), unit)


def most_pressing(state: State, character: Character) -> Pressing:
    if not character.present:
        return Pressing("")
    if character.organ_hour and state.rules.calories:
        return Pressing("organs failing: feed now", True)
    return _heat(state, character) or _hunger(state, character)


def _heat(state: State, character: Character) -> Pressing | None:
    if not character.reptile or collapse(state, character):
        return None
    model, key = heat.model_of(state, character), heat.key_of(character)
    points, tapped, chilled, cold_coins = key
    least = 0.0 if tapped or chilled or cold_coins else _PRESSING
    for fate, end in (("torpor", 0), ("shock", model.top)):
        if (risk := model.risk(key, end)) > least:
            return Pressing(f"{fate} this turn: {percent(risk)}", True)
    if system_of(state).taps and in_hand(character) > 0:
        risk = model.risk((points, tapped + 1, chilled, cold_coins), 0)
        if risk > model.risk(key, 0) + 1e-12:
            return Pressing(f"another tap risks torpor: {percent(risk)}", True)
    if mean := model.turns_until_collapse(key):
        fate = "shock" if state.ambient(character) else "torpor"
        return Pressing(f"{fate} in {_about(mean, 'turn')}", mean < 5)
    return None


def _hunger(state: State, character: Character) -> Pressing:
    if not state.rules.calories:
        return Pressing("")
    model, key = hunger.model_of(hunger.profile(state, character)), hunger.key_of(character)
    if character.starving:
        mean = model.days_until_dead(key)
        return Pressing(f"dead in {_about(mean, 'day')} unfed", True) if mean else Pressing("")
    mean = model.days_until_starving(key)
    return Pressing(f"Starving in {_about(mean, 'day')}", mean < 2.5) if mean else Pressing("")
