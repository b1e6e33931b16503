"""The moments that the GM must say aloud, found by comparing a character before and after."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gizzard.rules.events import Event, HeatSet
from gizzard.rules.heat import collapse, sealed
from gizzard.rules.state import HUNGRY_AT, Character, State

Tone = Literal["plain", "quiet", "good", "warn", "alarm", "heading", "note"]


class StageChange(NamedTuple):
    word: str
    tone: Tone


def stage_change(
    state: State, event: Event, before: Character, after: Character
) -> StageChange | None:
    """A change of hunger or of consciousness, short enough to end a line of the log."""
    if before.calories != after.calories and not after.dead:
        hunger = state.hunger(after)
        if hunger != state.hunger(before):
            worse = after.calories < before.calories
            tone: Tone = "alarm" if hunger == "starving" else "warn" if worse else "good"
            return StageChange(hunger.title(), tone)
    if before.heat != after.heat and not (isinstance(event, HeatSet) and event.converted):
        was, now = collapse(state, before), collapse(state, after)
        if now != was:
            return StageChange(now, "alarm") if now else StageChange("awake again", "good")
    return None


def alerts(state: State, before: Character | None, after: Character) -> Iterator[str]:
    """What the rules leave for the GM to judge, each said once, when it becomes true."""
    said = set(_standing_alerts(state, before)) if before else ()
    return (alert for alert in _standing_alerts(state, after) if alert not in said)


def _standing_alerts(state: State, character: Character) -> Iterator[str]:
    for ability, score in character.abilities.items():
        if not score:
            yield f"has {ability.title()} 0: the GM decides what follows"
    for kind in ("damage", "nonlethal"):
        if 0 < character.hp <= getattr(character, kind):
            reached = f"has {kind} of at least their {character.hp} hit points"
            yield f"{reached}: the GM decides what follows"
    yield from rule_alerts(state, character)


def rule_alerts(state: State, character: Character) -> Iterator[str]:
    if state.rules.calories and state.max_calories(character) <= HUNGRY_AT:
        yield f"has a Max of {HUNGRY_AT} or less: Hungry even when full"
    if sealed(state, character):
        yield f"has insulation that lets no heat through on a d{state.rules.heat_die}"
