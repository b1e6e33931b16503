"""Eating, and the shared larder."""

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.rules import calories, events
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.state import State
from gizzard.rules.transaction import Transaction, Who
from gizzard.wording.grammar import counted
from gizzard.wording.plain_text import quoted

GRADES = {"rich": parse_dice("2d4"), "regular": parse_dice("1d4"), "light": Dice(bonus=1)}
NAMED_FORMS = {
    "rich": ("meal", "peanut butter"),
    "regular": ("pigeon", "apple"),
    "light": ("lettuce", "celery"),
}
FOODS = GRADES | {form: GRADES[grade] for grade in GRADES for form in NAMED_FORMS[grade]}


def menu(state: State) -> dict[str, Dice]:
    """Every food known by name, the larder's first."""
    stocked = {food: stock.worth for food, stock in state.larder.items()}
    return stocked | {food: worth for food, worth in FOODS.items() if food not in stocked}


def worth_of(state: State, food: str) -> Dice:
    if food in state.larder:
        return state.larder[food].worth
    return FOODS.get(food) or parse_dice(food)


def eat(game: Transaction, who: Who, food: str) -> None:
    calories.require_calories(game.state)
    diners = game.each(who)
    stock = game.state.larder.get(food)
    # A portion gone from the larder would tell the players of a hidden diner.
    shared = any(not each.hidden or each.id not in who.by_name for each in diners)
    uncounted = shared and not game.state.rules.stowaways
    counted_in = {each.id: each for each in diners if stock and not (each.hidden and uncounted)}
    hungriest_first = sorted(counted_in.values(), key=lambda character: character.calories)
    unserved = {character.id for character in hungriest_first[stock.portions :]} if stock else set()
    dice = worth_of(game.state, food)
    for character in diners:
        if character.id in unserved:
            game.emit(events.WentWithout(character.id, food))
            continue
        worth = game.roll(character, "food", dice)
        full = min(game.state.max_calories(character), character.calories + worth)
        drawn = character.id in counted_in
        calories.change(game, events.Ate(character.id, full, food, worth, drawn))


def stock(game: Transaction, food: str, portions: int, worth: Dice | None) -> None:
    worth = worth or menu(game.state).get(food)
    if worth is None:
        raise Refusal(
            f"Gizzard does not know what {quoted(food)} is worth. After the number, add rich, "
            "regular, light or dice such as 1d6."
        )
    held = game.state.larder[food].portions if food in game.state.larder else 0
    if held + portions < 0:
        raise Refusal(
            f"The larder holds {counted(held, 'portion')} of {food}, so take out at most {held:,}."
        )
    if held + portions > limits.PORTIONS:
        raise Refusal(f"The limit is {limits.PORTIONS:,} portions of one food.")
    game.emit(events.Stocked(food, held + portions, str(worth)))
