"""What a routine costs and gives, and changing how much people eat."""

from math import inf

from gizzard.odds import plan_scope, runs
from gizzard.odds.routine_foods import counted_foods, in_routines, names_in
from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.body import needs
from gizzard.rules.dice import Dice
from gizzard.rules.food import activities, routines, stores
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import AS_NEEDED, Character, Routine, State, Step, choices


def _daily_costs(state: State, character: Character, need: Need) -> list[Dice]:
    known = state.rules.activities
    done = (step[0] for step in character.routine if step[0] in known)
    costs = (activities.costs(state, character, name).get(need.name, Dice()) for name in done)
    afresh = events.Weathered(character.id).change(character)
    return [*costs, needs.upkeep_cost(state, afresh, need, 24)]


def daily_cost(state: State, character: Character, need: Need) -> float:
    return sum(each.mean for each in _daily_costs(state, character, need))


def daily_gain(state: State, character: Character, need: Need) -> float:
    """The mean worth of a day's meals, each being the first choice that is there to be had."""
    limited, held = counted_foods(state)(character), stores.reachable(state, [character])
    total, least = 0.0, 0.0
    for step in character.routine:
        there = (n for n in choices(step) if held[n] >= character.appetite or n not in limited)
        worth = gives(state, next(there, ""), need).mean
        if step[-1] != AS_NEEDED:
            total += worth
        elif worth:  # Eating as needed makes up whatever the other meals leave wanting.
            least = daily_cost(state, character, need)
    return max(total, least)


def is_left_to_dice(state: State, character: Character, need: Need) -> bool:
    """Whether dice decide what they use or get, with no meal as needed to make up for bad rolls."""
    routine = character.routine
    if need in routines.needs_met(state, tuple(step for step in routine if step[-1] == AS_NEEDED)):
        return False
    meals = (gives(state, name, need) for name in names_in(routine))
    amounts = (*_daily_costs(state, character, need), *meals)
    return any(each.sides for each in amounts)


def foods_for(state: State, need: Need) -> Step:
    """The counted foods that mainly meet this need, what spoils soonest first."""

    def spoils(name: str) -> float:
        batches = (batch for store in state.stores.values() for batch in store.get(name, ()))
        fresh = stores.spoils(state, name) or inf
        return min((each.spoils or inf for each in batches), default=fresh)

    held, sought = stores.reachable(state, state.eaters), routines.findable(state)
    meeting = (
        name
        for name in runs.foods_in(state)
        if (held[name] or name in sought or _is_planned(state, name))
        and max(state.rules.needs, key=lambda each: gives(state, name, each).mean) == need
        and gives(state, name, need).mean > 0
    )
    every = sorted(meeting, key=spoils)
    # What is only in packs, and on nobody's routine, may be a secret hoard.
    shared = {name for at in state.stores.keys() - state.characters for name in state.stores[at]}
    eaten = in_routines(state)
    return tuple([name for name in every if name in shared | eaten | sought] or every)


def _is_planned(state: State, food: str) -> bool:
    return plan_scope.any_plan(state, lambda scope: scope.names(food))


def one_more(state: State, routine: Routine) -> Routine:
    """The routine with its last meal repeated, or else with a portion of whatever is stocked."""
    at = _last_meal(state, routine)
    routines.check_length(len(routine) + 1)
    if at is not None:
        return (*routine[: at + 1], choices(routine[at]), *routine[at + 1 :])
    if not (step := foods_for(state, state.rules.first_need)):
        raise Refusal("No food is stocked to make a ration of. Stock some, or type a routine.")
    return (*routine, step)


def one_less(state: State, routine: Routine) -> Routine:
    """The routine without its last meal. One that is eaten as needed is cut to one portion."""
    if (at := _last_meal(state, routine)) is None:
        return routine
    fewer = [choices(routine[at])] if routine[at][-1] == AS_NEEDED else []
    return (*routine[:at], *fewer, *routine[at + 1 :])


def _last_meal(state: State, routine: Routine) -> int | None:
    need = state.rules.first_need
    meals = (at for at, step in enumerate(routine) if gives(state, step[0], need).mean)
    return max(meals, default=None)
