"""Body heat."""

from typing import Literal

from msgspec.structs import replace

from gizzard.rules.events.base import (
    Count,
    Personal,
    Points,
)
from gizzard.rules.state import Character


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


class HeatDrifted(HeatChange, frozen=True):
    turns: Count = 0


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
