"""Dice expressions, and the rolls that the rules ask for."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from gizzard import limits
from gizzard.refusal import Refusal, quoted, within

_EXPRESSION = re.compile(r"(\d{0,9})d(\d{1,9})([+-]\d{1,9})?|(\d{1,9})", re.ASCII)
_LARGEST_BONUS = 1_000


class Dice(Struct, frozen=True):
    count: int
    sides: int = 4
    bonus: int = 0

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def mean(self) -> float:
        return max(0, self.count * (self.sides + 1) / 2 + self.bonus)


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Dice:
    """Reads 2d6, d4+1 or a flat amount such as 3."""
    match = _EXPRESSION.fullmatch(text.lower().replace("−", "-"))
    if not match:
        raise Refusal(f"{quoted(text)} is not dice. Write the count, d and the sides: 2d6 or d4+1.")
    count, sides, bonus, flat = match.groups()
    if flat:
        return Dice(0, bonus=within("A flat amount", int(flat), 0, _LARGEST_BONUS))
    return Dice(
        within(f"The number of dice in {text}", int(count or 1), 1, limits.DICE),
        within(f"The number of sides in {text}", int(sides), 1, limits.SIDES),
        within(f"The bonus in {text}", int(bonus or 0), -_LARGEST_BONUS, _LARGEST_BONUS),
    )


class Request(Struct, frozen=True):
    """One roll: summed, or with `over` a count of the dice that show more than that."""

    who: str
    name: str
    purpose: str
    count: int
    sides: int
    over: int | None
    event: int  # Which of the entry's events the roll leads to.

    @property
    def dice(self) -> str:
        return f"{self.count}d{self.sides}" + ("" if self.over is None else f" over {self.over}")

    @property
    def possible(self) -> range:
        """Every total, or every number of hits, that could come up."""
        if self.over is None:
            return range(self.count, self.count * self.sides + 1)
        fewest = self.count if self.over == 0 else 0
        return range(fewest, (self.count if self.over < self.sides else 0) + 1)

    def __str__(self) -> str:
        purpose = "" if self.purpose == "heat" else f"{self.purpose}, "
        return f"{self.name}, {purpose}{self.dice}"


Roller = Callable[[Request], int]
"""Gives a roll's total or its number of hits, which is all that the rules see of it."""
