"""What a recap says. `markdown` and `html` set it out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gizzard.campaign.timeline import Timeline
from gizzard.present import describe
from gizzard.present.log_lines import Line, narrated
from gizzard.present.milestones import chapter_start
from gizzard.present.players import Audience
from gizzard.present.series import CHART_POINTS, Series, sample
from gizzard.progress import report
from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.state import Character, State

_POINTS_A_CHAPTER = 3_000  # A large roster shares these, which keeps the page a sensible size.
_ROUTINE = (events.Stopped, events.RankRead, events.PassedOver, events.Starved)
_NEWS = (
    events.Added,
    events.Removed,
    events.Noted,
    events.Moved,
    events.AmbientSet,
    events.Flagged,
    events.Renamed,
)


class Chapter(NamedTuple):
    title: str
    days: str
    happenings: list[tuple[int, Line]]  # With the day of each.
    standing: dict[str, tuple[str, str]]  # Name and condition at the chapter's end, by id.
    larder: str
    series: dict[str, Series]


def chapters(timeline: Timeline, only: int | None, gm: bool, charts: bool) -> list[Chapter]:
    last = timeline.state.chapter
    if only is not None and not 0 <= only <= last:
        instead = (
            f"Pick one from 1 to {last}, or 'last'" if last else "The 'chapter' command starts one"
        )
        raise Refusal(f"There is no chapter {only}. {instead}.")
    audience = Audience(timeline)
    view: Callable[[State], State] = State.copy if gm else audience.view
    tell = partial(narrated, timeline) if gm else audience.narrated
    written = []
    for number in range(last + 1) if only is None else [only]:
        first = max(1, chapter_start(timeline, number))
        final = chapter_start(timeline, number + 1) - 1
        if final < first and last and only is None:
            continue
        opening, closing = timeline.state_at(first - 1), view(timeline.state_at(final))
        day, happenings = opening.day, []
        for entry, lines in tell(first, final):
            for line in lines:
                if isinstance(line.event, events.TimePassed):
                    day = line.event.now // 24 + 1
                elif _worth_telling(line):
                    happenings.append((day, line))
            report("Writing the recap", entry.n / len(timeline))
        points = min(CHART_POINTS, _POINTS_A_CHAPTER // max(1, len(closing.characters)))
        written.append(
            Chapter(
                describe.chapter(closing) if number else "Prologue" if last else "The story so far",
                f"Day {day}" if day == opening.day else f"Days {opening.day} to {day}",
                happenings,
                {who: _standing(closing, each) for who, each in closing.characters.items()},
                describe.larder(closing),
                sample(timeline, first - 1, final, points, view) if charts else {},
            )
        )
    return written


def _standing(state: State, character: Character) -> tuple[str, str]:
    return character.name, ", ".join(describe.introduction(state, character)) or "Well"


def _worth_telling(line: Line) -> bool:
    if isinstance(line.event, _ROUTINE):
        return False
    return line.loud or line.tone == "good" or isinstance(line.event, _NEWS)
