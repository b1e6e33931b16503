"""The turning points of a campaign, for the replay's timeline and for "previously"."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple

from gizzard.campaign.timeline import Timeline
from gizzard.present import describe
from gizzard.present.log_lines import Line
from gizzard.rules import events
from gizzard.rules.heat import collapse

Kind = Literal["chapter", "starving", "collapse", "death"]

_LOOK_BACK_EVENTS = 5_000
_PREVIOUSLY = 4


class Milestone(NamedTuple):
    position: int
    day: int
    kind: Kind
    who: str
    text: str


def milestones(timeline: Timeline, first: int, last: int) -> Iterator[Milestone]:
    state = timeline.state_at(first - 1)
    characters = state.characters
    for position, entry in enumerate(timeline.entries[first - 1 : last], first):
        for event in entry.events:
            kind: Kind
            if isinstance(event, events.CalorieChange):
                fell = event.calories <= 0 < characters[event.who].calories
                kind, what = "starving", "is Starving" if fell else ""
                event.apply(state)
            elif isinstance(event, events.HeatChange):
                was = collapse(state, characters[event.who])
                event.apply(state)
                now = collapse(state, characters[event.who])
                converted = isinstance(event, events.HeatSet) and event.converted
                kind, what = (
                    "collapse",
                    f"is {now}" if now not in ("", was) and not converted else "",
                )
            else:
                event.apply(state)
                if isinstance(event, events.ChapterBegan):
                    yield Milestone(position, state.day, "chapter", "", describe.chapter(state))
                if not isinstance(event, events.Died):
                    continue
                kind, what = "death", "dies"
            if what:
                text = f"{characters[event.who].name} {what}"
                yield Milestone(position, state.day, kind, event.who, text)


def chapter_start(timeline: Timeline, chapter: int) -> int:
    """The entry that begins a chapter: 0 for the time before any, and past the end for none."""
    entries = range(len(timeline) + 1)
    return bisect_left(entries, chapter, key=lambda n: timeline.state_at(n).chapter)


def day_start(timeline: Timeline, day: int) -> int:
    return bisect_left(range(len(timeline) + 1), day, key=lambda n: timeline.state_at(n).day)


def previously(timeline: Timeline) -> list[Line]:
    """The last night's milestones, and what still afflicts whom."""
    state, first, budget = timeline.state, len(timeline) + 1, _LOOK_BACK_EVENTS
    title = ""
    while first > 1 and budget > 0:
        first -= 1
        happened = timeline.entries[first - 1].events
        budget -= len(happened)
        # A chapter with nothing in it yet is tonight, not last night.
        if first < len(timeline) and happened and isinstance(happened[0], events.ChapterBegan):
            title = f" ({describe.chapter(timeline.state_at(first))})"
            break
    found = [each for each in milestones(timeline, first, len(timeline)) if each.who]
    told = "; ".join(f"day {each.day}, {each.text}" for each in found[-_PREVIOUSLY:])
    lines = [Line(f"Previously{title}: {told or 'no turning points'}", "heading")]
    for character in state.characters.values():
        if troubles := describe.troubles(state, character):
            lines.append(Line(f"{character.name}: {', '.join(troubles)}", "note", character.id))
    return lines
