"""An entry's events as lines of the log. `present/events` has the words for each kind."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from gizzard.campaign.timeline import Timeline
from gizzard.present import describe
from gizzard.present.events import DESCRIPTIONS
from gizzard.present.events.food import gain_words
from gizzard.present.events.moment import Moment
from gizzard.present.events.stages import stage_change, stages_by_a_new_rule, turning_points
from gizzard.present.extras import SeenExtra
from gizzard.present.line import Line, secret_mark
from gizzard.present.log.endings import endings_on_their_day
from gizzard.present.log.heat_clock import HeatClock
from gizzard.present.recap_facts import Tallied
from gizzard.rules.events import (
    Ate,
    Event,
    HeatChange,
    Paused,
    Personal,
    RuleChanged,
    Stopped,
    Tapped,
    TimePassed,
)
from gizzard.rules.fight.turn_order import active
from gizzard.rules.state import Character, State
from gizzard.store.records import STRUCK, Entry, Roll

_LONGEST_RULEBOOK = 70

Disguise = Callable[[Moment[Any]], Moment[Any]]
"""What a reader is told of an event, in place of what really happened."""
Arrange = Callable[[Iterator[Moment[Any]]], Iterator[Moment[Any]]]
"""Puts an entry's moments into the order in which a reader is told of them."""


def narrate(
    state: State, entry: Entry, disguise: Disguise | None = None, arrange: Arrange | None = None
) -> list[Line]:
    """Advances `state`, the caller's own copy of the state before the entry, past it."""
    if entry.void:
        why = "Struck out" if entry.void == STRUCK else f"No longer counts ({entry.void})"
        command = headed(entry) if entry.by else shortened(entry.command)
        return [Line(f"{why}: {command}" if command else why, "quiet")]
    turn, lines = active(state), list[Line]()
    for moment in (arrange or _quiet_days_joined)(_moments(state, entry)):
        told = disguise(moment) if disguise else moment
        lines += _rest_of_the_meal(lines, told) if moment.same_meal else _lines(told)
    if lines and entry.by in state.characters:
        player = f"{state.characters[entry.by].name}'s player"
        lines[0] = lines[0]._replace(text=f"{player}: {lines[0].text}")
    kinds = dict.fromkeys(map(type, entry.events))
    for closing in dict.fromkeys(DESCRIPTIONS[kind].closing for kind in kinds):
        lines += closing(state, entry) if closing else ()
    unexplained = not (disguise or Stopped in kinds or Paused in kinds)
    if entry.halt and entry.kind == "revision" and unexplained:
        lines.append(Line("This stops early, as it did before the past was corrected", "quiet"))
    lines += new_turn(turn, state, for_the_gm=not disguise)
    return lines + [Line(f"This counts only in part: {why}", "quiet") for why in entry.left_out]


def facts_in(
    state: State, entry: Entry, disguise: Disguise | None = None, arrange: Arrange = iter
) -> list[Line]:
    """Like `narrate`, but each line holds a fact for the recap. The passing of time holds none."""
    lines: list[Line] = []
    for real in endings_on_their_day(arrange(_moments(state, entry, gathering=False))):
        moment = disguise(real) if disguise else real
        event, after = moment.event, moment.after
        facts = [*DESCRIPTIONS[type(event)].facts_of(moment), *turning_points(moment)]
        if after.extra:  # An extra comes into the story only in a fight.
            facts = [each for each in facts if isinstance(each, Tallied)]
        lines += (Line("", "plain", after.id, event, after.name, fact=each) for each in facts)
        if isinstance(event, TimePassed):
            lines.append(Line("", event=event))
        elif isinstance(event, RuleChanged):
            changed = stages_by_a_new_rule(moment)
            lines += (Line("", who=each.id, name=each.name, fact=fact) for each, fact in changed)
    return lines


def _gathered(events: Sequence[Event]) -> dict[int, dict[int, Event]]:
    """For each event that shares a line with others, all that share it, by their indexes.

    A line ends where a plan changes that character's heat, as the change starts from there.
    """
    lines: dict[int, dict[int, Event]] = {}
    unended: dict[str, dict[int, Event]] = defaultdict(dict)
    for index, event in enumerate(events):
        if isinstance(event, Personal) and DESCRIPTIONS[type(event)].gathered:
            lines[index] = unended[event.who]
            lines[index][index] = event
        elif isinstance(event, HeatChange | Tapped):
            unended.pop(event.who, None)
    return lines


def _moments(state: State, entry: Entry, gathering: bool = True) -> Iterator[Moment[Any]]:
    """Applies each event to the state as it goes."""
    rolls: dict[int, list[Roll]] = defaultdict(list)
    for roll in entry.dice:
        rolls[roll.event].append(roll)
    gathered = _gathered(entry.events if gathering else ())
    last_meal: Moment[Any] | None = None
    clock = HeatClock(state.now)
    for index, event in enumerate(entry.events):
        clock.follow(index, event, state)
        dice: Sequence[Roll] = rolls.get(index, ())
        if not isinstance(event, Personal):
            was = state.copy()
            event.apply(state)
            yield Moment(event, state, dice, was, entry_events=entry.events, position=index)
            continue
        alike = gathered.get(index, {})
        if alike and index != next(reversed(alike)):
            continue
        before = state.characters.get(event.who)
        event.apply(state)
        # Only a save that Gizzard did not write can name someone who is never there.
        if after := state.characters.get(event.who) or before:
            moment = Moment(
                event,
                state,
                dice,
                state,
                before or after,
                after,
                [*alike.values()],
                entry_events=entry.events,
                position=index,
                command=entry.command,
            )
            if index in clock.times:
                moment = moment._replace(times=[clock.times[at] for at in alike or [index]])
            if isinstance(event, Ate):
                last_meal = moment = moment._replace(same_meal=_is_same_meal(last_meal, moment))
            yield moment


def _quiet_days_joined(moments: Iterator[Moment[Any]]) -> Iterator[Moment[Any]]:
    """Days on which nothing happens, as in downtime, are told as one stretch."""
    stretch: Moment[Any] | None = None
    for moment in moments:
        if isinstance(moment.event, TimePassed):
            stretch = moment._replace(state=moment.state.copy(), was=(stretch or moment).was)
            continue
        if stretch:
            yield stretch
        stretch = None
        yield moment
    if stretch:
        yield stretch


def _is_same_meal(last: Moment[Ate] | None, this: Moment[Any]) -> bool:
    """A portion has an event for each need that it meets, in the order of the needs."""
    if last is None or (last.event.who, last.event.food) != (this.event.who, this.event.food):
        return False
    return last.need.slot < this.need.slot


def _rest_of_the_meal(lines: list[Line], moment: Moment[Ate]) -> list[Line]:
    """Adds a further need to the meal's line. Only a change of stage gets a line of its own."""
    meals = (at for at in reversed(range(len(lines))) if isinstance(lines[at].event, Ate))
    at = next((each for each in meals if not lines[each].follows), None)
    if at is None or isinstance(moment.after, SeenExtra):
        return []
    lines[at] = lines[at]._replace(text=f"{lines[at].text}; {gain_words(moment)}{moment.dice}")
    return [
        line._replace(text=f"{line.name} is now {line.stage}", follows=True)
        for line in _lines(moment)
        if line.stage
    ]


def _lines(moment: Moment[Any]) -> Iterator[Line]:
    event, after, rules = moment.event, moment.after, moment.state.rules
    description = DESCRIPTIONS[type(event)]
    say = (isinstance(after, SeenExtra) and description.of_an_extra) or description.line
    phrase = say(moment)
    text, tone = (phrase, description.tone) if isinstance(phrase, str) else phrase
    stage = ""
    if change := stage_change(moment.state, event, moment.before, after):
        stage, tone = change
        text = f"{text}, now {stage}{moment.since}"
    if text:
        if description.with_dice and say is description.line:
            text += moment.dice
        secret = secret_mark(after) if stage or tone in ("warn", "alarm") else ""
        yield Line(text + secret, tone, after.id, event, after.name, rules, stage)
    if description.more:
        yield from description.more(moment)


def new_turn(
    before: tuple[Character, int] | None, state: State, for_the_gm: bool = False
) -> list[Line]:
    """Says whose turn it is, if that has changed. Some of those who share it may be hidden."""
    turn = active(state)
    if turn is None or (before and (before[0].id, before[1]) == (turn[0].id, turn[1])):
        return []
    fighter, round_number = turn
    whose = describe.whose_turn(state) if for_the_gm else f"{fighter.name}'s turn"
    fact = Tallied("round", amount=round_number)
    return [Line(f"{whose}, round {round_number}", "heading", fighter.id, fact=fact)]


def narrated(timeline: Timeline, first: int, last: int) -> Iterator[tuple[Entry, list[Line]]]:
    state = timeline.state_at(first - 1)
    for entry in timeline.entries[first - 1 : last]:
        yield entry, narrate(state, entry)


def headed(entry: Entry) -> str:
    """The command, and whether it stands as it was first played."""
    text = shortened(entry.command) + (" (a player's)" if entry.by else "")
    if entry.amended:
        return f"{text} (amended)"
    return text if entry.after is None else f"{text} (inserted)"


def shortened(command: str) -> str:
    """Cuts a `rulebook` command short, because it holds the whole of its file."""
    long = command.startswith("rulebook {") and len(command) > _LONGEST_RULEBOOK
    return command[:_LONGEST_RULEBOOK] + "…" if long else command


def recapped(timeline: Timeline, first: int, last: int) -> Iterator[list[Line]]:
    """Each entry's facts for the GM's copy of the recap."""
    state = timeline.state_at(first - 1)
    for entry in timeline.entries[first - 1 : last]:
        turn = active(state)
        yield facts_in(state, entry) + new_turn(turn, state)
