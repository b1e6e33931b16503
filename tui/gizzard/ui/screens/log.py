"""The Log tab's Entries view: a list of what happened, from which any of it is put right."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content

from gizzard.campaign.proposal import Proposal
from gizzard.present import describe
from gizzard.present.line import Line
from gizzard.present.log.folding import folded
from gizzard.present.outcome import preview
from gizzard.refusal import Refusal
from gizzard.store.records import STRUCK, Entry
from gizzard.ui import keys
from gizzard.ui.flows import corrections, wrong_numbers
from gizzard.ui.flows.offers import in_place_of
from gizzard.ui.flows.questions import Abandoned, Option, Pick
from gizzard.ui.flows.table_dice import TableDice
from gizzard.ui.screens import playing
from gizzard.ui.screens.cursor import CursorScreen
from gizzard.ui.screens.log_tab import History, LogTab
from gizzard.ui.widgets.entry_list import EntryList
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.log_view import rows_of
from gizzard.ui.widgets.styles import DIM, text

_SIDE_BY_SIDE = 150  # From this width on, an entry is shown beside the list and not under it.
_PREVIEW_STEP, _DETAIL_STEP = 10, 5  # A key scrolls by this many rows.
_EMPTY = "Nothing has happened yet. Whatever you do on the Board will be listed here."
_DECIDING = [
    Option("enter y", "Yes, make it", "accept"),
    Option("n", "No, leave it as it was", "decline"),
    Option("pageup left", "", "up"),
    Option("pagedown right", "", "down"),
]
_QUESTION_ROWS = 4


class LogScreen(LogTab, CursorScreen):
    KEYS = "log"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)
    FIRST_POSITION, SEARCH_STEP = 1, -1

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._preview: list[Line] = []
        self._detailed: object = None
        self._entries = EntryList(history.log, lambda: self.host.long_work.running)
        self._details = LineView(id="details", classes="scrolling")
        self._body = Container(self._entries, self._details)

    def compose_body(self) -> ComposeResult:
        yield from (self.views_row, self._body)

    @property
    def _entry(self) -> Entry:
        if not self.position:
            raise Refusal(_EMPTY)
        return self.timeline.entries[self.position - 1]

    @property
    def _session(self) -> playing.Session:
        if self.history.session is None:
            raise Refusal("A replay changes nothing. Open the campaign itself to put it right.")
        return self.history.session

    def offered(self) -> dict[str, str]:
        labels = super().offered()
        if not self.position or self.history.session is None:
            return {name: labels[name] for name in ("search", "go_to", "help", "close")}
        if self._entry.void == STRUCK:
            labels["strike"] = in_place_of(labels["strike"], "restore")
        return labels

    async def draw_body(self) -> None:
        width, height = self.room.width, self.room.height - 1
        self._entries.display = listing = bool(self.position) and not self._preview
        wide = listing and width >= _SIDE_BY_SIDE
        list_width, list_height = (width // 2, height) if wide else (width, height * 3 // 5)
        self._body.set_class(wide, "-beside")
        self._entries.styles.width, self._entries.styles.height = list_width, list_height
        if listing:
            self._entries.show_entries(self.position, list_width - 1, list_height)
        self._draw_details(width - list_width - 1 if wide else width)
        hidden_rows = len(self._details.lines) + 1 - height
        if listing and not wide:
            hidden_rows += list_height
        more = "PgDn shows more" if self._preview else f"Press {self.key_for('right')} to read on"
        self.draw_views(text((more if hidden_rows > 0 else "", DIM)))

    def _draw_details(self, width: int) -> None:
        shown = (self._preview, self.position, self.timeline.version, width)
        if shown != self._detailed:
            self._detailed = shown
            title, lines = self._title_and_details()
            self._details.border_title = text(f" {title} ")
            # Blank rows let a preview's last lines be scrolled out from under the question.
            blank = [Content()] * (_QUESTION_ROWS if self._preview else 0)
            self._details.show([*rows_of(lines, width - 1), *blank])
            self._details.jump_to(0)

    def _title_and_details(self) -> tuple[str, list[Line]]:
        if self._preview:
            return "What would change", self._preview
        if not self.position:
            return "The log", [Line(_EMPTY)]
        entry, lines = self._entry, self.history.log[self.position]
        if in_short := folded(lines):
            lines = [*in_short, Line(""), Line("In full:", "quiet"), *lines]
        when = describe.clock(self.timeline.state_at(self.position - 1))
        return f"Entry {entry.n} · {when}", lines

    # Correcting

    async def action_menu(self) -> None:
        menu = corrections.what_can_be_done(
            self._session.log.timeline, self._entry, self.host.keymap
        )
        await self.run_action(await self.ask(menu))

    async def action_roll(self) -> None:
        flow = wrong_numbers.other_number(self._session.log.timeline, self._entry)
        await self._correct(await self.run_flow(flow))

    async def action_who(self) -> None:
        flow = corrections.other_character(self._session.log.timeline, self._entry)
        await self._correct(await self.run_flow(flow))

    async def action_edit(self) -> None:
        entry, aim = self._entry, self._session.selection
        flow = corrections.replacement(self.timeline, entry, aim, self.host.keymap)
        if not (lines := await self.run_flow(flow)):
            await self.action_retype()
            return
        await self._insert_all(self.position - 1, lines[:-1])
        await self._correct(f"amend {entry.n} {lines[-1]}")

    async def action_retype(self) -> None:
        entry, game = self._entry, self._session.game
        ask = corrections.rewording(self.timeline, entry)
        while True:
            dice = TableDice(self.timeline, f"amend {entry.n} {await self.ask(ask)}")
            try:
                proposal = await playing.planned(self, game, dice)
            except Refusal as refusal:
                ask.error = str(refusal)
            else:
                return await self._propose(dice, proposal)

    async def action_strike(self) -> None:
        await self._correct(corrections.strike_or_restore(self._entry))

    async def action_insert(self) -> None:
        await self._insert(self.position - 1, f"before entry {self._entry.n}")

    async def action_insert_after(self) -> None:
        await self._insert(self.position, f"after entry {self._entry.n}")

    async def _insert(self, position: int, where: str) -> None:
        aim = self._session.selection
        flow = corrections.insertion(self.timeline, position, where, aim, self.host.keymap)
        await self._insert_all(position, await self.run_flow(flow))

    async def _insert_all(self, position: int, lines: list[str]) -> None:
        for after, line in enumerate(lines, position):
            await self._correct(f"insert {self.timeline.number_at(after)} {line}")

    async def _correct(self, line: str) -> None:
        dice = TableDice(self.timeline, line)
        await self._propose(dice, await playing.planned(self, self._session.game, dice))

    async def _propose(self, dice: TableDice, proposal: Proposal) -> None:
        """If a player acts meanwhile, the GM is asked again only if there is something new."""
        accepted: set[str] = set()
        while True:
            lines = await self.work(partial(preview, proposal))
            weighty = {line.text for line in lines if line.loud or line.tone in ("heading", "good")}
            if weighty - accepted:
                await self._confirm(lines)
            if await self._session.carry_out(self, proposal):
                break
            accepted, proposal = weighty, await playing.planned(self, self._session.game, dice)
        old, new, _ = proposal.revisions[0]
        self.action_jump(self.timeline.position(new.n))
        self.host.message = []
        done = "put right" if old else "added"
        self.say(f"Entry {new.n} is {done}. Press {self.key_for('undo')} to undo that.")

    async def _confirm(self, lines: list[Line]) -> None:
        self._preview = lines
        try:
            question = Pick("Make this change?", _DECIDING)
            while (answer := await self.ask(question)) in ("up", "down"):
                self._details.scroll_by(_PREVIEW_STEP if answer == "down" else -_PREVIEW_STEP)
        finally:
            self._preview = []
        if answer != "accept":
            raise Abandoned

    async def action_undo(self) -> None:
        await self._session.run(self, "undo")
        self.action_jump(self.position)

    async def action_redo(self) -> None:
        await self._session.run(self, "redo")
        self.action_jump(self.position)

    # Getting about

    def move_cursor(self, by: int) -> None:
        self.action_jump(self.position + by)

    async def action_left(self) -> None:
        await self.draw_body()
        self._details.scroll_by(-_DETAIL_STEP)

    async def action_right(self) -> None:
        await self.draw_body()
        self._details.scroll_by(_DETAIL_STEP)
