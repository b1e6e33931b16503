"""House rules."""

from typing import Any, NamedTuple, cast

from gizzard.rules import calories, events
from gizzard.rules.heat import SYSTEMS, system_of
from gizzard.rules.state import State
from gizzard.rules.transaction import Transaction


class HouseRule(NamedTuple):
    about: str
    values: dict[str, int | str]  # By the word that chooses each.


def _numbers(*numbers: int) -> dict[str, int | str]:
    return {str(number): number for number in numbers}


_SWITCH: dict[str, int | str] = {"on": True, "off": False}

HOUSE_RULES = {
    "multiplier": HouseRule("Max Calories per point of Con", _numbers(3, 4, 5)),
    "first_starving_roll": HouseRule("Added to every starvation roll", _numbers(0, 1)),
    "calories": HouseRule("Calories are tracked (off: heat only)", _SWITCH),
    "heat": HouseRule("The heat system", {name: name for name in SYSTEMS}),
    "heat_die": HouseRule("The die for heat rolls", _numbers(4, 6, 8, 10, 12, 20)),
    "heat_cap": HouseRule("The most that one turn moves", {"off": 0, **_numbers(1, 2, 3, 4, 5)}),
    "cold_blooded": HouseRule("Reptiles pay no cold die, and no upkeep while torpid", _SWITCH),
    "stowaways": HouseRule("The hidden draw on the larder in a group meal", _SWITCH),
}


def word_for(rule: str, value: int | str) -> str:
    words = (word for word, each in HOUSE_RULES[rule].values.items() if each == value)
    return next(words, str(value))


def in_force(state: State) -> dict[str, str]:
    return {rule: word_for(rule, getattr(state.rules, rule)) for rule in HOUSE_RULES}


def change(game: Transaction, rule: str, value: int | str) -> None:
    if isinstance(value, str):
        _change_heat_system(game, value)
        return
    game.emit(events.RuleChanged(cast(Any, rule), value))
    for who in game.state.characters:
        calories.drop_to_max(game, who)


def _change_heat_system(game: Transaction, name: str) -> None:
    old, new = system_of(game.state), SYSTEMS[name]
    game.emit(events.HeatSystemChanged(name))
    for character in list(game.state.characters.values()):
        if character.reptile and new is not old:
            points = new.lowest_in(old.band(character.heat))
            game.emit(events.HeatSet(character.id, points, converted=True))
