"""Forecasts beside a what-if, and the ration planner. It changes nothing."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from gizzard import limits
from gizzard.campaign.campaign import Campaign
from gizzard.language.arguments import parse_routine
from gizzard.language.words import number_within
from gizzard.odds.tables import routine_words
from gizzard.present import describe
from gizzard.refusal import Refusal
from gizzard.rules.roster import HIGHEST
from gizzard.rules.state import AMBIENTS, State
from gizzard.ui.pages.page import Page
from gizzard.ui.prompts import Ask, Flow, insist
from gizzard.ui.session import Session
from gizzard.ui.text import Row, beside, paragraph, rule, tall
from gizzard.ui.views.forecast import heat_pane, hunger_pane, plan_pane
from gizzard.ui.views.stage import tabs, title_bar
from gizzard.wording.grammar import counted

_VIEWS = ["hunger", "heat", "plan"]
_ROUTINES = [
    (),
    ("meal",),
    ("walk",),
    ("walk", "meal"),
    ("walk", "meal", "meal"),
    ("walk", "hunt", "meal"),
]
_SHADES = (0, -1, -2, 1, 2)
_SPANS = (3, 7, 14, 30, 60, 90, 180, 365)


class Trial(NamedTuple):
    """How the what-if differs from the present. None leaves a thing as it is."""

    ambient: int | None = None
    insulation: int | None = None
    bask: int | None = None
    routine: tuple[str, ...] = ()


class Odds(Page):
    name = "odds"

    def __init__(self, session: Session, campaign: Campaign, who: str, view: str) -> None:
        super().__init__(session)
        state = self._state = campaign.state
        self._campaign, self._who = campaign, state.characters[who]
        drifting = self._who.reptile and (state.fight or state.ambient(self._who) in (0, 6))
        self._view = view or ("heat" if drifting or not state.rules.calories else "hunger")
        self._trial = Trial(routine=("walk",))
        self._span, self._skipped = 14, 0
        self._drawn: tuple[object, list[Row]] = (None, [])

    def poll(self) -> bool:
        """Another writer may have moved the campaign on, and a forecast is never left stale."""
        state = self._campaign.state
        if state is self._state:
            return False
        if self._who.id not in state.characters:
            self.session.pages.remove(self)
            return True
        self._state, self._who, self._drawn = state, state.characters[self._who.id], (None, [])
        return True

    def target(self) -> str:
        return "Party" if self._view == "plan" else self._who.name

    def _tried(self) -> State:
        state, who, trial = self._state.copy(), self._who, self._trial
        if trial.ambient is not None:
            state.places = dict.fromkeys(state.places, trial.ambient)
        changes = {"insulation": trial.insulation, "bask": trial.bask}
        state.characters[who.id] = replace(
            who, **{k: v for k, v in changes.items() if v is not None}
        )
        return state

    def draw(self, width: int, height: int) -> list[Row]:
        key = (self._view, self._who, self._trial, self._span, self._skipped, width, height)
        if self._drawn[0] != key:
            self._drawn = (key, self._draw(width, height))
        return self._drawn[1]

    def _draw(self, width: int, height: int) -> list[Row]:
        span = counted(self._span, "turn" if self._view == "heat" else "day")
        badge = (" ODDS ", "bold ground on:note")
        views = tabs([view.title() for view in _VIEWS], self._view.title())
        top = title_bar([badge, (" ", ""), *views], [(f"the next {span}", "")], width)
        try:
            if self._view == "plan":
                with self.session.cancellable():
                    return [top, *self._plan(width)]
            size = ((width - 1) // 2, height - 1)
            now = self._pane("As things are", self._state, (), size)
            tried = self._pane("What if", self._tried(), self._trial.routine, size)
            return [top, *beside([now, tried], [size[0]] * 2, ("│", "line"))]
        except Refusal as refusal:
            return [top, [], *paragraph(str(refusal).split(". ")[0] + ".", "warn", width)]

    def _plan(self, width: int) -> list[Row]:
        state, routine = self._tried(), self._trial.routine
        doing = routine_words(routine, "at rest")
        rows = plan_pane(state, routine, self._span, width)
        self._skipped = max(0, min(self._skipped, len(rows) - 1))
        return [rule(f"{describe.ambients(state)}, {doing}", width), *rows[self._skipped :]]

    def _pane(
        self, title: str, state: State, routine: tuple[str, ...], size: tuple[int, int]
    ) -> list[Row]:
        (width, height), who = size, state.characters[self._who.id]
        facts = describe.surroundings(state, who)
        if self._view == "heat":
            body = heat_pane(state, who, self._span, (width, height - 3), self.session.no_colour)
        else:
            facts = [facts[0], routine_words(routine)]
            body = hunger_pane(
                state, who, routine, self._span, (width, height - 3), self.session.no_colour
            )
        return [rule(title, width), *tall(paragraph(", ".join(facts), "accent", width), 2), *body]

    def do_view(self) -> None:
        reptile = self._who.reptile
        views = [view for view in _VIEWS if view != "heat" or reptile or view == self._view]
        self._view = views[(views.index(self._view) + 1) % len(views)]

    def _warm(self, by: int) -> None:
        level = self._tried().places[self._who.place]
        self._trial = self._trial._replace(ambient=max(0, min(len(AMBIENTS) - 1, level + by)))

    def do_ambient(self) -> None:
        self._warm(1)

    def do_colder(self) -> None:
        self._warm(-1)

    def do_insulation(self) -> None:
        insulation = self._tried().characters[self._who.id].insulation
        self._trial = self._trial._replace(
            insulation=(insulation + 1) % (HIGHEST["insulation"] + 1)
        )
        if self._view != "heat":
            self.session.say("Insulation bears on heat only.")

    def do_shade(self) -> None:
        bask = self._tried().characters[self._who.id].bask
        following = _SHADES[(_SHADES.index(bask) + 1) % len(_SHADES)] if bask in _SHADES else 0
        self._trial = self._trial._replace(bask=following)

    def do_routine(self) -> None:
        routine = self._trial.routine
        at = _ROUTINES.index(routine) + 1 if routine in _ROUTINES else 0
        self._try_routine(_ROUTINES[at % len(_ROUTINES)])

    def do_edit(self) -> Flow[None]:
        hint = "Activities and foods for each day, as in: walk hunt meal"
        read = partial(parse_routine, state=self._state)
        self._try_routine((yield from insist(lambda: Ask("Routine:", hint), read, keep=True)))

    def _try_routine(self, routine: tuple[str, ...]) -> None:
        self._trial = self._trial._replace(routine=routine)
        if self._view == "heat":
            self._view = "hunger"

    def do_longer(self) -> None:
        self._span = next((span for span in _SPANS if span > self._span), self._span)

    def do_shorter(self) -> None:
        self._span = next((span for span in reversed(_SPANS) if span < self._span), self._span)

    def do_span(self) -> Flow[None]:
        def read(text: str) -> int:
            return number_within("The span", text.strip(), 1, limits.FORECAST_DAYS)

        self._span = yield from insist(lambda: Ask("Days or turns ahead:"), read)

    def do_reset(self) -> None:
        self._trial = Trial()

    def _step(self, by: int) -> None:
        if self._view == "plan":
            self._skipped = max(0, self._skipped + by)
            return
        party = list(self._state.characters.values())
        self._who = party[(party.index(self._who) + by) % len(party)]
        self._trial = self._trial._replace(insulation=None, bask=None)
        if not self._who.reptile and self._state.rules.calories:
            self._view = "hunger"

    def do_down(self) -> None:
        self._step(1)

    def do_up(self) -> None:
        self._step(-1)
