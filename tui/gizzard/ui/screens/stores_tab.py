"""Who holds what food, and for how long."""

from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType
from textual.content import Content

from gizzard.odds.routine_foods import in_routines
from gizzard.odds.supplies import supplies
from gizzard.present.panels import holdings
from gizzard.present.panels.holdings import Holding, RunningOut
from gizzard.refusal import Refusal
from gizzard.ui import keys
from gizzard.ui.flows import stocking
from gizzard.ui.screens.listing import ListingScreen
from gizzard.ui.screens.playing import Session
from gizzard.ui.widgets.amount_bar import amount_bar
from gizzard.ui.widgets.styles import BAD, DIM, GOOD, WARN, cell, text, wrapped

_NEVER_SHORT = "Until a food is stocked it is not counted, so it never runs out."
_RUNS_OUT = "Runs out"
_WITH_SUPPLIES = {"Food": "What", "Portions": "How much"}
_NOBODY_EATS = "Nobody eats from the stores each day. Press {} to set rations."


class StoresScreen(ListingScreen[Holding]):
    KEYS = TAB = "stores"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, session: Session) -> None:
        super().__init__(session, "give")
        self._widths: dict[str, int] = {}
        self._ends: dict[Holding, RunningOut | None] = {}
        self._in_use = set[str]()
        self._most_portions = self._bar = 0

    def rows(self) -> list[Holding]:
        return holdings.holdings(self.session.state)

    def offered(self) -> dict[str, str]:
        needless = () if self.rows() else ("give", "take_out")
        return {name: label for name, label in super().offered().items() if name not in needless}

    async def draw_body(self) -> None:
        state, rows, width = self.session.state, self.rows(), self.room.width
        if not rows:
            advice = f"Press {self.key_for('stock')} to stock some food. {_NEVER_SHORT}"
            self.draw_empty("The stores are empty.", advice)
            return
        left = supplies(state)
        in_plans = {
            food for food in {row.food for row in rows} if holdings.is_in_a_plan(state, food)
        }
        self._in_use = {*in_routines(state), *in_plans}
        self._ends = {row: holdings.running_out(state, row, left) for row in rows}
        self._most_portions = max(row.portions for row in rows)
        words = [self._words(row) for row in rows]
        widths = self._widths = {
            head: min(width // 4, max(cell_len(head), *(cell_len(each[head]) for each in words)))
            for head in words[0]
        }
        self._bar = max(0, min(36, width - 7 - sum(widths.values()) - 2 * len(widths)))
        titles = _WITH_SUPPLIES if any(row.food in state.rules.supplies for row in rows) else {}
        heads = (
            titles.get(head, head).ljust(size + (self._bar + 1 if head == "Portions" else 0))
            for head, size in widths.items()
        )
        note = holdings.daily_draw(state) or _NOBODY_EATS.format(self.key_for("routines"))
        self.draw_listing(
            [*wrapped(text((note, "bold")), width - 2), Content()], f" {'  '.join(heads)}"
        )

    def _words(self, row: Holding) -> dict[str, str]:
        state, end = self.session.state, self._ends[row]
        if not row.portions:
            runs_out = "none left"
        elif end:
            runs_out = end.words(state)
        else:
            runs_out = "" if row.food in self._in_use else "not being used"
        return {
            "Held by": holdings.holder_label(state, row.holder),
            "Food": row.food,
            "Portions": f"{row.portions:,}",
            _RUNS_OUT: runs_out,
            "Gives": holdings.worth(state, row.food),
            "Spoils": holdings.keeping(state, row),
        }

    def cells(self, row: Holding) -> Content:
        words, widths, end = self._words(row), self._widths, self._ends[row]
        days = end.days if end else 0
        urgency = BAD if days <= 2 else WARN if days <= 7 else GOOD
        spoiling = holdings.days_kept(self.session.state, row)
        return text(
            " ",
            cell(words["Held by"], widths["Held by"] + 1, "bold"),
            cell(row.food, widths["Food"] + 1),
            (words["Portions"].rjust(widths["Portions"]), "bold" if row.portions else BAD),
            " ",
            amount_bar(row.portions, self._most_portions, self._bar, "$text-primary"),
            "  ",
            cell(words[_RUNS_OUT], widths[_RUNS_OUT] + 1, urgency if days else DIM),
            cell(words["Gives"], widths["Gives"] + 1, DIM),
            (words["Spoils"], f"bold {WARN}" if 1 in spoiling else "" if spoiling else DIM),
        )

    @property
    def _held(self) -> Holding:
        if not (row := self.chosen).portions:
            raise Refusal(f"There is no {row.food} left there.")
        return row

    async def action_give(self) -> None:
        row = self._held
        await self.play(await self.run_flow(stocking.give(self.session.target, row)))
        self.at = next((at for at, each in enumerate(self.rows()) if each[:2] == row[:2]), self.at)

    async def action_take_out(self) -> None:
        await self.play(await self.run_flow(stocking.take_out(self.session.target, self._held)))

    async def action_stock(self) -> None:
        for line in await self.run_flow(stocking.stock_somewhere(self.session.target)):
            await self.play(line)
