"""The starvation table, and each character's part in a day's end."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from gizzard.rules import calories, events
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.scene import Scene

Physical = Literal["str", "dex", "con"]
_BODY: tuple[Physical, ...] = ("str", "dex", "con")
_ONE = Dice(bonus=1)


def _bruise(scene: Scene, who: str) -> None:
    amount = scene.roll(scene[who], "nonlethal damage", parse_dice("2d6"))
    scene.emit(events.Bruised(who, scene[who].nonlethal + amount))


def _drain(scene: Scene, who: str) -> None:
    amount = scene.roll(scene[who], "Wis and Int drain", parse_dice("1d4"))
    scene.emit(events.Drained(who, scene[who].drain + amount))


def _weaken(abilities: tuple[Physical, ...], by: Dice, scene: Scene, who: str) -> None:
    for ability in abilities:
        loss = scene.roll(scene[who], f"{ability.title()} lost", by)
        scene.emit(events.Weakened(who, ability, max(0, scene[who].abilities[ability] - loss)))
    calories.drop_to_max(scene, who)


def _hallucinate(dice: Dice, scene: Scene, who: str) -> None:
    until = scene.state.now + scene.roll(scene[who], "hours hallucinating", dice)
    scene.emit(events.Afflicted(who, "hallucinating", max(until, scene[who].hallucinating_until)))


def _fail_organs(scene: Scene, who: str) -> None:
    if not scene[who].organ_hour:
        scene.emit(events.OrgansFailing(who, 1, scene[who].damage))


def _fall_into_coma(scene: Scene, who: str) -> None:
    until = scene.state.now + 24 * scene.roll(scene[who], "days in a coma", parse_dice("1d6"))
    scene.emit(events.Afflicted(who, "coma", max(until, scene[who].coma_until)))


def _die(scene: Scene, who: str) -> None:
    scene.emit(events.Died(who, "table"))


class Row(NamedTuple):
    result: str
    apply: Callable[[Scene, str], None]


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


def end_day(scene: Scene, who: str) -> None:
    character = scene[who]
    calories.upkeep(scene, character)
    if character.starving and not scene[who].dead:
        plus = character.starving_days + scene.state.rules.first_starving_roll
        row = min(len(TABLE), scene.roll(character, "starvation", parse_dice("1d6")) + plus)
        scene.emit(events.Starved(who, row, plus, character.starving_days + 1))
        TABLE[row].apply(scene, who)


def organ_damage(scene: Scene, who: str) -> None:
    character = scene[who]
    amount = scene.roll(character, "organ damage", Dice((6,) * character.organ_hour))
    scene.emit(events.OrgansFailing(who, character.organ_hour + 1, character.damage + amount))
