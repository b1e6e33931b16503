"""The activities and the foods that a GM can choose from, with what each costs or gives."""

from collections.abc import Iterable, Mapping

from gizzard.rules.dice import Dice
from gizzard.rules.food import stores
from gizzard.rules.state import Character, State
from gizzard.ui.flows.questions import Item

MARCH = "march"
# The article has a few hours on foot as low energy, and a long run as high.
_MARCH_IS_LIKE = "medium"

STOCKED = "From the stores"


def unstocked(state: State) -> str:
    """The heading for the other foods. Until something is stocked, they need none."""
    return (
        "Uncounted, as at an inn or a river, so it never runs out" if stores.stocked(state) else ""
    )


def activities(state: State) -> list[str]:
    """A march comes first. The articles' rules lack it, so it is defined when first chosen."""
    known = state.rules.activities
    names = [*filter(state.rules.matters, known)]
    march = [MARCH] if MARCH in names or definition_of(state, MARCH) else []
    return [*dict.fromkeys([*march, *names])]


def foods(state: State) -> list[str]:
    """What is stocked comes first."""
    counted = stores.stocked(state)
    return [food for food in stores.menu(state) if food in counted or state.rules.matters(food)]


def definition_of(state: State, activity: str) -> list[str]:
    """The command, if any, that must be played before this activity can be."""
    known = state.rules.activities
    if activity != MARCH or MARCH in (*known, *stores.menu(state)) or _MARCH_IS_LIKE not in known:
        return []
    if not state.rules.matters(_MARCH_IS_LIKE):
        return []
    return [f"define activity {MARCH} {_MARCH_IS_LIKE}"]


def _dice_words(state: State, dice: Mapping[str, Dice]) -> str:
    needs = [need for need in state.rules.needs if need.name in dice and dice[need.name].highest]
    words = [f"{dice[need.name]} {need.title}" for need in needs]
    return ", ".join("1 Calorie" if each == "1 Calories" else each for each in words) or "nothing"


def cost(state: State, name: str) -> str:
    activity = state.rules.activities.get(name) or state.rules.activities[_MARCH_IS_LIKE]
    words = f"Costs {_dice_words(state, activity.costs)}"
    if activity.heavy_costs:
        words += ", or more if heavily equipped"
    if activity.find:
        words += f", and {'may find' if activity.find.check else 'finds'} {activity.find.food}"
    return words


def worth(state: State, food: str) -> str:
    return f"Gives {_dice_words(state, stores.worth_of(state, food))}"


def activity_items(state: State) -> list[Item]:
    return [
        Item("", state.rules.called(name), name, about=cost(state, name))
        for name in activities(state)
    ]


def food_items(state: State, diners: Iterable[Character]) -> list[Item]:
    """What is counted comes first."""
    held, counted = stores.reachable(state, diners), stores.stocked(state)
    items = []
    for food in foods(state):
        about, heading = worth(state, food), unstocked(state)
        if food in counted:
            about, heading = f"{held[food]:,} left. {about}", STOCKED
        items.append(Item("", state.rules.called(food), food, about=about, heading=heading))
    return items
