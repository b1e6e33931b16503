"""Tells the players of passing time in a way that shows no trace of secret plans.

Before a plan happens, the rules record the clock, body heat and the effects that are running out,
and they stop keeping the repeats of other plans as one event. A plan about someone hidden would
therefore show as a break in the log. This puts together again what such a plan takes apart.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from gizzard.present.events import DESCRIPTIONS
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import Sight
from gizzard.present.log.endings import when_it_ran_out
from gizzard.rules import events
from gizzard.rules.state import State


def repeats_joined(sight: Sight, moments: Iterable[Moment[Any]]) -> Iterator[Moment[Any]]:
    """Keeps repeats as one for as long as the players see nothing else happen."""
    repeats: dict[object, Moment[Any]] = {}
    for moment in map(_after_the_first_hour, moments):
        event = moment.event
        if isinstance(event, events.TimePassed):
            ends_them = sight.totals and event.now % 24 == 0  # The recap dates each day's.
        elif _is_a_record(moment) or not DESCRIPTIONS[type(event)].seen(sight, event):
            ends_them = False
        elif event.subject() is None or moment.rolls:
            ends_them = True
        else:
            yield from _join(repeats, moment)
            continue
        if ends_them:
            yield from repeats.values()
            repeats = {}
        yield moment
    yield from repeats.values()


def without_breaks(sight: Sight, moments: Iterable[Moment[Any]]) -> Iterator[Moment[Any]]:
    """For the log, which also gives the time only where it must, and the records at the end."""
    state, records = sight.state, list[Moment[Any]]()
    time_told = state.now
    for moment in repeats_joined(sight, moments):
        event = moment.event
        if ended := when_it_ran_out(moment):
            records.append(moment._replace(event=replace(event, at=ended)))
        elif isinstance(event, events.HeatDrifted):
            records.append(moment)
        elif not (isinstance(event, events.TimePassed) or _is_what_is_left(event)):
            is_seen = DESCRIPTIONS[type(event)].seen(sight, event)
            if state.now != time_told and is_seen and _comes_with_a_time(event):
                yield _time_passing(state, time_told)
                time_told = state.now
            yield moment
    if state.now != time_told:
        yield _time_passing(state, time_told)
    yield from sorted(records, key=_order_of_records)


def _after_the_first_hour(moment: Moment[Any]) -> Moment[Any]:
    """The recap takes what is stocked at hour 0 for set-up.

    A plan that only stocks something leaves the clock unrecorded, so it would still seem to be
    hour 0 unless a secret plan had come first.
    """
    if moment.state.now or not isinstance(moment.event, events.Stocked):
        return moment
    return moment._replace(state=replace(moment.state, now=1))


def _is_a_record(moment: Moment[Any]) -> bool:
    """Whether the event only notes what the hours have done."""
    is_heat = isinstance(moment.event, events.HeatDrifted)
    return is_heat or _is_what_is_left(moment.event) or bool(when_it_ran_out(moment))


def _is_what_is_left(event: events.Event) -> bool:
    """A character's card says how long an effect has left."""
    return isinstance(event, events.Affected) and event.running


def _order_of_records(moment: Moment[Any]) -> tuple[int, str, str]:
    return (
        getattr(moment.event, "at", moment.state.now),
        moment.name,
        getattr(moment.event, "of", ""),
    )


def _join(repeats: dict[object, Moment[Any]], moment: Moment[Any]) -> Iterator[Moment[Any]]:
    """Keeps the moment as one with any earlier one of its kind.

    An earlier one with another cause is given back, or each would be told with the other's damage.
    """
    event = moment.event
    kind = type(event), event.subject(), getattr(event, "place", "")
    moment = moment._replace(state=moment.state.copy())
    if (first := repeats.get(kind)) and getattr(first.event, "by", "") != getattr(event, "by", ""):
        yield repeats.pop(kind)
    elif first:
        event = event.joined_to(first.event)
        moment = moment._replace(event=event, before=first.before, was=first.was)
    repeats[kind] = moment


def _comes_with_a_time(event: events.Event) -> bool:
    """Whether the clock is recorded just before this event, with or without secret plans."""
    if isinstance(event, events.Spent):
        return event.on != "table"
    return isinstance(event, events.Announced | events.Ate | events.WentWithout)


def _time_passing(state: State, since: int) -> Moment[events.TimePassed]:
    return Moment(events.TimePassed(state.now), state, (), replace(state, now=since))
