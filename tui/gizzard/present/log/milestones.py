"""The turning points of a campaign, for the replay's timeline and for "previously"."""

from collections.abc import Iterator

from gizzard.campaign.outline import Kind, Milestone
from gizzard.campaign.timeline import Timeline
from gizzard.present import describe
from gizzard.present.events.stages import stage_change
from gizzard.present.line import Line
from gizzard.present.panels.overview import MANY, summary
from gizzard.rules import events
from gizzard.rules.heat import collapse, ranks_of
from gizzard.rules.state import Character, State

_FURTHEST_BACK = 5_000  # This counts events.
_PREVIOUSLY = 4


def milestones(
    timeline: Timeline, first: int, last: int, past_tense: bool = False
) -> Iterator[Milestone]:
    dies, is_now = ("died", "was") if past_tense else ("dies", "is")
    state = timeline.state_at(first - 1)
    characters = state.characters
    for position, entry in enumerate(timeline.entries[first - 1 : last], first):
        for event in entry.events:
            before = characters.get(event.who) if isinstance(event, events.Personal) else None
            event.apply(state)
            if isinstance(event, events.ChapterBegan):
                yield Milestone(position, state.day, "chapter", "", describe.chapter(state))
            elif before and isinstance(event, events.Died):
                yield Milestone(position, state.day, "death", before.id, f"{before.name} {dies}")
            elif before and isinstance(event, events.LevelChange | events.HeatChange):
                change = stage_change(state, event, before, characters[before.id])
                if change and change.tone == "alarm":
                    kind: Kind = "collapse" if isinstance(event, events.HeatChange) else "starving"
                    text = f"{before.name} {is_now} {change.word}"
                    yield Milestone(position, state.day, kind, before.id, text)


def _troubles(state: State, character: Character) -> list[str]:
    is_awake = character.reptile and character.present and not collapse(state, character)
    heat = [describe.heat(state, character)] if is_awake and ranks_of(state, character) < 0 else []
    return describe.troubles(state, character) + heat


def previously(timeline: Timeline) -> list[Line]:
    """The last night's milestones, and what still afflicts whom."""
    state, first, budget = timeline.state, len(timeline) + 1, _FURTHEST_BACK
    title = ""
    while first > 1 and budget > 0:
        first -= 1
        happened = timeline.entries[first - 1].events
        budget -= len(happened)
        began = any(isinstance(each, events.ChapterBegan) for each in happened)
        # A chapter with nothing in it yet is tonight, not last night.
        if began and first < len(timeline):
            title = f" ({describe.chapter(timeline.state_at(first))})"
            break
    passed = milestones(timeline, first, len(timeline), past_tense=True)
    found = [each for each in passed if each.who]
    told = "; ".join(f"{each.text} on day {each.day}" for each in found[-_PREVIOUSLY:])
    troubled = {each: _troubles(state, each) for each in state.characters.values()}
    notes = [
        Line(f"{each.name}: {', '.join(troubles)}", "note", each.id)
        for each, troubles in troubled.items()
        if troubles
    ]
    lines = [Line(f"Last time you played{title}: {told}", "heading")] if told else []
    if notes:
        lines.append(Line("How the party stands as you come back:", "heading"))
    return lines + (notes if len(notes) <= MANY else [Line(summary(state), "note")])
