"""The Log tab's Replay view: the board as it stood at any entry. It never writes."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.timer import Timer

from gizzard.campaign.outline import Milestone
from gizzard.present.log.positions import chapter_start, day_start
from gizzard.present.log.survey import milestones_found, survey_on, surveyed
from gizzard.present.panels.overview import in_turn_order
from gizzard.progress import report
from gizzard.refusal import Refusal
from gizzard.rules.events import Added, Personal
from gizzard.rules.state import State
from gizzard.ui import keys
from gizzard.ui.flows.questions import Item, Menu
from gizzard.ui.screens.campaign_screen import CampaignScreen
from gizzard.ui.screens.log_tab import History, LogTab
from gizzard.ui.widgets.log_view import LogWindow
from gizzard.ui.widgets.panel_grid import RosterView
from gizzard.ui.widgets.panel_text import PanelExtras
from gizzard.ui.widgets.styles import DIM, badge, clickable, text
from gizzard.ui.widgets.track import Track

_SPEEDS = (0.5, 1, 2, 5, 10, 30)  # These are in entries a second.
_SURVEY_PAUSE = 0.01
_ROWS_ABOVE = 3  # The views take one row, and the track takes two.


def _pace(speed: float) -> str:
    return f"{speed} a second" if speed >= 1 else f"1 every {round(1 / speed)} seconds"


class ReplayScreen(LogTab, CampaignScreen):
    KEYS = "replay"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._milestones_drawn: tuple[Milestone, ...] = ()
        self._following_name = ""
        self._to_bring_into_view = ""  # The next drawing brings this character into view.
        self._speed = _SPEEDS.index(2)
        self._player: Timer | None = None
        self._track = Track()

    def compose_body(self) -> ComposeResult:
        survey_on(self.timeline)
        self._surveyor = self.set_interval(_SURVEY_PAUSE, self._survey_on)
        yield from (self.views_row, self._track, self.heading, self.view)

    def _survey_on(self) -> None:
        """Finds the track's milestones a few at a time, between keys."""
        if self.host.inputs.idle:
            if not survey_on(self.timeline):
                self._surveyor.pause()
            if self._milestones_drawn != milestones_found(self.timeline):
                self.host.inputs.ask_redraw()

    def offered(self) -> dict[str, str]:
        return super().offered() | {"play": "pause" if self._player else "play"}

    async def draw_body(self) -> None:
        timeline, at, following = self.timeline, self.position, self.following
        before = timeline.state_at(at - 1) if at else None
        state, count = timeline.state_at(at), len(timeline)
        pace = f", playing {_pace(_SPEEDS[self._speed])}" if self._player else ""
        caption = f"Entry {timeline.number_at(at):,} of {count:,}{pace}"
        self._milestones_drawn = found = milestones_found(timeline)
        self._track.show_position(at, count, found, caption, self.room.width, state.rules)
        self._surveyor.resume()
        only = clickable(badge(f"Only {self._following_name}"), "filter")
        self.draw_views(only if following else text(("A replay changes nothing", DIM)))
        roster = RosterView(
            state,
            in_turn_order(state),
            lambda who: PanelExtras(targeted=who == following, for_the_gm=True),
            self._to_bring_into_view,
            selected=following,
            before=before,
        )
        window = LogWindow(self.history.log, at, following)
        self.draw_campaign(roster, window, other_rows=_ROWS_ABOVE)
        self._to_bring_into_view = ""

    # Getting about

    def action_jump(self, position: int) -> None:
        super().action_jump(position)
        lines = self.history.log[self.position] if self.position else []
        touched = next((line.who for line in lines if line.who), "")
        self._to_bring_into_view = self.following or touched

    def _next_entry(self, step: int) -> int | None:
        """The nearest position in that direction that concerns whoever is being followed."""
        end = len(self.timeline) + 1 if step > 0 else 0
        for position in range(self.position + step, end, step):
            happened = self.timeline.entries[position - 1].events
            if not self.following or any(
                isinstance(event, Personal) and event.who == self.following for event in happened
            ):
                return position
        return None

    def action_left(self) -> None:
        self.action_jump(self._next_entry(-1) or 0)

    def action_right(self) -> None:
        self.action_jump(self._next_entry(1) or self.position)

    def _state(self, entries_back: int = 0) -> State:
        return self.timeline.state_at(max(0, self.position - entries_back))

    def action_up(self) -> None:
        self.action_jump(day_start(self.timeline, self._state(entries_back=1).day))

    def action_down(self) -> None:
        self.action_jump(day_start(self.timeline, self._state().day + 1))

    def action_chapter_back(self) -> None:
        self.action_jump(chapter_start(self.timeline, self._state(entries_back=1).chapter))

    def action_chapter_on(self) -> None:
        self.action_jump(chapter_start(self.timeline, self._state().chapter + 1))

    def _next_milestone(self) -> Milestone:
        while True:
            for each in milestones_found(self.timeline):
                if each.position > self.position and each.who and self.following in ("", each.who):
                    return each
            report("Looking", surveyed(self.timeline) / max(1, len(self.timeline)))
            if not survey_on(self.timeline):
                raise Refusal("Nobody starves, collapses or dies after this entry.")

    async def action_milestone(self) -> None:
        found = await self.work(self._next_milestone)
        self.action_jump(found.position)
        self.say(f"Day {found.day}: {found.text}")

    def action_scroll_up(self) -> None:
        self.view.roster.scroll_by(-3)

    def action_scroll_down(self) -> None:
        self.view.roster.scroll_by(3)

    # Following one character

    def _everyone_ever(self) -> dict[str, str]:
        """The latest name of each character, by id, including those who have been removed."""
        names = {who: each.name for who, each in self.timeline.state_at(0).characters.items()}
        for _, entry in self.timeline.roster_changes():
            names |= {event.who: event.name for event in entry.events if isinstance(event, Added)}
        return names | {who: each.name for who, each in self.timeline.state.characters.items()}

    async def action_filter(self) -> None:
        names = await self.work(self._everyone_ever)
        items = [Item("", "Everyone", ""), *(Item("", name, who) for who, name in names.items())]
        self.following = self._to_bring_into_view = await self.ask(Menu("Follow whom?", items))
        self._following_name = names.get(self.following, "")

    def action_select(self, who: str) -> None:
        if character := self._state().characters.get(who):
            self.following = "" if who == self.following else who
            self._following_name = character.name

    # Playing

    def _set_playing(self, playing: bool) -> None:
        if self._player:
            self._player.stop()
        self._player = self.set_interval(1 / _SPEEDS[self._speed], self._step) if playing else None

    def _step(self) -> None:
        if self.host.inputs.idle and self.is_active and not self.prompt.question:
            upcoming = self._next_entry(1)
            self.action_jump(upcoming or self.position)
            if upcoming is None:
                self._set_playing(False)
            self.host.inputs.ask_redraw()

    def action_play(self) -> None:
        if not self._player and self.position == len(self.timeline):
            self.action_jump(0)
        self._set_playing(not self._player)

    def _change_speed(self, by: int) -> None:
        self._speed = max(0, min(len(_SPEEDS) - 1, self._speed + by))
        self._set_playing(bool(self._player))
        if not self._player:
            self.say(f"Entries will now play at {_pace(_SPEEDS[self._speed])}.")

    def action_faster(self) -> None:
        self._change_speed(1)

    def action_slower(self) -> None:
        self._change_speed(-1)
