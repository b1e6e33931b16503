"""How many days the stores are sure to last on the standing routines, for each need.

Who eats first depends on the dice, so each round is reckoned at its worst. A meal that is skipped,
a death or a find can only leave more. The plans are played as the days pass. Their dice, and those
that decide how much is eaten as needed, count at their average, and the figure is then "about".
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise, takewhile
from math import ceil
from typing import NamedTuple

from gizzard import limits
from gizzard.odds import plan_scope
from gizzard.odds.helpings import Helpings, Levels, eats_as_needed
from gizzard.odds.plans_alone import PlansAlone
from gizzard.rules import events, secrecy
from gizzard.rules.food import routines, stores
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.state import AS_NEEDED, LARDER, Character, Routine, State, Step, choices
from gizzard.rules.transaction import Transaction
from gizzard.wording.grammar import counted, listed, several_if_a_measure, some_of

_MOST_NAMED = 2  # The board's header has room to name so many foods.
_OF_WEATHER = {events.AmbientSet, events.Basked}
_OF_STORES_ALONE = {
    *(events.Used, events.Stocked, events.Spoiled, events.Given),
    *(events.PlanHappened, events.TableRolled, events.Announced, events.Noted),
}

Pile = tuple[str, str]
"""A holder and a food."""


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


class _Wish(NamedTuple):
    """One step of someone's routine, when one need is all that they lack."""

    need: Need
    foods: Step  # The counted ones, in order of choice.
    holders: tuple[str, ...]
    may_fail: bool  # The step has no later choice that is never short.
    unseen: tuple[str, ...]  # Holders whose portions a hidden diner eats without using them up.
    appetite: int


class _Draw(NamedTuple):
    """What a round or a day takes from the stores, at its worst."""

    taken: Counter[Pile]
    spare: Counter[Pile]  # The hidden must find these portions there, but do not use them up.
    unmet: set[_Wish]


Round = Counter[tuple[_Wish, ...]]
"""How many portions are wanted for each step, which is given as its wishes."""


def names_in(steps: Iterable[Step]) -> set[str]:
    return {name for step in steps for name in choices(step)}


def in_routines(state: State) -> set[str]:
    return names_in(step for each in state.eaters for step in each.routine)


def in_no_routine(state: State) -> list[str]:
    """The larder's foods that are in no routine of anyone present."""
    named, menu = in_routines(state), stores.menu(state)
    held = state.held(LARDER).items()
    return [food for food, left in held if left and food in menu and food not in named]


def counted_foods(state: State) -> Callable[[Character], set[str]]:
    """Gives the foods that can run short for someone: the stocked, the hunted and the unknown."""
    unknown = in_routines(state).difference(stores.menu(state), state.rules.activities)
    return secrecy.as_each_knows(
        state, lambda known: {*stores.stocked(known), *routines.hunted(known), *unknown}
    )


def _wishes(
    state: State, step: Step, who: Character, holders: tuple[str, ...], limited: set[str]
) -> Iterator[_Wish]:
    unseen = tuple(each for each in holders if secrecy.would_be_noticed(state, who, each))
    known, rules = stores.menu(state), state.rules

    def meets(name: str, need: Need) -> bool:
        if name in known:
            return gives(state, name, need).highest > 0
        return name in rules.activities or need == rules.first_need

    for need in rules.needs:
        useful = [name for name in choices(step) if meets(name, need)]
        free = next((at for at, name in enumerate(useful) if name not in limited), len(useful))
        if free:
            foods = tuple(useful[:free])
            yield _Wish(need, foods, holders, free == len(useful), unseen, who.appetite)


class _Demand:
    """What the routines ask of the stores each day, until a plan changes who eats what."""

    def __init__(self, state: State) -> None:
        self._state, self._limited = state, counted_foods(state)
        self._fixed = defaultdict[int, Round](Counter)
        self._as_needed = defaultdict[str, dict[tuple[int, Need], _Wish]](dict)  # By id.
        self.wishes = set[_Wish]()
        alike = defaultdict[tuple[Routine, tuple[str, ...], bool, int], list[Character]](list)
        for each in state.eaters:
            reach = tuple(at for at in stores.within_reach(state, each) if state.stores.get(at))
            alike[each.routine, reach, each.hidden, each.appetite].append(each)
        for (routine, holders, *_), people in alike.items():
            self._ask(routine, holders, people)
        self.sought = sought = routines.findable(state)
        # A step that waits on the day's catch would hide how long the stores last for the others.
        stored = {wish.need for wish in self.wishes if not sought.issuperset(wish.foods)}
        self.waiting = {w for w in self.wishes if sought.issuperset(w.foods) and w.need in stored}
        self.helpings: dict[str, Helpings] = {}
        self.choose_foods()

    def _ask(self, routine: Routine, holders: tuple[str, ...], people: list[Character]) -> None:
        state, who = self._state, people[0]
        wishes = {s: tuple(_wishes(state, s, who, holders, self._limited(who))) for s in {*routine}}
        for number, step in enumerate(routine):
            # Whatever is eaten as needed later in the day makes up for this step, if it is missed.
            later = (each for each in routine[number + 1 :] if each[-1] == AS_NEEDED)
            made_up = routines.needs_met(state, tuple(later))
            its = tuple(
                wish._replace(may_fail=False) if wish.need in made_up else wish
                for wish in wishes[step]
            )
            self.wishes.update(its)
            if its and step[-1] == AS_NEEDED:
                for each in people:
                    self._as_needed[each.id].update({(number, wish.need): wish for wish in its})
            elif its:
                self._fixed[number][its] += len(people) * who.appetite

    def choose_foods(self) -> None:
        """How much someone eats as needed depends on which of their choices are there."""
        state = self._state

        def is_there(who: Character, name: str) -> bool:
            piles = ((at, name) for at in stores.within_reach(state, who))
            return name not in self._limited(who) or any(_left(state, pile) for pile in piles)

        diners = (state.characters[who] for who in self._as_needed)
        self.helpings = {each.id: Helpings(state, each, partial(is_there, each)) for each in diners}

    def next_day(self, levels: dict[str, Levels]) -> list[Round]:
        """`levels` are those of the people who eat as needed, and the day moves them on."""
        rounds = defaultdict(Counter, {at: each.copy() for at, each in self._fixed.items()})
        for who, helpings in self.helpings.items():
            for number, need, count in helpings.take_a_day(levels[who]):
                if wish := self._as_needed[who].get((number, need)):
                    rounds[number][wish,] += count * wish.appetite
        return [rounds[number] for number in sorted(rounds)]


def _left(state: State, pile: Pile) -> int:
    return sum(batch.portions for batch in state.stores.get(pile[0], {}).get(pile[1], ()))


def _draw_round(state: State, steps: Round) -> _Draw:
    piles = {
        wish: [(at, name) for name in wish.foods for at in wish.holders if _left(state, (at, name))]
        for wishes in steps
        for wish in wishes
    }
    first, spare = Counter[Pile](), Counter[Pile]()
    for wishes, portions in steps.items():
        chosen = {piles[wish][0]: portions for wish in wishes if piles[wish]}
        first.update(chosen)
        spare.update({pile: portions for pile in chosen if pile[0] in wishes[0].unseen})
    asked, largest_meal = first, max((wish.appetite for wish in piles), default=1)
    while True:  # Those whom a pile may turn away ask at their next, until nobody new does.
        over = {pile: n - _left(state, pile) for pile, n in asked.items() if n > _left(state, pile)}
        onward = Counter[tuple[Pile, Pile]]()
        for wishes, portions in steps.items():
            hops = (hop for wish in wishes for hop in _hops(piles[wish], over))
            onward.update(dict.fromkeys(hops, portions))
        more = first.copy()
        for (pile, following), portions in onward.items():
            # A meal may come from several holders, but it is all of one food.
            left_uneaten = 0 if pile[1] == following[1] else largest_meal - 1
            more[following] += min(portions, over[pile] + left_uneaten)
        if more == asked:
            break
        asked = more
    unmet = {wish for wish, its in piles.items() if wish.may_fail and over.keys() >= {*its}}
    taken = Counter({pile: min(n - spare[pile], _left(state, pile)) for pile, n in asked.items()})
    return _Draw(taken, spare, unmet)


def _hops(piles: list[Pile], over: dict[Pile, int]) -> Iterator[tuple[Pile, Pile]]:
    """Each pile that may turn a diner away, with the one that they would try next."""
    return takewhile(lambda hop: hop[0] in over, pairwise(piles))


def _draw(game: Transaction, rounds: list[Round]) -> _Draw:
    """Takes a day's portions out of the stores, and says what they were."""
    day = _Draw(Counter(), Counter(), set())
    for steps in rounds:
        drawn = _draw_round(game.state, steps)
        _take(game, drawn, 1)
        day.taken.update(drawn.taken)
        day.spare.update(drawn.spare)
        day.unmet.update(drawn.unmet)
    return day


def _take(game: Transaction, drawn: _Draw, times: int) -> None:
    for (holder, name), portions in drawn.taken.items():
        game.emit(events.Used(name, portions * times, holder))


def _days_alike(state: State, drawn: _Draw) -> int:
    """How many more days could draw the same, before any of it runs out or spoils."""
    days = limits.FORECAST_DAYS
    for (holder, name), portions in drawn.taken.items():
        batches = state.stores[holder][name]
        room = _left(state, (holder, name)) - drawn.spare[holder, name]
        if room < 0:
            return 0
        days = min(days, room // portions if portions else days)
        if batches and batches[0].spoils:
            days = min(days, ceil((batches[0].spoils - state.now) / 24))
    return days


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


def _called(state: State, wishes: set[_Wish]) -> dict[Need, str]:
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
        self._demand = self._first = _Demand(self._state)
        self._piles = self._every_pile()
        self._levels: dict[str, Levels] = {}
        self._drawn = _Draw(Counter(), Counter(), set())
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
        if more := min(_days_alike(state, drawn), before_a_plan):
            self._follow(ahead.pass_until(state.now + 24 * more, partial(self._eat_alike, more)))

    def _eat(self) -> None:
        state, demand, found, days = self._state, self._demand, self._found, self._days - 1
        for who, helpings in demand.helpings.items():
            self._unsure |= helpings.rolled
            levels = self._levels.setdefault(who, {})
            for need in state.rules.needs:
                levels.setdefault(need.name, state.characters[who].levels[need.slot])
        drawn = self._drawn = _draw(self._ahead.game, demand.next_day(self._levels))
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
        _take(self._ahead.game, self._drawn, days)

    def _follow(self, happened: list[events.AnyEvent]) -> bool:
        """Keeps up with what has happened, and returns whether a plan had a part in that."""
        state, kinds = self._state, set(map(type, happened))
        emptied = [pile for pile in self._drawn.taken if not _left(state, pile)]
        for pile in emptied:
            self._found.emptied.setdefault(pile, self._days)
        # What is refused here for want of portions may not be in play, where more can be left.
        self._unsure |= events.CommandRefused in kinds
        if kinds - _OF_STORES_ALONE - _OF_WEATHER or self._piles != self._every_pile():
            self._demand, self._piles = _Demand(state), self._every_pile()
        elif emptied or kinds & {events.Stocked, events.Given, events.Spoiled, *_OF_WEATHER}:
            self._demand.choose_foods()
        return events.PlanHappened in kinds


def supplies(state: State) -> Supplies | None:
    """How long the stores last, or None if no routine eats anything that is counted."""
    return _Reckoning(state).result() if routines.standing(state) else None
