"""Forecasts as plain tables, for the shell and the board."""

from collections.abc import Sequence

from gizzard.odds import heat, hunger, planner
from gizzard.odds.pressing import percent
from gizzard.wording.grammar import counted

_BAR = 24
_GLYPHS = "█▓▒░"


def _bar(shares: Sequence[float]) -> str:
    edges = [round(sum(shares[:end]) * _BAR) for end in range(len(shares) + 1)]
    return "".join(glyph * (b - a) for glyph, a, b in zip(_GLYPHS, edges, edges[1:], strict=False))


def routine_words(routine: Sequence[str], idle: str = "unfed and at rest") -> str:
    return f"each day: {', '.join(routine)}" if routine else idle


def hunger_table(days: list[hunger.Day]) -> list[str]:
    lines = ["Day   Fed  Hungry  Starving  Dead  Organs  █ Fed ▓ Hungry ▒ Starving ░ Dead"]
    for day in days:
        shares = (day.fed, day.hungry, day.starving, day.dead)
        fed, hungry, starving, dead = map(percent, shares)
        lines.append(
            f"{day.day:>3}  {fed:>4}  {hungry:>6}  {starving:>8}  {dead:>4}  "
            f"{percent(day.organ_failure):>6}  {_bar(shares)}"
        )
    return lines


def collapse_words(forecast: heat.Forecast) -> str:
    mean = forecast.mean_turns_to_collapse
    return "Collapse is not certain." if mean is None else f"Mean turns to collapse: {mean:.3f}."


def heat_table(forecast: heat.Forecast, top: int) -> list[str]:
    return [
        f"Turn   Mean  Torpid  Shocked  Mean points, 0 to {top}",
        *(
            f"{turn.turn:>4}  {turn.mean:5.2f}  {percent(turn.torpid):>6}  "
            f"{percent(turn.shocked):>7}  {_bar([turn.mean / top]):·<{_BAR}}"
            for turn in forecast.turns
        ),
        collapse_words(forecast),
    ]


def plan_table(plan: planner.RationPlan) -> list[str]:
    # Names stand last, where their width cannot disturb the columns.
    lines = ["Meals a day  To pack  Never Starving  Who"]
    for ration in plan.characters:
        safe = ration.meals_per_day is not None
        caution = "" if safe else f" (not safe even on {planner.MOST_MEALS} meals a day)"
        lines.append(
            f"{ration.meals_per_day if safe else '-':>11}  {ration.meals if safe else '-':>7}  "
            f"{percent(ration.chance):>14}  {ration.name}{caution}"
        )
    return lines


def plan_totals(plan: planner.RationPlan) -> list[str]:
    lines = []
    uncounted = any(ration.meals is None for ration in plan.characters)
    lines.append(
        f"Pack {counted(plan.total_meals, 'meal')} (2d4 each) for a {planner.SAFE:.0%} chance each"
        f" of never Starving{', not counting those marked -' * uncounted}."
    )
    if plan.routine_portions:
        lines.append(
            f"The routine itself eats {counted(plan.routine_portions, 'portion')} besides."
        )
    if plan.larder_days is not None:
        held = counted(int(plan.larder_meals), "meal")
        lines.append(
            f"The larder is worth {held}, and covers {counted(plan.larder_days, 'day')} at these "
            "rations. A longer journey needs larger ones, as bad luck has longer to strike."
        )
    return lines
