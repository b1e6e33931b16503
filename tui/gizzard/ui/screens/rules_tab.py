"""The Rules tab: the bundled rulebooks and the house rules, as switches."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.content import Content

from gizzard.present.describe import uncapital
from gizzard.present.rulebook.statements import explanation, statement
from gizzard.refusal import Refusal
from gizzard.rules import house
from gizzard.rules.rulebook import stored, switching, versions
from gizzard.rules.rulebook.model import Rulebook
from gizzard.ui import keys
from gizzard.ui.flows import rule_changes
from gizzard.ui.screens.listing import ListingScreen
from gizzard.ui.screens.playing import Session
from gizzard.ui.screens.rulebook import RulebookScreen
from gizzard.ui.widgets.styles import DIM, GOOD, cell, text
from gizzard.wording.grammar import listed

_ADDING = "Rules that you can add"
_CLASHING = "clashing"
_SWITCH_WIDTH = len("○ off")
_SWITCHES = {"on": ("● on", f"bold {GOOD}"), "off": ("○ off", DIM)}
_TOPICS = {
    "Hunger": (
        "calories", "multiplier", "harsh_hours", "larder_stays", "first_starving_roll",
        "organ_die", "organ_hours",
    ),
    "Reptiles": ("reptiles", "heat", "heat_die", "heat_interval", "heat_cap", "cold_blooded"),
    "Fights": ("initiative", "fight_cost", "recovery"),
}  # fmt: skip


class Rule(NamedTuple):
    name: str  # This is a bundled rulebook's name or a house rule's, and is empty for the editor.
    value: str  # Only a switch has one.
    about: str
    topic: str


class RulesScreen(ListingScreen[Rule]):
    KEYS = TAB = "rules"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, session: Session) -> None:
        super().__init__(session, "change")
        self._bundled = {name: switching.bundled(name) for name in versions.BUNDLED[1:]}

    def rows(self) -> list[Rule]:
        rules, values = self.session.state.rules, house.in_play(self.session.state)
        house_rules: list[Rule] = []
        for topic, names in _TOPICS.items():
            its = (_house_rule(rules, one, values[one], topic) for one in names if one in values)
            # A sentence that stood under a switch would seem to depend on it.
            house_rules += sorted(its, key=lambda each: bool(each.value))
        editor = Rule("", "", "Edit the rules as text, to add a need of your own", "Anything else")
        return [*self._rulebooks(), *house_rules, editor]

    def _rulebooks(self) -> Iterator[Rule]:
        """One that clashes with another stays in the list, and says why it cannot be added."""
        rules = self.session.state.rules
        for name, written in self._bundled.items():
            title = versions.bundled_title(name)
            if switching.can_be_switched(rules, written):
                value = "on" if switching.is_on(rules, written) else "off"
                purpose = uncapital(versions.bundled_purpose(name))
                yield Rule(name, value, f"{title}: {purpose}", _ADDING)
            elif others := listed({other for _, other in switching.clashes(rules, written)}):
                yield Rule(name, _CLASHING, f"{title} cannot be used while {others} is on", _ADDING)

    async def draw_body(self) -> None:
        self.draw_listing(
            [text("You can change any of these rules. What has been played stays as it was.")]
        )

    def heading_of(self, row: Rule) -> str:
        return row.topic

    def cells(self, row: Rule) -> Content:
        switch, style = _SWITCHES.get(row.value, _SWITCHES["off"])
        return text(
            " ",
            cell(switch, _SWITCH_WIDTH, style) if row.value else "",
            (row.about, DIM if row.value == _CLASHING else ""),
        )

    def lines_under(self, row: Rule) -> list[Content]:
        words = explanation(self.session.state.rules, row.name)
        return self.indented(text((words, DIM))) if words else []

    async def action_change(self) -> None:
        row, rules = self.chosen, self.session.state.rules
        if not row.name:
            await self.action_edit()
        elif row.name not in self._bundled:
            await self.play(await self.run_flow(rule_changes.value(self.session.target, row.name)))
        elif row.value == _CLASHING:
            raise Refusal(f"{row.about}, as they count the same need in different ways.")
        elif row.value == "off":
            await self.play(f"rulebook {stored.inline(self._bundled[row.name])}")
        else:
            without = switching.taken_off(rules, self._bundled[row.name])
            await self.play(f"rulebook {stored.inline(without)} only")

    async def action_edit(self) -> None:
        await self.app.push_screen(RulebookScreen(self.session))

    async def action_file(self) -> None:
        await self.play(await self.run_flow(rule_changes.from_a_file(self.session.target)))


def _house_rule(rules: Rulebook, name: str, value: str, topic: str) -> Rule:
    """A switch is shown beside what it would do, and any other value stands in a sentence."""
    if isinstance(rules.document.get(name), bool):
        return Rule(name, value, house.keys(rules)[name].about, topic)
    return Rule(name, "", statement(rules, name, value), topic)
