"""An entry's events as lines of the log, with the working shown."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gizzard.campaign.timeline import Timeline
from gizzard.present import describe, phrases
from gizzard.present.stage_changes import Tone, alerts, rule_alerts, stage_change
from gizzard.rules import events
from gizzard.rules.fight import active
from gizzard.rules.state import Character, State
from gizzard.store.records import STRUCK, Entry, Roll

_MAY_RAISE_ALERTS = (
    events.Added, events.Overridden, events.Flagged, events.Bruised, events.Drained,
    events.Weakened, events.OrgansFailing,
)  # fmt: skip


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"
    who: str = ""
    event: events.Event | None = None
    name: str = ""  # Of `who`, at the time.
    stage: str = ""  # The stage of hunger or of consciousness that this brought them to.

    @property
    def loud(self) -> bool:
        return self.tone in ("warn", "alarm")


def narrate(state: State, entry: Entry) -> list[Line]:
    """Advances `state`, the caller's own copy of the state before the entry, past it."""
    if entry.void:
        why = "Struck" if entry.void == STRUCK else f"Void ({entry.void})"
        return [Line(f"{why}: {entry.command}".removesuffix(": "), "quiet")]
    rolls: dict[int, list[Roll]] = defaultdict(list)
    for roll in entry.dice:
        rolls[roll.event].append(roll)
    lines: list[Line] = []
    turn = active(state)
    for index, event in enumerate(entry.events):
        if isinstance(event, events.Personal):
            lines += _personal(state, event, rolls.get(index, ()))
        else:
            lines += _general(state, event, rolls.get(index, ()))
    if state.fight and entry.events and isinstance(entry.events[0], events.JoinedFight):
        names = (state.characters[who].name for who in state.fight.order if who in state.characters)
        lines.insert(0, Line(f"Turn order: {', '.join(names)}", event=entry.events[0]))
    if not (entry.events and isinstance(entry.events[-1], events.TurnBegan)):
        lines += new_turn(turn, state)
    return lines + [Line(f"Void in part: {why}", "quiet") for why in entry.left_out]


def new_turn(before: tuple[Character, int] | None, state: State) -> list[Line]:
    """Says whose turn it is, if that has changed without anyone ending theirs."""
    turn = active(state)
    if turn is None or (before and (before[0].id, before[1]) == (turn[0].id, turn[1])):
        return []
    return [Line(f"{turn[0].name}'s turn, round {turn[1]}", "heading", turn[0].id)]


def _personal(state: State, event: events.Personal, rolls: Sequence[Roll]) -> Iterator[Line]:
    before = state.characters.get(event.who)
    event.apply(state)
    after = state.characters.get(event.who) or before
    assert after is not None
    text, tone = phrases.personal(phrases.Moment(state, before or after, after, rolls), event)
    change = stage_change(state, event, before, after) if before else None
    if change:
        yield Line(f"{text}, {change.word}", change.tone, event.who, event, after.name, change.word)
    elif text:
        yield Line(text, tone, event.who, event, after.name)
    if isinstance(event, _MAY_RAISE_ALERTS):
        for alert in alerts(state, before, after):
            yield Line(f"{after.name} {alert}", "warn", event.who, name=after.name)


def _general(state: State, event: events.Event, rolls: Sequence[Roll]) -> Iterator[Line]:
    before = state.copy() if isinstance(event, events.RuleChanged) else state
    now = state.now
    event.apply(state)
    if isinstance(event, events.TimePassed):
        passed = f" ({describe.duration(state.now - now)} later)" * (state.now - now != 24)
        yield Line(describe.clock(state) + passed, "heading", event=event)
    else:
        yield Line(*phrases.general(state, event, rolls), event=event)
    for character in state.characters.values() if before is not state else ():
        said = set(rule_alerts(before, character))
        for alert in rule_alerts(state, character):
            if alert not in said:
                yield Line(f"{character.name} {alert}", "warn", character.id)


def narrated(timeline: Timeline, first: int, last: int) -> Iterator[tuple[Entry, list[Line]]]:
    state = timeline.state_at(first - 1)
    for entry in timeline.entries[first - 1 : last]:
        yield entry, narrate(state, entry)


def headed(entry: Entry) -> str:
    """The command, and whether it stands as it was first played."""
    return entry.command + (
        " (amended)" if entry.amended else " (inserted)" * (entry.after is not None)
    )
