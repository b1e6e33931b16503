"""The log as a list, from which an entry is amended or struck."""

from gizzard.campaign.plan import Plan
from gizzard.present.log_lines import Line, headed, narrate
from gizzard.present.outcome import outcome
from gizzard.refusal import Refusal
from gizzard.store.records import Entry
from gizzard.ui import corrections
from gizzard.ui.command_line import command_prompt
from gizzard.ui.desk import Desk
from gizzard.ui.pages.page import Page
from gizzard.ui.prompts import Flow, Option, Pick
from gizzard.ui.search import Search
from gizzard.ui.selection import Selection
from gizzard.ui.session import Session
from gizzard.ui.text import Row, fit, rule, tall, under, window
from gizzard.ui.views.log import TONES, line_rows
from gizzard.ui.views.stage import title_bar

_RETOLD = 5
_DECIDING = [
    Option("enter y", "accept", "accept"),
    Option("n", "leave it as it was", "decline"),
    Option("up", "", "up"),
    Option("down", "scroll", "down"),
]


class History(Page):
    name = "log"

    def __init__(self, session: Session, desk: Desk, aim: Selection) -> None:
        super().__init__(session)
        self._aim = aim
        self._desk, self._timeline = desk, desk.campaign.timeline
        if not self._timeline.entries:
            raise Refusal("The log is empty so far.")
        self._search = Search(session, self._timeline)
        self._at = len(self._timeline)
        self._skipped = 0  # Lines of the entry or preview scrolled past.
        self._shown = range(0)
        self._preview: list[Line] = []

    def target(self) -> str:
        return f"Entry {self._timeline.number_at(min(self._at, len(self._timeline)))}"

    @property
    def _entry(self) -> Entry:
        return self._timeline.entry(self._timeline.number_at(min(self._at, len(self._timeline))))

    def _go(self, number: int) -> None:
        self._at, self._skipped = min(len(self._timeline), max(1, number)), 0

    def _details(self, title: str, lines: list[Line], width: int, height: int) -> list[Row]:
        self._skipped = max(0, min(self._skipped, len(lines) - 1))
        rest = lines[self._skipped :]
        rows = [row for line in rest[:height] for row in line_rows(line, "", width)]
        scrolls = self._skipped or len(rows) >= height
        count: Row = [(f" from line {self._skipped + 1} of {len(lines):,} ", "dim")]
        return tall([rule(title, width, count if scrolls else []), *rows], height)

    def draw(self, width: int, height: int) -> list[Row]:
        self._at = min(self._at, len(self._timeline))
        badge = (" LOG ", "bold ground on:accent")
        top = title_bar([badge, (" Pick an entry to put right", "")], [], width)
        if self._preview:
            top = title_bar([badge, (" Nothing is changed until you accept", "")], [], width)
            return [top, *self._details("What would change", self._preview, width, height - 1)]
        if not self._at:
            return [top]
        room = (height - 1) * 3 // 5
        self._shown = window(self._at - 1, len(self._timeline), room)
        lines = self._desk.story[self._at]
        rows = [self._row(self._timeline.entries[at], width) for at in self._shown]
        details = self._details(f"{self.target()} (←→ scroll)", lines, width, height - 1 - room)
        return [top, *tall(rows, room), *details]

    def _row(self, entry: Entry, width: int) -> Row:
        position = self._timeline.position(entry.n)
        chosen, lines = position == self._at, self._desk.story[position]
        gist = next((line for line in lines if line.loud), lines[0] if lines else Line(""))
        command = headed(entry)
        row = [
            ("▶" if chosen else " ", "bold accent"),
            (f"{entry.n:>{len(str(len(self._timeline))) + 1}} ", "dim"),
            *fit([(command, "dim" if entry.void else "bold" * chosen)], width * 3 // 8),
            (" ", ""),
            (gist.text, TONES[gist.tone] or "dim"),
        ]
        return under("on:bar" if chosen else "", fit(row, width))

    def _propose(self, plan: Plan) -> Flow[None]:
        new = plan.revisions[0].new
        title, *changes = outcome(plan)
        if plan.revisions[0].old:
            before = self._timeline.state_before(new.n)
        else:
            before = self._timeline.state_after(new.after or 0)
        retold = [] if new.void else narrate(before, new)
        quoted = [line._replace(tone="quiet") for line in retold[:_RETOLD]]
        self._preview, self._skipped = [title, *quoted, *changes], 0
        try:
            while (answer := (yield Pick("Make this change?", _DECIDING))) in ("up", "down"):
                self._skipped += 1 if answer == "down" else -1
        finally:
            self._preview = []
        if answer == "accept":
            self._desk.commit(plan)
            self.session.close()
            self.session.message = [line for line in self.session.message if line.tone == "alarm"]
            undo = self.session.key_for("undo")
            done = "put right" if plan.revisions[0].old else "inserted"
            self.session.say(f"Entry {new.n} is {done} ({undo} undoes it). Back on the board.")

    def do_edit(self) -> Flow[None]:
        entry = self._entry
        state = self._timeline.state_before(entry.n)
        ask = command_prompt(f"Entry {entry.n}:", state, entry.command)
        while True:
            try:
                plan = yield from self._desk.plan(f"amend {entry.n} {(yield ask)}")
            except Refusal as refusal:
                ask.error = str(refusal)
            else:
                return (yield from self._propose(plan))

    def _correct(self, line: str) -> Flow[None]:
        yield from self._propose((yield from self._desk.plan(line)))

    def do_who(self) -> Flow[None]:
        line = yield from corrections.other_character(self._timeline, self._entry)
        yield from self._correct(line)

    def do_strike(self) -> Flow[None]:
        return self._correct(corrections.strike_or_restore(self._entry))

    def _insert(self, position: int, side: str) -> Flow[None]:
        where, keys = f"{side} entry {self._entry.n}", self.session.actions["board"]
        line = yield from corrections.insertion(self._timeline, position, where, self._aim, keys)
        yield from self._correct(line)

    def do_insert(self) -> Flow[None]:
        return self._insert(self._at - 1, "before")

    def do_insert_after(self) -> Flow[None]:
        return self._insert(self._at, "after")

    def do_undo(self) -> Flow[None]:
        yield from self._desk.run("undo")
        self._go(self._at)
        if not self._at:
            self.session.close()

    def do_redo(self) -> Flow[None]:
        yield from self._desk.run("redo")
        self._go(self._at)

    def do_replay(self) -> None:
        from gizzard.ui.pages.replay import Replay

        self.session.open(Replay(self.session, self._desk.campaign, self._at))

    def do_search(self) -> Flow[None]:
        yield from self._search.ask()
        self.do_find_next()

    def do_find_next(self) -> None:
        self._go(self._search.next(max(1, self._at), -1))

    def do_go_to(self) -> Flow[None]:
        self._go((yield from self._search.ask_position(1)))

    def do_up(self) -> None:
        self._go(self._at - 1)

    def do_down(self) -> None:
        self._go(self._at + 1)

    def do_page_up(self) -> None:
        self._go(self._at - 10)

    def do_page_down(self) -> None:
        self._go(self._at + 10)

    def do_first(self) -> None:
        self._go(1)

    def do_last(self) -> None:
        self._go(len(self._timeline))

    def do_left(self) -> None:
        self._skipped = max(0, self._skipped - 5)

    def do_right(self) -> None:
        self._skipped += 5

    def click(self, x: int, y: int) -> None:
        if 1 <= y <= len(self._shown):
            self._go(self._shown[y - 1] + 1)
