"""What is said of time and places."""

from collections.abc import Iterator

from gizzard.present import describe
from gizzard.present.events.description import (
    Description,
    Fold,
    no_line,
    without_dice,
)
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import Sight, by_everyone, by_the_gm, if_known
from gizzard.present.line import Line
from gizzard.present.recap_facts import Fact, Happening, News, Tallied
from gizzard.rules import events
from gizzard.rules.food.batching import spoiled_by
from gizzard.rules.food.stores import holder_name
from gizzard.rules.rulebook.model import Rulebook
from gizzard.rules.state import AMBIENTS, HOME, State, place_name
from gizzard.store.records import Entry
from gizzard.wording.grammar import counted, said_of_several

_HARSH = ("freezing", "cold", "hot", "scorching")


def _about_to_spoil(state: State, entry: Entry) -> Iterator[Line]:
    for holder, store in state.stores.items():
        for name, batches in store.items():
            if portions := spoiled_by(batches, state.dawn + 24):
                amount = describe.portions({name: portions}, state.rules.supplies)
                yield Line(f"{amount} in {holder_name(state, holder)} will spoil tonight", "note")


@Description(events.TimePassed, seen=by_everyone, tone="heading", closing=_about_to_spoil)
def _time_passed(moment: Moment[events.TimePassed]) -> str:
    clock, hours = describe.clock(moment.state), moment.state.now - moment.was.now
    return clock if hours == 24 else f"{clock} ({describe.duration(hours)} later)"


@Description(events.WaitRolled, seen=by_everyone, with_dice=True, disguise=without_dice)
def _wait_rolled(moment: Moment[events.WaitRolled]) -> str:
    length = counted(moment.event.total, moment.event.unit.removesuffix("s"))
    return f"The wait lasts {length}"


Description(events.Weathered, no_line, seen=by_the_gm)


def _how_to_go_on(state: State, entry: Entry) -> Iterator[Line]:
    reasons = {each.why for each in entry.events if isinstance(each, events.Stopped)}
    if reasons & {"organs", "starving"}:
        remedy = "Feed or cure them" if "organs" in reasons else "See to them"
        yield Line(f"{remedy}, or pass time with 'force' to let it run its course", "note")


def _trouble(event: events.Stopped, rules: Rulebook) -> str:
    return {
        "organs": "has failing organs",
        "starving": f"is {rules.all_needs[event.need].word('empty')}",
        "dead": "has died",
        "collapse": "has collapsed",
        "hit points": "is out of hit points",
    }[event.why]


@Description(
    events.Stopped,
    seen=by_the_gm,
    tone="alarm",
    fold=lambda event, rules: Fold(
        heading=f"Stopped, as these {said_of_several(_trouble(event, rules))}"
    ),
    closing=_how_to_go_on,
)
def _stopped(moment: Moment[events.Stopped]) -> str:
    state = moment.state
    when = f"on day {state.day}" if state.now == state.dawn else describe.at_time(state.now)
    return f"Stopped {when}: {moment.name} {_trouble(moment.event, moment.state.rules)}"


def _climate(event: events.AmbientSet, everywhere: str = "") -> str:
    where = f" at {place_name(event.place)}" if event.place else everywhere
    return describe.climate(event.level, event.night) + where


def _weather(moment: Moment[events.AmbientSet]) -> list[Fact]:
    """Only harsh weather is news, and only as it sets in."""
    event, was = moment.event, moment.was
    place = event.place or HOME
    levels = [event.level] if event.night is None else [event.level, event.night]
    facts: list[Fact] = [Tallied("ambient", amount=level) for level in levels if place == HOME]
    is_new = (was.places.get(place), was.nights.get(place)) != (event.level, event.night)
    if is_new and any(AMBIENTS[level] in _HARSH for level in levels):
        facts.append(News(f"It turns {_climate(event)}.", kind="weather"))
    return facts


def _going_to(place: str) -> str:
    return "comes back to the party" if place == HOME else f"goes to {place_name(place)}"


def _journey(moment: Moment[events.Moved]) -> Happening | None:
    was, now = moment.before.place, moment.after.place
    words = f"comes back from {place_name(was)}" if now == HOME else f"goes to {place_name(now)}"
    return Happening(words, topic="place") if was != now else None


def _someone_is_there(sight: Sight, event: events.AmbientSet) -> bool:
    there = (who for who, each in sight.state.characters.items() if each.place == event.place)
    return event.place in ("", HOME) or any(map(sight.knows, there))


def _nights_ended(moment: Moment[events.AmbientSet]) -> Iterator[Line]:
    if len(moment.state.nights) < len(moment.was.nights):
        yield Line("Nights are now the same as days", "note")


Description(
    events.AmbientSet,
    lambda moment: f"It is {_climate(moment.event, ' everywhere')}",
    seen=_someone_is_there,
    fold=lambda event, _: Fold(topic=f"ambient {event.place}"),
    recap=_weather,
    more=_nights_ended,
)


@Description(
    events.Moved,
    seen=if_known,
    fold=lambda event, _: Fold(_going_to(event.place)),
    recap=_journey,
)
def _moved(moment: Moment[events.Moved]) -> str:
    place = moment.event.place
    if moment.before.place == place:
        return f"{moment.name} stays at {place_name(place)}"
    was, now = map(moment.state.ambient_at, (moment.before.place, place))
    air = f", where it is {describe.ambient_name(now)}" if now != was else ""
    return f"{moment.name} {_going_to(place)}{air}"


@Description(events.Basked, seen=if_known, fold=Fold("moves into sun or shade"))
def _basked(moment: Moment[events.Basked]) -> str:
    by, ambient = moment.event.by, describe.ambient_name(moment.state.ambient(moment.after))
    doing = "basks" if by > 0 else "takes shade" if by else "leaves the sun or shade"
    return f"{moment.name} {doing}, so it is {ambient} for them"


@Description(events.Rolled, seen=by_the_gm, tone="note", with_dice=True)
def _rolled(moment: Moment[events.Rolled]) -> str:
    total, reason = moment.event.total, moment.event.reason
    label = f"The roll for {reason}" if reason else "The roll"
    return f"{label} is {describe.number(total)}"
