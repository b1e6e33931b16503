"""The entries in force, the undo history, and the state after any entry."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from gizzard.progress import report
from gizzard.refusal import Refusal, counted
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.state import HouseRules, State
from gizzard.store.records import Entry, Header

_EVENTS_PER_CHECKPOINT = 256


class Inconsistent(Refusal):
    """Entries that are each well formed do not fit together."""


class Amendment(NamedTuple):
    command: Entry
    old: list[Entry]
    new: list[Entry]


class Timeline:
    def __init__(self, header: Header, records: Iterable[Entry] = ()) -> None:
        self.seed = header.seed
        self.entries: list[Entry] = []
        self.done: list[Entry | Amendment] = []
        self.undone: list[Entry | Amendment] = []
        self.table_dice = False
        self.own_dice: dict[str, bool] = {}  # Exceptions to `table_dice`, by character.
        self.rewrites: list[int] = []  # Each time the past changed: the first entry affected.
        self._revisions: list[Entry] = []
        self._marks = [0]
        self._checkpoints = [State(HouseRules(heat=header.heat))]
        self._state: State | None = None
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
        for change in reversed(self.done):
            for entry in change.old if isinstance(change, Amendment) else ():
                versions[entry.n].append(entry)
        return versions

    def extend(self, records: Iterable[Entry]) -> None:
        for record in records:
            self._state = None
            if record.kind == "play" and record.n == len(self.entries) + 1:
                self.undone.clear()
                self.entries.append(record)
                self.done.append(record)
            elif record.kind == "revision" and 1 <= record.n <= len(self):
                self._revisions.append(record)
            elif record.kind == "amend":
                new, self._revisions = self._revisions, []
                self.undone.clear()
                self._do(Amendment(record, [self.entries[each.n - 1] for each in new], new))
            elif record.kind == "undo" and self.done:
                self._undo(self.done.pop())
            elif record.kind == "redo" and self.undone:
                self._do(self.undone.pop())
            elif record.kind == "dice" and record.who:
                self.own_dice |= dict.fromkeys(record.who, record.table)
            elif record.kind == "dice":
                self.table_dice, self.own_dice = record.table, {}
            else:
                raise Inconsistent(f"after entry {len(self)}: '{record.command}' is out of place")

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
        self._forget_from(min((entry.n for entry in entries), default=len(self) + 1))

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
        unmarked = 0
        try:
            for entry in self.entries[start:number]:
                for event in entry.events:
                    event.apply(state)
                unmarked += len(entry.events) or 1
                # A checkpoint costs memory by the character, so a large roster gets fewer.
                if at_frontier and unmarked >= _EVENTS_PER_CHECKPOINT + 4 * len(state.characters):
                    self._marks.append(entry.n)
                    self._checkpoints.append(state.copy())
                    unmarked = 0
                    report("Catching up", entry.n / number)
        except (KeyError, ValueError, Refusal) as error:
            raise Inconsistent(f"at entry {entry.n}: it refers to {error}") from None
        if state.rules.heat not in SYSTEMS:
            raise Inconsistent(f"by entry {number}: there is no heat system '{state.rules.heat}'")
        return state
