"""Offering food from the larder to those who have just left it behind."""

from collections import Counter, defaultdict
from functools import partial
from math import ceil

from gizzard import limits
from gizzard.language.words import number_within, quote
from gizzard.rules.food import stores
from gizzard.rules.food.stores import gives
from gizzard.rules.state import AS_NEEDED, LARDER, Character, State, Step, choices
from gizzard.ui.flows.prompts import Target
from gizzard.ui.flows.questions import Ask, Flow, insist
from gizzard.ui.flows.targeting import named
from gizzard.wording.grammar import some_of

_USUAL_DAYS = 3


def _in_the_larder(state: State, step: Step) -> list[str]:
    """A step's foods that could be packed. Those that never spoil come first."""
    foods = (name for name in choices(step) if state.larder.get(name))
    return sorted(foods, key=lambda name: any(b.spoils for b in state.stores[LARDER][name]))


def _left_with_nothing(state: State, before: State) -> list[Character]:
    def has_just_left(who: Character) -> bool:
        was = before.characters.get(who.id, who)
        could_reach = LARDER in stores.within_reach(before, was)
        return was.place != who.place and could_reach > (LARDER in stores.within_reach(state, who))

    def has_nothing(who: Character) -> bool:
        wanted = [name for step in who.routine for name in _in_the_larder(state, step)]
        return bool(wanted) and not any(stores.reachable(state, [who])[name] for name in wanted)

    return [each for each in state.eaters if has_just_left(each) and has_nothing(each)]


def _meals_a_day(state: State, who: Character, step: Step, food: str) -> int:
    """For eating as needed, this is enough for an average day's work and upkeep."""
    if step[-1] != AS_NEEDED:
        return 1
    work = [state.rules.activities[s[0]] for s in who.routine if s[0] in state.rules.activities]
    meals = [1]
    for need in state.rules.needs:
        costs = [need.upkeep, *(each.costs[need.name] for each in work if need.name in each.costs)]
        if worth := gives(state, food, need).mean:
            meals.append(ceil(sum(each.mean for each in costs) / worth))
    return max(meals)


def _packs(state: State, leavers: list[Character], days: int) -> Counter[tuple[str, str]]:
    """Portions by id and food. They are dealt a day at a time, so a short larder is shared."""
    left, packs = Counter(state.larder), Counter[tuple[str, str]]()
    steps = [(who, step, _in_the_larder(state, step)) for who in leavers for step in who.routine]
    for _ in range(days):
        for who, step, foods in steps:
            if food := next((name for name in foods if left[name]), None):
                portions = min(left[food], who.appetite * _meals_a_day(state, who, step, food))
                left[food] -= portions
                packs[who.id, food] += portions
    return packs


def _days(text: str) -> int:
    typed = text.lower().strip().removesuffix("s").removesuffix("day").strip()
    return number_within("The number of days", typed or str(_USUAL_DAYS), 0, limits.FORECAST_DAYS)


def offer_to_pack(target: Target, before: State) -> Flow[list[str]]:
    state = target.state
    if not (leavers := _left_with_nothing(state, before)):
        return []
    question = f"How many days' food is packed for {some_of([c.name for c in leavers], 3)}?"
    hint = f"The larder stays behind. Enter alone packs for {_USUAL_DAYS} days, and 0 for none."
    days = yield from insist(partial(Ask, question, hint), _days)
    alike = defaultdict[tuple[str, int], list[Character]](list)
    for (who, food), portions in _packs(state, leavers, days).items():
        alike[food, portions].append(state.characters[who])
    return [
        f"give larder {named(state, takers)} {quote(food)} {portions}"
        for (food, portions), takers in alike.items()
    ]
