"""The outlook in words, as a table and as JSON."""

from collections.abc import Sequence
from math import ceil, inf
from statistics import median_high
from typing import Any

from gizzard.odds import plan_scope, runs
from gizzard.odds.outlook import Outlook
from gizzard.odds.pressing import percent
from gizzard.odds.suggested_ration import WORTH_SAYING
from gizzard.present.describe import at_time, capital
from gizzard.present.forecast_text import sureness
from gizzard.present.routine_words import in_bulk, routine_words
from gizzard.present.supply_words import overlooked
from gizzard.rules.food import routines
from gizzard.rules.rulebook.model import CALORIES, STAGES
from gizzard.rules.state import DAWN, Character
from gizzard.wording.grammar import counted, listed, spelt_number

_NEXT_TO_NONE = 0.05  # If the mean number who escape is smaller than this, it is said that none do.


def _will(outlook: Outlook) -> str:
    return "may" if outlook.rough else "will"


def _around(when: int, exactly: bool) -> str:
    return at_time(when) if exactly else f"around {at_time(when).removeprefix('at ')}"


def answer(outlook: Outlook, ids: Sequence[str], foods: Sequence[str]) -> list[str]:
    """Sentences on what becomes of these people, and then of the supplies and these foods."""
    sentences = [*_fates(outlook, ids), *_newcomers(outlook, ids), *_supplies(outlook)]
    people = [outlook.state.characters[who] for who in ids]
    if any(each.routine for each in people):
        sentences += overlooked(outlook.state, people)
        sentences += _foods(outlook, eaten(outlook, foods))
    elif not plan_scope.any_plan(outlook.state, plan_scope.Scope.changes, outlook.days):
        sentences.append("They have no routine, so this assumes that they eat nothing")
    else:
        sentences.append("They have no routine, so they eat only what the plans give them")
    return [f"{each}." for each in sentences]


def _fates(outlook: Outlook, ids: Sequence[str]) -> list[str]:
    """Gizzard lets nobody die of damage, so running out of hit points is told apart from death."""
    people = [outlook.state.characters[who] for who in ids]
    of_needs = [fate(outlook, ids), *_levels(outlook, ids, people)]
    if (falling := outlook.fallen(ids) * len(ids)) < WORTH_SAYING:
        return of_needs
    times = outlook.falls(ids)
    when = _around(median_high(times), len({*times}) == 1 and not outlook.rough)
    who = _some_of(outlook, falling, people, "run out of hit points")
    fall = f"{capital(who)}, {when}"
    return [fall, of_needs[0]] if outlook.dead(ids)[-1] * len(ids) >= WORTH_SAYING else [fall]


def _levels(outlook: Outlook, ids: Sequence[str], people: Sequence[Character]) -> list[str]:
    """Says how high each effect that stacks will go, for the one whom it strikes hardest."""
    sentences = []
    for effect in runs.stacking_effects(outlook.state):
        by_day, who = max(
            ((outlook.levels([each.id], effect), each.name) for each in people),
            key=lambda each: max(each[0]),
        )
        level = round(max(by_day))
        if round(by_day[0]) < level < outlook.state.rules.effect(effect).levels:
            day = outlook.state.day + [*map(round, by_day)].index(level)
            levels = f"{'' if outlook.certain else 'about '}{counted(level, 'level')}"
            sentences.append(f"{who} {_will(outlook)} have {levels} of {effect} on day {day:,}")
    return sentences


def _newcomers(outlook: Outlook, ids: Sequence[str]) -> list[str]:
    """Those whom the plans bring have no row of their own, so they are told of with everyone."""
    arriving, dying = outlook.newcomers()
    if dying <= 0.5 or len(ids) < len(outlook.state.eaters):
        return []
    count = round(arriving)
    if round(dying) == count:
        sure = outlook.rough or dying > arriving - _NEXT_TO_NONE
        fate = f"{_will(outlook) if sure else 'will probably'} die"
        return [capital(f"{_all(count)} newcomers {fate}" if count > 1 else f"the newcomer {fate}")]
    some = f"{'' if outlook.certain else 'about '}{spelt_number(round(dying))}"
    return [capital(f"{some} of the {spelt_number(count)} newcomers {_will(outlook)} die")]


def _supplies(outlook: Outlook) -> list[str]:
    told: list[tuple[float, str]] = []
    for name in outlook.supplies:
        chance, when = outlook.used_up(name)
        if when is not None:
            sure = all(run.used_up.get(name) == when for run in outlook.runs)
            time = _around(when, sure and not outlook.rough)
            told.append((when, f"The {name} {_will(outlook)} be gone {time}"))
        elif chance:
            told.append((inf, f"The {name} may run out ({percent(chance)})"))
    return [words for _, words in sorted(told)]


def eaten(outlook: Outlook, foods: Sequence[str]) -> list[str]:
    return [food for food in foods if outlook.state.whose_routine_has(food)]


def _foods(outlook: Outlook, names: Sequence[str]) -> list[str]:
    """What runs out first comes first, and what has yet to be found comes last."""
    findable = routines.findable(outlook.state)
    told: list[tuple[int, float, str]] = []
    caught = []
    for name in names:
        day, chance = outlook.median_day(name), outlook.gone(name)[-1]
        food = in_bulk(outlook.state.rules, name)
        if name in findable and not outlook.portions(name)[0]:
            caught.append(food)
        elif day is None:
            fate = f"may run out ({percent(chance)})" if chance else f"{_will(outlook)} last"
            told.append((1, -chance, f"The {food} {fate}"))
        elif day:
            fate = f"{_will(outlook)} be gone by day {outlook.state.day + day:,}"
            told.append((0, day, f"The {food} {fate}"))
        else:
            told.append((2, 0, f"They have no {food}"))
    if caught:
        told.append((3, 0, f"They have no {listed(caught, 'or')} but what they find"))
    return [words for _, _, words in sorted(told)]


def _all(count: int) -> str:
    return "both" if count == 2 else f"all {spelt_number(count)}"


def _some_of(outlook: Outlook, mean: float, people: Sequence[Character], fate: str) -> str:
    """Says that this many of them meet this fate, as in "about two of five will die"."""
    count, will = len(people), f"{_will(outlook)} {fate}"
    if count == 1:
        plainly = outlook.rough or percent(mean) == "100%"
        return f"{people[0].name} {will if plainly else f'may {fate} ({percent(mean)})'}"
    if mean > count - _NEXT_TO_NONE or (outlook.rough and round(mean) == count):
        return f"{_all(count)} {will}"
    if outlook.certain:
        return f"{spelt_number(round(mean))} of {spelt_number(count)} {will}"
    if mean <= 0.5:
        return f"someone may {fate}"
    if round(mean) == count:
        return f"probably everyone {will}"
    return f"about {spelt_number(round(mean))} of {spelt_number(count)} {will}"


def fate(outlook: Outlook, ids: Sequence[str]) -> str:
    """Says how many of these will die or, if that is unlikely, how badly off they will be."""
    state, people = outlook.state, [outlook.state.characters[who] for who in ids]
    shares = {need: outlook.shares(ids, need) for need in state.rules.needs}
    dead = [day[-1] for day in shares[state.rules.first_need]]
    if dead[-1] * len(ids) >= WORTH_SAYING:
        middle = next(day for day, share in enumerate(dead) if share >= dead[-1] / 2)
        dying = capital(_some_of(outlook, dead[-1] * len(ids), people, "die"))
        first, last = (dead.index(share) for share in (min(filter(None, dead)), dead[-1]))
        when = " on" if outlook.certain and first == last else ", around"
        day = state.day + middle - outlook.die_between_dawns(ids)
        return f"{dying}{when} day {day:,}"
    for stage in ("empty", "low"):
        at = STAGES.index(stage)
        by_need = {need: [day[at] for day in days] for need, days in shares.items()}
        need = max(by_need, key=lambda each: max(by_need[each][1:]))
        if (worst := max(by_need[need][1:])) * len(ids) >= WORTH_SAYING:
            day = state.day + by_need[need].index(worst, 1)
            being = f"be {need.words[at]} on day {day:,}"
            return capital(_some_of(outlook, worst * len(ids), people, being))
    if dead[-1] > 1e-12:
        return "A death is unlikely"
    verb = "may" if outlook.rough else "should"
    well = listed([need.word("fine") for need in state.rules.needs])
    return f"{people[0].name if len(ids) == 1 else 'Everyone'} {verb} stay {well}"


def table(outlook: Outlook) -> list[str]:
    state, needs = outlook.state, outlook.state.rules.needs
    ids = [each.id for each in state.eaters]
    fallen = ["Out of hit points"] if outlook.falls(ids) else []
    heads = [word.rjust(4) for word in (*(need.word("empty") for need in needs), *fallen, "Dead")]
    how = sureness(0 if outlook.certain else len(outlook.runs))
    lines = [
        " ".join(answer(outlook, ids, outlook.foods)),
        f"The chance of each within {counted(outlook.days, 'day')}, {how}:",
        "  ".join([*heads, "Who"]),
    ]
    for each in state.eaters:
        chances = [outlook.empty([each.id], need)[-1] for need in needs]
        chances += [*([outlook.fallen([each.id])] if fallen else []), outlook.dead([each.id])[-1]]
        cells = (percent(c).rjust(len(head)) for c, head in zip(chances, heads, strict=True))
        routine = routine_words(state.rules, each.routine) or "no routine"
        lines.append(f"{'  '.join(cells)}  {each.name}: {routine}")
    return lines


def _supply_json(outlook: Outlook, name: str) -> dict[str, Any]:
    """As for a food, `day` counts from today. Here 1 is any hour up to the coming dawn."""
    chance, when = outlook.used_up(name)
    if when is None:
        return {"runs_out": chance, "day": None, "hour": None}
    day = ceil((when - outlook.state.dawn) / 24)
    return {"runs_out": chance, "day": day, "hour": (when + DAWN) % 24}


def as_json(outlook: Outlook) -> dict[str, Any]:
    characters = []
    for who, each in outlook.state.characters.items():
        empty = {need.name: outlook.empty([who], need)[-1] for need in outlook.state.rules.needs}
        starving, dead = empty.get(CALORIES, 0.0), outlook.dead([who])[-1]
        figures = {"name": each.name, "starving": starving, "dead": dead, "empty": empty}
        characters.append(figures | {"out_of_hit_points": outlook.fallen([who])})
    return {
        "exact": outlook.certain,
        "runs": len(outlook.runs),
        "margin": outlook.margin,
        "characters": characters,
        "foods": {
            food: {"runs_out": outlook.gone(food)[-1], "day": outlook.median_day(food)}
            for food in outlook.foods
        },
        "supplies": {name: _supply_json(outlook, name) for name in outlook.supplies},
    }
