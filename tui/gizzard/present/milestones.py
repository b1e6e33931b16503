"""The turning points of a campaign, for the replay's timeline and for "previously"."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gizzard.campaign.timeline import Follower, Timeline
from gizzard.present import describe
from gizzard.present.log_lines import Line
from gizzard.present.overview import MANY, summary
from gizzard.present.stage_changes import stage_change
from gizzard.rules import events

Kind = Literal["chapter", "starving", "collapse", "death"]

_EVENTS_AT_A_TIME = 5_000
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
            before = characters.get(event.who) if isinstance(event, events.Personal) else None
            event.apply(state)
            if isinstance(event, events.ChapterBegan):
                yield Milestone(position, state.day, "chapter", "", describe.chapter(state))
            elif before and isinstance(event, events.Died):
                yield Milestone(position, state.day, "death", before.id, f"{before.name} dies")
            elif before and isinstance(event, events.LevelChange | events.HeatChange):
                change = stage_change(state, event, before, characters[before.id])
                if change and change.tone == "alarm":
                    kind: Kind = "collapse" if isinstance(event, events.HeatChange) else "starving"
                    text = f"{before.name} is {change.word}"
                    yield Milestone(position, state.day, kind, before.id, text)


class MilestoneScan:
    """Finds a campaign's milestones a stretch at a time, so that no key waits for them all."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._follower = timeline, Follower(timeline)
        self._surveyed = 0
        self.found: tuple[Milestone, ...] = ()

    def go_on(self) -> bool:
        """Whether there was anything left to look at."""
        timeline = self._timeline
        first = last = self._follower.unchanged(self._surveyed)
        if first == self._surveyed == len(timeline):
            return False
        budget = _EVENTS_AT_A_TIME
        while budget > 0 and last < len(timeline):
            budget -= len(timeline.entries[last].events) + 1
            last += 1
        kept = (each for each in self.found if each.position <= first)
        self.found, self._surveyed = (*kept, *milestones(timeline, first + 1, last)), last
        return True


def previously(timeline: Timeline) -> list[Line]:
    """The last night's milestones, and what still afflicts whom."""
    state, first, budget = timeline.state, len(timeline) + 1, _EVENTS_AT_A_TIME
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
    troubled = {each: describe.troubles(state, each) for each in state.characters.values()}
    notes = [
        Line(f"{each.name}: {', '.join(troubles)}", "note", each.id)
        for each, troubles in troubled.items()
        if troubles
    ]
    heading = [Line(f"Previously{title}: {told}".rstrip(), "heading")] if told or notes else []
    return heading + (notes if len(notes) <= MANY else [Line(summary(state), "note")])
