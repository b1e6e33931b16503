"""What a row of a need's table can do to a character. An effect that acts can do the same."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, cast

from gizzard.rules import events
from gizzard.rules.body import conditions, needs
from gizzard.rules.rulebook.model import ABILITIES, Need, RowEffect
from gizzard.rules.rulebook.phrases import DISABLING
from gizzard.rules.transaction import Transaction
from gizzard.wording.grammar import listed


class Cause(NamedTuple):
    """A need's table, or else the effect that is named `by`, which draws on the first need."""

    need: Need
    by: str = ""

    def purpose(self, of: str) -> str:
        """What a roll is recorded under, so that each cause keeps its own dice."""
        return f"{self.by} {of}" if self.by else self.need.purpose(of)


def _scores(effect: RowEffect) -> str:
    return listed(ability.title() for ability in effect.abilities)


def _say(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    game.emit(events.Said(who, effect.text))


def _bruise(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    amount = game.roll(game[who], cause.purpose("nonlethal damage"), effect.amount)
    conditions.harm(game, who, amount, True, cause.by)


def _wound(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    amount = game.roll(game[who], cause.purpose("damage"), effect.amount)
    conditions.harm(game, who, amount, False, cause.by)


def _spend(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    amount = game.roll(game[who], cause.purpose("more spent"), effect.amount)
    needs.take(game, who, cause.need, amount, "table", cause.by)


def _drain(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    amount = game.roll(game[who], cause.purpose(f"{_scores(effect)} drain"), effect.amount)
    key = "" if cause.by else cause.need.name, effect.abilities
    amount += sum(each[2] for each in game[who].drains if each[:2] == key)
    abilities = cast(Any, effect.abilities)
    game.emit(events.Drained(who, amount, abilities, cause.by, need=cause.need.name))
    needs.keep_in_range(game, who)


def _weaken(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    for ability in effect.abilities:
        loss = game.roll(game[who], cause.purpose(f"{ability.title()} lost"), effect.amount)
        score = game[who].scores[ABILITIES.index(ability)]
        game.emit(events.Weakened(who, cast(Any, ability), max(0, score - loss), cause.by))
    needs.keep_in_range(game, who)


def _afflict(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    purpose = f"{effect.unit} {DISABLING.get(effect.text, effect.text)}"
    length = game.roll(game[who], cause.purpose(purpose), effect.amount)
    already = game[who].effect(effect.text)
    if already.name and not already.until:  # One that the GM gave, with no set end, stands.
        game.emit(events.Said(who, f"{effect.text} already"))
    elif length:
        until = game.state.now + length * events.HOURS_IN[effect.unit]
        until, at = max(until, already.until), game.state.now if cause.by else 0
        game.emit(events.Afflicted(who, effect.text, until, already.does, already.every, at))
    else:  # Every roll needs an event, or it would be shown with someone else's.
        game.emit(events.Said(who, "it passes at once"))


def _fail_organs(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    character, need = game[who], cause.need
    if need.name not in character.organ_needs:
        hour = character.organ_hour or 1
        game.emit(events.OrgansFailing(who, hour, character.damage, need=need.name))


def _die(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    game.emit(events.Died(who, "effect" if cause.by else "table", cause.by, need=cause.need.name))


def _gain(game: Transaction, who: str, cause: Cause, effect: RowEffect) -> None:
    if levels := game.roll(game[who], cause.purpose(f"levels of {effect.text}"), effect.amount):
        conditions.stack(game, who, effect.text, levels)
    else:
        game.emit(events.Said(who, "it passes at once"))


def _gain_words(effect: RowEffect, need: Need) -> str:
    levels = "a level" if str(effect.amount) == "1" else f"{effect.amount} levels"
    return f"{levels} of {effect.text}"


def _timed_words(effect: RowEffect, need: Need) -> str:
    doing = "hallucinates" if effect.text == "hallucinating" else effect.text
    return f"{doing} for {effect.amount} {effect.unit}"


class Kind(NamedTuple):
    play: Callable[[Transaction, str, Cause, RowEffect], None]
    words: Callable[[RowEffect, Need], str]
    changes: tuple[str, ...]
    """A forecast follows every roll of whatever changes `level`, `life` or `organs`."""


KINDS = {
    "nothing": Kind(lambda *_: None, lambda *_: "nothing", ()),
    "say": Kind(_say, lambda effect, _: "a line to read out", ()),
    "nonlethal": Kind(_bruise, lambda effect, _: f"{effect.amount} nonlethal damage", ("tally",)),
    "damage": Kind(_wound, lambda effect, _: f"{effect.amount} damage", ("tally",)),
    "spend": Kind(_spend, lambda effect, need: f"{effect.amount} more {need.title}", ("level",)),
    "drain": Kind(
        _drain,
        lambda effect, need: (
            f"{effect.amount} {_scores(effect)} drained until no longer {need.word('empty')}"
        ),
        ("scores",),
    ),
    "lose": Kind(
        _weaken, lambda effect, _: f"−{effect.amount} {_scores(effect)} for good", ("scores",)
    ),
    "effect": Kind(_afflict, _timed_words, ("timed",)),
    "gain": Kind(_gain, _gain_words, ("stacks",)),
    "organ": Kind(_fail_organs, lambda *_: "organ failure", ("organs",)),
    "death": Kind(_die, lambda *_: "death", ("life",)),
}
_OF_A_NEED = frozenset(("level", "organs"))


def words_for(effects: Iterable[RowEffect], need: Need) -> list[str]:
    return [KINDS[effect.kind].words(effect, need) for effect in effects]


def befall(game: Transaction, who: str, cause: Cause, effects: Iterable[RowEffect]) -> None:
    for effect in effects:
        kind = KINDS[effect.kind]
        has_the_need = not cause.by or cause.need in game.state.needs_of(game[who])
        if not game[who].dead and (has_the_need or _OF_A_NEED.isdisjoint(kind.changes)):
            kind.play(game, who, cause, effect)
