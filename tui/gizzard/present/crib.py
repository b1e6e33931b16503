"""The rules in brief, drawn from the same tables that play the game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gizzard.language.commands import COMMANDS
from gizzard.present.describe import number, signed
from gizzard.present.stage_changes import Tone
from gizzard.rules import calories, food, starvation
from gizzard.rules.dice import Dice
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.heat.dicepool import EFFECTS
from gizzard.rules.heat.system import BANDS
from gizzard.rules.house import HOUSE_RULES
from gizzard.rules.state import AMBIENTS, DEAD_AT, HUNGRY_AT, HouseRules


class Term(NamedTuple):
    term: str
    meaning: str
    tone: Tone = "heading"
    band: str = ""  # A heat band, whose colour it takes.


class Section(NamedTuple):
    title: str
    terms: Sequence[Term]
    note: str = ""


def _grades(
    grades: Mapping[str, Dice], forms: Mapping[str, Sequence[str]], tone: Tone
) -> list[Term]:
    return [
        Term(f"{grade:<8} {dice}", ", ".join(forms[grade]), tone) for grade, dice in grades.items()
    ]


def hunger() -> list[Section]:
    stages = [
        Term("Fed", f"above {HUNGRY_AT}. Max Calories are Con × {HouseRules().multiplier}", "good"),
        Term("Hungry", f"1 to {HUNGRY_AT}: −1 on physical and social rolls", "warn"),
        Term("Starving", "0 or less: −2, every cost is 1, and a table roll each day", "alarm"),
        Term("Dead", number(DEAD_AT), "quiet"),
    ]
    upkeep = f"{calories.UPKEEP} at 06:00; {calories.COLD_UPKEEP} if Cold or Freezing"
    costs = [Term("heavy", "combat counts as high", "warn"), Term("upkeep", upkeep, "warn")]
    return [
        Section("Calories", stages),
        Section("Activities", _grades(calories.LEVELS, calories.NAMED_FORMS, "warn") + costs),
        Section("Food", _grades(food.GRADES, food.NAMED_FORMS, "good")),
    ]


def table() -> list[Section]:
    rows = [Term(f"{roll:>2}", row.result, "warn") for roll, row in starvation.TABLE.items()]
    after = (
        "Organ failure deals 1d6 in its first hour, 2d6 in its second, and so on, and time passes "
        "an hour at once. Rising above 0 Calories ends it, the drain and the count of days."
    )
    return [Section("Each day's end spent Starving: 1d6 + earlier such days", rows, after)]


def heat() -> list[Section]:
    pool, bands = SYSTEMS["dicepool"], []
    for band, (actions, ranks, metabolism) in enumerate(EFFECTS):
        held = "–".join(str(points) for points in range(pool.top + 1) if pool.band(points) == band)
        effects = f"{held:<5} {signed(ranks) if ranks else '':<3} {actions}; {metabolism}"
        meaning = f"{AMBIENTS[band].title():<10} {band}  {effects}"
        bands.append(Term(f" {BANDS[band].title():<9}", meaning, band=BANDS[band]))
    terms = [
        *(Term(system.title, system.summary) for system in SYSTEMS.values()),
        Term("A hit", "A d10 that shows more than the insulation."),
        Term("Tapping", "Each point makes a task one rank easier. ● in hand, ○ tapped."),
        Term("The scale", "On cards, ▲ is the body and ○ its ambient."),
    ]
    return [
        Section("Band, ambient, tap points; and in Dicepool points, ranks and actions", bands),
        Section("Systems", terms),
    ]


def commands() -> list[Section]:
    note = (
        "WHO is a name or its start, several joined by commas, all, or @place. Table dice follow "
        "=, a comma between rolls: a total (7), faces (3 4), hits (2h) or ?."
    )
    return [
        Section("Commands", [Term(each.usage, each.summary) for each in COMMANDS.values()], note)
    ]


def house_rules() -> list[Section]:
    rules = [
        Term(name, f"{each.about}: {', '.join(each.values)}") for name, each in HOUSE_RULES.items()
    ]
    return [Section("House rules", rules)]
