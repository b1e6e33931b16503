"""What the Log tab's four views share: the row that names them, and a place in the log."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual.content import Content

from gizzard.campaign.campaign import Campaign
from gizzard.language.words import number_within
from gizzard.present.log.kept_lines import LogCache
from gizzard.present.log.search import find
from gizzard.ui.flows.questions import Ask, insist
from gizzard.ui.screens.base import GizzardScreen
from gizzard.ui.screens.playing import Session
from gizzard.ui.widgets.frame import view_titles
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.styles import DIM, KEY, clickable, spread, text

VIEWS = {"log": "Entries", "replay": "Replay", "chart": "Chart", "recap": "Recap"}
"""Each view's title, by the name of its table of keys."""


@dataclass
class History:
    """What one view hands on to the next."""

    campaign: Campaign
    log: LogCache
    position: int
    session: Session | None  # `gizzard replay` has none, and so can change nothing.
    view_named: Callable[[str, "History"], "LogTab"]
    sought: str = ""


class LogTab(GizzardScreen):
    TAB = "log"
    FIRST_POSITION = 0  # This is the start of the campaign, before any entry.
    SEARCH_STEP = 1

    def __init__(self, history: History) -> None:
        super().__init__()
        self.history, self.timeline = history, history.log.timeline
        self.views_row = LineView(classes="bar")
        self.following = ""  # Only what concerns this character is shown and searched.

    def draw_views(self, aside: Content) -> None:
        titles = view_titles(VIEWS, self.KEYS)
        hint = text(" ", (self.key_for("next_view"), KEY), (" for the next", DIM))
        left, width = text(" ", titles, clickable(hint, "next_view")), self.room.width
        aside = aside.truncate(max(1, width - left.cell_length - 2), ellipsis=True)
        self.views_row.show([spread(left, aside + " ", width)])

    async def action_view(self, name: str) -> None:
        if name == self.KEYS:
            return
        # `gizzard replay` starts on the replay, which stays beneath the other views.
        if len(self.app.screen_stack) == 1:
            await self.app.push_screen(self.history.view_named(name, self.history))
        elif name == "replay" and self.history.session is None:
            await self.app.pop_screen()
        else:
            await self.app.switch_screen(self.history.view_named(name, self.history))

    async def action_next_view(self) -> None:
        names = [*VIEWS]
        await self.action_view(names[(names.index(self.KEYS) + 1) % len(names)])

    async def action_entries(self) -> None:
        await self.action_view("log")

    async def action_replay(self) -> None:
        await self.action_view("replay")

    async def action_charts(self) -> None:
        await self.action_view("chart")

    async def action_recap(self) -> None:
        await self.action_view("recap")

    @property
    def position(self) -> int:
        """It is kept within the log, which an undo or a script may have shortened."""
        return min(len(self.timeline), max(self.FIRST_POSITION, self.history.position))

    def action_jump(self, position: int) -> None:
        self.history.position = position

    def action_first(self) -> None:
        self.action_jump(1)

    def action_last(self) -> None:
        self.action_jump(len(self.timeline))

    async def action_go_to(self) -> None:
        lowest, highest = min(self.FIRST_POSITION, len(self.timeline)), len(self.timeline)
        asking = insist(
            lambda: Ask("Go to entry:", f"Type a number from {lowest} to {highest:,}."),
            lambda typed: number_within("The entry", typed.strip(), lowest, highest),
        )
        number = await self.run_flow(asking)
        self.action_jump(self.timeline.position(number) if number else 0)

    async def action_search(self) -> None:
        hint = "Type any words from the log, such as a name or a food."
        self.history.sought = await self.ask(Ask("Search for:", hint))
        await self.action_find_next()

    async def action_find_next(self) -> None:
        search = partial(find, self.timeline, self.history.sought)
        found = await self.work(partial(search, self.position, self.SEARCH_STEP, self.following))
        self.action_jump(found)
