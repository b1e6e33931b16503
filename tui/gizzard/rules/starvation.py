"""The starvation table, and each character's part in a day's end."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from gizzard.rules import calories, events
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.transaction import Transaction

Physical = Literal["str", "dex", "con"]
_BODY: tuple[Physical, ...] = ("str", "dex", "con")
_ONE = Dice(bonus=1)


def _bruise(game: Transaction, who: str) -> None:
    amount = game.roll(game[who], "nonlethal damage", parse_dice("2d6"))
    game.emit(events.Bruised(who, game[who].nonlethal + amount))


def _drain(game: Transaction, who: str) -> None:
    amount = game.roll(game[who], "Wis and Int drain", parse_dice("1d4"))
    game.emit(events.Drained(who, game[who].drain + amount))


def _weaken(abilities: tuple[Physical, ...], by: Dice, game: Transaction, who: str) -> None:
    for ability in abilities:
        loss = game.roll(game[who], f"{ability.title()} lost", by)
        game.emit(events.Weakened(who, ability, max(0, game[who].abilities[ability] - loss)))
    calories.drop_to_max(game, who)


def _hallucinate(dice: Dice, game: Transaction, who: str) -> None:
    until = game.state.now + game.roll(game[who], "hours hallucinating", dice)
    game.emit(events.Afflicted(who, "hallucinating", max(until, game[who].hallucinating_until)))


def _fail_organs(game: Transaction, who: str) -> None:
    if not game[who].organ_hour:
        game.emit(events.OrgansFailing(who, 1, game[who].damage))


def _fall_into_coma(game: Transaction, who: str) -> None:
    until = game.state.now + 24 * game.roll(game[who], "days in a coma", parse_dice("1d6"))
    game.emit(events.Afflicted(who, "coma", max(until, game[who].coma_until)))


def _die(game: Transaction, who: str) -> None:
    game.emit(events.Died(who, "table"))


class Row(NamedTuple):
    result: str
    apply: Callable[[Transaction, str], None]


TABLE = {
    1: Row("2d6 nonlethal damage", _bruise),
    2: Row("1d4 Wis and Int drained until fed", _drain),
    3: Row("−1 Str for good", partial(_weaken, ("str",), _ONE)),
    4: Row("−1 Dex for good", partial(_weaken, ("dex",), _ONE)),
    5: Row("−1 Con for good", partial(_weaken, ("con",), _ONE)),
    6: Row("hallucinates for 1d6 hours", partial(_hallucinate, parse_dice("1d6"))),
    7: Row("−1 Str, Dex and Con for good", partial(_weaken, _BODY, _ONE)),
    8: Row("hallucinates for 3d6 hours", partial(_hallucinate, parse_dice("3d6"))),
    9: Row("−1d4 Str, Dex and Con for good", partial(_weaken, _BODY, parse_dice("1d4"))),
    10: Row("organ failure", _fail_organs),
    11: Row("coma for 1d6 days", _fall_into_coma),
    12: Row("death", _die),
}


def end_day(game: Transaction, who: str) -> None:
    character = game[who]
    calories.upkeep(game, character)
    if character.starving and not game[who].dead:
        plus = character.starving_days + game.state.rules.first_starving_roll
        row = min(len(TABLE), game.roll(character, "starvation", parse_dice("1d6")) + plus)
        game.emit(events.Starved(who, row, plus, character.starving_days + 1))
        TABLE[row].apply(game, who)


def organ_damage(game: Transaction, who: str) -> None:
    character = game[who]
    amount = game.roll(character, "organ damage", Dice((6,) * character.organ_hour))
    game.emit(events.OrgansFailing(who, character.organ_hour + 1, character.damage + amount))
