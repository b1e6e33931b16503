"""Effects of the GM's own naming, doses, harm and healing."""

from typing import Literal

from msgspec.structs import replace

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.dice import Dice
from gizzard.rules.heat import band_of, is_torpid, system_of
from gizzard.rules.state import Character, Lasting, State
from gizzard.rules.transaction import Transaction, Who
from gizzard.wording.grammar import listed

Unit = Literal["turns", "hours", "days", "weeks"]
NORMAL = 2
"""A metabolism's speed is in halves."""


def metabolism(state: State, character: Character) -> int:
    if not character.reptile:
        return NORMAL
    if is_torpid(state, character):
        return 0
    words = band_of(state, character).metabolism.lower() if system_of(state).banded else ""
    if words.startswith(("no ", "none")):
        return 0
    return NORMAL // 2 if "slow" in words else NORMAL * 2 if "increas" in words else NORMAL


def affect(
    game: Transaction, who: Who, name: str, length: tuple[Dice, Unit] | None, dose: bool
) -> None:
    """One of that name already is replaced."""
    for character in game.each(who):
        one = character.id
        if name not in character.effects and len(character.effects) >= limits.EFFECTS:
            game.refuse(one, f"{character.name} has {limits.EFFECTS} effects. 'cure' one first.")
        elif length is None:
            game.emit(events.Affected(one, name))
        elif not (count := game.roll(character, f"{length[1]} {name}", length[0])):
            game.emit(events.Said(one, "it passes at once"))
        elif length[1] == "turns":
            game.emit(events.Affected(one, name, "turns", count * NORMAL, dose))
        elif dose:
            game.emit(
                events.Affected(
                    one, name, "hours", count * events.HOURS_IN[length[1]] * NORMAL, True
                )
            )
        else:
            game.emit(
                events.Afflicted(one, name, game.state.now + count * events.HOURS_IN[length[1]])
            )


def one_less(state: State, character: Character, unit: str) -> tuple[Lasting, ...]:
    """Those effects that count this unit, after one more of it. At 0 or below they are over."""
    speed = metabolism(state, character)
    return tuple(
        replace(each, halves=each.halves - (speed if each.dose else NORMAL))
        for each in character.lasting
        if each.unit == unit
    )


def what_is_left(who: str, effect: Lasting, now: int = 0) -> events.Affected | events.Relieved:
    if effect.halves <= 0:
        return events.Relieved(who, effect.name, now)
    return events.Affected(who, effect.name, effect.unit, effect.halves, effect.dose, True)


def hurt(game: Transaction, who: Who, amount: Dice, nonlethal: bool) -> None:
    for character in game.each(who):
        harm = game.roll(character, "nonlethal damage" if nonlethal else "damage", amount)
        if nonlethal:
            game.emit(events.Bruised(character.id, character.nonlethal + harm))
        else:
            game.emit(events.Wounded(character.id, character.damage + harm))


def _healed(character: Character, amount: int, by_rest: bool) -> events.Healed:
    left = max(0, amount - character.damage)
    damage, nonlethal = max(0, character.damage - amount), max(0, character.nonlethal - left)
    return events.Healed(character.id, damage, nonlethal, by_rest)


def heal(game: Transaction, who: Who, amount: Dice) -> None:
    for character in game.each(who):
        if character.damage or character.nonlethal or character.id in who.by_name:
            game.emit(_healed(character, game.roll(character, "healing", amount), False))
    if not game.events:
        raise Refusal(f"There is no damage to heal for {listed(c.name for c in game.each(who))}.")


def recover(game: Transaction, who: str) -> None:
    """A day's natural healing."""
    state, character = game.state, game[who]
    if character.dead or not (character.damage or character.nonlethal):
        return
    speed = metabolism(state, character)
    if speed and all(character.stage(need) == "fine" for need in state.needs_of(character)):
        amount = game.roll(character, "recovery", state.rules.recovery)
        game.emit(_healed(character, amount * speed // NORMAL, True))
