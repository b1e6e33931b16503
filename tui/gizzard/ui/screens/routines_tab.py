"""Everyone's standing routine, and what a day costs the stores."""

from collections.abc import Callable
from statistics import fmean
from typing import ClassVar
from weakref import WeakKeyDictionary

from rich.cells import cell_len
from textual.binding import BindingType
from textual.content import Content

from gizzard.campaign.open_campaign import OpenCampaign
from gizzard.language.routine_commands import who_for
from gizzard.language.words import quote
from gizzard.odds import plan_scope, prospects, rations
from gizzard.odds.prospects import Prospects
from gizzard.odds.supplies import supplies
from gizzard.present.describe import number
from gizzard.present.panels import holdings
from gizzard.refusal import Refusal
from gizzard.rules.food import routines
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import Routine, State
from gizzard.ui import keys
from gizzard.ui.between_keys import work_between_keys
from gizzard.ui.flows import groups, rationing
from gizzard.ui.flows.daily_routine import ask_routine
from gizzard.ui.flows.rationing import People
from gizzard.ui.screens.listing import ListingScreen
from gizzard.ui.screens.playing import Session
from gizzard.ui.widgets.amount_bar import amount_bar
from gizzard.ui.widgets.gauges import STAGE_STYLES
from gizzard.ui.widgets.share_chart import AMBER, GREEN
from gizzard.ui.widgets.styles import BAD, DIM, KEY, cell, text, wrapped
from gizzard.wording.grammar import listed

_NONE_YET = (
    "A routine is someone's daily work and meals, which then happen by themselves as each day "
    "ends, on top of whatever you do on the board. Press {} to set one."
)
_BAD_LUCK = " Someone who is full wastes a good roll, so “Gets” should be more than “Uses”."
_SHORTEST_BAR, _LONGEST_BAR = 6, 16
_LEVEL_WIDTH = 12
_SHORTEST_NAME = len("Everyone (99)")
_DEATH = "Death"
# This is what a row's figures take, apart from its two bars.
_FIGURES = 12 + 2 * (_LEVEL_WIDTH + 1) + len(_DEATH) + 1
_PROSPECTS = WeakKeyDictionary[OpenCampaign, Prospects]()  # They are kept for coming back to.


def _level(need: Need, level: int) -> Content:
    """The word says what the number means, as "−13" alone would not."""
    stage = need.stage(level)
    return cell(f"{number(level):>3} {need.word(stage)}", _LEVEL_WIDTH, STAGE_STYLES[stage])


def _in_halves(amount: float) -> str:
    """Dice average out at halves, and whole numbers would show 7½ and 8½ alike."""
    whole, half = divmod(round(2 * amount), 2)
    return f"{whole or ''}½" if half and whole < 100 else str(whole)


def _later(ahead: Prospects, row: People, need: Need, is_met: bool) -> Content:
    """Starving costs Con, and so drags down a need that is met. Its level would only mislead."""
    needs = ahead.state.rules.needs
    levels = {each: at for each in needs if (at := ahead.level(row.ids, each)) is not None}
    if need not in levels:
        return cell("    dead", _LEVEL_WIDTH, f"bold {BAD}")
    another_is_empty = any(each.stage(at) == "empty" for each, at in levels.items() if each != need)
    if is_met and need.per_con and another_is_empty:
        return cell(" no shortage", _LEVEL_WIDTH, DIM)
    return _level(need, levels[need])


def _risk(ahead: Prospects, row: People) -> Content:
    """There are too few runs for a finer figure than the nearest tenth."""
    chance = ahead.risk(row.ids)
    words = f"{round(chance, 1):.0%}"
    if 0 < chance < 1:
        words = {"0%": "<5%", "100%": ">95%"}.get(words, f"~{words}")
    return cell(words.rjust(len(_DEATH)), len(_DEATH), f"bold {BAD}" if chance else DIM)


class RoutinesScreen(ListingScreen[People]):
    KEYS = TAB = "routines"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, session: Session) -> None:
        super().__init__(session, "edit")
        self._marks = set(session.selection.marks)
        self._name_width = self._bar = 0
        self._routines_beside = self._plans_may_upset = False
        self._breaking_even = set[tuple[str, Need]]()
        self._daily: dict[tuple[str, Need], tuple[float, float]] = {}
        self._most: dict[Need, float] = {}
        self._running_out = set[Need]()
        self._worked_on: State | None = None

    def rows(self) -> list[People]:
        return rationing.people(self.session.state)

    def offered(self) -> dict[str, str]:
        on_a_group = bool(self.rows() and self.chosen.group)
        return {k: label for k, label in super().offered().items() if k != "ungroup" or on_a_group}

    @property
    def _needs(self) -> tuple[Need, ...]:
        return self.session.state.rules.needs

    @property
    def _need_width(self) -> int:
        """Several needs take a line each, and then each line is labelled."""
        return max(cell_len(need.title) for need in self._needs) + 1 if self._needs[1:] else 0

    async def draw_body(self) -> None:
        state, width = self.session.state, self.room.width
        if not self.rows():
            self.draw_empty("Nobody is in play.", "Press Esc for the board, and add someone.")
            return
        if self._worked_on is not state:
            self._work_out()
        names = max(cell_len(row.title) for row in self.rows())
        spare = width - 5 - self._need_width - _FIGURES
        self._name_width = min(names, width // 4, max(_SHORTEST_NAME, spare - 2 * _SHORTEST_BAR))
        spare -= self._name_width
        longest = max(self._routine(row).cell_length for row in self.rows())
        self._routines_beside = spare - longest >= 2 * _SHORTEST_BAR
        spare -= longest if self._routines_beside else 0
        self._bar = max(0, min(_LONGEST_BAR, spare // 2))
        if any(each.routine for each in state.present):
            note = holdings.daily_draw(state) or "They eat nothing that can run out."
        else:
            note = _NONE_YET.format(self.key_for("edit"))
        notes = [
            *wrapped(text((note, "bold")), width - 2),
            *wrapped(text((self._how_to_read(), DIM)), width - 2),
            Content(),
        ]
        self.draw_listing(notes, f"  {'Who':<{self._name_width}} {self._headings()}")

    def _how_to_read(self) -> str:
        if not self._needs:
            return ""
        state, (first, *others) = self.session.state, self._needs
        titles = listed(need.title for need in self._needs)
        daily = f"“Uses” and “Gets” are {'amounts' if others else first.title} for one day"
        daily += ", apart from finds" if routines.findable(state) else ""
        daily += ", until the stores run out" if self._running_out else ""
        return (
            f"{daily}. A group's amounts are its average. The last two columns look "
            f"{prospects.DAYS} days ahead, if nothing changes: the survivors' {titles}, and the "
            f"chance that anyone in the row has died.{_BAD_LUCK if self._breaking_even else ''}"
        )

    def _headings(self) -> str:
        routine = "Routine" if self._routines_beside else ""
        if not self._needs:
            return routine
        daily, side = " a day" if self._bar >= _SHORTEST_BAR else "", self._bar + 4
        now, later = " Now", f" In {prospects.DAYS} days"
        return (
            f"{f'Uses{daily}':>{self._need_width + side}}│{f'Gets{daily}':<{side}}"
            f" {now:<{_LEVEL_WIDTH}} {later:<{_LEVEL_WIDTH}} {_DEATH} {routine}"
        )

    @property
    def _ahead(self) -> Prospects | None:
        """The tab is painted without these, as they take over half a second."""
        kept = _PROSPECTS.get(self.session.game)
        return kept if kept and kept.state is self.session.state else None

    def _keep(self, found: Prospects) -> None:
        if found.state is self.session.state:
            _PROSPECTS[self.session.game] = found

    def _work_out(self) -> None:
        state = self._worked_on = self.session.state
        if not self._ahead:
            seed = self.session.log.timeline.seed
            work_between_keys(
                self, self.host.inputs, lambda: [prospects.of_everyone(state, seed)], self._keep
            )
        self._daily = {
            (who, need): (
                rations.daily_cost(state, each, need),
                rations.daily_gain(state, each, need),
            )
            for who, each in state.characters.items()
            for need in state.needs_of(each)
        }
        lasts = left.lasts if (left := supplies(state)) else {}
        self._running_out = {need for need, days in lasts.items() if days < prospects.DAYS}
        eaters = {each.id: each for each in state.eaters}
        self._breaking_even = {
            (who, need)
            for (who, need), (cost, gain) in self._daily.items()
            if who in eaters and 0 < cost == gain and need not in self._running_out
            if rations.is_left_to_dice(state, eaters[who], need)
        }
        self._plans_may_upset = plan_scope.any_plan(
            state, lambda scope: scope.changes("weather", "effects"), prospects.DAYS
        )
        self._most = {}
        for (_, need), amounts in self._daily.items():
            self._most[need] = max(self._most.get(need, 0), *amounts)

    def _is_met(self, row: People, need: Need) -> bool:
        """Whether each of them gets enough for the two weeks, with no plan that may upset that."""
        if self._plans_may_upset or need in self._running_out:
            return False
        if any((who, need) in self._breaking_even for who in row.ids):
            return False
        return all(gain >= cost for cost, gain in (self._daily[who, need] for who in row.ids))

    def _figures(self, row: People, need: Need) -> Content:
        """What a day uses up against what its meals give, and where that leads."""
        cost, gain = map(fmean, zip(*(self._daily[who, need] for who in row.ids), strict=True))
        everyone = self.session.state.characters
        level = round(fmean(everyone[who].levels[need.slot] for who in row.ids))
        is_met = self._is_met(row, need)
        ahead, is_first = self._ahead, need == self._needs[0]
        return text(
            cell(need.title, self._need_width - 1, DIM) if self._need_width else "",
            f"{_in_halves(cost):>3} ",
            amount_bar(cost, self._most[need], self._bar, AMBER, leftward=True),
            ("│", DIM),
            amount_bar(gain, self._most[need], self._bar, GREEN),
            f" {_in_halves(gain):<3} ",
            _level(need, level),
            _later(ahead, row, need, is_met) if ahead else cell(" estimating…", _LEVEL_WIDTH, DIM),
            _risk(ahead, row) if ahead and is_first else cell("", len(_DEATH)),
        )

    def _routine(self, row: People) -> Content:
        words = rationing.routine_words(self.session.state, row.ids)
        return text((words, "" if self._share_a_routine(row) else DIM))

    def _share_a_routine(self, row: People) -> bool:
        one, *others = rationing.routines_of(self.session.state, row.ids)
        return bool(one) and not others

    def cells(self, row: People) -> Content:
        return text(
            ("✓", f"reverse {KEY}") if self._marks.issuperset(row.ids) else " ",
            " ",
            cell(row.title, self._name_width, KEY if row.several else "bold"),
            *(self._figures(row, need) for need in self._needs[:1]),
            self._routine(row) if self._routines_beside else "",
        )

    def lines_under(self, row: People) -> list[Content]:
        lines = [
            self._figures(row, need).pad_left(self._name_width + 3) for need in self._needs[1:]
        ]
        if not self._routines_beside and self._is_worth_saying(row):
            label = "Routine: " if self._share_a_routine(row) else ""
            lines += self.indented(text((label, DIM), self._routine(row)))
        return lines

    def _is_worth_saying(self, row: People) -> bool:
        """A routine that all of them share is said once, under Everyone."""
        state = self.session.state
        found = {
            each.routine for each in state.characters.values() if not (each.dead or each.extra)
        }
        is_everyone = row.several and not row.group
        return any(found) and (len(found) > 1 or is_everyone or not state.eaters)

    @property
    def _aimed_at(self) -> People:
        living = [row.ids[0] for row in self.rows() if not row.several]
        marked = tuple(who for who in living if who in self._marks)
        return People(f"the {len(marked)} marked", marked) if marked else self.chosen

    def action_mark(self) -> None:
        ids = set(self.chosen.ids)
        self._marks = self._marks - ids if self._marks >= ids else self._marks | ids

    async def action_edit(self) -> None:
        row = self._aimed_at
        for line in await self.run_flow(
            ask_routine(self.session.state, row.ids, row.in_a_sentence)
        ):
            await self.play(line)
        self._marks.clear()

    async def _change(self, how: Callable[[State, Routine], Routine]) -> None:
        await self.play(rationing.changed(self.session.state, self._aimed_at.ids, how))
        self.host.message = []  # The row itself shows it.

    async def action_more(self) -> None:
        await self._change(rations.one_more)

    async def action_less(self) -> None:
        await self._change(rations.one_less)

    async def action_off(self) -> None:
        await self.play(f"routine {who_for(self.session.state, self._aimed_at.ids)} off")

    async def action_group(self) -> None:
        row = self._aimed_at
        await self.play(
            await self.run_flow(groups.form(self.session.state, row.ids, row.in_a_sentence))
        )
        self._marks.clear()
        ours = (
            at for at, each in enumerate(self.rows()) if each.group and {*row.ids} <= {*each.ids}
        )
        self.at = max(ours, default=self.at)

    async def action_ungroup(self) -> None:
        if not self.chosen.group:
            raise Refusal("Choose a group's row first.")
        await self.play(f"ungroup {quote(self.chosen.group)}")
