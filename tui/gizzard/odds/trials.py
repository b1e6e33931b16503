"""Copies of a campaign with something changed, to play forward."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from gizzard import limits
from gizzard.language.words import verb_of
from gizzard.odds import running_down
from gizzard.odds.routine_foods import names_in
from gizzard.rules import events
from gizzard.rules.food import batching, stores
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import Batch, Character, Plan, Routine, State, Timing

_OF_PROVISIONS = ("stock", "use", "give", "unstock", "routine", "add")


def with_routines(state: State, changed: Mapping[str, Routine]) -> State:
    state = state.copy()
    for who, routine in changed.items():
        events.RoutineSet(who, routine).apply(state)
    return state


def by_themselves(state: State, character: Character, routine: Routine) -> State:
    """A copy with only this character, whose pack holds plenty of the routine's foods."""
    known, who = names_in(routine).intersection(stores.menu(state)), character.id
    state = replace(
        state,
        characters={who: replace(character, routine=routine)},
        stores={},
        groups={name: (who,) for name, members in state.groups.items() if who in members},
        checks={},
        fight=None,
        plans={plan.entry: plan for plan in _plans_for_one(state)},
    )
    for name in known:
        batching.put(state, who, name, [Batch(limits.PORTIONS)])
    return state


def _plans_for_one(state: State) -> Iterator[Plan]:
    """The plans, without what they do to stores, routines and the number of mouths.

    One that waits for a supply happens when the whole party would have used that up.
    """
    for plan in state.plans.values():
        commands = tuple(each for each in plan.commands if verb_of(each) not in _OF_PROVISIONS)
        timing = plan.timing
        if timing.runs_out:
            end = running_down.ends(state).get(timing.runs_out)
            timing = Timing(end.at if end and not end.lasts else 0)
        if commands and timing.due > state.now:
            yield replace(plan, commands=commands, timing=timing)


def harmless(state: State, spared: Collection[Need]) -> State:
    """A copy in which these needs can run out, but neither kill nor roll on their tables."""
    rules = state.rules
    every = {
        name: need._replace(dead=-(10**9), table=()) if need in spared else need
        for name, need in rules.all_needs.items()
    }
    in_play = tuple(every[each.name] for each in rules.needs)
    return replace(state.copy(), rules=replace(rules, all_needs=every, needs=in_play))
