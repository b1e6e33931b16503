"""Who holds what food, and for how long."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from gizzard.odds import running_down
from gizzard.odds.supplies import Supplies, names_in, supplies
from gizzard.present import describe
from gizzard.present.rulebook import changes
from gizzard.rules.food import stores
from gizzard.rules.state import AS_NEEDED, LARDER, State
from gizzard.wording.grammar import listed, portions_of


class Holding(NamedTuple):
    holder: str
    food: str
    portions: int


def holder_label(state: State, holder: str) -> str:
    if character := state.characters.get(holder):
        marks = (f" ({flag})" for flag in ("dead", "away") if getattr(character, flag))
        return character.name + "".join(marks)
    return describe.capital(holder.removeprefix("@") or "larder")


def holdings(state: State) -> list[Holding]:
    """Lists the larder, then places, then packs. What has run out in the larder comes last.

    That is listed only if it is a supply, or while someone's routine still asks for it.
    """
    holders = [LARDER, *(f"@{place}" for place in state.places), *state.characters]
    found = (
        Holding(holder, name, portions)
        for holder in holders
        for name, portions in state.held(holder).items()
        if portions
        or (holder == LARDER and (name in state.rules.supplies or state.whose_routine_has(name)))
    )
    return sorted(found, key=lambda each: not each.portions)


def days_kept(state: State, holding: Holding) -> Counter[int]:
    """Counts the portions that spoil at each day's end, where 1 is the coming one."""
    by_day, dawn = Counter[int](), state.dawn
    for batch in state.stores[holding.holder][holding.food]:
        if batch.spoils:
            by_day[max(1, ceil((batch.spoils - dawn) / 24))] += batch.portions
    return by_day


def when(days: int) -> str:
    return "tonight" if days == 1 else f"in {days:,} days"


def keeping(state: State, holding: Holding) -> str:
    parts = []
    for days, portions in days_kept(state, holding).items():
        parts.append(f"{portions:,} {when(days)}" if portions < holding.portions else when(days))
    return ", ".join(parts) or ("never" if holding.portions else "")


def worth(state: State, name: str) -> str:
    if name in state.rules.supplies:
        return "a supply"
    if name not in stores.menu(state):
        return ""
    return changes.amounts(state.rules, stores.worth_of(state, name))


def daily_draw(state: State) -> str:
    """What the standing routines take, and how long that can go on."""
    if (left := supplies(state)) is None:
        return ""
    summary = f"{describe.capital(str(left))}."
    if not left.daily:
        return summary
    taken = (portions_of(portions, food) for food, portions in left.daily.most_common())
    steps = {step for each in state.eaters for step in each.routine if step[-1] == AS_NEEDED}
    if not names_in(steps).isdisjoint(left.daily):
        return f"{summary} Eating as needed, they take about {listed(taken)} today."
    return f"{summary} The routines take {listed(taken)} a day, or less if anyone is full."


def days_left(state: State, holding: Holding, left: Supplies | None) -> int | None:
    """The days until it may all be used or has all spoiled, or None if neither is in sight."""
    spoiling = days_kept(state, holding)
    ends = [max(spoiling)] if spoiling and spoiling.total() == holding.portions else []
    if left and (holding.holder, holding.food) in left.emptied:
        ends.append(left.emptied[holding.holder, holding.food])
    if (end := running_down.ends(state).get(holding.food)) and not end.lasts:
        ends += [ceil((end.at - state.dawn) / 24)] if holding.holder == LARDER else []
    return min(ends, default=None)
