"""The suggested ration in words."""

from gizzard.odds.suggested_ration import WORTH_SAYING, Suggestion, day_of_new_routines
from gizzard.odds.supplies import provision
from gizzard.present.describe import capital
from gizzard.rules.rulebook.model import CALORIES
from gizzard.rules.state import State
from gizzard.wording.grammar import listed, spelt_number

_WORK = {"usual": "", "finding": "with no work but finding food, ", "none": "with no work, "}


def suggestion(state: State, found: Suggestion, days: int) -> str:
    """It has no full stop at its end."""
    ration, toll = found.ration, _toll(state, found)
    span = "the day" if days == 1 else f"the next {days} days"
    if found.lasts:
        lasting = "last" if ration.portions else "make the stores last"
        verdict = f"would {'be plenty, and ' if found.plenty else ''}{lasting} {span}"
        verdict += f", but {toll}" if toll else ""
    elif _is_the_least(found):
        verdict = f"would not last {span}" + (f", and {toll}" if toll else "")
    elif found.deaths < WORTH_SAYING:
        verdict = f"would leave someone short within {span}, "
        verdict += f"and {toll}" if toll else "but nobody should die"
    else:
        verdict = f"would leave someone short within {span}, but saves the most: {toll}"
    even = "even " if is_hopeless(found) else ""
    sentence = capital(f"{_WORK[ration.work]}{even}{_meals(state, found, days)} {verdict}")
    if not found.commands(state):
        return f"{sentence}. That is what they eat now"
    if ration.work == "usual":
        return sentence
    at_best = _deaths(state, found.deaths_at_usual_work, found.people)
    return f"{sentence}. At their usual work, {at_best}"


def is_hopeless(found: Suggestion) -> bool:
    """Whether not even the least that they could eat would last."""
    return _is_the_least(found) and not found.lasts


def _is_the_least(found: Suggestion) -> bool:
    return {*found.ration.portions.values()} == {1} and not found.ration.as_needed_from


def _meals(state: State, found: Suggestion, days: int) -> str:
    words = "eating as needed"
    if found.ration.portions:
        (need, count), *others = found.ration.portions.items()
        amount = f"{spelt_number(count)} {'portion' if count == 1 else 'portions'}"
        if others:
            rest = (f"{spelt_number(count)} of {provision(need)}" for need, count in others)
            amount = listed([f"{amount} of {provision(need)}", *rest])
        words = f"{amount} a day each"
    if day := found.ration.as_needed_from:
        return f"{words} until day {day:,}, and then eating as needed,"
    if day := day_of_new_routines(state, days):
        return f"{words}, until a plan changes that on day {day:,},"
    return words


def _toll(state: State, found: Suggestion) -> str:
    """Says how many would die on it or, short of that, come near it. It may say nothing."""
    if found.deaths >= WORTH_SAYING:
        return _deaths(state, found.deaths, found.people)
    need, worst = max(found.empty.items(), key=lambda each: each[1])
    return (
        f"about {spelt_number(round(worst))} would be {need.word('empty')}" if worst > 0.5 else ""
    )


def _deaths(state: State, deaths: float, people: float) -> str:
    if round(deaths) == round(people):
        return "probably nobody would survive"
    only_hunger = [need.name for need in state.rules.needs] == [CALORIES] and not state.plans
    die = "starve" if only_hunger else "die"
    if deaths > 0.5:
        return f"about {spelt_number(round(deaths))} would {die}"
    return f"someone might {die}"
