"""The outlook in words, as a table and as JSON."""

from typing import Any

from gizzard.language.steps import written
from gizzard.odds.outlook import Outlook
from gizzard.odds.pressing import percent
from gizzard.odds.rations import EvenRation
from gizzard.rules import routines
from gizzard.rules.rulebook.model import CALORIES
from gizzard.wording.grammar import counted


def sureness(outlook: Outlook) -> str:
    return (
        f"{counted(len(outlook.runs), 'run')}, within {min(100, 100 * outlook.margin):.0f} points"
    )


def food_words(outlook: Outlook, food: str) -> str:
    day, chance = outlook.median_day(food), outlook.gone(food)[-1]
    if day is None:
        return f"{food} lasts" + f" (gone: {percent(chance)})" * (chance > 0)
    if food in routines.findable(outlook.state):
        return f"{food} as found" + f" after {counted(day, 'day')}" * (day > 1)
    return f"{food} gone in {counted(day, 'day')}" if day else f"no {food}"


def deaths(outlook: Outlook) -> str:
    living = [each.id for each in outlook.state.present]
    mean = outlook.dead(living)[-1] * len(living)
    if not mean:
        return "Nobody dies"
    return f"{mean:.1f} of {len(living)} die" if mean >= 0.1 else "A death is unlikely"


def suggestion(ration: EvenRation, days: int) -> str:
    if ration.lasts:
        return f"The most for all that lasts {counted(days, 'day')}: {written(ration.steps)}"
    return f"No even ration lasts {counted(days, 'day')}. The least is {written(ration.steps)}"


def table(outlook: Outlook) -> list[str]:
    state, needs = outlook.state, outlook.state.rules.needs
    heads = [word.rjust(4) for word in (*(need.word("empty") for need in needs), "Dead")]
    lines = [
        f"{counted(outlook.days, 'day')} on the standing routines ({sureness(outlook)})",
        "  ".join([*heads, "Who"]),
    ]
    for each in state.present:
        curves = [*(outlook.empty([each.id], need) for need in needs), outlook.dead([each.id])]
        cells = (percent(c[-1]).rjust(len(head)) for c, head in zip(curves, heads, strict=True))
        lines.append(f"{'  '.join(cells)}  {each.name}: {written(each.routine) or 'no routine'}")
    return [*lines, "; ".join([deaths(outlook), *(food_words(outlook, f) for f in outlook.foods)])]


def as_json(outlook: Outlook) -> dict[str, Any]:
    characters = []
    for who, each in outlook.state.characters.items():
        empty = {need.name: outlook.empty([who], need)[-1] for need in outlook.state.rules.needs}
        starving, dead = empty.get(CALORIES, 0.0), outlook.dead([who])[-1]
        characters.append({"name": each.name, "starving": starving, "dead": dead, "empty": empty})
    return {
        "runs": len(outlook.runs),
        "margin": outlook.margin,
        "characters": characters,
        "foods": {
            food: {"runs_out": outlook.gone(food)[-1], "day": outlook.median_day(food)}
            for food in outlook.foods
        },
    }
