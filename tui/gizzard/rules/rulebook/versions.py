"""Rulebooks by their text, and one rulebook from another."""

import json
import pkgutil
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import rtoml

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.rules.rulebook import layout, phrases
from gizzard.rules.rulebook.build import build
from gizzard.rules.rulebook.model import CALORIES, Document, Rulebook
from gizzard.rules.rulebook.reading import Place, at, document_of, merged

BUNDLED = ("default", "thirst", "gentle")
_SINCE_FORMAT_3 = {"organ_hours": 0, "recovery": "0"}
"""A save leaves these out at such values, so that a format 2 rulebook keeps its very text."""
AS_RELEASED = {"stowaways": True, "heat_interval": 0, "harsh_hours": 0, **_SINCE_FORMAT_3}
"""Where 1.0.0, whose saves hold no rulebook, played otherwise than the default may."""


def bundled_text(name: str) -> str:
    return (pkgutil.get_data(__package__, f"bundled/{name}.toml") or b"").decode("utf-8")


def inline(value: Any) -> str:
    """As TOML on one line, which tomli-w will not write."""
    if isinstance(value, Mapping):
        keys = (key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline(key) for key in value)
        pairs = (f"{key} = {inline(each)}" for key, each in zip(keys, value.values(), strict=True))
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, str) and "'" not in value:
        return f"'{value}'"
    return json.dumps(value, ensure_ascii=False)


def from_inline(text: str) -> Any:
    try:
        return rtoml.loads(f"value = {text}")["value"]
    except rtoml.TomlParsingError as error:
        raise Refusal(f"That is not valid TOML ({str(error).partition(' at line')[0]}).") from None


def rulebook_of(document: Document) -> Rulebook:
    source = inline({k: v for k, v in document.items() if _SINCE_FORMAT_3.get(k) != v})
    if len(source) > limits.RULEBOOK_BYTES:
        raise Refusal(f"A rulebook is limited to {limits.RULEBOOK_BYTES:,} letters.")
    return build(document, source)


@cache
def default() -> Rulebook:
    return rulebook_of(document_of(rtoml.loads(bundled_text("default"))))


@lru_cache(maxsize=64)
def from_source(source: str) -> Rulebook:
    """From a save. One that an earlier release wrote may lack keys that were added since."""
    if source == default().source:
        return default()
    written = from_inline(source)
    if not isinstance(written, dict):
        raise Refusal("A rulebook is a table.")
    return rulebook_of(merged(as_released().document, document_of(written)))


@cache
def as_released() -> Rulebook:
    return rulebook_of({**default().document, **AS_RELEASED})


def place_of(rule: str) -> Place:
    """Where the value that `rule` calls by this name stands."""
    section, _, rest = rule.removeprefix("needs.").partition(".")
    if rule == layout.MULTIPLIER:
        return "needs", CALORIES, "per_con"
    if not rest:
        return ("needs", section) if rule.startswith("needs.") else (section,)
    if section in (*layout.DEFINITIONS, "wording"):
        return section, rest
    return (
        (section, *rest.split("."))
        if section in layout.SECTIONS
        else ("needs", section, *rest.split("."))
    )


def value_at(document: Document, place: Place) -> Any:
    for key in place:
        document = document[key]
    return document


def with_value(rules: Rulebook, rule: str, value: Any) -> tuple[Rulebook, Any]:
    """The rulebook with one value changed, and that value in its one spelling."""
    place = place_of(rule)
    if len(place) == 4 and place[2] == "table":
        with at(*place):
            place = (*place[:3], phrases.spelt_rolls(*phrases.read_rolls(place[3])))
    for key in reversed(place):
        value = {key: value}
    changes = document_of(value)
    spelt = value_at(changes, place)
    if len(place) == 4 and place[1] in rules.all_needs:
        changes["needs"][place[1]]["table"] = _with_row(rules, place[1], place[3], spelt)
    return rulebook_of(merged(rules.document, changes)), spelt


def _with_row(rules: Rulebook, need: str, rolls: str, effects: list[str]) -> dict[str, list[str]]:
    """The other rows make way for it."""
    first, last = phrases.read_rolls(rolls)
    rows = {(first, last): effects}
    for key, others in rules.document["needs"][need].get("table", {}).items():
        low, high = phrases.read_rolls(key)
        parts = ((low, min(high, first - 1)), (max(low, last + 1), high))
        rows |= {part: others for part in parts if part[0] <= part[1]}
    return {phrases.spelt_rolls(*span): rows[span] for span in sorted(rows)}


@lru_cache(maxsize=256, typed=True)
def changed(rules: Rulebook, rule: str, value: bool | int | str, toml: bool) -> Rulebook:
    """As an event records it. An empty `rule` stands for the whole rulebook."""
    if not rule:
        return from_source(str(value))
    return with_value(rules, rule, from_inline(str(value)) if toml else value)[0]


def differences(written: Document) -> dict[str, Any]:
    """Without what only repeats the default. The heat system is kept, as naming it is a choice."""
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
        lean |= {section: entries} if entries else {}
    return lean
