"""Which foods the standing routines name, and which of those can run short."""

from collections.abc import Callable, Iterable

from gizzard.rules import secrecy
from gizzard.rules.food import routines, stores
from gizzard.rules.state import LARDER, Character, State, Step, choices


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
