"""What can happen, and what each happening does to the state.

Events hold results, never rules: applying one only copies its values, so a later fix to a rule
cannot rewrite a campaign. Their names and fields are the save format, and so a promise.
"""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from gizzard.rules.dice import parse_dice
from gizzard.rules.state import ABILITIES, Character, Fight, State, Stock
from gizzard.wording.plain_text import CONTROL_CLASS

Words = Annotated[str, Meta(pattern=rf"\A[^{CONTROL_CLASS}]*\Z")]
Count = Annotated[int, Meta(ge=0)]
Calories = Annotated[int, Meta(ge=-20, le=500)]
Score = Annotated[int, Meta(ge=0, le=100)]
Level = Annotated[int, Meta(ge=0, le=6)]
Points = Annotated[int, Meta(ge=0, le=11)]
Unit = Literal["hours", "days", "weeks"]
Ailment = Literal["coma", "hallucinating", "organ_failure", "drain", "damage", "nonlethal"]

_FIELD_OF = {
    "coma": "coma_until",
    "hallucinating": "hallucinating_until",
    "organ_failure": "organ_hour",
}


def _tag(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def _with(values: tuple[int, ...], ability: str, value: int) -> tuple[int, ...]:
    index = ABILITIES.index(ability)
    return (*values[:index], value, *values[index + 1 :])


class Event(Struct, frozen=True, gc=False, omit_defaults=True, tag=_tag, tag_field="event"):
    def apply(self, state: State) -> None:
        """Some events only tell of something, and leave the state as it is."""


class Personal(Event, frozen=True):
    """An event that concerns one character, named by an id that survives renaming."""

    who: str

    def apply(self, state: State) -> None:
        state.characters[self.who] = self.change(state.characters[self.who])

    def change(self, character: Character) -> Character:
        return character


# The roster


class Added(Personal, frozen=True):
    name: Words
    calories: Calories
    strength: Score = field(default=10, name="str")
    dexterity: Score = field(default=10, name="dex")
    constitution: Score = field(default=10, name="con")
    intelligence: Score = field(default=10, name="int")
    wisdom: Score = field(default=10, name="wis")
    hp: Count = 0
    reptile: bool = False
    heavy: bool = False
    hidden: bool = False
    heat: Points = 0
    insulation: Points = 3

    def apply(self, state: State) -> None:
        state.characters[self.who] = Character(
            self.who,
            self.name,
            (self.strength, self.dexterity, self.constitution, self.intelligence, self.wisdom),
            self.calories,
            hp=self.hp,
            reptile=self.reptile,
            heavy=self.heavy,
            hidden=self.hidden,
            heat=self.heat,
            insulation=self.insulation,
        )


class Removed(Personal, frozen=True):
    def apply(self, state: State) -> None:
        del state.characters[self.who]


class Renamed(Personal, frozen=True):
    name: Words

    def change(self, character: Character) -> Character:
        return replace(character, name=self.name)


class Overridden(Personal, frozen=True):
    field: Literal[
        "str", "dex", "con", "int", "wis", "hp", "insulation", "damage", "nonlethal",
        "starving_days",
    ]  # fmt: skip
    value: Count

    def change(self, character: Character) -> Character:
        if self.field in ABILITIES:
            scores = _with(character.scores, self.field, self.value)
            return replace(character, scores=scores, lost=_with(character.lost, self.field, 0))
        return replace(character, **{self.field: self.value})


class Flagged(Personal, frozen=True):
    flag: Literal["away", "hidden", "reptile", "heavy"]
    on: bool

    def change(self, character: Character) -> Character:
        return replace(character, **{self.flag: self.on})


class Died(Personal, frozen=True):
    cause: Literal["starvation", "table", "gm"]

    def change(self, character: Character) -> Character:
        return replace(character, dead=True, coma_until=0, hallucinating_until=0, organ_hour=0)


class Revived(Personal, frozen=True):
    calories: Calories

    def change(self, character: Character) -> Character:
        return replace(character, dead=False, calories=self.calories, starving_days=0, drain=0)


class PassedOver(Personal, frozen=True):
    why: Words


# Calories and food


class CalorieChange(Personal, frozen=True):
    calories: Calories

    def change(self, character: Character) -> Character:
        return replace(character, calories=self.calories)


class Spent(CalorieChange, frozen=True):
    on: Words


class Ate(CalorieChange, frozen=True):
    food: Words
    worth: Count
    from_larder: bool = False

    def apply(self, state: State) -> None:
        super().apply(state)
        if self.from_larder:
            stock = state.larder[self.food]
            state.larder[self.food] = Stock(stock.portions - 1, stock.worth)


class CaloriesSet(CalorieChange, frozen=True):
    why: Literal["gm", "max", "downtime"]


class Recovered(Personal, frozen=True):
    def change(self, character: Character) -> Character:
        return replace(character, starving_days=0, drain=0, organ_hour=0)


class WentWithout(Personal, frozen=True):
    food: Words


class Stocked(Event, frozen=True):
    food: Words
    portions: Count
    worth: Words

    def apply(self, state: State) -> None:
        state.larder[self.food] = Stock(self.portions, parse_dice(self.worth))


class Unstocked(Event, frozen=True):
    food: Words

    def apply(self, state: State) -> None:
        del state.larder[self.food]


# Starvation


class Starved(Personal, frozen=True):
    row: Annotated[int, Meta(ge=1, le=12)]
    plus: Count
    starving_days: Count

    def change(self, character: Character) -> Character:
        return replace(character, starving_days=self.starving_days)


class Bruised(Personal, frozen=True):
    nonlethal: Count

    def change(self, character: Character) -> Character:
        return replace(character, nonlethal=self.nonlethal)


class Drained(Personal, frozen=True):
    drain: Count

    def change(self, character: Character) -> Character:
        return replace(character, drain=self.drain)


class Weakened(Personal, frozen=True):
    ability: Literal["str", "dex", "con"]
    score: Score

    def change(self, character: Character) -> Character:
        index = ABILITIES.index(self.ability)
        lost = character.lost[index] + character.scores[index] - self.score
        return replace(
            character,
            scores=_with(character.scores, self.ability, self.score),
            lost=_with(character.lost, self.ability, lost),
        )


class Afflicted(Personal, frozen=True):
    effect: Literal["coma", "hallucinating"]
    until: Count

    def change(self, character: Character) -> Character:
        return replace(character, **{_FIELD_OF[self.effect]: self.until})


class OrgansFailing(Personal, frozen=True):
    next_hour: Count
    damage: Count

    def change(self, character: Character) -> Character:
        return replace(character, organ_hour=self.next_hour, damage=self.damage)


class Relieved(Personal, frozen=True):
    of: Ailment

    def change(self, character: Character) -> Character:
        return replace(character, **{_FIELD_OF.get(self.of, self.of): 0})


# Time and place


class TimePassed(Event, frozen=True):
    now: Count

    def apply(self, state: State) -> None:
        state.now = self.now


class WaitRolled(Event, frozen=True):
    total: Count
    unit: Unit


class Stopped(Personal, frozen=True):
    why: Literal["organs", "starving", "dead", "collapse"]


class AmbientSet(Event, frozen=True):
    level: Level
    place: Words = ""

    def apply(self, state: State) -> None:
        for place in [self.place] if self.place else state.places:
            state.places[place] = self.level


class Moved(Personal, frozen=True):
    place: Words
    ambient: Level

    def apply(self, state: State) -> None:
        state.places[self.place] = self.ambient
        state.characters[self.who] = replace(state.characters[self.who], place=self.place)


class Basked(Personal, frozen=True):
    by: int

    def change(self, character: Character) -> Character:
        return replace(character, bask=self.by)


# Heat


class HeatChange(Personal, frozen=True):
    points: Points
    tapped: Points = 0
    chilled: Points = 0
    cold_coins: Count = 0

    def change(self, character: Character) -> Character:
        return replace(
            character,
            heat=self.points,
            tapped=self.tapped,
            chilled=self.chilled,
            cold_coins=self.cold_coins,
        )


class HeatRolled(HeatChange, frozen=True):
    held: Literal["", "cap", "warmer", "colder"] = ""  # What kept the dice from counting in full.


class Exposed(HeatChange, frozen=True):
    by: int = 0


class HeatSet(HeatChange, frozen=True):
    converted: bool = False  # From another system's scale, or from having none.


class Tapped(Personal, frozen=True):
    tapped: Points

    def change(self, character: Character) -> Character:
        return replace(character, tapped=self.tapped)


class RankRead(Personal, frozen=True):
    bonuses: Count
    penalties: Count
    taps: Count
    band: int
    shift: int


# Fights


class JoinedFight(Personal, frozen=True):
    def apply(self, state: State) -> None:
        fight = state.fight or Fight()
        state.fight = replace(fight, order=(*fight.order, state.characters[self.who].id))


class TurnBegan(Personal, frozen=True):
    round: Count
    early: tuple[str, ...] = ()

    def apply(self, state: State) -> None:
        order = (state.fight or Fight()).order
        state.fight = Fight(order, order.index(self.who), self.round, self.early)


class FightEnded(Event, frozen=True):
    def apply(self, state: State) -> None:
        state.fight = None


# The table


class RuleChanged(Event, frozen=True):
    rule: Literal[
        "multiplier", "first_starving_roll", "calories", "heat_die", "heat_cap", "cold_blooded",
        "stowaways",
    ]  # fmt: skip
    value: bool | Score

    def apply(self, state: State) -> None:
        state.rules = replace(state.rules, **{self.rule: self.value})


class HeatSystemChanged(Event, frozen=True):
    system: Words

    def apply(self, state: State) -> None:
        state.rules = replace(state.rules, heat=self.system)


class Noted(Event, frozen=True):
    text: Words


class ChapterBegan(Event, frozen=True):
    title: Words = ""

    def apply(self, state: State) -> None:
        state.chapter += 1
        state.chapter_title = self.title


AnyEvent = (
    Added | Removed | Renamed | Overridden | Flagged | Died | Revived | PassedOver
    | Spent | Ate | CaloriesSet | Recovered | WentWithout | Stocked | Unstocked
    | Starved | Bruised | Drained | Weakened | Afflicted | OrgansFailing | Relieved
    | TimePassed | WaitRolled | Stopped | AmbientSet | Moved | Basked
    | HeatRolled | Exposed | HeatSet | Tapped | RankRead
    | JoinedFight | TurnBegan | FightEnded
    | RuleChanged | HeatSystemChanged | Noted | ChapterBegan
)  # fmt: skip
