"""Who holds what food, and for how long."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from gizzard.odds import plan_scope, running_down
from gizzard.odds.routine_foods import in_no_routine, names_in
from gizzard.odds.supplies import Supplies, supplies
from gizzard.present import describe
from gizzard.present.rulebook import changes
from gizzard.rules.food import routines, stores
from gizzard.rules.state import AS_NEEDED, LARDER, State
from gizzard.wording.grammar import listed, portions_of, several_if_a_measure, some_of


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
    return ", ".join(changes.each_amount(state.rules, stores.worth_of(state, name))) or "nothing"


def _not_counted(state: State, left: Supplies) -> list[str]:
    """The foods that would make the stores last longer, if anyone were to eat them."""
    within_reach = [need for need in left.called if not left.is_out_of_reach(need)]
    return [
        several_if_a_measure(state.rules.called(food))
        for food in in_no_routine(state)
        if any(stores.gives(state, food, need).mean for need in within_reach)
        and not _may_yet_be_eaten(state, food)
    ]


def _may_yet_be_eaten(state: State, food: str) -> bool:
    """Someone absent may come back to it, and a plan may serve it or put it in a routine."""
    alive = (each for each in state.characters.values() if not each.dead)
    if any(food in names_in(each.routine) for each in alive):
        return True
    return plan_scope.any_plan(state, lambda scope: scope.changes() and scope.may_use(food))


def daily_draw(state: State) -> str:
    """What the standing routines take, and how long that can go on."""
    if (left := supplies(state)) is None:
        return ""
    summary = f"{describe.capital(str(left))}."
    if unused := _not_counted(state, left):
        summary += f" That does not count the {some_of(unused, 4)}, which no routine includes."
    if not left.daily:
        return summary
    taken = (portions_of(portions, food) for food, portions in left.daily.most_common())
    steps = {step for each in state.eaters for step in each.routine if step[-1] == AS_NEEDED}
    if not names_in(steps).isdisjoint(left.daily):
        return f"{summary} Eating as needed, they take about {listed(taken)} today."
    if 1 in left.emptied.values():  # A store that today empties gives less than they want.
        return f"{summary} Today the routines take at most {listed(taken)}."
    return f"{summary} The routines take {listed(taken)} a day, or less if anyone is full."


class RunningOut(NamedTuple):
    days: int  # 1 is the coming day's end.
    or_later: bool = False  # A meal that is skipped, or a find, would leave some.
    about: bool = False  # Dice could make it sooner or later.
    at_any_hour: bool = False  # A supply does not wait for the evening meal.

    def words(self, state: State) -> str:
        today = "today" if self.at_any_hour else "tonight"
        day = today if self.days == 1 else f"day {state.day + self.days - 1:,}"
        if self.about and self.days > 1:
            return f"about {day}"
        return f"{day} or later" if self.or_later or self.about else day


def running_out(state: State, holding: Holding, left: Supplies | None) -> RunningOut | None:
    """When it may all be used or has all spoiled, or None if neither is in sight."""
    ends, spoiling = [], days_kept(state, holding)
    all_spoils = spoiling and spoiling.total() == holding.portions
    if all_spoils and _is_left_alone(state, holding.food, max(spoiling)):
        ends.append(RunningOut(max(spoiling)))
    if left and (pile := (holding.holder, holding.food)) in left.emptied:
        ends.append(RunningOut(left.emptied[pile], or_later=True, about=bool(left.about)))
    end = running_down.ends(state).get(holding.food)
    if end and not end.lasts and holding.holder == LARDER:
        days = max(1, ceil((end.at - state.dawn) / 24))
        ends.append(RunningOut(days, end.sought, end.about, at_any_hour=True))
    return min(ends, default=None)


def is_in_a_plan(state: State, food: str) -> bool:
    return plan_scope.any_plan(state, lambda scope: scope.may_use(food))


def _is_left_alone(state: State, food: str, days: int) -> bool:
    """If a find or a plan may add to it or use it, its spoiling does not date its end.

    A plan need not name the food, as it may bring back someone who eats it or hunts it.
    """
    if food in routines.findable(state):
        return False
    return not plan_scope.any_plan(state, lambda scope: scope.changes() or scope.names(food), days)
