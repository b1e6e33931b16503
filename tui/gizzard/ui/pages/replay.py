"""The same panels at any past entry. It never writes."""

import time
from functools import partial

from gizzard.campaign.campaign import Campaign
from gizzard.present.milestones import Milestone, chapter_start, day_start, milestones
from gizzard.present.series import CHART_POINTS, Series, sample
from gizzard.progress import tracked
from gizzard.refusal import Refusal
from gizzard.rules.events import Added, Personal
from gizzard.rules.state import State
from gizzard.ui.pages.page import Page
from gizzard.ui.prompts import Flow, Item, Menu
from gizzard.ui.search import Search
from gizzard.ui.session import Session
from gizzard.ui.text import Row
from gizzard.ui.views.log import Log, Story
from gizzard.ui.views.panel import Badges
from gizzard.ui.views.roster import Roster
from gizzard.ui.views.stage import Stage, header
from gizzard.ui.views.track import entry_at, track

_SPEEDS = (0.5, 1, 2, 5, 10, 30)  # Entries a second.
_SURVEY_EVENTS = 5_000  # Few enough that a key never waits for the survey.


class Replay(Page):
    name = "replay"

    def __init__(self, session: Session, campaign: Campaign, at: int | None = None) -> None:
        super().__init__(session)
        self._timeline = campaign.timeline
        self._log, self._roster, self._stage = Log(Story(self._timeline)), Roster(), Stage()
        self._search = Search(session, self._timeline)
        self._at = min(1, len(self._timeline)) if at is None else at
        self._only_name = ""
        self._speed, self._due = 2, 0.0  # `_due` is when autoplay next steps; 0 when paused.
        self._charts = False
        self._track_row = 1
        self._forget()

    @property
    def _only(self) -> str:
        return self._log.only

    def _forget(self) -> None:
        self._version = (len(self._timeline), len(self._timeline.rewrites))
        self._milestones: list[Milestone] = []
        self._surveyed = 0
        self._series: dict[str, Series] | None = None
        self._plots: tuple[object, list[Row]] = (None, [])

    def _go(self, number: int) -> None:
        self._at = max(0, min(len(self._timeline), number))
        touched = (
            (line.who for line in self._log.story[self._at] if line.who) if self._at else iter(())
        )
        self._roster.follow = self._only or next(touched, "")

    def target(self) -> str:
        return f"only {self._only_name}" if self._only else ""

    def draw(self, width: int, height: int) -> list[Row]:
        count = len(self._timeline)
        self._at = min(self._at, count)
        state = self._timeline.state_at(self._at)
        top = header(state, [(" REPLAY, read-only ", "bold ground on:note")], width)
        self._track_row = len(top)
        note = f"  {'playing' if self._due else 'paused'}, {_SPEEDS[self._speed]} a second"
        top += track(
            self._at, self._timeline.number_at(self._at), count, self._milestones, note, width
        )
        log = partial(self._log.draw, self._at)
        if self._charts and not Stage.side_by_side(width):
            return top + self._draw_charts(width, height - len(top))
        panels = self._draw_charts if self._charts else partial(self._panels, state)
        size = (width, height - len(top))
        return top + self._stage.draw(state, panels, log, size, self.session.covered)

    def _panels(self, state: State, width: int, height: int) -> list[Row]:
        return self._roster.draw(
            state, width, height, lambda each: Badges(targeted=each.id == self._only)
        )

    def _draw_charts(self, width: int, height: int) -> list[Row]:
        from gizzard.ui.views.history_charts import cursor, history_charts

        count = len(self._timeline)
        if self._series is None:
            self._series = sample(self._timeline, 0, count, CHART_POINTS)
        if self._plots[0] != (key := (width, height, self._only)):
            chosen = [each for who, each in self._series.items() if self._only in ("", who)]
            rows = history_charts(
                chosen, count, self._day, (width, height - 1), self.session.no_colour
            )
            self._plots = (key, rows)
        return [*self._plots[1], cursor(self._at, count, width)]

    @property
    def pause(self) -> float:
        if not self._due:
            return super().pause
        return max(0.01, min(super().pause, self._due - time.monotonic()))

    def work(self) -> tuple[bool, bool]:
        if self._version != (len(self._timeline), len(self._timeline.rewrites)):
            self._forget()
        stepped = bool(self._due) and time.monotonic() >= self._due and not self.session.prompt
        if stepped:
            before = self._at
            self._go(self._next_entry(1) or before)
            self._due = time.monotonic() + 1 / _SPEEDS[self._speed] if self._at != before else 0
        surveying = self._surveyed < len(self._timeline)
        more = surveying and self._survey()
        return stepped or (surveying and not more), more

    def _survey(self) -> bool:
        """Finds a few more milestones, and says whether any entries are left."""
        last, budget = self._surveyed, _SURVEY_EVENTS
        while budget > 0 and last < len(self._timeline):
            budget -= len(self._timeline.entries[last].events) + 1
            last += 1
        self._milestones += milestones(self._timeline, self._surveyed + 1, last)
        self._surveyed = last
        return last < len(self._timeline)

    def _next_entry(self, step: int) -> int | None:
        for number in range(self._at + step, len(self._timeline) + 1 if step > 0 else 0, step):
            happened = self._timeline.entries[number - 1].events
            if not self._only or any(
                isinstance(event, Personal) and event.who == self._only for event in happened
            ):
                return number
        return None

    def do_left(self) -> None:
        self._go(self._next_entry(-1) or 0)

    def do_right(self) -> None:
        self._go(self._next_entry(1) or self._at)

    def _day(self, at: int) -> int:
        return self._timeline.state_at(max(0, at)).day

    def do_up(self) -> None:
        self._go(day_start(self._timeline, self._day(self._at - 1)))

    def do_down(self) -> None:
        self._go(day_start(self._timeline, self._day(self._at) + 1))

    def do_chapter_back(self) -> None:
        self._go(
            chapter_start(self._timeline, self._timeline.state_at(max(0, self._at - 1)).chapter)
        )

    def do_chapter_on(self) -> None:
        self._go(chapter_start(self._timeline, self._timeline.state_at(self._at).chapter + 1))

    def do_first(self) -> None:
        self._go(1)

    def do_last(self) -> None:
        self._go(len(self._timeline))

    def do_go_to(self) -> Flow[None]:
        self._go((yield from self._search.ask_position(0)))

    def do_milestone(self) -> None:
        while True:
            ahead = (
                each
                for each in self._milestones
                if each.position > self._at and each.who and self._only in ("", each.who)
            )
            if found := next(ahead, None):
                self._go(found.position)
                self.session.say(f"Day {found.day}: {found.text}")
                return
            if self._surveyed == len(self._timeline):
                raise Refusal("There is no milestone after this entry.")
            self._survey()

    def do_search(self) -> Flow[None]:
        yield from self._search.ask()
        self.do_find_next()

    def do_find_next(self) -> None:
        self._go(self._search.next(self._at, 1, self._only))

    def do_filter(self) -> Flow[None]:
        names = {
            event.who: event.name
            for entry in tracked("Listing", self._timeline.entries)
            if entry.events and isinstance(entry.events[0], Added)
            for event in entry.events
            if isinstance(event, Added)
        } | {who: each.name for who, each in self._timeline.state.characters.items()}
        items = [Item("", "Everyone", ""), *(Item("", name, who) for who, name in names.items())]
        self._log.only = yield Menu("Follow:", items)
        self._only_name, self._roster.follow = names.get(self._only, ""), self._only

    def do_play(self) -> None:
        if not self._due and self._at == len(self._timeline):
            self._go(0)
        self._due = 0 if self._due else time.monotonic()

    def do_faster(self) -> None:
        self._speed = min(len(_SPEEDS) - 1, self._speed + 1)

    def do_slower(self) -> None:
        self._speed = max(0, self._speed - 1)

    def do_charts(self) -> None:
        self._charts = not self._charts

    def do_scroll_up(self) -> None:
        self._roster.scroll(-1)

    def do_scroll_down(self) -> None:
        self._roster.scroll(1)

    def click(self, x: int, y: int) -> None:
        if y == self._track_row:
            self._go(entry_at(x, len(self._timeline), self.session.width))

    def scroll(self, x: int, y: int, by: int) -> None:
        if y <= self._track_row + 1 or self._stage.in_log(x, y - self._track_row - 2):
            self._go(self._at + by)
        else:
            self._roster.scroll(by)
