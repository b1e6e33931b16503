"""Today's bundled rulebooks, and making one rulebook from another as a GM asks."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import rtoml

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.rules.rulebook import layout, phrases, stored
from gizzard.rules.rulebook.checks import check
from gizzard.rules.rulebook.model import Document, Rulebook
from gizzard.rules.rulebook.written import at, document_of
from gizzard.wording.plain_text import quoted

_FOLDER = Path(__file__).with_name("bundled")
_FIRST = ("default", "thirst", "gentle")  # A menu's digits for these stay as others are added.
BUNDLED = (*_FIRST, *sorted({each.stem for each in _FOLDER.glob("*.toml")} - {*_FIRST}))
_UNNAMED = "House rules"


def bundled_text(name: str) -> str:
    return (_FOLDER / f"{name}.toml").read_text("utf-8")


def bundled_title(name: str) -> str:
    return name.replace("-", " ").capitalize()


def bundled_purpose(name: str) -> str:
    """The first sentence of a bundled rulebook says what it is for."""
    return re.split("[.:]", bundled_text(name).removeprefix("# "), maxsplit=1)[0]


@cache
def default() -> Rulebook:
    return stored.rulebook_of(document_of(rtoml.loads(bundled_text("default"))))


def _checked(document: Document, in_force: Rulebook) -> Rulebook:
    check(document, in_force.document)
    rules = stored.rulebook_of(document)
    if len(rules.source) > max(limits.RULEBOOK_BYTES, len(in_force.source)):
        raise Refusal(f"A rulebook is limited to {limits.RULEBOOK_BYTES:,} letters.")
    return rules


def parts_of(rules: Rulebook) -> list[str]:
    """The names of the rulebooks that have been laid over the default one."""
    return [] if rules.name in (default().name, _UNNAMED) else rules.name.split(" + ")


def laid_over(rules: Rulebook, written: Document) -> Rulebook:
    """The rules with whatever is written changed or added, under a name that tells of both."""
    names = parts_of(rules)
    if written.keys() >= {*layout.SETTINGS, *layout.SECTIONS}:
        names = []  # It is a whole rulebook, so its own name says all.
    names += [written["name"]] if "name" in written else []
    name = " + ".join(dict.fromkeys(" + ".join(names).split(" + "))) or _UNNAMED
    name = name if len(name) <= limits.NAME_LETTERS else names[-1]
    return _checked({**stored.merged(rules.document, written), "name": name}, rules)


def in_place_of(rules: Rulebook, written: Document) -> Rulebook:
    """The default rules with what is written. The heat system stays unless that names one."""
    base = {**default().document, "heat": rules.heat, "name": _UNNAMED}
    return _checked(stored.merged(base, written), rules)


def with_value(rules: Rulebook, rule: str, value: Any) -> tuple[Rulebook, Any]:
    """The rulebook with one value changed, and that value in its one spelling."""
    place = stored.place_of(rule)
    if len(place) == 4 and place[2] == "table":
        with at(*place):
            place = (*place[:3], phrases.spelt_rolls(*phrases.read_rolls(place[3])))
    changes = document_of(stored.nested(place, value))
    spelt: Any = changes
    for typed in place:
        ((key, spelt),) = spelt.items()
        if key != typed:
            raise Refusal(f"In a rule's name, write {quoted(typed)} as {quoted(key)}.")
    whole = stored.merged(rules.document, stored.with_other_rows(rules.document, place, changes))
    return _checked(whole, rules), spelt


def differences(written: Document) -> dict[str, Any]:
    """Drops what only repeats the default, but keeps the heat system, as naming it is a choice."""
    usual = default().document
    lean = {
        key: each for key, each in written.items() if key in ("name", "heat") or each != usual[key]
    }
    for section in layout.SECTIONS:
        entries = {}
        for name, each in lean.pop(section, {}).items():
            before = usual[section].get(name)
            if before and section in ("needs", "bands"):
                each = {key: value for key, value in each.items() if value != before.get(key)}
            if each != before and (each or before is None):
                entries[name] = each
        if entries:
            lean[section] = entries
    return lean
