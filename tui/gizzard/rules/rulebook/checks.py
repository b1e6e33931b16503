"""Refuses a rulebook whose parts do not fit together, as it is written or changed."""

import re
from graphlib import CycleError, TopologicalSorter

from gizzard import limits
from gizzard.refusal import Refusal, unknown
from gizzard.rules.dice import LOOKS_LIKE_DICE, read_dice
from gizzard.rules.rulebook import layout, phrases
from gizzard.rules.rulebook.build import likenesses, resolved, rows_of
from gizzard.rules.rulebook.model import ABILITIES, BAND_COUNT, FLAGS, Document
from gizzard.rules.rulebook.stored import Place
from gizzard.rules.rulebook.written import Mistake, at
from gizzard.wording.grammar import listed
from gizzard.wording.plain_text import quoted

KEYWORDS = ("force", "briskly", "fed", "for", "upkeep", "table")
"""No activity or food may be called one of these."""

_NOT_A_NEED = (
    *ABILITIES, *FLAGS, *phrases.TALLIES, *layout.ACTIVITY, *layout.FOOD, *layout.SECTIONS,
    "hp", "heat", "insulation", "appetite", "and", "by", "to", "from", "starving",
)  # fmt: skip
"""A need's name stands among these words in `add`, `set`, `define` and `rule`."""


def check(document: Document, in_force: Document) -> None:
    """A name that is `in_force` already is let through, as an earlier release may allow more."""
    for section in (*layout.DEFINITIONS, "supplies", "tables", "effects"):
        if len(document[section]) > max(limits.DEFINITIONS, len(in_force[section])):
            raise Mistake((section,), f"A rulebook is limited to {limits.DEFINITIONS} {section}.")
        for name in document[section]:
            if name not in in_force[section]:
                _check_name(section, name)
    for section in layout.DEFINITIONS:
        for name in document[section]:
            _check_definition(document, section, name)
        for letter, name in document["menus"][section].items():
            _check_known(document, section, name, ("menus", section, letter))
    for name in document["supplies"].keys() & {*document["foods"], *document["activities"]}:
        raise Mistake(("supplies", name), "This is a food or an activity too. Rename one of them.")
    _check_tables(document["tables"])
    for name, given in document["effects"].items():
        _check_effect(name, given)
    for slot, name in enumerate(document["needs"]):
        if name not in in_force["needs"]:
            _check_need_name(name, slot)
        _check_need(document, name)
    _check_known(document, "activities", document["fight_cost"], ("fight_cost",))
    bands = list(document["bands"])
    if len(bands) > BAND_COUNT:
        extra = bands[BAND_COUNT]
        raise Mistake(("bands", extra), str(unknown("a band", extra, bands[:BAND_COUNT])))


def _check_name(section: str, name: str) -> None:
    if name in KEYWORDS or LOOKS_LIKE_DICE.fullmatch(name):
        raise Mistake((section, name), f"{quoted(name)} already means something else. Rename it.")


def _check_known(document: Document, section: str, name: str, place: Place) -> None:
    if name not in document[section]:
        instead = f"Name one of them, or add it under [{section}]."
        raise Mistake(place, str(unknown(f"among the {section}", name, document[section], instead)))


def _check_likeness(definitions: Document, section: str, name: str) -> None:
    chain = likenesses(definitions, name)
    other, place = definitions[chain[-1]].get("like"), (section, chain[-1])
    if other in chain:
        circle = " → ".join([*chain, other])
        raise Mistake(place, f"These go round in a circle: {circle}. Give dice to one of them.")
    if other:
        instead = "Give dice such as 2d4, or the name of another."
        cause = unknown(f"dice, nor among the {section}", other, definitions, instead)
        raise Mistake(place, str(cause))


def _check_definition(document: Document, section: str, name: str) -> None:
    place, keys = (section, name), [*document["needs"], *layout.DEFINITIONS[section]]
    _check_likeness(document[section], section, name)
    for key in document[section][name]:
        if key not in keys:
            instead = f"Use {listed(keys, 'or')}, or add [needs.{key}]."
            raise Mistake((*place, key), str(unknown("a need", key, keys, instead)))
    given = resolved(document[section], name)
    if section == "foods" and name in document["activities"]:
        cause = "This is both an activity and a food, which a routine cannot tell apart."
        raise Mistake(place, cause)
    if section == "foods" and given.keys().isdisjoint(document["needs"]):
        raise Mistake(place, 'It gives nothing. Add dice for a need, such as calories = "1d4".')
    if "heavy" in given:
        _check_known(document, "activities", given["heavy"], (*place, "heavy"))
    if "finds" in given:
        if (found := phrases.read_find(given["finds"])[0]) not in document["supplies"]:
            _check_known(document, "foods", found, (*place, "finds"))
    elif "on" in given:
        cause = "A check needs something to find. Add finds, as in 'rabbit 1d4'."
        raise Mistake((*place, "on"), cause)


def _check_effect(name: str, given: Document) -> None:
    with at("effects", name):
        phrases.check_effect_name(name)
        if "does" in given and "every" not in given:
            raise Refusal('Say how often it acts: every = "turn", "1h" or "1d".')
        if "every" in given and "does" not in given:
            raise Refusal('Say what it does each time, such as does = "damage 1d6".')


def _check_need_name(name: str, slot: int) -> None:
    place = ("needs", name)
    if slot >= limits.NEEDS:
        raise Mistake(place, f"A rulebook is limited to {limits.NEEDS} needs, Calories included.")
    # `add Bo x2` makes copies, and `set bo water_days 2` sets the days that Water has been empty.
    if name in _NOT_A_NEED or re.fullmatch(r"x\d+|\w+_days", name):
        raise Mistake(place, f"{quoted(name)} already means something else. Rename the need.")
    if not re.fullmatch(r"[^\W\d_]\w{0,19}", name):
        raise Mistake(place, "A need takes a short word of its own as its name, such as water.")


def _check_need(document: Document, name: str) -> None:
    place, given = ("needs", name), document["needs"][name]
    missing = [key for key in ("low", "dead", "upkeep") if key not in given]
    if given.keys().isdisjoint(("per_con", "max")):
        missing.append("per_con or max")
    if missing:
        hint = " For Calories, write [needs.calories]." if name.startswith("cal") else ""
        raise Mistake(place, f"A new need must have {listed(missing)}. Add what is missing.{hint}")
    if isinstance(given.get("max"), int) and given["max"] <= given["low"]:
        cause = f"With low at {given['low']}, a max of {given['max']} is low even when full."
        raise Mistake((*place, "low"), f"{cause} Set low under the max.")
    if "ration" in given and given["ration"] not in document["foods"]:
        foods = document["foods"]
        fitting = [food for food in foods if name in resolved(foods, food)]
        raise Mistake((*place, "ration"), str(unknown("a food", given["ration"], fitting or foods)))
    _check_rows(given.get("table_die", "1d6"), given.get("table", {}), (*place, "table"))


def _check_tables(tables: Document) -> None:
    """No table may come round to itself, or lead to more commands than one moment allows."""
    rolled_by = {
        name: {each for row in rows_of(table).values() for each in map(phrases.table_in, row)}
        for name, table in tables.items()
    }
    try:
        innermost_first = [
            name for name in TopologicalSorter(rolled_by).static_order() if name in tables
        ]
    except CycleError as error:
        circle = error.args[1][::-1]
        cause = f"These tables roll each other in a circle: {' → '.join(circle)}. Change a row."
        raise Mistake(("tables", circle[0]), cause) from None
    most: dict[str, int] = {}
    depth: dict[str, int] = {}
    for name in innermost_first:
        rows = rows_of(tables[name])
        _check_rows(tables[name]["die"], rows, ("tables", name))
        most[name] = max(
            sum(1 + most.get(phrases.table_in(each), 0) for each in row) for row in rows.values()
        )
        depth[name] = 1 + max((depth.get(each, 0) for each in rolled_by[name]), default=0)
        if most[name] > limits.COMMANDS_AT_ONCE or depth[name] > limits.TABLE_DEPTH:
            cause = (
                f"One roll is limited to {limits.COMMANDS_AT_ONCE:,} commands, through at most "
                f"{limits.TABLE_DEPTH} tables that roll one another."
            )
            raise Mistake(("tables", name), cause)


def _check_rows(dice: str, rows: Document, place: Place) -> None:
    die, expected = read_dice(dice), None
    for rolls in rows:
        first, last = phrases.read_rolls(rolls)
        if expected is None:
            expected = min(first, die.lowest)
        if first > expected:
            gap = phrases.spelt_rolls(expected, first - 1)
            cause = f'No row covers {gap}. Add {gap} = "nothing", or widen a row.'
            raise Mistake((*place, rolls), cause)
        if first < expected:
            overlap = phrases.spelt_rolls(first, min(last, expected - 1))
            raise Mistake((*place, rolls), f"Two rows cover {overlap}. Narrow one of them.")
        expected = last + 1
