"""What a character's panel says."""

from typing import NamedTuple

from gizzard.present import describe
from gizzard.rules.heat import system_of
from gizzard.rules.heat.system import in_hand
from gizzard.rules.state import Character, State


class CalorieGauge(NamedTuple):
    value: int
    most: int
    figures: str  # "14/40"


class HeatGauge(NamedTuple):
    band: int
    ambient: int
    words: str  # "Chilly 3"
    facts: tuple[str, ...]
    coins: tuple[int, int, int]  # In hand, tapped and chilled; none in a system without taps.


class Card(NamedTuple):
    id: str
    name: str
    present: bool
    stage: str  # fed, hungry, starving or dead
    stage_words: str  # "Hungry −1"
    calories: CalorieGauge | None
    heat: HeatGauge | None
    setting: tuple[str, ...]
    tags: tuple[str, ...]
    effects: tuple[str, ...]
    injuries: tuple[str, ...]
    days_starved: tuple[str, ...]
    scores: tuple[str, ...]


def card_of(state: State, character: Character) -> Card:
    calories = CalorieGauge(
        character.calories, state.max_calories(character), describe.calories(state, character)
    )
    return Card(
        character.id,
        character.name,
        character.present,
        state.hunger(character),
        describe.hunger(state, character) if state.rules.calories or character.dead else "",
        calories if state.rules.calories else None,
        _heat(state, character) if character.reptile and not character.dead else None,
        () if character.dead else tuple(describe.surroundings(state, character)),
        tuple(describe.tags(character)),
        tuple(describe.effects(state, character)),
        tuple(describe.injuries(character)),
        tuple(describe.days_starved(state, character)),
        tuple(describe.scores(character)),
    )


def _heat(state: State, character: Character) -> HeatGauge:
    system = system_of(state)
    return HeatGauge(
        system.band(character.heat),
        state.ambient(character),
        describe.heat(state, character),
        tuple(describe.heat_facts(state, character)),
        (in_hand(character), character.tapped, character.chilled) if system.taps else (0, 0, 0),
    )
