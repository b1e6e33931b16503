"""The odds and a journey's plan, in sentences and plain tables."""

from collections.abc import Sequence
from math import ceil

from gizzard.odds import hunger, planner
from gizzard.odds.forecast import Method, of_needs
from gizzard.odds.heat_forecast import HeatOdds
from gizzard.odds.outlook import margin_of
from gizzard.odds.pressing import HOURS_AHEAD, coming_collapse, percent
from gizzard.odds.supplies import lasting, provision
from gizzard.present.describe import capital, duration
from gizzard.present.routine_words import is_named_for_one, routine_words
from gizzard.rules.heat import collapse
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.rulebook.values import spelt_length
from gizzard.rules.state import Character, Routine, State
from gizzard.wording.grammar import counted, listed

_BAR = 24
_GLYPHS = "█▓▒░"


def _bar(shares: Sequence[float]) -> str:
    edges = [round(sum(shares[:end]) * _BAR) for end in range(len(shares) + 1)]
    return "".join(glyph * (b - a) for glyph, a, b in zip(_GLYPHS, edges, edges[1:], strict=False))


def day_words(state: State, character: Character, routine: Routine) -> str:
    if character.away:
        return f"{character.name} is away, where no time passes."
    if not routine:
        return f"{character.name} has no routine, and so rests and eats nothing."
    return f"Each day: {routine_words(state.rules, routine)}."


def sureness(runs: int) -> str:
    if not runs:
        return "exact odds"
    return f"estimated from {counted(runs, 'trial')}, ±{min(1, margin_of(runs)):.0%}"


def sureness_to_fit(runs: int) -> list[str]:
    """For the Forecast tab, which uses the first that it has room for."""
    if not runs:
        return ["These odds are exact"]
    estimated = f"Estimated from {counted(runs, 'trial run')}"
    points = round(100 * min(1, margin_of(runs)))
    return [f"{estimated}, so a percentage may be {counted(points, 'point')} out", estimated]


def method_words(method: Method) -> str:
    if method.exact:
        return "These odds are exact."
    return f"These odds are {sureness(method.runs)}, as {method.reason}."


def hunger_table(days: list[hunger.Day], need: Need, today: int, organs: bool = True) -> list[str]:
    """Each row is a dawn after `today`. `organs` says whether to give organ failure a column."""
    words = [*need.words, "Dead"]
    heads = [word.rjust(4) for word in (*words, *(["Organ failure"] if organs else []))]
    key = " ".join(f"{glyph} {word}" for glyph, word in zip(_GLYPHS, words, strict=True))
    lines = [f"Dawn of  {'  '.join(heads)}  {key}"]
    for day in days:
        chances = day.shares(need)
        cells = (
            percent(each).rjust(len(head))
            for each, head in zip((*chances, day.organ_failure), heads, strict=False)
        )
        lines.append(f"{f'day {today + day.day}':>7}  {'  '.join(cells)}  {_bar(chances)}")
    return lines


def assumed(assumptions: Sequence[str]) -> list[str]:
    return [f"This assumes that {listed(assumptions, 'and that')}."] if assumptions else []


def heat_answer(
    state: State, character: Character, found: HeatOdds, hourly: bool, places: int = 3
) -> list[str]:
    """When a collapse will come, and how they may stand at the end. `places` is for decimals."""
    name, last, mean = character.name, found.turns[-1], found.mean_turns_to_collapse
    if fallen := collapse(state, character):
        verdict = f"{name} is {fallen} now."
    elif hourly and (coming := coming_collapse(state, found.collapses[:HOURS_AHEAD])):
        verdict = f"{name} may be {coming.fate} within a day ({percent(coming.chance)})."
        if coming.is_likely:
            when = coming.when(state).replace("~", "about ")
            verdict = f"{name} will probably be {coming.fate} {when}."
    elif hourly:
        # A plan may change the weather just after the hours that were followed.
        followed = duration(min(HOURS_AHEAD, len(found.collapses)))
        soon = f" within {followed}" if state.plans else ""
        verdict = f"{name} is not likely to collapse{soon}."
    elif mean is None:
        verdict = f"{name} may never collapse here."
    else:
        verdict = f"{name} will collapse after {mean:.{places}f} turns, on average."
    unit = "hour" if hourly else "turn"
    risks = [
        f"of being {state.rules.bands[end].collapsed} at {unit} {last.turn:,} is {percent(chance)}"
        for end, chance in ((0, last.torpid), (-1, last.shocked))
        if chance > 1e-12
    ]
    if risks:
        return [verdict, f"The chance {', and '.join(risks)}."]
    return [verdict, f"After {counted(last.turn, unit)}, their heat will be about {last.mean:.0f}."]


def heat_table(forecast: HeatOdds, top: int, unit: str = "Turn") -> list[str]:
    return [
        f"{unit}   Heat  Torpid  Shocked  Average heat, 0 to {top}",
        *(
            f"{turn.turn:>4}  {turn.mean:5.2f}  {percent(turn.torpid):>6}  "
            f"{percent(turn.shocked):>7}  {_bar([turn.mean / top]):·<{_BAR}}"
            for turn in forecast.turns
        ),
    ]


def risk_of_dying(state: State, character: Character, hours: int, seed: int) -> list[str]:
    """Heat is worked out for the living, so this says when the reptile may not live that long."""
    if character.extra or not state.rules.needs:
        return []
    days = ceil((state.now % 24 + hours) / 24)
    found = of_needs(state, character, days, seed, patience=1)
    if not (dead := found.days[-1].dead):
        return []
    return [
        f"These figures hold only while {character.name} lives. The chance of being dead by "
        f"dawn on day {state.day + days:,} is {percent(dead)} ({sureness(found.method.runs)})."
    ]


def _unit(need: Need) -> str:
    return "meal" if need.name == CALORIES else "portion"


def plan_table(plan: planner.RationPlan, need: Need) -> list[str]:
    # Names stand last, where their width cannot disturb the columns.
    daily, never = f"{_unit(need).title()}s a day", f"Never {need.word('empty')}"
    lines = [f"{daily}  To pack  {never}  Who"]
    for ration in plan.characters:
        safe = ration.meals_per_day is not None
        even = f" even on {planner.MOST_MEALS} {_unit(need)}s a day" if plan.food else ""
        work = "" if plan.routine or not ration.routine else f": {', '.join(ration.routine)}"
        caution = work if safe else f"{work} (not safe{even})"
        chance = percent(ration.chance) if ration.exact else f"~{percent(ration.chance)}"
        each_day, in_all = (ration.meals_per_day, ration.meals) if safe else ("-", "-")
        figures = f"{each_day:>{len(daily)}}  {in_all:>7}  {chance:>{len(never)}}"
        lines.append(f"{figures}  {ration.name}{caution}")
    return lines


def _is_sure(plan: planner.RationPlan) -> bool:
    """Whether luck has no part in it."""
    return plan.worth.isdigit() and all(each.exact and each.chance == 1 for each in plan.characters)


def plan_totals(state: State, plan: planner.RationPlan, need: Need) -> list[str]:
    if not plan.food:
        return [
            f"The rules name nothing to pack for {need.title}. "
            f"Name it with the command 'rule {need.name}.ration'."
        ]

    def meals(count: int) -> str:
        if is_named_for_one(state.rules, plan.food):
            return counted(count, plan.food)
        return counted(count, _unit(need)) + ("" if need.name == CALORIES else f" of {plan.food}")

    safe = f"a {planner.SAFE:.0%} chance or better of never being {need.word('empty')}"
    lines = [f"Pack {meals(plan.total_meals)} for the {counted(plan.days, 'day')}."]
    if unsafe := [ration.name for ration in plan.characters if ration.meals is None]:
        lines[0] += f" That leaves out {listed(unsafe)}, whom no ration makes safe."
    that = f"that much {provision(need)}" if state.rules.needs[1:] else "that"
    if _is_sure(plan):
        lines.append(f"{capital(that)} keeps each of them from being {need.word('empty')}.")
    else:
        lines.append(f"At {plan.worth} a {_unit(need)}, {that} gives each of them {safe}.")
    if plan.total_meals and 0 < plan.keeps < 24 * plan.days:
        lines[0] += f" But {plan.food} keeps only {spelt_length(plan.keeps)}."
    if plan.routine_portions:
        own = f"{counted(plan.routine_portions, 'portion')} of {listed(plan.routine_foods)}"
        lines.append(f"The routine itself takes {own} besides.")
    if plan.larder_meals >= 1:
        lines.append(f"The stores are now worth {meals(int(plan.larder_meals))}.")
    if plan.larder_days is not None:
        left = lasting(provision(need), plan.larder_days, plan.larder_about, plan.larder_meals > 0)
        lines.append(f"On their routines, they have {left}.")
    return lines


def plan_setting(state: State, routine: Routine | None) -> str:
    steps = (step[0] for each in state.eaters for step in each.routine)
    if routine is None and not state.rules.activities.keys().isdisjoint(steps):
        return "Each does the work in their routine"
    return f"Each day: {routine_words(state.rules, routine)}" if routine else "Nobody works"


def plan_notes(plans: Sequence[planner.RationPlan]) -> list[str]:
    notes, method = [], plans[0].method
    if len(plans) > 1 and not all(map(_is_sure, plans)):
        worst = min(plans[0].characters, key=lambda each: each.chance_for_all_needs)
        notes.append(
            "Each chance is for one need, while the others are met. The chance that none runs out "
            f"is lowest for {worst.name}, at {percent(worst.chance_for_all_needs)}."
        )
    if any(plan.total_meals and plan.larder_meals and not _is_sure(plan) for plan in plans):
        notes.append("A longer journey needs larger rations, as bad luck has longer to strike.")
    notes += assumed([*dict.fromkeys(each for plan in plans for each in plan.assumptions)])
    if method.exact:
        return [*notes, method_words(method)]
    return [*notes, f"Those marked ~ are {sureness(method.runs)}, as {method.reason}."]
