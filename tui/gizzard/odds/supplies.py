"""How long the stores last on the standing routines, if all eat their fill and nothing is found."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from gizzard import limits
from gizzard.rules import food, routines, stores
from gizzard.rules.state import State
from gizzard.rules.transaction import Transaction
from gizzard.wording.grammar import counted

Drawn = Counter[tuple[str, str]]
"""Portions, by holder and food."""


class Supplies(NamedTuple):
    daily: Counter[str]  # What the next day takes of each food.
    days: int  # Before anyone goes without, up to a forecast's limit.
    finds: bool  # Some routine may add to it.

    def __str__(self) -> str:
        length = "over a year" if self.days == limits.FORECAST_DAYS else counted(self.days, "day")
        return f"food for {length}" + " + finds" * self.finds


def _draw(state: State, day: routines.Day) -> tuple[Drawn, set[tuple[str, int]]]:
    """Takes a day's portions. Returns them, and who went without at which step."""
    drawn, short = Drawn(), set()
    for number in day.rounds:
        shares = day.shares(number, skip_full=False)
        short |= {(who, number) for who, share in shares.items() if share is None}
        taken = Counter((s.holder, s.name) for s in shares.values() if s and s.holder is not None)
        for (holder, name), portions in taken.items():
            stores.take(state, holder, name, portions)
        drawn += taken
    return drawn, short


def _days_alike(state: State, drawn: Drawn) -> int:
    """How many more days could draw the same, before any of it runs out or spoils."""
    days = limits.FORECAST_DAYS
    for (holder, name), portions in drawn.items():
        batches = state.stores[holder][name]
        days = min(days, sum(each.portions for each in batches) // portions)
        if batches and batches[0].spoils:
            days = min(days, ceil((batches[0].spoils - state.now) / 24))
    return days


def _pass(game: Transaction, days: int) -> None:
    game.state.now = (game.state.now // 24 + days) * 24
    food.spoil(game)


def supplies(state: State) -> Supplies | None:
    """None where no routine eats anything that is counted."""
    if not (standing := routines.standing(state)):
        return None
    game = Transaction(state, lambda _: 0)
    day, sought = routines.Day(game.state, standing, ()), routines.findable(state)
    drawn, short = _draw(game.state, day)
    if not drawn and not short:
        return None
    # A step that waits on the day's catch says nothing of the stores.
    excused = {(who, at) for who, at in short if sought.intersection(standing[who][at])}
    excused |= {
        (who, at)
        for who, routine in (standing.items() if sought else ())
        for at, step in enumerate(routine)
        if sought.issuperset(step)
    }
    daily, days = Counter[str](), 0
    for (_, name), portions in drawn.items():
        daily[name] += portions
    while short <= excused and days < limits.FORECAST_DAYS and (drawn or not short):
        _pass(game, 1)
        more = _days_alike(game.state, drawn)
        for (holder, name), portions in drawn.items():
            stores.take(game.state, holder, name, portions * more)
        _pass(game, more)
        days += 1 + more
        drawn, short = _draw(game.state, day)
    return Supplies(daily, min(days, limits.FORECAST_DAYS), bool(sought))
