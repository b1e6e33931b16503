"""What the players may see: no note, and nothing of a hidden character."""

from collections.abc import Iterator

from msgspec.structs import replace

from gizzard.campaign.timeline import Timeline
from gizzard.present.log_lines import Line, narrate
from gizzard.rules import events
from gizzard.rules.fight import active
from gizzard.rules.state import HOME, Character, Fight, State
from gizzard.store.records import Entry

# The turn order may name a hidden fighter, an old name may be the secret, and a stop is advice.
_PRIVATE = (events.Noted, events.Renamed, events.JoinedFight, events.Stopped)


class Audience:
    """Secrets are judged both as things stood then and as they stand now."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._latest: dict[str, Character] = {}  # Everyone ever added, as last seen.
        self._seen = self._rewrites = 0
        self._catch_up()

    def _catch_up(self) -> None:
        timeline = self._timeline
        self._seen = min([self._seen, *(n - 1 for n in timeline.rewrites[self._rewrites :])])
        self._rewrites = len(timeline.rewrites)
        for position, entry in enumerate(timeline.entries[self._seen :], self._seen):
            if entry.events and isinstance(entry.events[0], events.Removed):
                self._latest |= timeline.state_at(position).characters
        self._seen = len(timeline)
        self._latest |= timeline.state.characters

    def knows(self, character: Character) -> bool:
        return not character.hidden and not self._latest.get(character.id, character).hidden

    @property
    def latest(self) -> dict[str, Character]:
        self._catch_up()
        return self._latest

    def view(self, state: State) -> State:
        self._catch_up()
        seen = state.copy()
        seen.characters = {
            who: replace(character, name=self._latest.get(who, character).name)
            for who, character in state.characters.items()
            if self.knows(character)
        }
        seen.fight = _fight_in_sight(state, seen)
        return seen

    def narrated(self, first: int, last: int) -> Iterator[tuple[Entry, list[Line]]]:
        self._catch_up()
        state = self._timeline.state_at(first - 1)
        self._rename(state)
        for entry in self._timeline.entries[first - 1 : last]:
            told = replace(entry, left_out=(), events=tuple(map(self._as_known, entry.events)))
            fighters = state.fight.order if state.fight else ()
            lines = [] if entry.void else narrate(state, told)
            yield entry, [line for line in lines if self._may_read(state, line, fighters)]

    def _rename(self, state: State) -> None:
        for who, character in state.characters.items():
            state.characters[who] = replace(character, name=self._latest.get(who, character).name)

    def _as_known(self, event: events.AnyEvent) -> events.AnyEvent:
        if isinstance(event, events.Added | events.Renamed) and event.who in self._latest:
            return replace(event, name=self._latest[event.who].name)
        return event

    def _may_read(self, state: State, line: Line, fighters: tuple[str, ...]) -> bool:
        event = line.event
        if isinstance(event, _PRIVATE):
            return False
        if isinstance(event, events.FightEnded):
            return any(
                self.knows(each) for each in state.characters.values() if each.id in fighters
            )
        if isinstance(event, events.AmbientSet) and event.place not in ("", HOME):
            there = (each for each in state.characters.values() if each.place == event.place)
            return any(map(self.knows, there))
        if not line.who:
            return True
        character = state.characters.get(line.who) or self._latest.get(line.who)
        return character is not None and self.knows(character)


def _fight_in_sight(state: State, seen: State) -> Fight | None:
    """Through a hidden fighter's turn, the marker stays with the last one whom the players saw."""
    fight, turn = state.fight, active(state)
    order = tuple(who for who in fight.order if who in seen.characters) if fight else ()
    if not (fight and order):
        return None
    if turn is None or not any(seen.characters[who].present for who in order):
        return Fight(order, 0, fight.round)
    for back in range(len(fight.order)):
        wraps, index = divmod(fight.order.index(turn[0].id) - back, len(fight.order))
        who = fight.order[index]
        if who in order and seen.characters[who].present and turn[1] + wraps > 0:
            return Fight(order, order.index(who), turn[1] + wraps)
    return None
