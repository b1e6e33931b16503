"""From a rulebook as someone wrote it to a document: every key known, every value spelt one way."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from gizzard import limits
from gizzard.refusal import Refusal, unknown
from gizzard.rules.dice import LOOKS_LIKE_DICE
from gizzard.rules.rulebook import layout, phrases
from gizzard.rules.rulebook.model import CALORIES
from gizzard.rules.rulebook.stored import Place
from gizzard.rules.rulebook.values import DICE, NAME, name_of, words
from gizzard.wording.plain_text import quoted
from gizzard.wording.suggestions import did_you_mean

_SIMPLE_SECTIONS = {"bands": layout.BAND, "supplies": layout.SUPPLY, "effects": layout.EFFECT}


class Mistake(Refusal):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{'.'.join(place)}: {cause}" if place else cause)
        self.place, self.cause = place, cause


@contextmanager
def at(*place: str) -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except Refusal as refusal:
        raise Mistake(place, str(refusal)) from None


def key_of(typed: str) -> str:
    return re.sub(r"[- ]", "_", name_of(typed))


def _items(
    table: Any, place: Place, spell: Callable[[str], str] = key_of
) -> Iterator[tuple[str, Any, Place]]:
    if not isinstance(table, dict):
        raise Mistake(place, f"This should be a table. Put [{'.'.join(place)}] above its lines.")
    seen = set()
    for typed, value in table.items():
        with at(*place, quoted(typed)[1:-1]):
            key = spell(typed)
        if key in seen:
            raise Mistake((*place, typed), "This is given twice. Keep one.")
        seen.add(key)
        yield key, value, (*place, key)


def _value(
    keys: Mapping[str, layout.Key], key: str, value: Any, place: Place, others: Collection[str] = ()
) -> Any:
    with at(*place):
        if key in keys:
            return keys[key].kind.read(value)
        if key in layout.SETTINGS and len(place) > 1:
            raise Refusal("This is a setting. Move it to the top, above the first [heading].")
        if key in layout.NEED and len(place) == 1:
            raise Refusal("This belongs to a need. Put it under [needs.calories], or another need.")
        raise unknown("a key here", key, [*keys, *others])


def _need(table: Any, place: Place) -> dict[str, Any]:
    need = {
        key: _table(value, where)
        if key == "table"
        else _value(layout.NEED, key, value, where, ["table"])
        for key, value, where in _items(table, place)
    }
    if "per_con" in need and "max" in need:
        raise Mistake((*place, "max"), "A need has per_con or max, not both. Keep one.")
    return need


def _rolls(typed: str) -> str:
    first, last = phrases.read_rolls(typed)
    if last > limits.LEVEL:
        raise Refusal(f"A table's rolls are limited to {limits.LEVEL:,}.")
    return phrases.spelt_rolls(first, last)


def _in_order(rows: dict[str, list[str]], place: Place) -> dict[str, list[str]]:
    if len(rows) > limits.TABLE_ROWS:
        raise Mistake(place, f"A table is limited to {limits.TABLE_ROWS} rows.")
    return dict(sorted(rows.items(), key=lambda row: phrases.read_rolls(row[0])))


def _table(table: Any, place: Place) -> dict[str, list[str]]:
    def spell(typed: str) -> str:
        if key_of(typed) in layout.NEED:
            raise Refusal(f"This belongs to the need. Move it above [{'.'.join(place)}].")
        return _rolls(typed)

    rows = {key: _row(value, where) for key, value, where in _items(table, place, spell)}
    return _in_order(rows, place)


def _row(value: Any, place: Place) -> list[str]:
    with at(*place):
        return layout.row_effects(value)


def _random_table(table: Any, place: Place) -> dict[str, Any]:
    """Its rows hold commands, which only the command language can check."""

    def spell(typed: str) -> str:
        return "die" if key_of(typed) == "die" else _rolls(typed)

    die, rows = "", {}
    for key, value, where in _items(table, place, spell):
        with at(*where):
            if key == "die":
                die = DICE.read(value)
                continue
            said = value if isinstance(value, list) else [value]
            if len(said) > limits.PLANNED_COMMANDS:
                raise Refusal(f"A row is limited to {limits.PLANNED_COMMANDS} commands.")
            commands = (words(each, '"ambient cold"') for each in said)
            rows[key] = [each for each in commands if each.lower() not in ("", "nothing")]
    if not die or not rows:
        raise Mistake(
            place, 'A table needs a die and rows, such as die = "1d6" and 1-6 = "ambient cold".'
        )
    return {"die": die, **_in_order(rows, place)}


def _definition(value: Any, place: Place) -> dict[str, str]:
    """An activity or a food as a table, though a file may give just dice or another's name."""
    keys = layout.DEFINITIONS[place[0]]
    if not isinstance(value, dict):
        with at(*place):
            if value is False:
                raise Refusal("A default one cannot be taken away. Leave it out of [menus].")
            text = words(value, '"2d4"')
            if LOOKS_LIKE_DICE.fullmatch(text.replace(" ", "")):
                return {CALORIES: DICE.read(text)}
            return {"like": NAME.read(text)}
    definition = {}
    for key, each, where in _items(value, place):
        if key in keys or (key != CALORIES and did_you_mean(key, keys, 0.85)):
            definition[key] = _value(keys, key, each, where)
        else:  # Any other key names a need, and `checks` sees that the rulebook has it.
            with at(*where):
                definition[key] = DICE.read(each)
    return definition


def _menu(table: Any, place: Place) -> dict[str, str]:
    menu = {}
    for letter, name, where in _items(table, place):
        with at(*where):
            if not re.fullmatch("[a-np-z]", letter):
                raise Refusal("A menu's key is one letter, and o is kept for 'other'.")
            menu[letter] = NAME.read(name)
    return menu


def _entry(section: str, name: str, value: Any, place: Place) -> Any:
    if section == "needs":
        return _need(value, place)
    if section == "tables":
        return _random_table(value, place)
    if keys := _SIMPLE_SECTIONS.get(section):
        if section == "supplies" and not isinstance(value, dict):
            raise Mistake(place, f"A supply has no worth. Write {name} = {{}}.")
        return {key: _value(keys, key, each, where) for key, each, where in _items(value, place)}
    with at(*place):
        if section == "wording":
            return layout.WORDING.read(value)
        if section == "menus" and name not in layout.DEFINITIONS:
            raise unknown("a menu", name, layout.DEFINITIONS)
    if section == "menus":
        return _menu(value, place)
    if name in layout.SETTINGS and ("_" in name or isinstance(value, bool)):
        _value({}, name, value, place)
    return _definition(value, place)


def document_of(written: Mapping[str, Any]) -> dict[str, Any]:
    """Checks each value by itself. `checks` sees that they fit together."""
    document: dict[str, Any] = {}
    for key, value, place in _items(written, ()):
        if key in layout.SECTIONS:
            spell = key_of if key == "needs" else name_of
            entries = _items(value, place, spell)
            document[key] = {name: _entry(key, name, each, where) for name, each, where in entries}
        elif key in layout.RETIRED:
            continue
        elif key != layout.MULTIPLIER:
            document[key] = _value(layout.SETTINGS, key, value, place, layout.SECTIONS)
        else:
            document[key] = _value({key: layout.NEED["per_con"]}, key, value, place)
    if layout.MULTIPLIER in document:
        calories = document.setdefault("needs", {}).setdefault(CALORIES, {})
        calories["per_con"] = document.pop(layout.MULTIPLIER)
    return document
