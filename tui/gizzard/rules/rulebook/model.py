"""A rulebook, ready to play. `build` makes one from a document."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from gizzard import limits
from gizzard.rules.dice import Dice

ABILITIES = ("str", "dex", "con", "int", "wis")
CALORIES = "calories"
FLAGS = ("reptile", "heavy", "hidden", "extra")
BAND_COUNT = 7
SPEEDS = {"stopped": 0, "half": 1, "normal": 2, "double": 4}
"""How fast a metabolism runs, counted in halves so that every speed is a whole number."""

Stage = Literal["fine", "low", "empty"]
STAGES: tuple[Stage, ...] = ("fine", "low", "empty")
Document = Mapping[str, Any]
"""A rulebook as plain data, with every value in its one spelling."""


class Formula(NamedTuple):
    """Dice or a number, with the modifiers of some abilities added or taken away."""

    dice: Dice
    abilities: tuple[tuple[int, str], ...] = ()  # Each has its sign.

    def __str__(self) -> str:
        terms = "".join(f"{'+' if sign > 0 else '-'}{name}" for sign, name in self.abilities)
        return f"{self.dice}{terms}"

    def of(self, scores: Sequence[int]) -> Dice:
        """`scores` are in the order of ABILITIES."""
        terms = (
            sign * ((scores[ABILITIES.index(name)] - 10) // 2) for sign, name in self.abilities
        )
        return Dice(self.dice.sides, self.dice.bonus + sum(terms))


class RowEffect(NamedTuple):
    """One thing that a row of a need's table does, or that an effect does when it acts."""

    kind: str
    amount: Dice = Dice()
    abilities: tuple[str, ...] = ()
    text: str = ""  # What is said, or the name of an effect that is given.
    unit: Literal["hours", "days"] = "hours"


class TableRow(NamedTuple):
    first: int
    last: int
    effects: tuple[RowEffect, ...]


class Need(NamedTuple):
    name: str
    slot: int  # Its place in each character's levels.
    words: tuple[str, str, str]
    per_con: int
    flat_max: int
    low: int
    dead: int
    modifiers: tuple[int, int]
    upkeep: Dice
    upkeep_cold: Dice
    upkeep_hot: Dice
    ration: str
    table_name: str
    table_die: Dice
    table: tuple[TableRow, ...]
    death: str
    lowest: int  # The level goes no lower. In a need that cannot kill, `dead` lies below this.
    table_at_once: bool
    start: int  # A newcomer has this much, or with 0 is full.
    max_formula: Formula | None  # Where there is one, it takes the place of `flat_max`.

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def deadly(self) -> bool:
        return self.dead == self.lowest

    @property
    def rolls_for_harm(self) -> bool:
        return len(self.table) > 1 or bool(self.table and self.table_die.sides)

    def most(self, con: int) -> int:
        return self.flat_max or self.per_con * con

    def most_with(self, scores: Sequence[int]) -> int:
        """`scores` are in the order of ABILITIES."""
        if self.max_formula:
            return max(1, self.max_formula.of(scores).bonus)
        return self.most(scores[2])

    def starting(self, most: int) -> int:
        return min(self.start or most, most)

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
    check: Formula | None = None
    target: int = 0


class Activity(NamedTuple):
    costs: Mapping[str, Dice]  # By need.
    heavy_costs: Mapping[str, Dice] | None = None
    find: Find | None = None
    like: str = ""


class Food(NamedTuple):
    gives: Mapping[str, Dice]  # By need.
    keeps: int = 0  # This is in hours, and 0 means for ever.
    like: str = ""


class RandomTable(NamedTuple):
    die: Dice
    rows: tuple[tuple[int, tuple[str, ...]], ...]  # Each row's highest total, and its commands.

    def row(self, total: int) -> tuple[str, ...]:
        return next((commands for last, commands in self.rows if total <= last), self.rows[-1][1])


EACH_TURN = 0
"""An effect acts after so many hours, or with this as each of its bearer's turns ends."""


class EffectRule(NamedTuple):
    """What a rulebook says of an effect, so that its name is enough."""

    every: int = EACH_TURN
    does: tuple[RowEffect, ...] = ()
    modifier: int = 0  # This counts once for each level.
    acts: bool = True  # Whether its bearer can act.
    levels: int = 0  # It stacks, and this level kills.
    fades: int = 0


_UNDEFINED = EffectRule()


class Band(NamedTuple):
    name: str
    collapsed: str
    ranks: int
    actions: str
    metabolism: str  # These words are only shown. The speed is what counts.
    speed: int


class Rulebook(Struct, frozen=True, eq=False):
    source: str  # The document, as one line of TOML.
    document: Document
    name: str
    calories: bool
    first_starving_roll: int
    fight_cost: str
    organ_die: Dice
    heat: str
    heat_die: Annotated[int, Meta(ge=1)]
    heat_cap: int
    cold_blooded: bool
    heat_interval: int
    harsh_hours: int
    organ_hours: int
    recovery: Dice
    larder_stays: bool
    reptiles: bool
    initiative: Formula
    all_needs: Annotated[Mapping[str, Need], Meta(max_length=limits.NEEDS)]
    needs: tuple[Need, ...]  # Those in play: all, unless Calories are off.
    activities: Mapping[str, Activity]
    foods: Mapping[str, Food]
    supplies: Mapping[str, int]  # How many hours each keeps, or 0 for ever.
    tables: Mapping[str, RandomTable]
    effects: Mapping[str, EffectRule]
    bands: Annotated[tuple[Band, ...], Meta(min_length=BAND_COUNT)]
    menus: Mapping[str, Mapping[str, str]]
    phrasings: Mapping[str, tuple[str, str]]  # How the log and the recap put each name.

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

    def matters(self, name: str) -> bool:
        """Whether this food or activity does anything, as most do not once Calories are off."""
        if food := self.foods.get(name):
            return any(need.name in food.gives for need in self.needs)
        costs, _, find, _ = self.activities[name]
        return bool(find) or any(need.name in costs for need in self.needs)

    @property
    def has_heavy_gear(self) -> bool:
        """Whether being heavily equipped makes any difference."""
        return any(
            each.heavy_costs and self.matters(name) for name, each in self.activities.items()
        )

    @property
    def has_organ_failure(self) -> bool:
        rows = [row.effects for need in self.needs for row in need.table]
        rows += [each.does for each in self.effects.values()]
        return any(each.kind == "organ" for row in rows for each in row)

    def effect(self, name: str) -> EffectRule:
        return self.effects.get(name, _UNDEFINED)

    def stacks(self, name: str) -> bool:
        """Whether the rulebook gives this effect levels."""
        return bool(self.effect(name).levels or self.effect(name).fades)

    def menu(self, of: Literal["activities", "foods"]) -> Mapping[str, str]:
        """The name that each letter of a menu stands for."""
        return self.menus.get(of, {})

    def wording(self, name: str, recap: bool = False) -> str:
        """How the log or the recap puts a name, or nothing where the name alone will do."""
        return self.phrasings.get(name, ("", ""))[recap]

    def called(self, name: str) -> str:
        """An activity or a food as a GM knows it, so that "high" is "hard work"."""
        if name not in self.activities:
            # Wording such as "a gallon" is for one portion, and does not name the food.
            return self.wording(name) if self.wording(name).startswith(f"{name} ") else name
        # One that has a verb of its own, such as "climbs", is known by its name.
        return name if self.wording(name) else self.wording(name, recap=True) or name
