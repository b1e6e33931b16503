"""The entries in force, the undo history, and the state after any entry.

An entry's number is its name for life, and its position is its place in the story, from 1. They
differ once something has been inserted.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Literal, NamedTuple

from gizzard.campaign.checkpoints import Checkpoints, Packed
from gizzard.campaign.outline import Outline, Revised
from gizzard.progress import report
from gizzard.refusal import Refusal
from gizzard.rules import events, house
from gizzard.rules.state import State
from gizzard.store.on_demand import OnDemand, Records
from gizzard.store.records import Entry, Header
from gizzard.wording.grammar import counted
from gizzard.wording.plain_text import quoted

ROSTER_CHANGES = (events.Added, events.Removed, events.Flagged, events.Renamed)
_ROSTER_KINDS = frozenset(ROSTER_CHANGES)
_EVENTS_PER_CHECKPOINT = 256


class Inconsistent(Refusal):
    """Entries that are each well formed do not fit together."""


class Amendment(NamedTuple):
    command: Entry
    old: Sequence[Entry]
    new: Entry  # This is what the command made of its own entry.

    @property
    def replaced(self) -> Entry | None:
        """That entry as it was before, unless it was inserted."""
        return self.old[0] if self.old and self.old[0].n == self.new.n else None


def changes_roster(entry: Entry | None) -> bool:
    return entry is not None and not _ROSTER_KINDS.isdisjoint(map(type, entry.events))


def subject_of(change: Entry | Amendment) -> Entry:
    """The record that an undo or a redo of this change names."""
    return change.command if isinstance(change, Amendment) else change


class Timeline:
    def __init__(self, header: Header, records: Iterable[Entry] = ()) -> None:
        self.seed = header.seed
        self.rewrites: list[int] = []  # Each change to the past adds the first position it affects.
        self._checkpoints = Checkpoints(header.first_state())
        self.start_again(records)

    def start_again(self, records: Iterable[Entry]) -> None:
        self.records, self.outline = Records(), Outline()
        self._revisions: list[int] = []
        self._state: State | None = None
        self._forget_from(1)
        self.extend(records)

    def resume(self, records: Records, outline: Outline, checkpoints: Packed) -> None:
        """Takes over what an earlier timeline made of these records."""
        self.records, self.outline = records, outline
        self._checkpoints = Checkpoints(self.state_at(0), checkpoints)

    def packed(self) -> Packed:
        return self._checkpoints.packed(len(self), self.state)

    def __len__(self) -> int:
        return len(self.outline.in_force)

    @property
    def entries(self) -> Sequence[Entry]:
        return OnDemand(self.records.at, self.outline.in_force)

    @property
    def done(self) -> Sequence[Entry | Amendment]:
        return OnDemand(self._change, self.outline.done)

    @property
    def undone(self) -> Sequence[Entry | Amendment]:
        return OnDemand(self._change, self.outline.undone)

    def _change(self, index: int) -> Entry | Amendment:
        record, revised = self.records.at(index), self.outline.amendments.get(index)
        if not revised:
            return record
        first = revised.new[0] if revised.inserted is None else revised.inserted
        return Amendment(record, OnDemand(self.records.at, revised.old), self.records.at(first))

    def roster_changes(self, after: int = 0) -> Iterator[tuple[int, Entry]]:
        """The entries that change the roster, with their positions. No other entry is read."""
        changes = self.outline.roster_changes
        for position, index in enumerate(self.outline.in_force[after:], after + 1):
            if index in changes:
                yield position, self.records.at(index)

    @property
    def table_dice(self) -> bool:
        return self.outline.table_dice

    @property
    def own_dice(self) -> Mapping[str, bool]:
        return self.outline.own_dice

    @property
    def acts(self) -> Mapping[str, int]:
        return self.outline.acts

    @property
    def version(self) -> tuple[int, int]:
        """A value that changes whenever the entries do."""
        return len(self), len(self.rewrites)

    def entry(self, number: int) -> Entry:
        return self.entries[self.position(number) - 1]

    def position(self, number: int) -> int:
        if not 1 <= number <= len(self):
            instead = f"Pick one from 1 to {len(self):,}." if self.entries else "The log is empty."
            raise Refusal(f"There is no entry {number}. {instead}")
        return self.outline.positions[number - 1]

    def number_at(self, position: int) -> int:
        """The number of the entry at this position, or 0 for the campaign's start."""
        return self.entries[position - 1].n if position else 0

    def state_after(self, number: int) -> State:
        if not 0 <= number <= len(self):
            held = counted(len(self), "entry", "entries")
            raise Refusal(f"The campaign has {held}. Pick one from 0 to {len(self):,}.")
        return self.state_at(number and self.position(number))

    def state_before(self, number: int) -> State:
        return self.state_at(self.position(number) - 1)

    def after_trying(self, records: Iterable[Entry]) -> "Timeline":
        """A separate timeline, as this one would be with these records added."""
        trial = copy(self)
        trial.records, trial.outline = self.records.copy(), self.outline.copy()
        trial._checkpoints, trial._revisions = self._checkpoints.copy(), self._revisions.copy()
        trial.rewrites = self.rewrites.copy()
        trial.extend(records)
        return trial

    @property
    def redo_step(self) -> Literal["undo", "redo"] | None:
        """The kind of record that would bring back what was last undone."""
        if self.undone and self.outline.depths[len(self.undone) - 1] == len(self.done):
            return "redo"
        return "undo" if self.done and subject_of(self.done[-1]).undoes_by_striking else None

    def uses_table_dice(self, who: str) -> bool:
        return self.own_dice.get(who, self.table_dice)

    def extend(self, records: Iterable[Entry]) -> None:
        self._state, outline, first, added = None, self.outline, len(self.records), list(records)
        self.records.extend(added)
        for index, record in enumerate(added, first):
            kind = record.kind
            if (record.void and record.events) or (
                self._revisions and kind not in ("revision", "amend")
            ):
                raise self._out_of_place(record)
            if changes_roster(record):
                outline.roster_changes.add(index)
            if kind == "play" and record.n == len(outline.in_force) + 1:
                outline.undone.clear()
                outline.in_force.append(index)
                outline.positions.append(record.n)
                outline.done.append(index)
                if record.by:
                    outline.acts[record.by] = outline.acts.get(record.by, 0) + 1
            elif kind == "revision" and (1 <= record.n <= len(self) or self._inserts(record)):
                self._revisions.append(index)
            elif kind == "amend" and self._revisions:
                new, self._revisions = self._revisions, []
                if not record.undoes_by_striking:
                    outline.undone.clear()
                inserted = new.pop(0) if self.records.at(new[0]).n > len(self) else None
                old = [outline.in_force[at - 1] for at in self._positions_of(new)]
                outline.amendments[index] = Revised(old, new, inserted)
                self._do(index)
            elif kind == "undo" and outline.done:
                self._undo(outline.done.pop())
            elif kind == "redo" and outline.undone:
                self._do(outline.undone.pop())
            elif kind == "dice" and record.who:
                outline.own_dice |= dict.fromkeys(record.who, record.table)
            elif kind == "dice":
                outline.table_dice, outline.own_dice = record.table, {}
            else:
                raise self._out_of_place(record)

    def _out_of_place(self, record: Entry) -> Inconsistent:
        return Inconsistent(f"after entry {len(self)}: {quoted(record.command)} is out of place")

    def _inserts(self, revision: Entry) -> bool:
        placed = revision.after is not None and revision.after <= len(self)
        return placed and revision.n == len(self) + 1 and not self._revisions

    def _do(self, index: int) -> None:
        outline = self.outline
        outline.done.append(index)
        revised = outline.amendments.get(index)
        if not revised:
            outline.in_force.append(index)
            outline.positions.append(len(self))
            return
        if revised.inserted is not None:
            after = self.records.at(revised.inserted).after
            before = self.position(after) if after else 0
            outline.in_force.insert(before, revised.inserted)
            outline.positions.append(0)
            self._shifted_from(before + 1)
        self._replace(revised.new)

    def _undo(self, index: int) -> None:
        outline = self.outline
        # Taking back an undo is itself a redo, so it leaves nothing to be redone.
        if not self.records.at(index).undoes_by_striking:
            outline.depths[len(outline.undone) :] = [len(outline.done)]
            outline.undone.append(index)
        if revised := outline.amendments.get(index):
            self._replace(revised.old)
        if not revised or revised.inserted is not None:
            position = outline.positions.pop()
            del outline.in_force[position - 1]
            self._shifted_from(position)

    def _shifted_from(self, first: int) -> None:
        for position, entry in enumerate(self.entries[first - 1 :], first):
            self.outline.positions[entry.n - 1] = position
        self._forget_from(first)

    def _positions_of(self, records: list[int]) -> list[int]:
        return [self.position(self.records.at(index).n) for index in records]

    def _replace(self, records: list[int]) -> None:
        positions = self._positions_of(records)
        for position, index in zip(positions, records, strict=True):
            self.outline.in_force[position - 1] = index
        if positions:
            self._forget_from(min(positions))

    def _forget_from(self, position: int) -> None:
        self.rewrites.append(position)
        self._checkpoints.forget_from(position)
        digests = self.outline.digests
        while digests and digests[-1].last >= position:
            digests.pop()

    @property
    def state(self) -> State:
        """The state now. It is shared, so copy it before applying anything."""
        if self._state is None:
            self._state = self.state_at(len(self))
        return self._state

    def state_at(self, position: int) -> State:
        """The state after this many entries. It is a copy, which the caller may change."""
        start, state = self._checkpoints.nearest(position)
        at_frontier = start == self._checkpoints.last
        unmarked, rules = 0, state.rules
        for reached, entry in enumerate(self.entries[start:position], start + 1):
            try:
                for event in entry.events:
                    event.apply(state)
                    if state.rules is not rules:
                        rules = house.checked(state.rules)
            except events.MISFITS as error:
                raise Inconsistent(f"at entry {entry.n}: it refers to {error}") from None
            unmarked += len(entry.events) or 1
            # A checkpoint costs memory by the character, so a large roster gets fewer.
            if at_frontier and unmarked >= _EVENTS_PER_CHECKPOINT + 4 * len(state.characters):
                self._checkpoints.add(reached, state)
                unmarked = 0
                report("Catching up", reached / position)
        return state


class Follower:
    """Tells code that keeps results about a timeline's entries which of them have gone stale."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._rewrites = len(timeline.rewrites)

    def unchanged(self, known: int) -> int:
        """How many of the first `known` entries are as they were when this was last asked."""
        fresh = self._timeline.rewrites[self._rewrites :]
        self._rewrites += len(fresh)
        return min([known, *(position - 1 for position in fresh)])
