"""Dice expressions, and the rolls that the rules ask for."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from gizzard import limits
from gizzard.refusal import Refusal, within
from gizzard.wording.plain_text import quoted

_PART = r"\d{0,9}d\d{1,9}|\d{1,9}"
_SUM = re.compile(rf"(?:{_PART})(?:(?:\+-?|-)(?:{_PART}))*+", re.ASCII)
_TERM = re.compile(rf"(-?)({_PART})", re.ASCII)
LOOKS_LIKE_DICE = re.compile(r"[+-]?[\d.]+([d+-].*)?|d[\d%+-].*|d", re.IGNORECASE)
_LARGEST_BONUS = 1_000

Sides = tuple[int, ...]
"""A handful of dice, as the sides of each: 2d6+1d4 is (6, 6, 4)."""


@lru_cache(maxsize=256)
def written(sides: Sides) -> str:
    return "+".join(f"{len(list(alike))}d{each}" for each, alike in groupby(sides))


@lru_cache(maxsize=256)
def sides_in(text: str) -> Sides:
    """The reverse of `written`, for a recorded roll, which no limit on typed dice applies to."""
    terms = re.findall(r"\b([0-9]{1,5})d([0-9]{1,3})\b", text)[: limits.DICE]
    return tuple(int(sides) for count, sides in terms for _ in range(int(count)))


class Dice(Struct, frozen=True):
    sides: Sides = ()
    bonus: int = 0

    def __str__(self) -> str:
        if not self.sides:
            return str(self.bonus)
        return written(self.sides) + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def mean(self) -> float:
        return max(0, (sum(self.sides) + len(self.sides)) / 2 + self.bonus)

    @property
    def lowest(self) -> int:
        return max(0, len(self.sides) + self.bonus)

    @property
    def highest(self) -> int:
        return max(0, sum(self.sides) + self.bonus)


def without_spaces(text: str) -> str:
    """Dice may be typed with spaces, but two numbers must never be joined into one."""
    if re.search(r"[0-9]\s+[0-9]", text):
        raise Refusal(
            f"{quoted(text)} has two numbers side by side. Put + or - between them, or leave "
            "one out."
        )
    return text.lower().replace("−", "-").replace(" ", "")


@lru_cache(maxsize=256)
def read_dice(text: str, most_dice: int = 10_000, most_sides: int = 10**9) -> Dice:
    """Reads 2d6, d4+1, a sum such as 1d6+1d4-1, or a flat amount such as 3.

    The default bounds are for dice that a save holds, which today's limits do not apply to.
    """
    plain = without_spaces(text)
    if not _SUM.fullmatch(plain):
        raise Refusal(f"{quoted(text)} is not dice. Write the count, d and the sides: 2d6 or d4+1.")
    shown = quoted(text)[1:-1]
    dice: Sides = ()
    bonus = 0
    for minus, term in _TERM.findall(plain):
        count, d, sides = term.partition("d")
        if not d:
            bonus += int(minus + term)
        elif minus:
            raise Refusal(f"{quoted(text)} takes dice away. Add dice, and subtract only numbers.")
        else:
            within(f"The number of dice in {shown}", int(count or 1), 1, most_dice)
            within(f"The number of sides in {shown}", int(sides), 1, most_sides)
            dice += (int(sides),) * int(count or 1)
            within(f"The number of dice in {shown}", len(dice), 1, most_dice)
    return Dice(dice, bonus)


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Dice:
    """Dice as someone has just typed them, held to today's limits."""
    dice = read_dice(text, limits.DICE, limits.SIDES)
    if dice.sides:
        within(f"The bonus in {quoted(text)[1:-1]}", dice.bonus, -_LARGEST_BONUS, _LARGEST_BONUS)
    else:
        within("A flat amount", dice.bonus, 0, _LARGEST_BONUS)
    return dice


class Request(Struct, frozen=True):
    """One roll: summed, or with `over` a count of the dice that show more than that."""

    who: str  # Empty for a roll that is nobody's, such as the length of a wait.
    name: str
    purpose: str
    sides: Sides
    over: int | None = None
    bonus: int = 0  # Only the log reads this, as the rules add the bonus themselves.
    recorded: bool = True  # The save keeps it. Hourly heat rolls are too many to keep.
    by_program: bool = False  # The table is never asked for it.

    @property
    def dice(self) -> str:
        return written(self.sides) + ("" if self.over is None else f" over {self.over}")

    @property
    def possible(self) -> range:
        """Every total, or every number of hits, that could come up."""
        count = len(self.sides)
        if self.over is None:
            return range(count, sum(self.sides) + 1)
        fewest = count if self.over == 0 else 0
        return range(fewest, sum(self.over < each for each in self.sides) + 1)

    def __str__(self) -> str:
        purpose = "" if self.purpose == "heat" else self.purpose
        return ", ".join(filter(None, (self.name, purpose, self.dice)))


Roller = Callable[[Request], int]
"""Gives a roll's total or its number of hits, which is all that the rules see of it."""
