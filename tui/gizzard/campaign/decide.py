"""Turns a command into an entry, for the first time or again."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gizzard.campaign.roller import AskTable, RecordingRoller, program
from gizzard.language.parse import Parsed, parse
from gizzard.language.words import split
from gizzard.refusal import Refusal, printable
from gizzard.rules.dice import Request
from gizzard.rules.events import Added
from gizzard.rules.scene import Scene
from gizzard.rules.state import State
from gizzard.store.records import STRUCK, Entry


class Decision(NamedTuple):
    entry: Entry
    after: State
    new_dice: Sequence[Request] = ()


def decide(
    state: State,
    parsed: Parsed,
    seed: int,
    number: int,
    versions: Sequence[Entry] = (),
    ask: AskTable = program,
) -> Decision:
    """`versions` are what this entry has been before, newest first. Their dice are kept."""
    if not callable(parsed.meaning):
        raise Refusal(f"'{parsed.spelling[0]}' cannot be an entry. Give a command such as 'eat'.")
    roller = RecordingRoller(seed, number, parsed.answers, versions, ask)
    scene = Scene(state, roller, _ids(parsed, number, versions))
    parsed.meaning(scene)
    roller.finish()
    entry = Entry("play", number, parsed.text, dice=tuple(roller.rolls), events=tuple(scene.events))
    return Decision(entry, scene.state, roller.new)


def decide_again(
    state: State,
    seed: int,
    versions: Sequence[Entry],
    aliases: Mapping[str, str],
    ask: AskTable = program,
) -> Decision:
    """An entry that has become impossible is voided, and keeps its dice in case it returns."""
    old = versions[0]
    if old.void == STRUCK or (old.void and not old.command):
        return Decision(old, state)
    try:
        parsed = parse(old.command, state, aliases)
        entry, after, new_dice = decide(state, parsed, seed, old.n, versions, ask)
    except Refusal as refusal:
        return Decision(replace(old, void=_reason(refusal, old.command), events=()), state)
    return Decision(replace(entry, kind=old.kind, amended=old.amended), after, new_dice)


def _reason(refusal: Refusal, command: str) -> str:
    """The first sentence, less the advice. The stop in a name such as Dr. Bo does not end it."""
    message = printable(str(refusal))
    stops = (stop for stop in re.finditer(r"(\w*)\. \S", message) if stop[0] not in command)
    return message[: next((stop.end(1) for stop in stops), None)].removesuffix(".")


def _ids(parsed: Parsed, number: int, versions: Sequence[Entry]) -> Callable[[str], str]:
    """Ids for new characters. An amended `add` keeps its ids, so later entries follow them."""
    given: set[str] = set()

    def new_id(name: str) -> str:
        rosters = (
            {event.name: event.who for event in version.events if isinstance(event, Added)}
            for version in versions
        )
        had = next(filter(None, rosters), {})
        chosen = had.get(name)
        if chosen is None and had:
            words = {word.text for word in split(parsed.text)}
            spare = (who for old, who in had.items() if old not in words and who not in given)
            chosen = next(spare, None)
        if chosen is None:
            chosen = f"{name}#{number}"
            while chosen in given or chosen in had.values():
                chosen += "+"
        given.add(chosen)
        return chosen

    return new_id


def gives_the_same(saved: Entry, again: Entry) -> bool:
    """Format 1 did not record a roll's bonus."""
    if (saved.void, saved.events) != (again.void, again.events):
        return False
    return saved.dice == again.dice or saved.dice == tuple(
        replace(roll, bonus=0) for roll in again.dice
    )
