"""One rule and its value, as a sentence."""

import re

from gizzard.present.describe import of_a_need
from gizzard.rules import house
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.rulebook.model import ABILITIES, CALORIES, Rulebook

_ABILITY = re.compile(rf"([-+])({'|'.join(ABILITIES)})\b")
_THE_GMS_OWN_WORDS = ("name", "death", "table_name", "words", "ration", "fight_cost")


def statement(rules: Rulebook, rule: str, value: str, was: str = "") -> str:
    """Both values are written as `rule` takes them, and are empty if the rule has none.

    The sentence has no full stop.
    """
    key = house.keys(rules).get(rule)
    if key and key.says_if_off and (value in ("", "off") or (value == "0" and key.is_off_at_zero)):
        says = key.says_if_off
    elif not value:
        return f"The rule “{_in_plain_words(rule)}” is no longer set"
    elif key and key.says_if_off and value == "on":
        says = key.about
    else:
        says = key.says if key else ""
    spoken = _spoken(rule, value)
    if was not in ("", "off"):
        spoken += f" (not {_spoken(rule, was)})"
    name, _, rest = rule.partition(".")
    need = rules.all_needs.get(name, rules.all_needs[CALORIES])
    if rest.startswith("table."):
        rolls = rest.removeprefix("table.")
        table = need.table_name if name in rules.all_needs else name
        return f"A roll of {rolls} on the {table} table gives: {spoken.removesuffix('.')}"
    if not says:
        return f"The rule “{_in_plain_words(rule)}” is {spoken}"
    hours = "1 hour" if spoken == "1" else f"{spoken} hours"
    harsh, harsh_levels = _raised_by_weather(rules)
    return says.format(
        spoken,
        amount=of_a_need(spoken, need.title),
        hours=hours,
        interval="hour" if spoken == "1" else hours,
        need=need.title,
        harsh=harsh,
        harsh_levels=harsh_levels,
        low=need.word("low"),
        empty=need.word("empty"),
    )


def _raised_by_weather(rules: Rulebook) -> tuple[str, str]:
    """The first need in play whose upkeep the weather changes, and the weather that does."""
    for need in rules.needs:
        if need.upkeep_cold != need.upkeep:
            return need.title, "Cold or Freezing"
        if need.upkeep_hot != need.upkeep:
            return need.title, "Hot or Scorching"
    return "upkeep", "cold or hot"


def _in_plain_words(rule: str) -> str:
    return re.sub("[._]", " ", rule)


def _spoken(rule: str, value: str) -> str:
    if rule == "heat" and value in SYSTEMS:
        return SYSTEMS[value].title
    if rule.rpartition(".")[2] in _THE_GMS_OWN_WORDS:
        return value
    value = _ABILITY.sub(lambda found: f" {found[1]} their {found[2].title()} modifier", value)
    return re.sub(r"(?<![\w-])-(?=\d)", "−", value)
