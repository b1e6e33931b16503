"""One rule and its value, as a sentence."""

import re

from gizzard.present.describe import of_a_need
from gizzard.rules import house
from gizzard.rules.dice import Dice
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.rulebook.model import ABILITIES, CALORIES, Need, Rulebook
from gizzard.wording.grammar import listed

_LEVELS = {"cold": "Cold or Freezing", "hot": "Hot or Scorching"}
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


def _harsh_upkeep(need: Need) -> dict[str, Dice]:
    """Each kind of weather that changes this need's upkeep, with what it then costs."""
    harsh = {"cold": need.upkeep_cold, "hot": need.upkeep_hot}
    return {weather: dice for weather, dice in harsh.items() if dice != need.upkeep}


def or_in_harsh_weather(need: Need) -> str:
    """Words to follow a need's usual upkeep, such as ", or 3d4 after a Cold or Freezing day"."""
    harsh = _harsh_upkeep(need).items()
    return "".join(f", or {dice} after a {_LEVELS[weather]} day" for weather, dice in harsh)


def _harsh_days(rules: Rulebook) -> tuple[str, str]:
    """Words for what such a day costs, and the words that follow "its hours are"."""
    costs = {}
    for weather in _LEVELS:
        if changed := [need for need in rules.needs if weather in _harsh_upkeep(need)]:
            is_more = all(_harsh_upkeep(need)[weather].mean > need.upkeep.mean for need in changed)
            more = f"more {listed(need.title for need in changed)}"
            costs[weather] = more if is_more else "a different amount"
    if len(costs) == len(_LEVELS):
        return costs["cold"], f"cold, or {costs['hot']} if hot"
    for weather, cost in costs.items():
        return cost, _LEVELS[weather]
    return "its cold or hot upkeep", "cold or hot"


def _in_plain_words(rule: str) -> str:
    return re.sub("[._]", " ", rule)


def _spoken(rule: str, value: str) -> str:
    if rule == "heat" and value in SYSTEMS:
        return SYSTEMS[value].title
    if rule.rpartition(".")[2] in _THE_GMS_OWN_WORDS:
        return value
    value = _ABILITY.sub(lambda found: f" {found[1]} their {found[2].title()} modifier", value)
    return re.sub(r"(?<![\w-])-(?=\d)", "−", value)
