"""Asking about harm and healing."""

import re

from gizzard.language.parse import parse
from gizzard.present.panels.overview import fighters
from gizzard.rules.dice import parse_dice
from gizzard.rules.fight.turn_order import active
from gizzard.rules.state import Character, State
from gizzard.ui.flows.prompts import Target, for_one_or_all, keyed_by_name, rest_of, with_default
from gizzard.ui.flows.questions import Flow, Option, Pick
from gizzard.ui.flows.table_dice import ask_for_total


def _health(character: Character) -> str:
    if not character.takes_turns:
        return "Down"
    if character.hp:
        return f"{max(0, character.hp - character.damage)} of {character.hp} hit points"
    return f"{character.damage} damage so far" if character.damage else "unhurt"


def _victim(state: State, attacker: Character) -> Flow[str]:
    """Enter chooses the first of the other side who is still standing."""
    fighting = [state.characters[each.id] for each in fighters(state) if each.present]
    options = keyed_by_name([Option("", c.name, c.id, _health(c)) for c in fighting])
    unlikely = [(c == attacker, c.out_of_hit_points, c.extra == attacker.extra) for c in fighting]
    return (yield Pick("Who is hurt?", with_default(options, unlikely.index(min(unlikely)))))


def hurt(target: Target) -> Flow[str]:
    if target.must_ask_who_is_hurt and (turn := active(target.state)):
        return (yield from _damage(target.at((yield from _victim(target.state, turn[0])))))
    return (yield from for_one_or_all(_damage)(target))


def _damage(target: Target) -> Flow[str]:
    def mend(text: str) -> str:
        return re.sub(r"(?<=\d) *n(on-?lethal)?\b", " nonlethal", text, flags=re.IGNORECASE)

    question = f"How much damage to {target.name}?"
    hint = f"{_what_to_type(target, '2d6')} For 5 nonlethal, type 5n."
    line = yield from rest_of(target, f"hurt {target.who} ", question, hint, mend)
    return (yield from _rolled_at_the_table(target, line, f"the damage to {target.name}"))


def _what_to_type(target: Target, dice: str) -> str:
    if target.real_dice:
        return "Type the total that was rolled."
    return f"A number, or dice such as {dice} for Gizzard to roll."


def _rolled_at_the_table(target: Target, line: str, purpose: str) -> Flow[str]:
    """Gizzard rolls an extra's dice, but those that hurt or heal one are usually a player's."""
    if not (target.real_dice and any(each.extra for each in target.characters)):
        return line
    parsed = parse(line, target.state)
    verb, who, amount, *rest = parsed.spelling
    dice = parse_dice(amount)
    if not dice.sides or parsed.answers is not None:
        return line
    total = yield from ask_for_total(dice, purpose)
    return line if total is None else " ".join([verb, who, str(total), *rest])


@for_one_or_all
def heal(target: Target) -> Flow[str]:
    question = f"How much healing for {target.name}?"
    hint = f"{_what_to_type(target, '1d8')} Nonlethal damage heals last."
    line = yield from rest_of(target, f"heal {target.who} ", question, hint)
    return (yield from _rolled_at_the_table(target, line, f"the healing of {target.name}"))
