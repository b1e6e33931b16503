"""The entries in force, the undo history, and the state after any entry.

An entry's number is its name for life, and its position is its place in the story, from 1. They
differ once something has been inserted.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from typing import Literal, NamedTuple

from msgspec.structs import replace

from gizzard.progress import report
from gizzard.refusal import Refusal
from gizzard.rules import house
from gizzard.rules.state import State
from gizzard.store.records import Entry, Header
from gizzard.wording.grammar import counted
from gizzard.wording.plain_text import quoted

_EVENTS_PER_CHECKPOINT = 256


class Inconsistent(Refusal):
    """Entries that are each well formed do not fit together."""


class Amendment(NamedTuple):
    command: Entry
    old: list[Entry]
    new: list[Entry]
    inserted: Entry | None = None


def subject_of(change: Entry | Amendment) -> Entry:
    """The record that an undo or a redo of this change names."""
    return change.command if isinstance(change, Amendment) else change


def reaches_under(change: Entry | Amendment) -> bool:
    """Whether it is an undo that had to strike its entry, as players had acted since."""
    return isinstance(change, Amendment) and change.command.command == "undo"


class Timeline:
    def __init__(self, header: Header, records: Iterable[Entry] = ()) -> None:
        self.seed = header.seed
        self.rewrites: list[int] = []  # Each time the past changed: the first position affected.
        self._marks = [0]  # After how many entries each checkpoint was taken.
        self._checkpoints = [header.first_state()]
        self.start_again(records)

    def start_again(self, records: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self._positions: list[int] = []  # By number, from 1.
        self.done: list[Entry | Amendment] = []
        self.undone: list[Entry | Amendment] = []
        self._depths: list[int] = []  # How much was left done, as each of those was undone.
        self.table_dice = False
        self.own_dice: dict[str, bool] = {}  # Exceptions to `table_dice`, by character.
        self.acts: dict[str, int] = {}  # How many each player has ever made.
        self._revisions: list[Entry] = []
        self._state: State | None = None
        self._forget_from(1)
        self.extend(records)

    def __len__(self) -> int:
        return len(self.entries)

    @property
    def version(self) -> tuple[int, int]:
        """Differs whenever the entries do."""
        return len(self), len(self.rewrites)

    def entry(self, number: int) -> Entry:
        return self.entries[self.position(number) - 1]

    def position(self, number: int) -> int:
        if not 1 <= number <= len(self):
            instead = f"Pick one from 1 to {len(self):,}." if self.entries else "The log is empty."
            raise Refusal(f"There is no entry {number}. {instead}")
        return self._positions[number - 1]

    def number_at(self, position: int) -> int:
        """0 for the start, before any entry."""
        return self.entries[position - 1].n if position else 0

    def state_after(self, number: int) -> State:
        if not 0 <= number <= len(self):
            held = counted(len(self), "entry", "entries")
            raise Refusal(f"The campaign has {held}. Pick one from 0 to {len(self):,}.")
        return self.state_at(number and self.position(number))

    def state_before(self, number: int) -> State:
        return self.state_at(self.position(number) - 1)

    def after_trying(self, records: Iterable[Entry]) -> "Timeline":
        """A timeline of its own, as this one would be with these records."""
        trial = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(trial, name, value.copy())
        trial.extend(records)
        return trial

    @property
    def redo_step(self) -> Literal["undo", "redo"] | None:
        """The kind of record that would bring back what was last undone."""
        if self.undone and self._depths[len(self.undone) - 1] == len(self.done):
            return "redo"
        return "undo" if self.done and reaches_under(self.done[-1]) else None

    def uses_table_dice(self, who: str) -> bool:
        return self.own_dice.get(who, self.table_dice)

    def earlier_versions(self) -> dict[int, list[Entry]]:
        """What amendments have replaced, by entry number, newest first."""
        versions = defaultdict(list)
        retyped = set()  # Dice that the GM has corrected must not come back.
        for change in reversed(self.done):
            if isinstance(change, Amendment):
                if change.command.table:
                    retyped.add(change.command.n)
                for entry in change.old:
                    kept = replace(entry, dice=()) if entry.n in retyped else entry
                    versions[entry.n].append(kept)
        return versions

    def extend(self, records: Iterable[Entry]) -> None:
        self._state = None
        for record in records:
            kind = record.kind
            if (record.void and record.events) or (
                self._revisions and kind not in ("revision", "amend")
            ):
                raise self._out_of_place(record)
            if kind == "play" and record.n == len(self.entries) + 1:
                self.undone.clear()
                self.entries.append(record)
                self._positions.append(record.n)
                self.done.append(record)
                if record.by:
                    self.acts[record.by] = self.acts.get(record.by, 0) + 1
            elif kind == "revision" and (1 <= record.n <= len(self) or self._inserts(record)):
                self._revisions.append(record)
            elif kind == "amend" and self._revisions:
                new, self._revisions = self._revisions, []
                if record.command != "undo":
                    self.undone.clear()
                inserted = new.pop(0) if new[0].n > len(self) else None
                self._do(Amendment(record, [self.entry(each.n) for each in new], new, inserted))
            elif kind == "undo" and self.done:
                self._undo(self.done.pop())
            elif kind == "redo" and self.undone:
                self._do(self.undone.pop())
            elif kind == "dice" and record.who:
                self.own_dice |= dict.fromkeys(record.who, record.table)
            elif kind == "dice":
                self.table_dice, self.own_dice = record.table, {}
            else:
                raise self._out_of_place(record)

    def _out_of_place(self, record: Entry) -> Inconsistent:
        return Inconsistent(f"after entry {len(self)}: {quoted(record.command)} is out of place")

    def _inserts(self, revision: Entry) -> bool:
        placed = revision.after is not None and revision.after <= len(self)
        return placed and revision.n == len(self) + 1 and not self._revisions

    def _do(self, change: Entry | Amendment) -> None:
        self.done.append(change)
        if not isinstance(change, Amendment):
            self.entries.append(change)
            self._positions.append(len(self))
            return
        if entry := change.inserted:
            index = self.position(entry.after) if entry.after else 0
            self.entries.insert(index, entry)
            self._positions.append(0)
            self._shifted_from(index + 1)
        self._replace(change.new)

    def _undo(self, change: Entry | Amendment) -> None:
        if not reaches_under(change):  # Taking that back is itself a redo.
            self._depths[len(self.undone) :] = [len(self.done)]
            self.undone.append(change)
        if isinstance(change, Amendment):
            self._replace(change.old)
        if not isinstance(change, Amendment) or change.inserted:
            position = self._positions.pop()
            del self.entries[position - 1]
            self._shifted_from(position)

    def _shifted_from(self, first: int) -> None:
        for position, entry in enumerate(self.entries[first - 1 :], first):
            self._positions[entry.n - 1] = position
        self._forget_from(first)

    def _replace(self, entries: list[Entry]) -> None:
        positions = [self.position(entry.n) for entry in entries]
        for position, entry in zip(positions, entries, strict=True):
            self.entries[position - 1] = entry
        if positions:
            self._forget_from(min(positions))

    def _forget_from(self, position: int) -> None:
        self.rewrites.append(position)
        kept = bisect_right(self._marks, position - 1)
        del self._marks[kept:], self._checkpoints[kept:]

    @property
    def state(self) -> State:
        """The state now. It is shared, so copy it before applying anything."""
        if self._state is None:
            self._state = self.state_at(len(self))
        return self._state

    def state_at(self, position: int) -> State:
        """A state of the caller's own, as it stood after this many entries."""
        nearest = bisect_right(self._marks, position) - 1
        state, start = self._checkpoints[nearest].copy(), self._marks[nearest]
        at_frontier = nearest == len(self._marks) - 1
        unmarked, rules = 0, state.rules
        for reached, entry in enumerate(self.entries[start:position], start + 1):
            try:
                for event in entry.events:
                    event.apply(state)
                    if state.rules is not rules:
                        rules = house.checked(state.rules)
            except (KeyError, ValueError, Refusal) as error:
                raise Inconsistent(f"at entry {entry.n}: it refers to {error}") from None
            unmarked += len(entry.events) or 1
            # A checkpoint costs memory by the character, so a large roster gets fewer.
            if at_frontier and unmarked >= _EVENTS_PER_CHECKPOINT + 4 * len(state.characters):
                self._marks.append(reached)
                self._checkpoints.append(state.copy())
                unmarked = 0
                report("Catching up", reached / position)
        return state


class Follower:
    """For whatever keeps results about a timeline's entries, and must drop the stale ones."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._rewrites = len(timeline.rewrites)

    def unchanged(self, known: int) -> int:
        """How many of the first `known` entries are as they were when this was last asked."""
        fresh = self._timeline.rewrites[self._rewrites :]
        self._rewrites += len(fresh)
        return min([known, *(position - 1 for position in fresh)])
