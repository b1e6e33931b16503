"""Turns a command into an entry, for the first time or again."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gizzard.campaign.ids import Arrival, arrivals, choose_ids
from gizzard.campaign.roller import AskTable, RecordingRoller, TooManyAnswers, program
from gizzard.language.parse import Parsed, parse
from gizzard.language.who import Recall
from gizzard.refusal import Refusal
from gizzard.rules.dice import Request
from gizzard.rules.events import Added
from gizzard.rules.state import State
from gizzard.rules.transaction import Course, Transaction
from gizzard.store.records import STRUCK, Entry
from gizzard.wording.names import folded
from gizzard.wording.plain_text import printable


class Decision(NamedTuple):
    entry: Entry
    after: State
    new_dice: Sequence[Request] = ()


class Past(NamedTuple):
    """What an entry has been, and the world that it was played in."""

    versions: Sequence[Entry] = ()  # Newest first. Their dice are kept.
    names: Mapping[str, str] = {}  # Who held each folded name.
    elsewhere: Mapping[str, Arrival] = {}  # Whom other entries add, by folded name.


_NO_PAST = Past()


def decide(
    state: State,
    parsed: Parsed,
    seed: int,
    number: int,
    past: Past = _NO_PAST,
    ask: AskTable = program,
    course: Course | None = None,
    again: bool = False,
) -> Decision:
    if not callable(parsed.meaning):
        raise Refusal(f"'{parsed.spelling[0]}' cannot be an entry. Give a command such as 'eat'.")
    ids: dict[str, str] = {}
    if parsed.recruits:
        # From the log, an arrival that has been moved earlier must be void, not a second one.
        in_use = () if again else state.characters
        ids = choose_ids(parsed.recruits, number, arrivals(past.versions), past.elsewhere, in_use)
    order = parsed.meaning

    def play(typed_for_extras: bool) -> tuple[Transaction, RecordingRoller]:
        roller = RecordingRoller(seed, number, parsed.answers, past.versions, ask, typed_for_extras)
        game = Transaction(state, roller, lambda name: ids[folded(name)], course, again)
        order(game)
        roller.finish()
        return game, roller

    try:
        game, roller = play(typed_for_extras=False)
    except Refusal as refusal:
        if parsed.answers is None or not any(each.extra for each in state.characters.values()):
            raise
        try:  # A GM may type the extras' dice too, if they type them all.
            game, roller = play(typed_for_extras=True)
        except Refusal as second:
            raise (second if isinstance(refusal, TooManyAnswers) else refusal) from None
    if game.left_out and not game.events:
        raise Refusal(next(iter(game.left_out.values())))
    entry = Entry(
        "play",
        number,
        parsed.text,
        left_out=tuple(game.left_out.values()),
        halt=game.course.halt or 0 if parsed.may_halt else None,
        fighters=game.course.fighters,
        ambient=game.course.ambient,
        drifts=game.course.drifts,
        dice=tuple(roller.rolls),
        events=tuple(game.events),
    )
    return Decision(entry, game.state, roller.new)


def decide_again(state: State, seed: int, past: Past, ask: AskTable = program) -> Decision:
    """What has become impossible is void, and keeps its dice in case it returns."""
    old = past.versions[0]
    if old.void == STRUCK or (old.void and not old.command):
        return Decision(old, state)
    recall = Recall(old.who, past.names)
    try:
        parsed = parse(old.command, state, recall)
        course = Course(old.halt, old.fighters, old.ambient, old.drifts)
        entry, after, new_dice = decide(state, parsed, seed, old.n, past, ask, course, True)
        if (
            old.by
            and old.command.startswith("eat ")
            and not getattr(entry.events[0], "drawn", False)
        ):
            # Or a meal from a pack would become a free one, which everyone reads of.
            raise Refusal("There is no portion within reach.")
    except Refusal as refusal:
        why = _reason(str(refusal), old.command)
        void = replace(old, void=why, left_out=(why,), who=meant_by(old, recall), events=())
        return Decision(void, state)
    entry = replace(entry, kind=old.kind, by=old.by, amended=old.amended, after=old.after)
    if (reasons := [*recall.left_out, *entry.left_out]) or recall.unclear:
        left_out = tuple(_reason(each, entry.command) for each in reasons)
        entry = replace(entry, left_out=left_out, who=tuple(recall.named))
    return Decision(entry, after, new_dice)


def meant_by(entry: Entry, recall: Recall) -> tuple[str, ...]:
    """The ids to keep with an entry that is about to lose its events."""
    added = (event.who for event in entry.events if isinstance(event, Added))
    return tuple(recall.named) or tuple(added) or entry.who


def _reason(refusal: str, command: str) -> str:
    """The first sentence, less the advice. The stop in a name such as Dr. Bo does not end it."""
    message = printable(refusal)
    stops = (stop for stop in re.finditer(r"(\w*)\. \S", message) if stop[0] not in command)
    return message[: next((stop.end(1) for stop in stops), None)].removesuffix(".")


def gives_the_same(saved: Entry, again: Entry) -> bool:
    """Format 1 did not record a roll's bonus."""
    if (saved.void, saved.events) != (again.void, again.events):
        return False
    return saved.dice == again.dice or saved.dice == tuple(
        replace(roll, bonus=0) for roll in again.dice
    )
