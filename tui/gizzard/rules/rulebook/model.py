"""A rulebook, ready to play. `build` makes one from a document."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from gizzard.rules.dice import Dice

ABILITIES = ("str", "dex", "con", "int", "wis")
CALORIES = "calories"
BAND_COUNT = 7

Stage = Literal["fine", "low", "empty"]
STAGES: tuple[Stage, ...] = ("fine", "low", "empty")
Document = Mapping[str, Any]
"""A rulebook as plain data, with every value in its one spelling."""


class Effect(NamedTuple):
    """One thing that a row of a table does."""

    kind: str
    amount: Dice = Dice()
    abilities: tuple[str, ...] = ()
    text: str = ""  # What is said, or the name of a timed effect.
    unit: Literal["hours", "days"] = "hours"


class TableRow(NamedTuple):
    first: int
    last: int
    effects: tuple[Effect, ...]


class Need(NamedTuple):
    name: str
    slot: int  # Its place in each character's levels.
    words: tuple[str, ...]
    per_con: int
    flat_max: int
    low: int
    dead: int
    modifiers: tuple[int, ...]
    upkeep: Dice
    upkeep_cold: Dice
    upkeep_hot: Dice
    ration: str
    table_name: str
    table_die: Dice
    table: tuple[TableRow, ...]
    death: str

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def most(self, con: int) -> int:
        return self.flat_max or self.per_con * con

    def stage(self, level: int) -> Stage:
        return "fine" if level > self.low else "low" if level > 0 else "empty"

    def word(self, stage: Stage) -> str:
        return self.words[STAGES.index(stage)]

    def modifier(self, level: int) -> int:
        return (0, *self.modifiers)[STAGES.index(self.stage(level))]

    def purpose(self, of: str) -> str:
        """What a roll is recorded under, so that each need keeps its own dice."""
        return of if self.name == CALORIES else f"{self.name} {of}"

    def row(self, total: int) -> TableRow:
        return next((row for row in self.table if total <= row.last), self.table[-1])


class Find(NamedTuple):
    food: str
    amount: Dice
    check: Dice | None = None
    target: int = 0


class Activity(NamedTuple):
    costs: Mapping[str, Dice]  # By need.
    heavy_costs: Mapping[str, Dice] | None = None
    find: Find | None = None
    like: str = ""


class Food(NamedTuple):
    gives: Mapping[str, Dice]  # By need.
    keeps: int = 0  # Hours; 0 for ever.
    like: str = ""


class Band(NamedTuple):
    name: str
    collapsed: str
    ranks: int
    actions: str
    metabolism: str


class Rulebook(Struct, frozen=True, eq=False):
    source: str  # The document, as one line of TOML.
    document: Document
    name: str
    calories: bool
    first_starving_roll: int
    stowaways: bool
    fight_cost: str
    organ_die: Dice
    heat: str
    heat_die: int
    heat_cap: int
    cold_blooded: bool
    heat_interval: int
    harsh_hours: int
    organ_hours: int
    recovery: Dice
    all_needs: Mapping[str, Need]
    needs: tuple[Need, ...]  # Those in play: all, unless Calories are off.
    activities: Mapping[str, Activity]
    foods: Mapping[str, Food]
    bands: tuple[Band, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulebook) and self.source == other.source

    def __ne__(self, other: object) -> bool:  # A Struct's own would compare identities.
        return not self == other

    def __hash__(self) -> int:
        return hash(self.source)

    @property
    def first_need(self) -> Need:
        """What plain dice in a command cost or give."""
        return self.needs[0] if self.needs else self.all_needs[CALORIES]

    def menu(self, of: Literal["activities", "foods"]) -> Mapping[str, str]:
        """Names by their letters."""
        return dict(self.document["menus"][of])

    def wording(self, name: str, recap: bool = False) -> str:
        """Empty where the name alone will do."""
        return str(self.document["wording"].get(name, ("", ""))[recap])
