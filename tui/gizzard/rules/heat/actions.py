"""Turns, taps, exposure and rank checks, in whichever system is in force."""

from gizzard.progress import report
from gizzard.refusal import Refusal, counted, listed
from gizzard.rules import events
from gizzard.rules.heat import collapse, system_of
from gizzard.rules.heat.system import in_hand
from gizzard.rules.scene import Scene, Who
from gizzard.rules.state import Character


def _reptiles(scene: Scene, who: Who) -> list[Character]:
    reptiles = [character for character in scene.each(who) if character.reptile]
    if not reptiles:
        names = listed((scene[one].name for one in who.ids if one in who.by_name), "or")
        raise Refusal(
            f"Only reptiles have heat, and {f'that is not {names}' if names else 'none is here'}. "
            "Pick a reptile, or 'set WHO reptile yes'."
        )
    return reptiles


def end_turn(scene: Scene, who: str) -> None:
    state, character = scene.state, scene[who]
    system, cap = system_of(state), state.rules.heat_cap
    by, held = system.drift(scene, character, state.ambient(character))
    by = system.clamp(character.heat + by) - character.heat
    if cap and abs(by) > cap:
        by, held = max(-cap, min(cap, by)), "cap"
    scene.emit(events.HeatRolled(who, character.heat + by, held=held))


def turns(scene: Scene, who: Who, rounds: int) -> int:
    """Returns how many rounds were played before any collapse stopped them."""
    reptiles = [character.id for character in _reptiles(scene, who)]
    for played in range(1, rounds + 1):
        fallen = []
        for one in reptiles:
            before = collapse(scene.state, scene[one])
            end_turn(scene, one)
            if collapse(scene.state, scene[one]) not in ("", before):
                fallen.append(one)
        if scene.halts(played, rounds, bool(fallen)):
            for one in fallen:
                scene.emit(events.Stopped(one, "collapse"))
            return played
        report("Rolling turns", played / rounds)
    return rounds


def tap(scene: Scene, who: Who, points: int) -> None:
    system = system_of(scene.state)
    if not system.taps:
        raise Refusal(
            f"{system.title} has no tapping. 'rule heat die-tap' or 'rule heat flip-tap' has."
        )
    for character in _reptiles(scene, who):
        if fallen := collapse(scene.state, character):
            why = f"{character.name} is {fallen}, and cannot tap until back in range."
            scene.refuse(character.id, why)
        elif points > in_hand(character):
            scene.refuse(
                character.id,
                f"{character.name} has {counted(in_hand(character), 'point')} left to tap, "
                f"not {points}. Points untap when their turn ends.",
            )
        else:
            scene.emit(events.Tapped(character.id, character.tapped + points))


def expose(scene: Scene, who: Who, by: int) -> None:
    for character in _reptiles(scene, who):
        with scene.part_of(character.id):
            scene.emit(system_of(scene.state).expose(character, by))


def rank(scene: Scene, who: Who, bonuses: int, penalties: int, taps: int) -> None:
    if taps:
        with scene.part_of(""):  # In the log, the check stands for those who never tapped.
            tap(scene, who, taps)
    for character in scene.each(who):
        band = system_of(scene.state).ranks(character.heat) if character.reptile else 0
        tapped = taps if character.reptile else 0
        shift = bonuses - penalties + tapped + band
        scene.emit(events.RankRead(character.id, bonuses, penalties, tapped, band, shift))
