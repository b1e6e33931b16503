"""When each supply will be gone, and what the routines leave out, for the GM alone."""

from collections.abc import Iterator, Sequence

from gizzard.language.words import split, verb_of
from gizzard.odds import running_down
from gizzard.odds.running_down import End
from gizzard.odds.supplies import provision
from gizzard.present import describe
from gizzard.rules.food import routines
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import DAWN, Character, State
from gizzard.wording.grammar import counted, some_of

_DAYS_BY_THE_HOUR = 3  # Up to this far ahead, the hour is given.


def until(name: str, end: End, now: int) -> str:
    """For example, "air until 22:00" or "fuel for 12 days"."""
    hours, about = end.at - now, "about " if end.about else ""
    if not hours:
        return f"no {name}"
    if end.lasts:
        return f"{name} for over {'a year' if hours > 24 * 364 else counted(hours // 24, 'day')}"
    later = " or later" if end.sought else ""
    if hours < 24:
        return f"{name} until {about}{(end.at + DAWN) % 24:02}:00{later}"
    if hours < 24 * _DAYS_BY_THE_HOUR:
        return f"{name} until {about}{describe.at_time(end.at).removeprefix('at ')}{later}"
    return f"{name} for {about}{counted(hours // 24, 'day')}{' or more' if end.sought else ''}"


def soonest_first(state: State) -> list[tuple[str, End]]:
    """The words for each supply that is running down, with its end."""
    ends = sorted(running_down.ends(state).items(), key=lambda each: each[1].at)
    return [(until(name, end, state.now), end) for name, end in ends]


def overlooked(state: State, people: Sequence[Character]) -> Iterator[str]:
    """Those who live on their routines would die of such a need, however full the stores."""
    for need, those in routines.overlooked(state, people).items():
        if need in _met_by_plans(state):
            continue
        if len(those) == len(routines.standing(state)):
            yield f"No routine includes {provision(need)}"
        else:
            names = some_of([each.name for each in those], 3)
            yield f"{names} {'have' if those[1:] else 'has'} no {provision(need)} in their routine"


def _met_by_plans(state: State) -> set[Need]:
    """The needs that are met by what a repeating plan has people eat or drink."""
    commands = (one for plan in state.plans.values() if plan.timing.every for one in plan.commands)
    meals = [command for command in commands if verb_of(command) in ("eat", "drink")]
    foods = {word.text for meal in meals for word in split(meal)} & state.rules.foods.keys()
    return {need for need in state.rules.needs if any(gives(state, f, need).mean for f in foods)}
