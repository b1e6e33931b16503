"""How many days the stores are sure to last on the standing routines, for each need.

Who eats first depends on the dice, so each round is reckoned at its worst. A meal that is skipped,
a death or a find can only leave more. The plans are played as the days pass. Their dice, and those
that decide how much is eaten as needed, count at their average, and the figure is then "about".
"""

from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from gizzard import limits
from gizzard.odds import plan_scope
from gizzard.odds.daily_demand import (
    Demand,
    Draw,
    Pile,
    Wish,
    days_alike,
    draw_day,
    portions_in,
    take,
)
from gizzard.odds.helpings import Levels, eats_as_needed
from gizzard.odds.plans_alone import PlansAlone
from gizzard.odds.routine_foods import in_no_routine, names_in
from gizzard.rules import events
from gizzard.rules.food import routines, stores
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.state import LARDER, State
from gizzard.wording.grammar import counted, listed, several_if_a_measure, some_of

_MOST_NAMED = 2  # The board's header has room to name so many foods.
_OF_WEATHER = {events.AmbientSet, events.Basked}
_OF_STORES_ALONE = {
    *(events.Used, events.Stocked, events.Spoiled, events.Given),
    *(events.PlanHappened, events.TableRolled, events.Announced, events.Noted),
}


class Supplies(NamedTuple):
    daily: Counter[str]  # The most that the next day takes of each food.
    lasts: dict[Need, int]  # Days in which nobody goes without, up to a forecast's limit.
    finds: dict[Need, set[str]]  # The foods for each need that some routine may find.
    as_found: list[str]  # Foods that run short sooner, in steps that wait on the day's catch.
    emptied: dict[Pile, int]  # The days after which each pile that is drawn on may be gone.
    about: set[Need]  # These needs' days are an estimate, and not a promise.
    at_hand: set[Need]  # Some store holds a food that a routine wants for these needs.
    cut_off: dict[Need, list[str]]  # The names of those whose only food for it is out of reach.
    called: dict[Need, str]  # The word for what is counted, where the larder holds more than that.

    @property
    def days(self) -> int:
        return min(self.lasts.values())

    def __str__(self) -> str:
        return ", ".join(map(self._words_for, self.lasts))

    def is_out_of_reach(self, need: Need) -> bool:
        return not self.lasts[need] and need in self.cut_off

    def in_brief(self, need: Need) -> str:
        if self.is_out_of_reach(need):
            return f"{some_of(self.cut_off[need], 2)} cannot reach the {provision(need)}"
        what = self.called.get(need, provision(need))
        return lasting(what, self.lasts[need], need in self.about, need in self.at_hand)

    def _words_for(self, need: Need) -> str:
        days, words = self.lasts[need], self.in_brief(need)
        if not self.finds[need] or self.is_out_of_reach(need):
            return words
        if not days:
            return f"{words} {'without' if need in self.at_hand else 'but'} what they find"
        if caught := [name for name in self.as_found if name in self.finds[need]]:
            return f"{words} and any {listed(caught, 'or')} they find"
        return words + (" or more" if days < limits.FORECAST_DAYS else "")


def provision(need: Need) -> str:
    """The everyday word for what meets this need, such as "food" or "water"."""
    return "food" if need.name == CALORIES else need.title.lower()


def lasting(what: str, days: int, about: bool, at_hand: bool) -> str:
    if days >= limits.FORECAST_DAYS:
        return f"{what} for over a year"
    if not days:
        return f"not enough {what} for today" if at_hand else f"no {what}"
    return f"{what} for {'about ' if about else ''}{counted(days, 'day')}"


def _with_plans_that_matter(state: State) -> State:
    foods = names_in(step for each in state.characters.values() for step in each.routine)
    # Where a plan may bring new eaters, any food may come to be eaten.
    if plan_scope.any_plan(state, plan_scope.Scope.changes):
        foods.update(stores.menu(state))
    parts: list[plan_scope.Part] = ["weather"] if any(map(eats_as_needed, state.eaters)) else []
    return plan_scope.keeping(
        state, lambda scope: scope.changes(*parts) or any(map(scope.names, foods))
    )


def _cut_off(state: State, held: set[str]) -> dict[Need, list[str]]:
    """`held` are the foods that are in some store."""
    names = defaultdict[Need, list[str]](list)
    for each in state.eaters:
        if LARDER not in stores.within_reach(state, each):
            wanted, reached = held & names_in(each.routine), stores.reachable(state, [each])
            for need in state.rules.needs:
                meeting = [food for food in wanted if gives(state, food, need).mean]
                if meeting and not any(reached[food] for food in meeting):
                    names[need].append(each.name)
    return dict(names)


def _called(state: State, wishes: set[Wish]) -> dict[Need, str]:
    """“No food” would be false while the larder holds food that is in nobody's routine."""
    others, called = in_no_routine(state), {}
    routines_may_change = plan_scope.any_plan(state, plan_scope.Scope.changes)
    for need in {wish.need for wish in wishes}:
        if any(gives(state, food, need).mean for food in others):
            foods, *other_steps = {frozenset(wish.foods) for wish in wishes if wish.need == need}
            if other_steps or len(foods) > _MOST_NAMED or routines_may_change:
                called[need] = f"rationed {provision(need)}"
            else:
                called[need] = listed(map(several_if_a_measure, sorted(foods)), "or")
    words = Counter(called.values())
    return {
        need: f"{foods} as {provision(need)}" if words[foods] > 1 else foods
        for need, foods in called.items()
    }


class _Reckoning:
    """Takes each day's worst from the stores, and passes at once over days that are all alike."""

    def __init__(self, state: State) -> None:
        self._ahead = PlansAlone(_with_plans_that_matter(state))
        self._state, self._start = self._ahead.state, state.dawn
        self._demand = self._first = Demand(self._state)
        self._piles = self._every_pile()
        self._levels: dict[str, Levels] = {}
        self._drawn = Draw(Counter(), Counter(), set())
        self._unsure = self._ahead.waits_on_food
        self._wanted = [
            n for n in state.rules.needs if any(w.need == n for w in self._first.wishes)
        ]
        held = {food for at in state.stores for food, left in state.held(at).items() if left}
        at_hand = {wish.need for wish in self._first.wishes if held.intersection(wish.foods)}
        cut_off, called = _cut_off(state, held), _called(state, self._first.wishes)
        self._found = Supplies(Counter(), {}, {}, [], {}, set(), at_hand, cut_off, called)

    @property
    def _days(self) -> int:
        return (self._state.dawn - self._start) // 24

    def _every_pile(self) -> set[Pile]:
        return {(holder, name) for holder, store in self._state.stores.items() for name in store}

    def result(self) -> Supplies | None:
        if not self._wanted:
            return None
        found, first = self._found, self._first
        while self._days < limits.FORECAST_DAYS and len(found.lasts) < len(self._wanted):
            self._pass_a_day()
        lasts = {need: found.lasts.get(need, limits.FORECAST_DAYS) for need in self._wanted}
        finds = {
            need: first.sought & names_in(w.foods for w in first.wishes if w.need == need)
            for need in lasts
        }
        found.about.update(lasts.keys() - found.lasts.keys() if self._is_estimate() else ())
        return found._replace(lasts=lasts, finds=finds, as_found=sorted({*found.as_found}))

    def _is_estimate(self) -> bool:
        return self._unsure or self._ahead.by_chance

    def _pass_a_day(self) -> None:
        state, ahead = self._state, self._ahead
        quiet = ahead.next_due > state.dawn + 24
        if ahead.next_due < state.dawn + 24:
            self._follow(ahead.pass_until(state.dawn + 23))
        happened = ahead.pass_until(state.dawn + 24, self._eat)
        if self._follow(happened) or not quiet or self._demand.helpings:
            return
        drawn, before_a_plan = self._drawn, (ahead.next_due - state.now - 1) // 24
        if more := min(days_alike(state, drawn), before_a_plan):
            self._follow(ahead.pass_until(state.now + 24 * more, partial(self._eat_alike, more)))

    def _eat(self) -> None:
        state, demand, found, days = self._state, self._demand, self._found, self._days - 1
        for who, helpings in demand.helpings.items():
            self._unsure |= helpings.rolled
            levels = self._levels.setdefault(who, {})
            for need in state.rules.needs:
                levels.setdefault(need.name, state.characters[who].levels[need.slot])
        drawn = self._drawn = draw_day(self._ahead.game, demand.next_day(self._levels))
        if not days:
            found.daily.update(name for _, name in drawn.taken.elements())
        for wish in drawn.unmet - demand.waiting:
            if wish.need in self._wanted and wish.need not in found.lasts:
                found.lasts[wish.need] = days
                found.about.update([wish.need] if self._is_estimate() else [])
        # Whoever goes short may eat more of something else, which is only reckoned roughly.
        self._unsure |= bool(drawn.unmet and demand.helpings)
        for wish in drawn.unmet & demand.waiting:
            if wish.need not in found.lasts:
                found.as_found.extend(wish.foods)

    def _eat_alike(self, days: int) -> None:
        take(self._ahead.game, self._drawn, days)

    def _follow(self, happened: list[events.AnyEvent]) -> bool:
        """Keeps up with what has happened, and returns whether a plan had a part in that."""
        state, kinds = self._state, set(map(type, happened))
        emptied = [pile for pile in self._drawn.taken if not portions_in(state, pile)]
        for pile in emptied:
            self._found.emptied.setdefault(pile, self._days)
        # What is refused here for want of portions may not be in play, where more can be left.
        self._unsure |= events.CommandRefused in kinds
        if kinds - _OF_STORES_ALONE - _OF_WEATHER or self._piles != self._every_pile():
            self._demand, self._piles = Demand(state), self._every_pile()
        elif emptied or kinds & {events.Stocked, events.Given, events.Spoiled, *_OF_WEATHER}:
            self._demand.choose_foods()
        return events.PlanHappened in kinds


def supplies(state: State) -> Supplies | None:
    """How long the stores last, or None if no routine eats anything that is counted."""
    return _Reckoning(state).result() if routines.standing(state) else None
