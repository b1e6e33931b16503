"""The food that is held in the larder, at places and in packs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product

from gizzard import limits
from gizzard.refusal import NotNow, Refusal
from gizzard.rules import events, secrecy
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.food import batching
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.state import HOME, LARDER, Character, State, place_name
from gizzard.rules.transaction import Transaction, Who
from gizzard.wording.grammar import counted, several_if_a_measure, some_of
from gizzard.wording.plain_text import quoted

_MOST_NAMES = 6


class UnknownFood(Refusal):
    pass


def stocked(state: State) -> dict[str, None]:
    """Every food that is counted, the larder's first.

    A food that was stocked with its own worth stays known and counted when its holder is removed.
    """
    every = (state.stores.get(LARDER, {}), *state.stores.values(), state.worths)
    return {food: None for store in every for food in store}


def menu(state: State) -> list[str]:
    """Every food known by name, the stocked ones first."""
    held = (food for food in stocked(state) if food in state.worths or food in state.rules.foods)
    return [*dict.fromkeys([*held, *state.rules.foods])]


def countable(state: State) -> list[str]:
    """Every food and supply that is known by name."""
    return [*menu(state), *state.rules.supplies]


def plenty(state: State, name: str) -> int:
    """2 if the larder has some, 1 if there is some only elsewhere, and 0 if it has run out.

    What is kept in secret counts only if none is kept in the open, as play must not tell of it.
    """
    if state.stores.get(LARDER, {}).get(name):
        return 2
    holders = [holder for holder, store in state.stores.items() if name in store]
    if len(holders) > 1:
        holders = secrecy.open_stores(state, holders) or holders
    return int(any(state.stores[holder][name] for holder in holders))


def worth_of(state: State, food: str) -> Mapping[str, Dice]:
    """The dice that a food gives of each need. Plain dice give the first need in play."""
    known = state.rules.foods.get(food)
    if food in state.worths:
        return {**(known.gives if known else {}), CALORIES: state.worths[food]}
    if known:
        return known.gives
    return {} if food in state.rules.supplies else {state.rules.first_need.name: parse_dice(food)}


def gives(state: State, name: str, need: Need) -> Dice:
    """What a portion gives of this need, which is nothing if the name is not a food's."""
    return worth_of(state, name).get(need.name, Dice()) if name in menu(state) else Dice()


def spoils(state: State, food: str, keeps: int = 0) -> int:
    known = state.rules.foods.get(food)
    keeps = keeps or (known.keeps if known else state.rules.supplies.get(food, 0))
    return state.now + keeps if keeps else 0


def within_reach(state: State, character: Character) -> tuple[str, ...]:
    """The holders that someone draws on, in order."""
    own = character.id, f"@{character.place}"
    if character.place != HOME and state.rules.larder_stays:
        for other in state.characters.values():
            if other.place == HOME and other.present and not other.hidden:
                return own
    return (*own, LARDER)


def reachable(state: State, characters: Iterable[Character]) -> Counter[str]:
    """Portions by food, the larder's first. One that has run out there is still listed."""
    holders = [holder for each in characters for holder in within_reach(state, each)[::-1]]
    holders = sorted(holders or [LARDER], key=lambda holder: holder != LARDER)
    held = Counter[str]()
    for holder in dict.fromkeys(holders):
        held.update(state.held(holder))
    return held


def holder_name(state: State, holder: str) -> str:
    if holder in state.characters:
        return f"{state.characters[holder].name}'s pack"
    if holder == LARDER:
        return "the larder"
    return f"the store at {place_name(holder[1:])}" if holder.startswith("@") else "their pack"


def only_need(state: State, food: str) -> str | None:
    """The need that a known food gives, if it gives just one."""
    given = [*worth_of(state, food)] if food in menu(state) else []
    return given[0] if len(given) == 1 else None


def other_worth(state: State, food: str, need: str, worth: Dice) -> Refusal:
    """Refuses portions with a worth of their own, and says how to change just that value."""
    command = f"define food {food} {worth}"
    if food in state.rules.foods:
        rule = f"foods.{food}.{need}"
        command = f'rule "{rule}" {worth}' if " " in rule else f"rule {rule} {worth}"
    now, title = worth_of(state, food).get(need, "no"), state.rules.all_needs[need].title
    return Refusal(
        f"Every portion of {food} gives {now} {title}, wherever it is. Stock these under another "
        f"name, or change them all with: {command}"
    )


def check_worth(state: State, food: str, worth: Dice | None, holders: Iterable[str]) -> None:
    """A food has one worth, so new portions may not change the worth of any others."""
    if worth is not None and food in state.rules.supplies:
        raise Refusal(f"{quoted(food)} is a supply, which is never eaten. Leave out its worth.")
    if worth is None or food not in menu(state):
        return
    if food in state.rules.foods:
        # Its first stocking may set its worth, unless the party would go on eating it uncounted.
        settled = food in stocked(state) or not secrecy.open_stores(state, holders)
    else:
        settled = any(store.get(food) for store in state.stores.values())
    if settled and str(worth) != str(worth_of(state, food).get(CALORIES)):
        raise other_worth(state, food, CALORIES, worth)


def _check_is_nourishing(state: State, food: str, worth: Dice | None) -> None:
    """A worth that is given with `stock` is in Calories, which feed nobody while they are off."""
    rules = state.rules
    if rules.needs and not rules.calories and not (food in rules.foods and rules.matters(food)):
        raise Refusal(
            f"These rules do not say what {quoted(food)} gives. First: "
            f"define food {food} {rules.first_need.name}={worth or 1}"
        )


def stock(
    game: Transaction, food: str, portions: int, worth: Dice | None, keeps: int, holder: str
) -> None:
    state = game.state
    if worth is None and food not in countable(state):
        raise UnknownFood(
            f"Gizzard does not know what {quoted(food)} is worth. After the number, add dice such "
            f"as 1d6, or a food that it is like. Or first: define food {food} 1d6"
        )
    if not game.from_log and food not in (*stocked(state), *state.rules.supplies):
        _check_is_nourishing(state, food, worth)
    held = state.held(holder).get(food, 0)
    if held + portions < 0:
        name = holder_name(state, holder)
        raise NotNow(
            f"{name[0].upper()}{name[1:]} holds {counted(held, 'portion')} of {food}, so take out "
            f"at most {held:,}."
        )
    if held + portions > limits.PORTIONS:
        raise Refusal(f"The limit is {limits.PORTIONS:,} portions of one food.")
    calories = worth or worth_of(state, food).get(CALORIES) or ""
    fresh = spoils(state, food, keeps) if portions > 0 else 0
    took_perishables = game.by_plan and portions < 0 and state.stores[holder][food][0].spoils > 0
    game.emit(events.Stocked(food, held + portions, str(calories), holder, fresh, took_perishables))


def unstock(game: Transaction, food: str) -> None:
    """A food that only `stock` made known would be forgotten, so no routine may still name it."""
    state = game.state
    eaters = state.whose_routine_has(food)
    if eaters and food not in state.rules.foods and not game.from_log:
        raise Refusal(
            f"{quoted(food)} is in the routine of {some_of(eaters, _MOST_NAMES)}, and is known "
            f"only while it is stocked. Change the routine first, or define the food."
        )
    game.emit(events.Unstocked(food))


def hand_round(
    game: Transaction, givers: Who, takers: Who, food: str, portions: int | None
) -> None:
    """Moves food from one holder to several, or several to one. With no portions, all moves."""
    state = game.state
    giving, taking = secrecy.meant(state, givers), secrecy.meant(state, takers)
    if not (giving and taking):
        raise Refusal(
            "Everyone there is hidden, and a gift to a group skips the hidden. Name them."
        )
    if taking[1:] and (giving[1:] or portions is None):
        raise Refusal(
            "Give from one to several, or from several to one. All of a food can go only to one."
        )
    # Of several givers, those who have none are passed over.
    holding = [each for each in giving if (each,) != taking and state.held(each).get(food)]
    if giving[1:] and not holding:
        others = "the others" if taking[0] in giving else "them"
        raise NotNow(f"None of {others} has any {food}.")
    for giver, taker in product(holding or giving, taking):
        if giver != taker or giving == taking:
            with game.part_of(giver if giving[1:] else taker):
                _give(game, giver, taker, food, portions)


def _give(game: Transaction, giver: str, taker: str, food: str, portions: int | None) -> None:
    name, held = holder_name(game.state, giver), game.state.held(giver).get(food, 0)
    if giver == taker:
        raise Refusal(f"It is in {name} already. Name somewhere else for it to go.")
    if not held:
        raise NotNow(f"There is no {food} in {name}.")
    if (portions or 0) > held:
        raise NotNow(f"The count of {several_if_a_measure(food)} in {name} is only {held:,}.")
    game.emit(events.Given(food, portions or held, giver, taker))


def spoil(game: Transaction) -> None:
    now = game.state.dawn
    for holder, store in list(game.state.stores.items()):
        for food, batches in store.items():
            if gone := batching.spoiled_by(batches, now):
                game.emit(events.Spoiled(food, gone, holder))
