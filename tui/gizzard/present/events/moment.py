"""An event with what came before and after it, and its dice."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from gizzard.language.answers import faces_of
from gizzard.present.describe import at_time, number
from gizzard.rules.dice import sides_in
from gizzard.rules.events import Event, HeatDrifted
from gizzard.rules.heat import band_of, collapse
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.state import Character, State
from gizzard.store.records import Roll
from gizzard.wording.grammar import counted, listed

E = TypeVar("E", bound=Event)
NOBODY = Character("", "", (), ())


class Moment(NamedTuple, Generic[E]):
    event: E
    state: State  # This is the state after the event.
    rolls: Sequence[Roll]
    was: State  # This is the earlier state, but only if the event belongs to no character.
    before: Character = NOBODY
    after: Character = NOBODY
    gathered: Sequence[E] = ()  # These events share one line, and `event` is the last of them.
    times: Sequence[int] = ()  # When each record of hourly heat among those events was made.
    same_meal: bool = False  # The portion that met an earlier need meets this one too.
    entry_events: Sequence[Event] = ()
    position: int = 0  # This is where `event` comes among them.
    command: str = ""  # This is the entry's.

    @property
    def earlier(self) -> Iterator[Event]:
        """What came before this event in its entry, the latest first."""
        return (self.entry_events[at] for at in reversed(range(self.position)))

    @property
    def name(self) -> str:
        return self.before.name

    @property
    def dice(self) -> str:
        """The rolls, ready to end a line."""
        return f" (rolled {listed(map(shown, self.rolls))})" if self.rolls else ""

    @property
    def need(self) -> Need:
        return self.state.rules.all_needs[getattr(self.event, "need", CALORIES)]

    @property
    def need_is_in_play(self) -> bool:
        """The rules keep everyone's Calories even while those are turned off."""
        return self.need in self.state.rules.needs

    @property
    def levels(self) -> str:
        need = self.need
        before, after = (number(each.levels[need.slot]) for each in (self.before, self.after))
        return f"{need.title} {before} → {after}"

    @property
    def spells(self) -> list[tuple[str, int]]:
        """Each collapse that the hours brought, or "" for a waking, with its time."""
        spells = [(collapse(self.state, self.before), 0)]
        for event, time in zip(self.gathered, self.times, strict=False):
            assert isinstance(event, HeatDrifted)
            if (word := collapse(self.state, event.change(self.before))) != spells[-1][0]:
                spells.append((word, time))
        return spells[1:]

    @property
    def since(self) -> str:
        """Ends a line that tells of a collapse or a waking, if the clock has moved on from it."""
        time = spells[-1][1] if (spells := self.spells) else self.state.now
        return f", since {at_time(time).removeprefix('at ')}" if time < self.state.now else ""

    @property
    def heat(self) -> str:
        band = band_of(self.state, self.after).name
        if self.before.heat == self.after.heat:
            return f"heat stays at {self.after.heat}, {band}"
        change = f"heat {self.before.heat} → {self.after.heat}"
        return change if collapse(self.state, self.after) else f"{change}, {band}"


def shown(roll: Roll) -> str:
    """For example, "3+1 on 2d4", or for heat "7, 2 on 2d10 against insulation 5"."""
    dice, _, to_beat = roll.dice.partition(" over ")
    if faces := faces_of(roll.answer, len(sides_in(dice))):
        result = (", " if to_beat else "+").join(map(str, faces))
    elif to_beat and (hits := roll.answer.removesuffix("h")).isdecimal() and len(hits) < 10:
        result, to_beat = counted(int(hits), "hit"), ""
    else:
        result = roll.answer
    words = f"{result} on {dice}"
    if to_beat:
        words += f" against insulation {to_beat}"
    if roll.purpose.endswith("coins"):
        words += f" for {roll.purpose}"
    if roll.bonus:
        words += f", {'plus' if roll.bonus > 0 else 'minus'} {abs(roll.bonus)}"
    return f"{words}, new dice" if roll.new else words
