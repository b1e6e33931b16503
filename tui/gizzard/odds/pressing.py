"""A character's most pressing forecast, in a few words."""

from collections.abc import Callable, Hashable
from math import lcm
from typing import NamedTuple

from gizzard.odds import heat, hunger
from gizzard.odds.move import key_of
from gizzard.refusal import Refusal
from gizzard.rules.heat import collapse, system_of
from gizzard.rules.heat.system import in_hand
from gizzard.rules.rulebook.model import CALORIES
from gizzard.rules.state import DAYLIGHT, Character, State
from gizzard.wording.grammar import counted

_AHEAD = 96  # Hours.
_WORTH_SAYING = 0.1
_QUICK = 20_000  # Outcomes. A panel goes without a forecast that would hold up a key.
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
        apart_from_needs(state, character),
        character.levels,
        character.empty_days,
        character.organ_needs,
        character.abilities["con"] if character.drains else character.scores[2],
        state.rules.harsh_hours and (state.now % 24, character.cold_hours, character.hot_hours),
        character.routine,
    )


def apart_from_needs(state: State, character: Character) -> Hashable:
    """The same for `of_heat`."""
    return (
        state.rules,
        state.ambient(character),
        character.present,
        character.reptile,
        character.insulation,
        heat.key_of(character),
        state.ambient(character, 0),
        state.ambient(character, DAYLIGHT),
        character.reptile and heat.by_the_hour(state) and 1 + state.now % _cycle(state),
        character.extra,
    )


def _cycle(state: State) -> int:
    """Hours after which both the day and the heat rolls come round again."""
    return lcm(24, state.rules.heat_interval)


def on_a_trek(state: State, character: Character) -> Pressing | None:
    """When a collapse becomes likelier than not, or else a lesser risk within the day."""
    for hours, (torpor, shock) in enumerate(heat.first_collapse(state, character, _AHEAD), 1):
        fate = state.rules.bands[0 if torpor >= shock else -1].collapsed
        if torpor + shock >= 0.5:
            when = f"by {(state.hour + hours) % 24:02}:00" if hours <= 24 else ""
            return Pressing(f"{fate} {when or 'in ' + _about(hours / 24, 'day')}", hours <= 12)
        if hours == 24 and torpor + shock >= _WORTH_SAYING:
            return Pressing(f"{fate} within a day: {percent(torpor + shock)}")
    return None


def _about(mean: float, unit: str) -> str:
    return "~" + counted(max(1, round(mean)), unit)


def most_pressing(
    state: State,
    character: Character,
    heat_of: Callable[[State, Character], Pressing | None] | None = None,
) -> Pressing:
    """`heat_of` stands in for `of_heat`, which is the slow part."""
    if not character.present:
        return Pressing("")
    if failing := [need for need in state.rules.needs if need.name in character.organ_needs]:
        remedy = "feed" if failing[0].name == CALORIES else failing[0].title.lower()
        return Pressing(f"organs failing: {remedy} now", True)
    from_heat = (heat_of or of_heat)(state, character)
    if character.extra or (from_heat and (from_heat.urgent or not heat.by_the_hour(state))):
        return from_heat or Pressing("")
    of_hunger = _hunger(state, character)
    return of_hunger if of_hunger.urgent else from_heat or of_hunger


def of_heat(state: State, character: Character) -> Pressing | None:
    if not character.reptile or collapse(state, character):
        return None
    model, key = heat.model_of(state, character), heat.key_of(character)
    points, tapped, chilled, cold_coins = key
    trek = heat.by_the_hour(state)
    least = 0.0 if tapped or chilled or cold_coins else 1.0 if trek else _PRESSING
    for fate, end in (("torpor", 0), ("shock", model.top)):
        if (risk := model.risk(key, end)) > least:
            return Pressing(f"{fate} this turn: {percent(risk)}", True)
    if system_of(state).taps and in_hand(character) > 0:
        risk = model.risk((points, tapped + 1, chilled, cold_coins), 0)
        if risk > model.risk(key, 0) + 1e-12:
            return Pressing(f"another tap risks torpor: {percent(risk)}", True)
    if trek:
        return on_a_trek(state, character)
    if mean := model.turns_until_collapse(key):
        fate = "shock" if state.ambient(character) else "torpor"
        return Pressing(f"{fate} in {_about(mean, 'turn')}", mean < 5)
    return None


def _hunger(state: State, character: Character) -> Pressing:
    """The need that runs out first. Once one is empty, the need that kills first."""
    found: list[tuple[float, Pressing]] = []
    dire = any(character.stage(need) == "empty" for need in state.rules.needs)
    if character.routine and not dire:  # Days with no food and no activity are not what is coming.
        return Pressing("")
    for need in state.rules.needs:
        try:
            moves = hunger.days_of(state, character, need, (), _QUICK)
        except Refusal:
            return Pressing("")
        fatal = dire or need.dead == 0
        model, key = hunger.unfed(moves.later_end, need.dead), key_of(character, need)
        if mean := model.days_until(need.dead if fatal else 0, key, moves.first_end):
            lacking = "unfed" if need.name == CALORIES else f"with no {need.title.lower()}"
            days = _about(mean, "day")
            text = f"dead in {days} {lacking}" if fatal else f"{need.word('empty')} in {days}"
            found.append((mean, Pressing(text, dire or mean < 2.5)))
    return min(found)[1] if found else Pressing("")
