"""A routine as a GM would say it."""

from itertools import groupby

from gizzard.rules.rulebook.model import Rulebook
from gizzard.rules.state import AS_NEEDED, Routine, Step
from gizzard.wording.grammar import counted, portions_of, several_if_a_measure


def routine_words(rules: Rulebook, routine: Routine) -> str:
    """For example, "chop, then 2 portions of pork, else grain". No routine gives no words."""
    repeats = ((step, len(list(alike))) for step, alike in groupby(routine))
    return ", then ".join(_step_words(rules, step, times) for step, times in repeats)


def is_named_for_one(rules: Rulebook, food: str) -> bool:
    """Whether a portion of it goes by the food's own name, as a gallon does."""
    return rules.wording(food) == f"a {food}"


def in_bulk(rules: Rulebook, food: str) -> str:
    """A word for all of a food, such as "rations", or "water" for what comes by the gallon."""
    return rules.wording(food, recap=True) or several_if_a_measure(food)


def _step_words(rules: Rulebook, step: Step, times: int) -> str:
    first, *others = (rules.called(name) for name in step if name != AS_NEEDED)
    choices = ", else ".join([first, *others])
    if step[-1] == AS_NEEDED:
        return f"{choices} as needed"
    if not others and is_named_for_one(rules, first):
        return counted(times, first)
    if step[0] not in rules.activities:
        return ", else ".join([portions_of(times, first), *others])
    if times == 1:
        return choices
    return f"{choices} twice" if times == 2 else f"{choices} {times} times"
