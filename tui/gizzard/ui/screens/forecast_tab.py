"""What lies ahead for everyone, a group or one character, beside a what-if."""

from contextlib import suppress
from functools import partial
from typing import ClassVar
from weakref import WeakKeyDictionary

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from gizzard import limits
from gizzard.campaign.open_campaign import OpenCampaign
from gizzard.language.words import number_within
from gizzard.odds import exactness, heat, outlook, running_down
from gizzard.odds.supplies import supplies
from gizzard.present import ration_text
from gizzard.refusal import Refusal
from gizzard.rules.state import DAYLIGHT, State
from gizzard.ui import forecaster, keys
from gizzard.ui.between_keys import work_between_keys
from gizzard.ui.flows import rationing
from gizzard.ui.flows.questions import Ask, insist
from gizzard.ui.flows.rationing import People
from gizzard.ui.flows.what_if import WhatIf
from gizzard.ui.forecaster import Figures
from gizzard.ui.screens.forecast_page import ForecastPage
from gizzard.ui.screens.forecast_views import HeatView, NeedView, PackingView, View
from gizzard.ui.screens.playing import Session
from gizzard.ui.screens.what_ifs import WhatIfScreen
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.styles import DIM, NOTE, badge, clickable, key_hint, spread, text, wrapped
from gizzard.wording.grammar import counted

HEAT, PACKING, _NEEDS = "Body heat", "What to pack", ""
_SPANS = (3, 7, 14, 30, 60, 90, 180, 365)
_OFFERED = {
    _NEEDS: ("more", "less", "edit", "stock", "span", "schedule", "unplan", "ambient", "colder"),
    HEAT: ("ambient", "colder", "insulation", "shade", "span"),
    PACKING: ("span", "edit", "ambient", "colder"),
}
_LEFT_AT = WeakKeyDictionary[OpenCampaign, tuple[WhatIf, State, int]]()
"""For coming back to: the what-if, the state that it was tried on, and the day looked ahead to."""


class ForecastScreen(WhatIfScreen):
    KEYS = TAB = "outlook"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, session: Session, who: str = "", topic: str = "") -> None:
        super().__init__(session)
        state = self._tried_on = session.state
        what_if, on, last_day = _LEFT_AT.get(session.game, (None, None, 0))
        if what_if and on is state:
            self.what_if = what_if
        usual = _usual_days(state)
        days = min(limits.FORECAST_DAYS, last_day - state.day) if last_day > state.day else usual
        self._spans = {_NEEDS: days, HEAT: 24 if heat.by_the_hour(state) else 14, PACKING: 14}
        self._topic = topic or (HEAT if who and _heat_is_pressing(state, who) else "")
        self._settle_topic()
        self._choose((who,))
        self._figures, self._job = Figures(), object()
        self._worked_on: object = None
        self._viewed: tuple[object, View] | None = None
        self._page: ForecastPage | None = None
        self._middle = LineView()

    def compose_middle(self) -> ComposeResult:
        yield self._middle

    def _topics(self) -> list[str]:
        state = self.session.state
        needs = [need.title for need in state.rules.needs] if state.eaters else []
        reptiles = any(each.reptile and not each.dead for each in state.characters.values())
        return [*needs, *([HEAT] if reptiles else []), *([PACKING] if needs else [])]

    def _settle_topic(self) -> None:
        if self._topic not in (topics := self._topics()):
            self._topic = topics[0] if topics else ""

    @property
    def _kind(self) -> str:
        return self._topic if self._topic in (HEAT, PACKING) else _NEEDS

    @property
    def _unit(self) -> str:
        if self._topic != HEAT:
            return "day"
        return "hour" if heat.by_the_hour(self.session.state) else "turn"

    @property
    def _states(self) -> list[State]:
        return [self.session.state, *([self.what_if.state] if self.what_if.lines else [])]

    def rows(self) -> list[People]:
        if self._topic != HEAT:
            return rationing.people(self.what_if.state) if self._topic else []
        everyone = self.what_if.state.characters.values()
        return [
            People(each.name, (each.id,)) for each in everyone if each.reptile and not each.dead
        ]

    def _choose(self, ids: tuple[str, ...]) -> None:
        rows = enumerate(self.rows())
        self.at = max((at for at, row in rows if row.ids == ids), default=0)

    def offered(self) -> dict[str, str]:
        labels = super().offered() | {"span": f"{self._unit}s"}
        deciding = ["adopt", "reset"] if self.what_if.lines else []
        trying, state = list(_OFFERED[self._kind] if self._topic else ()), self.what_if.state
        of_no_use = [] if state.plans else ["unplan"]
        if self._topic != HEAT and not exactness.weather_changes_upkeep(state):
            of_no_use += ["ambient", "colder"]
        trying = [name for name in trying if name not in of_no_use]
        return {name: labels[name] for name in (*deciding, *trying, "help", "close")}

    # Working it out

    def _catch_up(self) -> None:
        """Tries the what-if again if the campaign has moved on, as when a player acts."""
        state = self.session.state
        if self._tried_on is not state:
            lines, self._tried_on = self.what_if.lines, state
            self.action_reset()
            with suppress(Refusal):
                for line in lines:
                    self.attempt(line)
            self._settle_topic()

    def _remember(self) -> None:
        last_day = self.session.state.day + self._spans[_NEEDS]
        _LEFT_AT[self.session.game] = self.what_if, self._tried_on, last_day

    def _start_working(self) -> None:
        """Starts on the outlooks, if they have changed. Figures that still hold are kept."""
        states, days = self._states, self._spans[_NEEDS]
        if self._worked_on == (worked_on := (states, days)):
            return
        self._worked_on, self._job = worked_on, object()
        kept = {id(each.state): each for each in self._figures.outlooks if each.days == days}
        seed = self.session.log.timeline.seed
        outlooks = tuple(kept.get(id(each)) or outlook.begin(each, days, seed) for each in states)
        self._figures = Figures(outlooks)
        work, take = partial(forecaster.improved, self._figures), partial(self._take, self._job)
        work_between_keys(self, self.host.inputs, work, take)

    def _take(self, job: object, figures: Figures) -> None:
        if job is self._job:
            self._figures = figures

    async def _view(self) -> View | None:
        """There is none until the first figures are in."""
        states, span = self._states, self._spans[self._kind]
        if self._kind == _NEEDS:
            self._start_working()
            if not all(each.runs for each in self._figures.outlooks):
                return None
        outlooks = self._figures.outlooks if self._kind == _NEEDS else ()
        basis = (self._topic, states, span, outlooks)
        if not self._viewed or self._viewed[0] != basis:
            view: View
            seed = self.session.log.timeline.seed
            if self._topic == HEAT:
                view = await self.work(partial(HeatView, states, span, self._unit == "hour", seed))
            elif self._topic == PACKING:
                view = await self.work(partial(PackingView, states, span, seed))
            else:
                need = next(each for each in states[0].rules.needs if each.title == self._topic)
                view = NeedView(outlooks, need)
            self._viewed = basis, view
        return self._viewed[1]

    # Drawing

    async def draw_body(self) -> None:
        self._catch_up()
        if not (rows := self.rows()):
            self._middle.styles.height, self._page = 0, None
            self.draw_empty(
                "There is nothing to forecast yet.", _what_is_missing(self.session.state)
            )
            return
        width, height = self.room
        names = max(cell_len(row.title) for row in rows)
        if not (view := await self._view()):
            if not self._page:
                self.draw_empty("Playing the days forward…", "")
            return
        page = self._page = ForecastPage(view, len(self._states), width, names, self.app.no_color)
        notes = [self._topic_row(), *page.sentences(self.chosen), *self._advice(width - 2)]
        spare = height - len(notes) - 1
        listed = min(len(rows), max(3, (spare - 2 * len(self._states)) // 3))
        drawn = page.charts(self.chosen, min(28, spare - listed))
        self._middle.styles.height = len(drawn)
        self._middle.show(drawn)
        self.draw_listing(notes, page.headings(self.chosen), len(drawn))

    def cells(self, row: People) -> Content:
        return self._page.cells(row) if self._page else Content()

    def _topic_row(self) -> Content:
        tabs = (
            badge(each, NOTE) if each == self._topic else text((f" {each} ", DIM))
            for each in self._topics()
        )
        row = text(*(clickable(tab, "topic", at) for at, tab in enumerate(tabs)))
        if len(self._topics()) > 1:
            row = text(
                row, " ", clickable(key_hint(self.key_for("next_view"), "switches"), "next_view")
            )
        span = text(f"Looks {counted(self._spans[self._kind], self._unit)} ahead")
        return spread(row, clickable(span, "span"), self.room.width - 2)

    def _advice(self, width: int) -> list[Content]:
        """The suggested ration, and then what the what-if is made of."""
        lines = []
        if self._kind == _NEEDS and (ration := self._figures.ration):
            days = self._spans[_NEEDS]
            words = text(ration_text.suggestion(self.what_if.state, ration, days), ".")
            if ration.commands(self.what_if.state) and not ration_text.is_hopeless(ration):
                hint = text("Press ", key_hint(self.key_for("suggested"), "to chart that ration."))
                words = text(words, " ", clickable(hint, "suggested"))
            lines += wrapped(words, width)
        if self.what_if.lines:
            lines += wrapped(
                text(("What if ", f"bold {NOTE}"), (f"· {self.what_if.words}", NOTE)), width
            )[:3]
        return lines

    # Keys

    async def action_tab(self, name: str) -> None:
        self._remember()
        await super().action_tab(name)

    async def action_close(self) -> None:
        self._remember()
        await super().action_close()

    def action_topic(self, at: int) -> None:
        ids = self.chosen.ids if self.rows() else ()
        if topics := self._topics():
            self._topic = topics[at % len(topics)]
        self._choose(ids)

    async def action_next_view(self) -> None:
        self.action_topic(self._topics().index(self._topic) + 1 if self._topic else 0)

    async def action_more(self) -> None:
        if self._kind == _NEEDS:
            await super().action_more()
        else:
            self.action_longer()

    async def action_less(self) -> None:
        if self._kind == _NEEDS:
            await super().action_less()
        else:
            self.action_shorter()

    async def action_stock(self) -> None:
        if self._topic == HEAT:
            self.action_insulation()
        else:
            await super().action_stock()

    async def action_suggested(self) -> None:
        if not (self.session.state.eaters and self.session.state.rules.needs):
            raise Refusal("Nobody here eats, so there is nothing to ration.")
        self._start_working()
        figures = self._figures
        if not figures.suggested:
            figures = await self.work(partial(forecaster.with_ration, figures))
        if figures.ration is None:
            raise Refusal("No food is stocked, so there is nothing to ration.")
        if not (lines := figures.ration.commands(self.what_if.state)):
            raise Refusal("Everyone is on that ration already.")
        for line in lines:
            self.attempt(line)

    def action_longer(self) -> None:
        span = self._spans[self._kind]
        self._spans[self._kind] = min((each for each in _SPANS if each > span), default=span)

    def action_shorter(self) -> None:
        span = self._spans[self._kind]
        self._spans[self._kind] = max((each for each in _SPANS if each < span), default=span)

    async def action_span(self) -> None:
        today, by_day = self.session.state.day, self._unit == "day"

        def read(typed: str) -> int:
            words = typed.lower().replace("day", " day ").split()
            to_a_day = by_day and "day" in words[:-1]
            start, number = (today, words[-1]) if to_a_day else (0, "".join(words[:1]))
            return number_within("It", number, start + 1, start + limits.FORECAST_DAYS) - start

        hint = f"Type a number, or a day to reach, such as day {today + 30}." if by_day else ""
        ask = partial(Ask, f"How many {self._unit}s ahead:", hint)
        self._spans[self._kind] = await self.run_flow(insist(ask, read))


def _usual_days(state: State) -> int:
    """A season where there are stores to ration, but less if a supply will be gone long before."""
    most = 90 if supplies(state) else 30
    ends = (end.at - state.now for end in running_down.ends(state).values() if not end.lasts)
    days = max(ends, default=0) / 24 or most
    return min([most, *(each for each in _SPANS if each >= max(7, 2 * days))])


def _heat_is_pressing(state: State, who: str) -> bool:
    character = state.characters[who]
    extreme = {state.ambient(character, hour) for hour in (0, DAYLIGHT)} & {0, 6}
    return character.reptile and bool(state.fight or extreme or character.extra)


def _what_is_missing(state: State) -> str:
    if state.eaters:
        return "No need is in play. Switch one on in the Rules tab."
    return "Nobody is in play. Press Esc for the board, and add someone or bring them back."
