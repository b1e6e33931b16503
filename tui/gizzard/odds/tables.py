"""Forecasts as plain tables, for the shell and the board."""

from collections.abc import Sequence

from msgspec.structs import astuple

from gizzard.odds import heat, hunger, planner
from gizzard.odds.pressing import on_a_trek, percent
from gizzard.rules.heat import collapse
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.rulebook.values import spelt_length
from gizzard.rules.state import Character, State
from gizzard.wording.grammar import counted, listed

_BAR = 24
_GLYPHS = "█▓▒░"


def _bar(shares: Sequence[float]) -> str:
    edges = [round(sum(shares[:end]) * _BAR) for end in range(len(shares) + 1)]
    return "".join(glyph * (b - a) for glyph, a, b in zip(_GLYPHS, edges, edges[1:], strict=False))


def routine_words(routine: Sequence[str], idle: str = "unfed and at rest") -> str:
    return f"each day: {', '.join(routine)}" if routine else idle


def shares(day: hunger.Day, need: Need) -> tuple[float, ...]:
    """The chances of each of this need's stages, and of being dead from any cause."""
    return (*astuple(day.needs[need.name]), day.dead)


def hunger_table(days: list[hunger.Day], need: Need) -> list[str]:
    words = [*need.words, "Dead"]
    heads = [word.rjust(4) for word in (*words, "Organs")]
    key = " ".join(f"{glyph} {word}" for glyph, word in zip(_GLYPHS, words, strict=True))
    lines = [f"Day  {'  '.join(heads)}  {key}"]
    for day in days:
        chances = shares(day, need)
        cells = (
            percent(each).rjust(len(head))
            for each, head in zip((*chances, day.organ_failure), heads, strict=True)
        )
        lines.append(f"{day.day:>3}  {'  '.join(cells)}  {_bar(chances)}")
    return lines


def assumed(assumptions: Sequence[str]) -> list[str]:
    return [f"This assumes that {listed(assumptions, 'and that')}."] if assumptions else []


def collapse_words(forecast: heat.Forecast) -> str:
    mean = forecast.mean_turns_to_collapse
    return "Collapse is not certain." if mean is None else f"Mean turns to collapse: {mean:.3f}."


def heat_table(forecast: heat.Forecast, top: int, unit: str = "Turn") -> list[str]:
    return [
        f"{unit}   Mean  Torpid  Shocked  Mean points, 0 to {top}",
        *(
            f"{turn.turn:>4}  {turn.mean:5.2f}  {percent(turn.torpid):>6}  "
            f"{percent(turn.shocked):>7}  {_bar([turn.mean / top]):·<{_BAR}}"
            for turn in forecast.turns
        ),
    ]


def collapse_by(state: State, character: Character) -> str:
    if fallen := collapse(state, character):
        return f"Now {fallen}."
    found = on_a_trek(state, character)
    return f"{found.text.capitalize()}." if found else "No collapse is likely."


def _unit(need: Need) -> str:
    return "meal" if need.name == CALORIES else "portion"


def plan_table(plan: planner.RationPlan, need: Need) -> list[str]:
    # Names stand last, where their width cannot disturb the columns.
    daily, never = f"{_unit(need).title()}s a day", f"Never {need.word('empty')}"
    lines = [f"{daily}  To pack  {never}  Who"]
    for ration in plan.characters:
        safe = ration.meals_per_day is not None
        even = f" even on {planner.MOST_MEALS} {_unit(need)}s a day" * bool(plan.food)
        caution = "" if safe else f" (not safe{even})"
        each_day, in_all = (ration.meals_per_day, ration.meals) if safe else ("-", "-")
        lines.append(
            f"{each_day:>{len(daily)}}  {in_all:>7}  "
            f"{percent(ration.chance):>{len(never)}}  {ration.name}{caution}"
        )
    return lines


def plan_totals(plan: planner.RationPlan, need: Need) -> list[str]:
    if not plan.food:
        return [
            f"No food is set to give {need.title}. Define one, and 'rule {need.name}.ration' it."
        ]
    uncounted = any(ration.meals is None for ration in plan.characters)
    what = counted(plan.total_meals, _unit(need)) + f" of {plan.food}" * (need.name != CALORIES)
    lines = [
        f"Pack {what} ({plan.worth} each) for a {planner.SAFE:.0%} chance each"
        f" of never {'being ' * (need.name != CALORIES)}{need.word('empty')}"
        f"{', not counting those marked -' * uncounted}."
    ]
    if plan.total_meals and 0 < plan.keeps < 24 * plan.days:
        lines[0] += f" But {plan.food} keeps only {spelt_length(plan.keeps)}."
    if plan.routine_portions:
        own = f"{counted(plan.routine_portions, 'portion')} of {listed(plan.routine_foods)}"
        lines.append(f"The routine itself takes {own} besides.")
    if plan.larder_days is not None:
        held, days = counted(int(plan.larder_meals), _unit(need)), counted(plan.larder_days, "day")
        lines.append(
            f"What is stocked is worth {held}, and covers {days} at these rations"
            f"{', as some of it spoils' * plan.spoils}."
        )
    return lines


def plan_notes(plans: Sequence[planner.RationPlan]) -> list[str]:
    longer = "A longer journey needs larger rations, as bad luck has longer to strike."
    return [longer] * any(plan.larder_days for plan in plans) + assumed(plans[0].assumptions)
