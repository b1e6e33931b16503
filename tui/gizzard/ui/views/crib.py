"""The help's sections, drawn from the same tables that play the game."""

from collections.abc import Iterable, Mapping, Sequence

from gizzard.language.commands import COMMANDS
from gizzard.present.describe import signed
from gizzard.rules import calories, food, starvation
from gizzard.rules.dice import Dice
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.heat.dicepool import EFFECTS
from gizzard.rules.heat.system import BANDS
from gizzard.rules.house import HOUSE_RULES
from gizzard.rules.state import AMBIENTS
from gizzard.ui.actions import Action, config_name
from gizzard.ui.palette import chip
from gizzard.ui.text import Row, beside, paragraph, rule, spread, wrap


def _pairs(pairs: Iterable[tuple[str, str, str]], indent: int, width: int) -> list[Row]:
    return [
        row
        for term, style, meaning in pairs
        for row in beside(
            [paragraph(term, style, indent + 1), wrap(meaning, "", width - indent - 2)],
            [indent, width - indent - 1],
        )
    ]


def keys(tables: Mapping[str, Sequence[Action]], first: str, width: int) -> list[Row]:
    rows: list[Row] = []
    for page in dict.fromkeys([first, "board", "log", "replay", "odds"]):
        rows.append(rule(page.title(), width, [(" name in config.toml ", "dim")]))
        for action in tables[page]:
            about: Row = [(f" {action.all_shown or 'menu':<8}", "bold accent"), (action.about, "")]
            rows.append(spread(about, [(f" {config_name(page, action)} ", "dim")], width))
        rows.append([])
    return rows


def commands(width: int) -> list[Row]:
    who = "WHO is a name or its start, several joined by commas, all, or @place."
    dice = "Table dice follow =, a comma between rolls: a total (7), faces (3 4), hits (2h) or ?."
    usages = ((each.usage, "bold accent", each.summary) for each in COMMANDS.values())
    return [*paragraph(f"{who} {dice}", "dim", width), [], *_pairs(usages, 32, width)]


def _grades(
    grades: Mapping[str, Dice], forms: Mapping[str, Sequence[str]], style: str, width: int
) -> list[Row]:
    pairs = (
        (f"{grade:<8} {dice}", style, ", ".join(forms[grade])) for grade, dice in grades.items()
    )
    return _pairs(pairs, 16, width)


def hunger(width: int) -> list[Row]:
    states = (
        ("Fed", "bold good", "above 16. Max Calories are Con × 4"),
        ("Hungry", "bold warn", "1 to 16: −1 on physical and social rolls"),
        ("Starving", "bold alarm", "0 or less: −2, every cost is 1, and a table roll each day"),
        ("Dead", "bold dim", "−20"),
    )
    upkeep = f"{calories.UPKEEP} at 06:00; {calories.COLD_UPKEEP} if Cold or Freezing"
    return [
        rule("Calories", width),
        *_pairs(states, 16, width),
        rule("Activities", width),
        *_grades(calories.LEVELS, calories.NAMED_FORMS, "warn", width),
        *_pairs(
            [("heavy", "warn", "combat counts as high"), ("upkeep", "warn", upkeep)], 16, width
        ),
        rule("Food", width),
        *_grades(food.GRADES, food.NAMED_FORMS, "good", width),
    ]


def table(width: int) -> list[Row]:
    rows = (
        (f"{number:>2}", "bold warn" if number < 9 else "bold alarm", row.result)
        for number, row in starvation.TABLE.items()
    )
    after = (
        "Organ failure deals 1d6 in its first hour, 2d6 in its second, and so on, and time passes "
        "an hour at once. Rising above 0 Calories ends it, the drain and the count of days."
    )
    return [
        rule("Each day's end spent Starving: 1d6 + earlier such days", width),
        *_pairs(rows, 4, width),
        [],
        *paragraph(after, "dim", width),
    ]


def heat(width: int) -> list[Row]:
    pool = SYSTEMS["dicepool"]
    rows: list[Row] = [[(" Band        Ambient    Tap  Dicepool: points, ranks, actions", "dim")]]
    for band, (actions, ranks, metabolism) in enumerate(EFFECTS):
        held = [str(points) for points in range(pool.top + 1) if pool.band(points) == band]
        effects = f"{'–'.join(held):<5} {signed(ranks) if ranks else '':<3} {actions}; {metabolism}"
        rows.append(
            [
                (" ", ""),
                (f" {BANDS[band].title():<9}", chip(BANDS[band])),
                (f"  {AMBIENTS[band].title():<10} {band:<4} {effects}", ""),
            ]
        )
    systems = ((system.title, "bold accent", system.summary) for system in SYSTEMS.values())
    terms = (
        ("A hit", "bold accent", "A d10 that shows more than the insulation."),
        ("Tapping", "bold accent", "Each point makes a task one rank easier. ● in hand, ○ tapped."),
        ("The scale", "bold accent", "On large panels, ▲ is the body and ○ its ambient."),
    )
    return [*rows, [], *_pairs([*systems, *terms], 11, width)]


def house_rules(width: int) -> list[Row]:
    rules = (
        (name, "bold accent", f"{each.about}: {', '.join(each.values)}")
        for name, each in HOUSE_RULES.items()
    )
    return _pairs(rules, 22, width)
