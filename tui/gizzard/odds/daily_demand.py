"""What one day's routines ask of the stores, and what that takes from them at its worst."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, takewhile
from math import ceil
from typing import NamedTuple

from gizzard import limits
from gizzard.odds.helpings import Helpings, Levels
from gizzard.odds.routine_foods import counted_foods
from gizzard.rules import events, secrecy
from gizzard.rules.food import routines, stores
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import AS_NEEDED, Character, Routine, State, Step, choices
from gizzard.rules.transaction import Transaction

Pile = tuple[str, str]
"""A holder and a food."""


class Wish(NamedTuple):
    """One step of someone's routine, when one need is all that they lack."""

    need: Need
    foods: Step  # The counted ones, in order of choice.
    holders: tuple[str, ...]
    may_fail: bool  # The step has no later choice that is never short.
    unseen: tuple[str, ...]  # Holders whose portions a hidden diner eats without using them up.
    appetite: int


class Draw(NamedTuple):
    """What a round or a day takes from the stores, at its worst."""

    taken: Counter[Pile]
    spare: Counter[Pile]  # The hidden must find these portions there, but do not use them up.
    unmet: set[Wish]


Round = Counter[tuple[Wish, ...]]
"""How many portions are wanted for each step, which is given as its wishes."""


def _wishes(
    state: State, step: Step, who: Character, holders: tuple[str, ...], limited: set[str]
) -> Iterator[Wish]:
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
            yield Wish(need, foods, holders, free == len(useful), unseen, who.appetite)


class Demand:
    """What the routines ask of the stores each day, until a plan changes who eats what."""

    def __init__(self, state: State) -> None:
        self._state, self._limited = state, counted_foods(state)
        self._fixed = defaultdict[int, Round](Counter)
        self._as_needed = defaultdict[str, dict[tuple[int, Need], Wish]](dict)  # By id.
        self.wishes = set[Wish]()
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
            return name not in self._limited(who) or any(portions_in(state, pile) for pile in piles)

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


def portions_in(state: State, pile: Pile) -> int:
    return sum(batch.portions for batch in state.stores.get(pile[0], {}).get(pile[1], ()))


def _draw_round(state: State, steps: Round) -> Draw:
    piles = {
        wish: [
            (at, name)
            for name in wish.foods
            for at in wish.holders
            if portions_in(state, (at, name))
        ]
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
        over = {
            pile: n - portions_in(state, pile)
            for pile, n in asked.items()
            if n > portions_in(state, pile)
        }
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
    taken = Counter(
        {pile: min(n - spare[pile], portions_in(state, pile)) for pile, n in asked.items()}
    )
    return Draw(taken, spare, unmet)


def _hops(piles: list[Pile], over: dict[Pile, int]) -> Iterator[tuple[Pile, Pile]]:
    """Each pile that may turn a diner away, with the one that they would try next."""
    return takewhile(lambda hop: hop[0] in over, pairwise(piles))


def draw_day(game: Transaction, rounds: list[Round]) -> Draw:
    """Takes a day's portions out of the stores, and says what they were."""
    day = Draw(Counter(), Counter(), set())
    for steps in rounds:
        drawn = _draw_round(game.state, steps)
        take(game, drawn, 1)
        day.taken.update(drawn.taken)
        day.spare.update(drawn.spare)
        day.unmet.update(drawn.unmet)
    return day


def take(game: Transaction, drawn: Draw, times: int) -> None:
    for (holder, name), portions in drawn.taken.items():
        game.emit(events.Used(name, portions * times, holder))


def days_alike(state: State, drawn: Draw) -> int:
    """How many more days could draw the same, before any of it runs out or spoils."""
    days = limits.FORECAST_DAYS
    for (holder, name), portions in drawn.taken.items():
        batches = state.stores[holder][name]
        room = portions_in(state, (holder, name)) - drawn.spare[holder, name]
        if room < 0:
            return 0
        days = min(days, room // portions if portions else days)
        if batches and batches[0].spoils:
            days = min(days, ceil((batches[0].spoils - state.now) / 24))
    return days
