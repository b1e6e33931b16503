"""What the tabs that are lists share: some notes, and rows to choose from."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.content import Content

from gizzard.present.log.folding import folded
from gizzard.refusal import Refusal
from gizzard.ui.screens.cursor import CursorScreen
from gizzard.ui.screens.playing import Session
from gizzard.ui.widgets.choice_list import ChoiceList
from gizzard.ui.widgets.frame import TABS
from gizzard.ui.widgets.line_view import LazyLines, LineView
from gizzard.ui.widgets.styles import DIM, KEY, rule, text, wrapped

Row = TypeVar("Row")


class ListingScreen(CursorScreen, Generic[Row]):
    def __init__(self, session: Session, on_double_click: str) -> None:
        super().__init__()
        self.session, self.at = session, 0
        self._row_of_line: list[int] = []
        self._columns = LineView(classes="bar")
        self._notes, self._list = LineView(), ChoiceList(on_double_click, "rows")

    def compose_body(self) -> ComposeResult:
        yield from (self._notes, *self.compose_middle(), self._columns, self._list)

    def compose_middle(self) -> ComposeResult:
        yield from ()

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def cells(self, row: Row) -> Content:
        raise NotImplementedError

    def lines_under(self, row: Row) -> list[Content]:
        """What does not fit on the row's own line."""
        return []

    def indented(self, words: Content) -> list[Content]:
        """These words, wrapped to stand under a row."""
        return [line.pad_left(4) for line in wrapped(words, self.room.width - 7)]

    def heading_of(self, row: Row) -> str:
        """Rows that come together and share a heading are listed under it."""
        return ""

    @property
    def chosen(self) -> Row:
        if not (rows := self.rows()):
            raise Refusal("That key needs a row to act on, and nothing is listed yet.")
        return rows[min(self.at, len(rows) - 1)]

    def draw_listing(self, notes: Sequence[Content], columns: str = "", taken: int = 0) -> None:
        """`taken` is the height of what `compose_middle` adds."""
        (width, height), rows = self.room, self.rows()
        self.at = max(0, min(self.at, len(rows) - 1))
        self._show_notes(notes)
        self._columns.display = bool(columns)
        self._columns.show([text((f" {columns}", DIM))])
        lines: list[tuple[int, str | Content | None]] = []  # A heading, the row or a line under it.
        for at, row in enumerate(rows):
            if (heading := self.heading_of(row)) != (self.heading_of(rows[at - 1]) if at else ""):
                lines.append((at, heading))
            lines += ((at, each) for each in (None, *self.lines_under(row)))
        owners = self._row_of_line = [at for at, _ in lines]

        def line(number: int) -> Content:
            at, part = lines[number]
            if isinstance(part, str):
                return rule(text((part, DIM)), Content(), width - 1)
            pointer = ("▶" if at == self.at and part is None else " ", KEY)
            row = text(pointer, self.cells(rows[at]) if part is None else part)
            row = row.truncate(width - 1, ellipsis=True, pad=True)
            return row.stylize_before("on $surface") if at == self.at else row

        self._list.show(LazyLines(len(lines), line))
        first, last = bisect_left(owners, self.at), bisect_right(owners, self.at) - 1
        in_view = max(1, height - bool(columns) - len(notes) - taken)
        self._list.bring_into_view(first if first < self._list.scroll_offset.y else last, in_view)

    def draw_empty(self, headline: str, advice: str) -> None:
        words = (text((headline, "bold")), text(advice))
        lines = (line.pad_left(2) for each in words for line in wrapped(each, self.room.width - 6))
        self._show_notes([Content(), *lines])
        self._columns.display, self._row_of_line = False, []
        self._list.show([])

    def _show_notes(self, notes: Sequence[Content]) -> None:
        self._notes.styles.height = len(notes)
        self._notes.show([each.pad_left(1) for each in notes])

    async def play(self, line: str) -> None:
        """The log is out of sight here, so what came of it is said."""
        if (await self.session.run(self, line, sure=True)).record.kind == "play":
            lines = self.session.log[len(self.session.log.timeline)]
            self.host.message += (folded(lines) or lines)[-4:]

    async def action_undo(self) -> None:
        await self.play("undo")

    async def action_redo(self) -> None:
        await self.play("redo")

    async def action_next_view(self) -> None:
        names = [*TABS]
        await self.action_tab(names[(names.index(self.TAB) + 1) % len(names)])

    def action_jump(self, line: int) -> None:
        """Chooses the row that was clicked. Lines are counted from 1."""
        if self._row_of_line:
            self.at = self._row_of_line[min(line, len(self._row_of_line)) - 1]

    def move_cursor(self, by: int) -> None:
        self.at = max(0, min(len(self.rows()) - 1, self.at + by))
