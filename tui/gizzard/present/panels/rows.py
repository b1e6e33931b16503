"""What a character's row on the board says: their numbers, and whatever is not normal."""

from collections.abc import Iterator
from typing import NamedTuple

from gizzard.present import describe
from gizzard.present.extras import SeenExtra, health_word
from gizzard.present.line import Tone
from gizzard.present.panels.surroundings import MODERATE, at_place
from gizzard.rules.heat import collapse, ranks_of, system_of
from gizzard.rules.rulebook.model import Need, Stage
from gizzard.rules.state import HOME, Character, State

STAGE_TONES: dict[Stage, Tone] = {"fine": "good", "low": "warn", "empty": "alarm"}


class Level(NamedTuple):
    """How much someone has of a need."""

    value: int
    most: int
    stage: Stage
    change: int = 0


class Heat(NamedTuple):
    band: int
    words: str  # An example is "Chilly 3".
    change: int


class Health(NamedTuple):
    words: str  # Examples are "3/8", "5 damage" and "Badly hurt".
    stage: Stage
    left: int = 0
    most: int = 0  # This is 0 if the hit points are secret, or were never given.
    change: int = 0


class Note(NamedTuple):
    words: str
    tone: Tone = "plain"


class Row(NamedTuple):
    name: str
    present: bool
    levels: tuple[Level, ...]  # The dead and the extras have none.
    heat: Heat | None
    health: Health | None
    troubles: tuple[Note, ...]
    asides: tuple[Note, ...]  # These are unusual, but need not be bad.
    down: bool = False  # They are an extra with no hit points left.

    @property
    def is_comfortable(self) -> bool:
        moderate = self.heat is None or self.heat.band == MODERATE
        return moderate and all(level.stage == "fine" for level in self.levels)


def row_of(state: State, character: Character, before: State | None = None) -> Row:
    """Each number comes with its change since `before`."""
    if character.dead:
        dead = (Note("Dead", "alarm"),)
        return Row(character.name, False, (), None, None, dead, tuple(_whereabouts(character)))
    was = character
    # With other needs or another heat system the numbers mean other things.
    if before and (before.rules.needs, before.rules.heat) == (state.rules.needs, state.rules.heat):
        was = before.characters.get(character.id, character)
    was = was if was.extra == character.extra else character
    return Row(
        character.name,
        character.present,
        tuple(_level(need, character, was) for need in state.needs_of(character)),
        _heat(state, character, was),
        health_of(character, was),
        tuple(_troubles(state, character)),
        (*_heat_notes(state, character), *_whereabouts(character)),
        character.present and not character.takes_turns,
    )


def _level(need: Need, character: Character, was: Character) -> Level:
    value = character.levels[need.slot]
    return Level(value, character.most(need), need.stage(value), value - was.levels[need.slot])


def _heat(state: State, character: Character, was: Character) -> Heat | None:
    if not character.reptile:
        return None
    change = character.heat - was.heat if was.reptile else 0
    return Heat(system_of(state).band(character.heat), describe.heat(state, character), change)


def health_of(character: Character, was: Character) -> Health:
    if isinstance(character, SeenExtra):
        word = health_word(character)
        return Health(word, "fine" if word == "Unhurt" else "empty" if word == "Down" else "low")
    change = was.damage - character.damage
    if not character.hp:
        if character.damage:
            return Health(f"{character.damage} damage", "low", change=change)
        return Health("Unhurt", "fine", change=change)
    left = character.hp - character.damage
    stage: Stage = "fine" if 2 * left > character.hp else "low" if left > 0 else "empty"
    return Health(f"{describe.number(left)}/{character.hp}", stage, left, character.hp, change)


def conditions(state: State, character: Character) -> list[str]:
    """Their effects and injuries, apart from the damage that their hit points show."""
    damage = describe.tally(character, "damage")
    injuries = [each for each in describe.injuries(character) if each != damage]
    return describe.effects(state, character) + injuries


def _troubles(state: State, character: Character) -> Iterator[Note]:
    if character.extra and health_word(character) == "Down":
        yield Note("Down", "alarm")
    for need in state.needs_of(character):
        if (stage := character.stage(need)) != "fine":
            yield Note(describe.stage(character, need), STAGE_TONES[stage])
    for words in describe.in_all(state, character) + conditions(state, character):
        yield Note(words, "warn")


def _heat_notes(state: State, character: Character) -> Iterator[Note]:
    if not character.reptile or collapse(state, character):
        return
    if ranks := ranks_of(state, character):
        yield Note(f"skills {describe.signed(ranks)} {'rank' if abs(ranks) == 1 else 'ranks'}")
    if character.tapped:
        yield Note(f"{character.tapped} tapped")
    if character.chilled:
        yield Note(f"{character.chilled} chilled")


def _whereabouts(character: Character) -> Iterator[Note]:
    if character.hidden:
        yield Note("hidden", "note")
    if character.dead:
        return
    if character.away:
        yield Note("away", "note")
    if character.place != HOME:
        yield Note(at_place(character.place), "note")
    if character.bask:
        yield Note("basking" if character.bask > 0 else "in the shade", "note")
