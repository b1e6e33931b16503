"""From a whole document to a rulebook, refusing parts that do not fit together."""

import re
from collections.abc import Mapping
from typing import Any

from gizzard import limits
from gizzard.refusal import Refusal, unknown
from gizzard.rules.dice import LOOKS_LIKE_DICE, Dice, parse_dice
from gizzard.rules.rulebook import layout, phrases
from gizzard.rules.rulebook.model import (
    ABILITIES,
    BAND_COUNT,
    CALORIES,
    Activity,
    Band,
    Document,
    Find,
    Food,
    Need,
    Rulebook,
    TableRow,
)  # fmt: skip
from gizzard.rules.rulebook.reading import Mistake, Place, at
from gizzard.rules.rulebook.values import hours_in
from gizzard.wording.grammar import listed
from gizzard.wording.plain_text import quoted

KEYWORDS = ("force", "fed", "for", "upkeep", "table")
"""No activity or food may be called one of these."""

_NOT_A_NEED = (
    *ABILITIES, *phrases.TALLIES, *layout.ACTIVITY, *layout.FOOD, *layout.SECTIONS,
    "hp", "heat", "insulation", "reptile", "heavy", "hidden", "and", "by", "to", "starving",
)  # fmt: skip


def _table(rows: Document, die: Dice, place: Place) -> tuple[TableRow, ...]:
    table: list[TableRow] = []
    for key, effects in rows.items():
        first, last = phrases.read_rolls(key)
        expected = table[-1].last + 1 if table else min(first, max(0, len(die.sides) + die.bonus))
        if first != expected:
            span = phrases.spelt_rolls(
                *((expected, first - 1) if first > expected else (first, min(last, expected - 1)))
            )
            cause = (
                f'No row covers {span}. Add {span} = "nothing", or widen a row.'
                if first > expected
                else f"Two rows cover {span}. Narrow one of them."
            )
            raise Mistake((*place, key), cause)
        table.append(TableRow(first, last, tuple(map(phrases.read_effect, effects))))
    return tuple(table)


def _need(name: str, slot: int, given: Document, foods: Mapping[str, Food]) -> Need:
    place = ("needs", name)
    if slot == limits.NEEDS:
        raise Mistake(place, f"A rulebook is limited to {limits.NEEDS} needs, Calories included.")
    if name in _NOT_A_NEED or not re.fullmatch(r"[^\W\d_]\w{0,19}", name):
        raise Mistake(place, "A need takes a short word of its own as its name, such as water.")
    missing = [key for key in ("low", "dead", "upkeep") if key not in given]
    missing += [] if given.keys() & {"per_con", "max"} else ["per_con or max"]
    if missing:
        known = " For Calories, write [needs.calories]." * name.startswith("cal")
        raise Mistake(place, f"A new need must have {listed(missing)}. Add what is missing.{known}")
    if given.get("max", limits.LEVEL + 1) <= given["low"]:
        cause = f"With low at {given['low']}, a max of {given['max']} is low even when full."
        raise Mistake((*place, "low"), f"{cause} Set low under the max.")
    gives = {food: each.gives[name].mean for food, each in foods.items() if name in each.gives}
    ration = given.get("ration", max(gives, key=gives.__getitem__, default=""))
    if "ration" in given and ration not in foods:
        raise Mistake((*place, "ration"), str(unknown("a food", ration, gives or foods)))
    die, upkeep = parse_dice(given.get("table_die", "1d6")), given["upkeep"]
    return Need(
        # A save leaves out a default only if it is the very same string.
        CALORIES if name == CALORIES else name,
        slot,
        tuple(given.get("words", ("Fine", "Low", "Empty"))),
        given.get("per_con", 0),
        given.get("max", 0),
        given["low"],
        given["dead"],
        tuple(given.get("modifiers", (0, 0))),
        parse_dice(upkeep),
        parse_dice(given.get("upkeep_cold", upkeep)),
        parse_dice(given.get("upkeep_hot", upkeep)),
        ration,
        given.get("table_name", f"{name} table"),
        die,
        _table(given.get("table", {}), die, (*place, "table")),
        given.get("death", f"dies for want of {name.replace('_', ' ')}"),
    )


def _resolved(document: Document, section: str, name: str) -> dict[str, Any]:
    """A definition, with what it takes from those that it is like."""
    definitions, chain = document[section], [name]
    while other := definitions[chain[-1]].get("like"):
        with at(section, chain[-1]):
            if other in chain:
                raise Refusal(
                    f"These go round in a circle: {' → '.join([*chain, other])}. Give one dice."
                )
            if other not in definitions:
                instead = "Give dice such as 2d4, or the name of another."
                raise unknown(f"dice, nor among the {section}", other, definitions, instead)
        chain.append(other)
    return {key: value for each in reversed(chain) for key, value in definitions[each].items()}


def _dice(document: Document, section: str, name: str) -> dict[str, Dice]:
    given, keys = _resolved(document, section, name), layout.DEFINITIONS[section]
    for key in document[section][name]:
        if key not in keys and key not in document["needs"]:
            instead = f"Use {listed([*document['needs'], *keys], 'or')}, or add [needs.{key}]."
            raise Mistake(
                (section, name, key),
                str(unknown("a need", key, [*document["needs"], *keys], instead)),
            )
    return {need: parse_dice(given[need]) for need in document["needs"] if need in given}


def _check_names(document: Document, section: str) -> None:
    if len(document[section]) > limits.DEFINITIONS:
        raise Mistake((section,), f"A rulebook is limited to {limits.DEFINITIONS} {section}.")
    for name in document[section]:
        if name in KEYWORDS or LOOKS_LIKE_DICE.fullmatch(name):
            raise Mistake(
                (section, name), f"{quoted(name)} already means something else. Rename it."
            )
        if section == "foods" and name in document["activities"]:
            cause = "This is both an activity and a food, which a routine cannot tell apart."
            raise Mistake((section, name), cause)


def _known(document: Document, section: str, name: str, *place: str) -> str:
    if name not in document[section]:
        instead = f"Name one of them, or add it under [{section}]."
        raise Mistake(place, str(unknown(f"among the {section}", name, document[section], instead)))
    return name


def _activity(document: Document, name: str) -> Activity:
    given, place = _resolved(document, "activities", name), ("activities", name)
    heavy = find = None
    if "heavy" in given:
        other = _known(document, "activities", given["heavy"], *place, "heavy")
        heavy = _dice(document, "activities", other)
    if "finds" in given:
        food, amount = phrases.read_find(given["finds"])
        check = phrases.read_check(given["on"]) if "on" in given else (None, 0)
        find = Find(_known(document, "foods", food, *place, "finds"), amount, *check)
    elif "on" in given:
        raise Mistake(
            (*place, "on"), "A check needs something to find. Add finds, as in 'rabbit 1d4'."
        )
    like = document["activities"][name].get("like", "")
    return Activity(_dice(document, "activities", name), heavy, find, like)


def _food(document: Document, name: str) -> Food:
    keeps = _resolved(document, "foods", name).get("keeps")
    gives = _dice(document, "foods", name)
    if not gives:
        raise Mistake(
            ("foods", name), 'It gives nothing. Add dice for a need, such as calories = "1d4".'
        )
    return Food(gives, hours_in(keeps) if keeps else 0, document["foods"][name].get("like", ""))


def _bands(given: Document) -> tuple[Band, ...]:
    names = list(given)
    for extra in names[BAND_COUNT:]:
        raise Mistake(("bands", extra), str(unknown("a band", extra, names[:BAND_COUNT])))
    return tuple(
        Band(
            each.get("name", key),
            each.get("collapsed", each.get("name", key)),
            each["ranks"],
            each["actions"],
            each["metabolism"],
        )
        for key, each in given.items()
    )


def build(document: Document, source: str) -> Rulebook:
    for section in layout.DEFINITIONS:
        _check_names(document, section)
        for letter, name in document["menus"][section].items():
            _known(document, section, name, "menus", section, letter)
    foods = {name: _food(document, name) for name in document["foods"]}
    needs = {
        name: _need(name, slot, given, foods)
        for slot, (name, given) in enumerate(document["needs"].items())
    }
    _known(document, "activities", document["fight_cost"], "fight_cost")
    settings = {key: document[key] for key in layout.SETTINGS}
    settings |= {key: parse_dice(document[key]) for key in ("organ_die", "recovery")}
    return Rulebook(
        source=source,
        document=document,
        all_needs=needs,
        needs=tuple(
            each for each in needs.values() if each.name != CALORIES or document["calories"]
        ),
        activities={name: _activity(document, name) for name in document["activities"]},
        foods=foods,
        bands=_bands(document["bands"]),
        **settings,
    )
