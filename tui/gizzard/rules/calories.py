"""Spending and regaining Calories."""

from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.heat import collapse
from gizzard.rules.state import AMBIENTS, DEAD_AT, Character, State
from gizzard.rules.transaction import Transaction, Who

LEVELS = {
    "high": parse_dice("3d4"),
    "medium": parse_dice("2d4"),
    "low": parse_dice("1d4"),
    "none": Dice(),
}
NAMED_FORMS = {
    "high": ("run", "climb", "chop"),
    "medium": ("jog", "swim", "combat"),
    "low": ("walk", "hunt", "lift"),
    "none": ("maintenance", "stroll", "drive", "lockpick"),
}
ACTIVITIES = LEVELS | {form: LEVELS[level] for level in LEVELS for form in NAMED_FORMS[level]}
UPKEEP, COLD_UPKEEP = parse_dice("2d4"), parse_dice("3d4")
SWITCHED_OFF = "Calories are off in this campaign. 'rule calories on' brings them back."
_COLD = AMBIENTS.index("cold")


def require_calories(state: State) -> None:
    if not state.rules.calories:
        raise Refusal(SWITCHED_OFF)


def incapacity(state: State, character: Character) -> str:
    """Why a living character cannot act, or nothing if they can."""
    if character.coma_until:
        return "in a coma"
    if character.hallucinating_until:
        return "hallucinating"
    return collapse(state, character)


def activity(game: Transaction, who: Who, kind: str) -> None:
    require_calories(game.state)
    for character in game.each(who):
        why = incapacity(game.state, character)
        if why and character.id not in who.by_name:
            game.emit(events.PassedOver(character.id, why))
        else:
            _spend(game, character, "activity", kind, activity_cost(character, kind))


def activity_cost(character: Character, kind: str) -> Dice:
    if kind == "combat" and character.heavy:
        return LEVELS["high"]
    return ACTIVITIES[kind] if kind in ACTIVITIES else parse_dice(kind)


def upkeep_cost(state: State, character: Character) -> Dice:
    if character.reptile and state.rules.cold_blooded:
        return Dice() if collapse(state, character) == "torpid" else UPKEEP
    return COLD_UPKEEP if state.ambient(character) <= _COLD else UPKEEP


def upkeep(game: Transaction, character: Character) -> None:
    _spend(game, character, "upkeep", "upkeep", upkeep_cost(game.state, character))


def _spend(game: Transaction, character: Character, purpose: str, on: str, cost: Dice) -> None:
    if character.starving:
        loss = 1 if cost.sides or cost.bonus else 0
    else:
        loss = game.roll(character, purpose, cost)
    change(game, events.Spent(character.id, max(DEAD_AT, character.calories - loss), on))


def change(game: Transaction, event: events.Spent | events.Ate | events.CaloriesSet) -> None:
    """Moves someone's Calories, with whatever follows from crossing zero or reaching −20."""
    before = game[event.who]
    game.emit(event)
    if before.dead:
        return
    if event.calories <= DEAD_AT:
        game.emit(events.Died(event.who, "starvation"))
    elif before.starving and event.calories > 0:
        game.emit(events.Recovered(event.who))


def drop_to_max(game: Transaction, who: str) -> None:
    most = game.state.max_calories(game[who])
    if game[who].calories > most:
        change(game, events.CaloriesSet(who, most, "max"))
