"""How to do a first night's jobs, the keys, the commands and the rules in brief."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from gizzard.present.rulebook import crib
from gizzard.present.rulebook.crib import Section, Term
from gizzard.rules.rulebook.model import CALORIES
from gizzard.rules.state import State
from gizzard.ui import keys
from gizzard.ui.screens.text_page import ReadingScreen
from gizzard.ui.themes import BAND_STYLES
from gizzard.ui.widgets.frame import view_titles
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.styles import DIM, KEY, TONES, band_chip, hanging, text, wrapped

_WIDEST, _WIDEST_TERM = 110, 30
_SCREENS = {"outlook": "Forecast", "share": "Players", "rulebook": "The rulebook as text"}
_FIRST_NIGHT = {
    "make a party": "Press {add} for each character. {up} and {down} select one.",
    "act for everyone": "Press {party} to select them all, or {mark} on each of a few.",
    "march or work": "Press {activity}, and choose how hard it is. No time passes.",
    "eat": "Press {eat}.",
    "sleep": "Press {day} to end the day, or {skip} for more or less time.",
    "chill a reptile": "Press {ambient}, and Tab for just one. Heat changes as turns pass.",
    "fight": "Press {fight}. Then {hurt} deals damage, and {turn} ends a turn.",
    "poison or burn": "Press {effect}. Gizzard then rolls its damage each turn or hour.",
    "use real dice": "Press {dice}. Gizzard then asks for each player's rolls.",
    "pick a lock": "Press {rank} for any task that has bonuses and penalties.",
    "fix a mistake": "Press {undo} to undo, or {log} to change something earlier.",
    "stock and ration": "Press {stock} to stock food, and {routines} to set daily rations.",
    "plan ahead": "Press {calendar} for a harvest, a raid or daily weather.",
    "add thirst": "Press {rules} for the rules, and turn it on.",
    "save and stop": "Everything is saved as you play. Press {quit} to quit.",
    "do anything else": "Press {menu}, and type a word for it.",
}


def _rows(section: Section, width: int) -> list[Content]:
    rows = [text((f" {section.title}", "bold"))] if section.title else []
    indent = min(_WIDEST_TERM, max((len(each.term) for each in section.terms), default=0)) + 3
    for term, meaning, tone, band in section.terms:
        head = text(" ", (term, TONES[tone] if band is None else band_chip(BAND_STYLES[band])))
        if head.cell_length >= indent:
            rows.append(head)
            head = Content()
        # A key stands between backticks, so that it can be picked out from the words round it.
        parts = ((part, KEY if at % 2 else "") for at, part in enumerate(meaning.split("`")))
        rows += hanging(head.truncate(indent, pad=True), text(*parts), width)
    note = wrapped(text((section.note, DIM)), width - 1) if section.note else []
    return [*rows, *(row.pad_left(1) for row in note), Content()]


class HelpScreen(ReadingScreen):
    KEYS = "help"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, about: str, state: State) -> None:
        super().__init__()
        rules, self._state = state.rules, state
        only_calories = [*rules.all_needs] == [CALORIES]
        self._sections: dict[str, Callable[[], list[Section]]] = {
            "How do I…": self._jobs,
            "Keys": lambda: self._in_play(self._keys(about)),
            "Calories" if only_calories else "Needs": partial(crib.needs, rules),
            "Starvation" if only_calories else "Tables": partial(crib.tables, rules),
            **({"Heat": partial(crib.heat, rules)} if state.has_heat else {}),
            "Commands": lambda: self._in_play(crib.commands()),
        }
        self._shown = "How do I…" if about in ("board", "start") else "Keys"
        self._titles = LineView(classes="bar")
        self._drawn: object = None

    def compose_body(self) -> ComposeResult:
        yield from (self._titles, self.page)

    def _in_play(self, sections: list[Section]) -> list[Section]:
        return sections if self._state.has_heat else [*map(crib.without_heat, sections)]

    def _jobs(self) -> list[Section]:
        pressed = {
            keys.name_of(each): f"`{self.key_for(keys.name_of(each), 'board')}`"
            for each in keys.BINDINGS["board"]
        }
        state = self._state
        applies = {
            "march or work": any(map(state.rules.matters, state.rules.activities)),
            "chill a reptile": state.has_heat,
            "add thirst": "water" not in state.rules.all_needs,
        }
        terms = [
            Term(job, how.format(**pressed), "plain")
            for job, how in _FIRST_NIGHT.items()
            if applies.get(job, True)
        ]
        return [Section("On the board", terms)]

    def _keys(self, about: str) -> list[Section]:
        """The keys of the screen that the help was opened from come first."""
        return [
            Section(
                _SCREENS.get(screen, screen.title()),
                [
                    Term(" ".join(bound), each.tooltip)
                    for each in keys.BINDINGS[screen]
                    if (bound := keys.keys_of(each, self.host.keymap))
                    and (screen == "board" or not each.action.startswith("tab("))
                ],
            )
            for screen in dict.fromkeys([about, *keys.BINDINGS])
            if screen == about or screen not in ("help", "start", "watch")
        ]

    async def draw_body(self) -> None:
        width = min(self.room.width - 1, _WIDEST)
        if self._drawn != (self._shown, width):
            self._drawn = (self._shown, width)
            titles = view_titles({title: title for title in self._sections}, self._shown)
            self._titles.show([text((" Help: ", "bold"), titles)])
            sections = self._sections[self._shown]()
            self.page.show([row for each in sections for row in _rows(each, width)])
            self.page.jump_to(0)

    def action_view(self, title: str) -> None:
        self._shown = title

    def _turn(self, by: int) -> None:
        titles = [*self._sections]
        self._shown = titles[(titles.index(self._shown) + by) % len(titles)]

    def action_right(self) -> None:
        self._turn(1)

    def action_left(self) -> None:
        self._turn(-1)
