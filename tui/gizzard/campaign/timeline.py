"""The entries in force, the undo history, and the state after any entry."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from gizzard.progress import report
from gizzard.refusal import Refusal, counted, quoted
from gizzard.rules.house import HOUSE_RULES
from gizzard.rules.state import HouseRules, State
from gizzard.store.records import Entry, Header

_EVENTS_PER_CHECKPOINT = 256


class Inconsistent(Refusal):
    """Entries that are each well formed do not fit together."""


class Amendment(NamedTuple):
    command: Entry
    old: list[Entry]
    new: list[Entry]


def subject_of(change: Entry | Amendment) -> Entry:
    """The record that an undo or a redo of this change names."""
    return change.command if isinstance(change, Amendment) else change


class Timeline:
    def __init__(self, header: Header, records: Iterable[Entry] = ()) -> None:
        self.seed = header.seed
        self.rewrites: list[int] = []  # Each time the past changed: the first entry affected.
        self._marks = [0]  # After how many entries each checkpoint was taken.
        self._checkpoints = [State(HouseRules(heat=header.heat))]
        self.start_again(records)

    def start_again(self, records: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self.done: list[Entry | Amendment] = []
        self.undone: list[Entry | Amendment] = []
        self.table_dice = False
        self.own_dice: dict[str, bool] = {}  # Exceptions to `table_dice`, by character.
        self._revisions: list[Entry] = []
        self._state: State | None = None
        self._forget_from(1)
        self.extend(records)

    def __len__(self) -> int:
        return len(self.entries)

    def entry(self, number: int) -> Entry:
        if not 1 <= number <= len(self):
            instead = f"Pick one from 1 to {len(self):,}." if self.entries else "The log is empty."
            raise Refusal(f"There is no entry {number}. {instead}")
        return self.entries[number - 1]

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
                self.done.append(record)
            elif kind == "revision" and 1 <= record.n <= len(self):
                self._revisions.append(record)
            elif kind == "amend" and self._revisions:
                new, self._revisions = self._revisions, []
                self.undone.clear()
                self._do(Amendment(record, [self.entries[each.n - 1] for each in new], new))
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

    def _do(self, change: Entry | Amendment) -> None:
        self.done.append(change)
        if isinstance(change, Amendment):
            self._replace(change.new)
        else:
            self.entries.append(change)

    def _undo(self, change: Entry | Amendment) -> None:
        self.undone.append(change)
        if isinstance(change, Amendment):
            self._replace(change.old)
        else:
            self._forget_from(self.entries.pop().n)

    def _replace(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.entries[entry.n - 1] = entry
        self._forget_from(min(entry.n for entry in entries))

    def _forget_from(self, number: int) -> None:
        self.rewrites.append(number)
        kept = bisect_right(self._marks, number - 1)
        del self._marks[kept:], self._checkpoints[kept:]

    @property
    def state(self) -> State:
        """The state now. It is shared, so copy it before applying anything."""
        if self._state is None:
            self._state = self.state_at(len(self))
        return self._state

    def state_at(self, number: int) -> State:
        """A state of the caller's own, as it stood after this many entries."""
        if not 0 <= number <= len(self):
            held = counted(len(self), "entry", "entries")
            raise Refusal(f"The campaign has {held}. Pick one from 0 to {len(self):,}.")
        nearest = bisect_right(self._marks, number) - 1
        state, start = self._checkpoints[nearest].copy(), self._marks[nearest]
        at_frontier = nearest == len(self._marks) - 1
        unmarked, rules = 0, state.rules
        for entry in self.entries[start:number]:
            try:
                for event in entry.events:
                    event.apply(state)
                    if state.rules is not rules:
                        rules = _known(state.rules)
            except (KeyError, ValueError, Refusal) as error:
                raise Inconsistent(f"at entry {entry.n}: it refers to {error}") from None
            unmarked += len(entry.events) or 1
            # A checkpoint costs memory by the character, so a large roster gets fewer.
            if at_frontier and unmarked >= _EVENTS_PER_CHECKPOINT + 4 * len(state.characters):
                self._marks.append(entry.n)
                self._checkpoints.append(state.copy())
                unmarked = 0
                report("Catching up", entry.n / number)
        return state


def _known(rules: HouseRules) -> HouseRules:
    for name, rule in HOUSE_RULES.items():
        if getattr(rules, name) not in rule.values.values():
            raise ValueError(f"an unknown value for the rule {name}")
    return rules
