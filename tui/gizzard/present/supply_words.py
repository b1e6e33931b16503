"""When each supply will be gone, and what the routines leave out, for the GM alone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from gizzard.language.who import Later, Names
from gizzard.language.words import split, verb_of
from gizzard.odds import running_down
from gizzard.odds.running_down import End
from gizzard.odds.supplies import provision
from gizzard.present import describe
from gizzard.refusal import Refusal
from gizzard.rules.food import routines, stores
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import DAWN, Character, State, Timing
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
    for need, lacking in routines.overlooked(state, people).items():
        served = _served_by_plans(state, need)
        if not (those := [each for each in lacking if each.id not in served]):
            continue
        if len(those) == len(routines.standing(state)):
            yield f"No routine includes {provision(need)}"
        else:
            names = some_of([each.name for each in those], 3)
            yield f"{names} {'have' if those[1:] else 'has'} no {provision(need)} in their routine"


def _served_by_plans(state: State, need: Need) -> set[str]:
    """The ids of those whom a plan gives something for this need, every day from now on."""
    daily = (plan for plan in state.plans.values() if _is_daily_for_good(state, plan.timing))
    served = set[str]()
    for plan, command in ((its, each) for its in daily for each in its.commands):
        if verb_of(command) in ("eat", "drink") and len(words := split(command)) > 2:
            who, food = words[1:3]
            if food.text in stores.menu(state):
                meets = stores.gives(state, food.text, need).mean > 0
            else:
                meets = need == state.rules.first_need  # The meal is given as dice.
            names = Names(state, later=Later(dict(plan.names), due=True))
            with suppress(Refusal):  # They may all have died or left since the plan was made.
                eaters, _ = names.resolve([part.text for part in who.parts], "living")
                served.update(eaters.ids if meets else ())
    return served


def _is_daily_for_good(state: State, timing: Timing) -> bool:
    return 0 < timing.every <= 24 and timing.due <= state.now + 24 and not timing.until
