"""One rule and its value, as a sentence."""

import re

from gizzard.present.describe import of_a_need
from gizzard.rules import house
from gizzard.rules.dice import Dice
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.rulebook.model import ABILITIES, CALORIES, Need, Rulebook
from gizzard.wording.grammar import listed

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
    harsh_cost, harsh_weather = _harsh_days(rules)
    return says.format(
        spoken,
        amount=of_a_need(spoken, need.title),
        hours=hours,
        interval="hour" if spoken == "1" else hours,
        need=need.title,
        harsh_cost=harsh_cost,
        harsh_weather=harsh_weather,
        low=need.word("low"),
        empty=need.word("empty"),
    )


def harsh_upkeep(need: Need) -> dict[str, Dice]:
    """Each kind of weather that changes this need's upkeep, with what it then costs."""
    harsh = {"Cold or Freezing": need.upkeep_cold, "Hot or Scorching": need.upkeep_hot}
    return {weather: dice for weather, dice in harsh.items() if dice != need.upkeep}


def _harsh_days(rules: Rulebook) -> tuple[str, str]:
    """Words for what such a day costs, and for its weather."""
    changed = {need: harsh for need in rules.needs if (harsh := harsh_upkeep(need))}
    weathers = {weather for harsh in changed.values() for weather in harsh}
    costs_more = bool(changed) and all(
        dice.mean > need.upkeep.mean for need, harsh in changed.items() for dice in harsh.values()
    )
    more = f"more {listed((need.title for need in changed), 'or')}"
    return (
        more if costs_more else "a different amount",
        weathers.pop() if len(weathers) == 1 else "cold or hot",
    )


def _in_plain_words(rule: str) -> str:
    return re.sub("[._]", " ", rule)


def _spoken(rule: str, value: str) -> str:
    if rule == "heat" and value in SYSTEMS:
        return SYSTEMS[value].title
    if rule.rpartition(".")[2] in _THE_GMS_OWN_WORDS:
        return value
    value = _ABILITY.sub(lambda found: f" {found[1]} their {found[2].title()} modifier", value)
    return re.sub(r"(?<![\w-])-(?=\d)", "−", value)
