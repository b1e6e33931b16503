"""Changing the past, and deciding what followed again.

Two histories are walked side by side: the one in force, which says what each later entry meant,
and the corrected one, in which that meaning is played.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from gizzard.campaign.decide import Decision, Past, decide, decide_again, meant_by
from gizzard.campaign.ids import Arrival, arrivals
from gizzard.campaign.roller import AskTable
from gizzard.campaign.timeline import Timeline
from gizzard.language.arguments import spell_recruit
from gizzard.language.commands import COMMANDS, Amend, Insert
from gizzard.language.parse import Parsed, parse
from gizzard.language.who import GROUP, Recall
from gizzard.progress import report
from gizzard.refusal import Refusal
from gizzard.rules.dice import Request
from gizzard.rules.events import Added, Grouped, Moved, Removed, Renamed
from gizzard.rules.state import State
from gizzard.rules.transaction import Course
from gizzard.store.records import STRUCK, Entry
from gizzard.wording.names import folded


class Revision(NamedTuple):
    old: Entry | None  # None for an inserted entry.
    new: Entry
    new_dice: tuple[Request, ...]


class Amended(NamedTuple):
    revisions: list[Revision]  # The entries that would differ, the amended one first.
    after: State
    typed: bool  # Whether the new command came with its own dice.


def amend(timeline: Timeline, change: Amend | Insert, ask: AskTable) -> Amended:
    if isinstance(change, Insert):
        walk = _Walk(timeline, timeline.position(change.after) if change.after else 0, ask)
        where, old = f"After entry {change.after}", None
    else:
        walk = _Walk(timeline, timeline.position(change.number) - 1, ask)
        where, old = f"At entry {change.number}", timeline.entry(change.number)
        if old.void == STRUCK and change.command is None:
            raise Refusal(f"Entry {old.n} is struck already. 'amend {old.n} COMMAND' restores it.")
    try:
        if isinstance(change, Insert):
            first = walk.inserted(change)
        elif change.command is None:
            first = walk.struck(timeline.entry(change.number))
        else:
            first = walk.rewritten(timeline.entry(change.number), change.command)
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from None
    walk.take(old, first)
    after = walk.decide_the_rest()
    return Amended(walk.revisions, after, walk.typed_dice)


class _Walk:
    def __init__(self, timeline: Timeline, position: int, ask: AskTable) -> None:
        self._timeline, self._ask = timeline, ask
        self._start = self._position = position  # How many of the old entries are behind us.
        self._earlier = timeline.earlier_versions()
        self._was = timeline.state_at(position)
        self._state = self._was.copy()
        self._holders = _holders(self._was)
        self.revisions: list[Revision] = []
        self.typed_dice = False

    def inserted(self, change: Insert) -> Decision:
        decision = self._typed(change.command, len(self._timeline) + 1, [])
        return decision._replace(entry=replace(decision.entry, after=change.after))

    def struck(self, old: Entry) -> Decision:
        recall = Recall(old.who, self._names_for(old))
        with suppress(Refusal):
            parse(old.command, self._was, recall)
        meant = self._as_played(old)
        entry = replace(meant, void=STRUCK, left_out=(), who=meant_by(old, recall), events=())
        return Decision(entry, self._state)

    def rewritten(self, old: Entry, command: str) -> Decision:
        """The same words again mean what they meant, so that restoring an entry is exact."""
        decision = None
        if self._same_words(old, command):
            decision = self._again(replace(self._as_played(old), void=""))
        if decision is None or decision.entry.void:
            decision = self._typed(command, old.n, self._versions(old))
        return decision._replace(
            entry=replace(
                decision.entry,
                amended=True,
                after=old.after,
                by=old.by * (decision.entry.command == old.command),
            )
        )

    def _same_words(self, old: Entry, command: str) -> bool:
        if command == old.command:
            return True
        with suppress(Refusal):
            parsed = parse(command, self._state)
            return parsed.text == old.command and parsed.answers is None
        return False

    def _typed(self, command: str, number: int, versions: list[Entry]) -> Decision:
        parsed = parse(command, self._state)
        self.typed_dice = parsed.answers is not None
        elsewhere = self._added_elsewhere(number) if parsed.recruits else {}
        own = arrivals(versions)
        moved = {name: each for name, each in elsewhere.items() if name not in own}
        copies = re.search(r" x[0-9]+\b", parsed.text)  # Spelt one by one, they would be no group.
        if not copies and any(folded(name) in moved for name, _ in parsed.recruits):
            parsed = parse(_with_their_sheets(parsed, moved), self._state)
        course = _course_for(parsed, self._as_played(versions[0])) if versions else None
        past = Past(versions, {}, elsewhere)
        return decide(self._state, parsed, self._timeline.seed, number, past, self._ask, course)

    def _added_elsewhere(self, number: int) -> dict[str, Arrival]:
        """Adding someone who joins later, or whose `add` no longer counts, moves their arrival."""
        entries = self._timeline.entries
        found: dict[str, Arrival] = {}
        for entry in (*entries[self._start :], *(e for e in entries[: self._start] if e.void)):
            if entry.n != number and entry.command.startswith("add "):
                found = arrivals(self._versions(entry)) | found
        return {
            name: each for name, each in found.items() if each.who not in self._state.characters
        }

    def _versions(self, old: Entry) -> list[Entry]:
        return [old, *self._earlier.get(old.n, ())]

    def _again(self, old: Entry) -> Decision:
        past = Past(self._versions(old), self._names_for(old))
        return decide_again(self._state, self._timeline.seed, past, self._ask)

    def _names_for(self, old: Entry) -> Mapping[str, str]:
        """Format 1 kept no ids with a void entry, and did not respell it when a name changed."""
        if old.void and not old.who:
            return self._former_names | _holders(self._state) | self._holders
        return self._holders

    @cached_property
    def _former_names(self) -> dict[str, str]:
        return {
            folded(event.name): event.who
            for versions in self._earlier.values()
            for version in reversed(versions)
            for event in version.events
            if isinstance(event, Added | Renamed)
        }

    def _as_played(self, old: Entry) -> Entry:
        """The entry, with what it took from the old history and has not recorded."""
        command = COMMANDS.get(old.command.partition(" ")[0])
        if command and command.halts and old.halt is None and not old.void:  # From format 1.
            played = decide_again(self._was, self._timeline.seed, Past([old])).entry
            return replace(old, halt=played.halt, fighters=played.fighters)
        moved = old.events[0] if old.events else None
        if isinstance(moved, Moved) and moved.place in self._was.places:
            brought = self._was.places[self._was.characters[moved.who].place]
            return replace(old, ambient=None if moved.ambient == brought else moved.ambient)
        return old

    def _counts_whole(self, decision: Decision) -> bool:
        entry = decision.entry
        makes_a_place = len(decision.after.places) > len(self._state.places)
        return not (entry.left_out or (makes_a_place and entry.command.startswith("ambient ")))

    def take(self, old: Entry | None, decision: Decision, changed: bool = True) -> None:
        self._state = decision.after
        if changed:
            new = replace(decision.entry, kind="revision")
            self.revisions.append(Revision(old, new, tuple(decision.new_dice)))
        if old is None:
            return
        self._position += 1
        for event in old.events:
            event.apply(self._was)
        if old.events and isinstance(old.events[0], Added | Renamed | Removed | Grouped):
            self._holders = _holders(self._was)

    def decide_the_rest(self) -> State:
        entries = self._timeline.entries
        for old in entries[self._position :]:
            if self._state == self._was and _orders(self._state) == _orders(self._was):
                return self._timeline.state  # The two histories have met, so the rest stands.
            decision = self._again(self._as_played(old))
            if old.void and not old.left_out and not self._counts_whole(decision):
                decision = Decision(old, self._state)  # 1.0.0 voided entries whole.
            self.take(old, decision, changed=decision.entry != old)
            report("Deciding again", (self._position - self._start) / (len(entries) - self._start))
        return self._state


def _with_their_sheets(parsed: Parsed, moved: Mapping[str, Arrival]) -> str:
    """Someone whose arrival moves keeps whatever is not typed anew, above all being hidden."""
    return "add " + " and ".join(
        spell_recruit(
            name, {**moved[folded(name)].fields, **fields} if folded(name) in moved else fields
        )
        for name, fields in parsed.recruits
    )


def _course_for(new: Parsed, old: Entry) -> Course | None:
    """New dice or a new routine leave an entry the time that it took, and a turn whose it was."""
    verb = new.spelling[0]
    if old.halt is None or verb != old.command.partition(" ")[0]:
        return None
    if new.text == old.command:
        return Course(old.halt, old.fighters)
    new_length = re.findall(r"\d+", new.text) != re.findall(r"\d+", old.command)
    if verb == "turn" or "force" in new.spelling or (old.halt and new_length):
        return None
    return None if "force" in old.command.split() else Course(old.halt)


def _orders(state: State) -> list[str]:
    return [
        *state.characters,
        *state.places,
        *state.groups,
        *(f"{holder} {food}" for holder, store in state.stores.items() for food in store),
    ]


def _holders(state: State) -> dict[str, str]:
    characters = {folded(character.name): character.id for character in state.characters.values()}
    return dict.fromkeys(map(folded, state.groups), GROUP) | characters
