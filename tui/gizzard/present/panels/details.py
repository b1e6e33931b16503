"""What the selected character's card says: everything about them, normal or not."""

from collections.abc import Iterator
from typing import NamedTuple

from gizzard.present import describe
from gizzard.present.effect_words import what_it_does
from gizzard.present.line import Tone
from gizzard.present.panels.rows import STAGE_TONES, conditions, health_of
from gizzard.present.panels.surroundings import MODERATE, at_place
from gizzard.present.routine_words import routine_words
from gizzard.rules.heat import band_of, collapse, ranks_of, sealed, system_of
from gizzard.rules.state import HOME, Character, State

_KINDS = {"extra": "hunger is not tracked", "heavy": "heavily equipped"}


class Detail(NamedTuple):
    label: str
    words: str
    tone: Tone = "plain"
    on_the_row: bool = False  # Their row says most of it, so a small card leaves it for last.


def kind_of(character: Character) -> str:
    """Says, for example, "reptile, heavily equipped". It is empty for most people."""
    kinds = ["reptile"] if character.reptile else []
    kinds += [_KINDS.get(tag, tag) for tag in describe.tags(character)]
    return ", ".join(kinds)


def details_of(state: State, character: Character, for_the_gm: bool) -> list[Detail]:
    portions = character.appetite
    found = [
        *_body(state, character),
        *(_workings(state, character) if for_the_gm else ()),
        *_heat(state, character),
        Detail("Each day", routine_words(state.rules, character.routine)),
        Detail("Appetite", f"{portions} portions a meal" if portions > 1 else ""),
        Detail("Pack", describe.store(state, character.id)),
        Detail("Groups", ", ".join(_groups(state, character))),
        Detail("Scores", ", ".join(describe.scores(character))),
    ]
    return [detail for detail in found if detail.words]


def _groups(state: State, character: Character) -> Iterator[str]:
    """The group that a copy is named for goes without saying."""
    for group, members in state.groups.items():
        if character.id in members and not describe.is_named_for(character, group):
            yield group


def _body(state: State, character: Character) -> Iterator[Detail]:
    if character.dead:
        yield Detail("Health", "Dead", "alarm", on_the_row=True)
        return
    for need in state.needs_of(character):
        words = f"{describe.figures(character, need)} {describe.stage(character, need)}"
        yield Detail(need.title, words, STAGE_TONES[character.stage(need)], on_the_row=True)
    health = health_of(character, character)
    if health.most or health.stage != "fine":
        yield Detail("Hit points", health.words, STAGE_TONES[health.stage], on_the_row=True)
    troubles = conditions(state, character) + describe.days_starved(state, character)
    yield Detail("Conditions", ", ".join(troubles), "warn")


def _workings(state: State, character: Character) -> Iterator[Detail]:
    """The players learn what an effect does only as it does it."""
    for effect in () if character.dead else character.effects:
        does, pace = what_it_does(state, effect), describe.pace_of(state, character, effect)
        yield Detail(describe.capital(effect.name), ". ".join(filter(None, (does, pace))))


def _heat(state: State, character: Character) -> Iterator[Detail]:
    if character.dead:
        return
    if state.has_heat or character.place != HOME or state.ambient(character) != MODERATE:
        yield Detail("Ambient", _ambient(state, character), on_the_row=True)
    if not character.reptile:
        return
    system, band = system_of(state), band_of(state, character)
    yield Detail("Heat", f"{describe.heat(state, character)} ({system.title})", on_the_row=True)
    yield Detail("Points", ", ".join(system.facts(character, state.ambient(character))))
    if system.banded:
        if ranks := ranks_of(state, character):
            yield Detail("Skills and speed", describe.ranks(ranks), on_the_row=True)
        if not collapse(state, character):
            yield Detail("Actions", band.actions)
            yield Detail("Metabolism", band.metabolism.removesuffix(" metabolism"))
    blocked = ", so no heat gets through" if sealed(state, character) else ""
    yield Detail("Insulation", f"{character.insulation}{blocked}")


def _ambient(state: State, character: Character) -> str:
    words = describe.ambient_name(state.ambient(character))
    if character.place != HOME:
        words += f" {at_place(character.place)}"
    if character.bask:
        how = "basking" if character.bask > 0 else "shade"
        words += f" ({how} {describe.signed(character.bask)})"
    return words
