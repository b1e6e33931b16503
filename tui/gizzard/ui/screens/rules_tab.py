"""The Rules tab: the bundled rulebooks and the house rules, as switches."""

from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.content import Content

from gizzard.rules import house
from gizzard.rules.rulebook import stored, switching, versions
from gizzard.ui import keys
from gizzard.ui.flows import rule_changes
from gizzard.ui.screens.listing import ListingScreen
from gizzard.ui.screens.playing import Session
from gizzard.ui.screens.rulebook import RulebookScreen
from gizzard.ui.widgets.styles import DIM, GOOD, cell, text

_FOR_THE_EDITOR = ("name",)
_VALUE_WIDTH = 10


class Rule(NamedTuple):
    name: str  # This is a bundled rulebook's name or a house rule's, and is empty for the editor.
    value: str
    about: str


class RulesScreen(ListingScreen[Rule]):
    KEYS = TAB = "rules"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, session: Session) -> None:
        super().__init__(session, "change")
        self._bundled = {name: switching.bundled(name) for name in versions.BUNDLED[1:]}

    def rows(self) -> list[Rule]:
        rules = self.session.state.rules
        known = house.keys(rules)
        return [
            *(
                Rule(name, "on" if switching.is_on(rules, written) else "off", _purpose(name))
                for name, written in self._bundled.items()
                if switching.can_be_switched(rules, written)
            ),
            *(
                Rule(name, value, known[name].about)
                for name, value in house.in_play(self.session.state).items()
                if name not in _FOR_THE_EDITOR
            ),
            Rule("", "…", "Anything else, such as a need of your own: edit the rules as text"),
        ]

    async def draw_body(self) -> None:
        self.draw_listing(
            [text("A change holds from now on, and can be undone.")],
            f"{'Now':<{_VALUE_WIDTH}} Rule",
        )

    def cells(self, row: Rule) -> Content:
        value, style = {"on": ("● on", f"bold {GOOD}"), "off": ("○ off", DIM)}.get(
            row.value, (row.value, "bold")
        )
        return text(cell(value, _VALUE_WIDTH, style), row.about)

    async def action_change(self) -> None:
        row, rules = self.chosen, self.session.state.rules
        if not row.name:
            await self.action_edit()
        elif row.name not in self._bundled:
            await self.play(await self.run_flow(rule_changes.value(self.session.target, row.name)))
        elif row.value == "off":
            await self.play(f"rulebook {stored.inline(self._bundled[row.name])}")
        else:
            without = switching.taken_off(rules, self._bundled[row.name])
            await self.play(f"rulebook {stored.inline(without)} only")

    async def action_edit(self) -> None:
        await self.app.push_screen(RulebookScreen(self.session))

    async def action_file(self) -> None:
        await self.play(await self.run_flow(rule_changes.from_a_file(self.session.target)))


def _purpose(name: str) -> str:
    purpose = versions.bundled_purpose(name)
    return f"{versions.bundled_title(name)}: {purpose[0].lower()}{purpose[1:]}"
