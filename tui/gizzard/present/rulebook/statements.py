"""One rule and its value, as a sentence."""

import re

from gizzard.present.describe import of_a_need
from gizzard.rules import house
from gizzard.rules.dice import Dice
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.rulebook.model import ABILITIES, CALORIES, Need, Rulebook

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
    return says.format(
        spoken,
        amount=of_a_need(spoken, need.title),
        hours=hours,
        interval="hour" if spoken == "1" else hours,
        need=need.title,
        low=need.word("low"),
        empty=need.word("empty"),
    )


def explanation(rules: Rulebook, rule: str) -> str:
    """Sentences to follow a statement that a new GM could not place by itself. Most have none."""
    if rule == "harsh_hours":
        costs = [
            f"A {weather} day costs {of_a_need(str(dice), need.title)}, and not {need.upkeep}."
            for need in rules.needs
            for weather, dice in _harsh_upkeep(need).items()
        ]
        if rules.cold_blooded and any(need.upkeep_cold != need.upkeep for need in rules.needs):
            costs.append("For a reptile, a cold day costs the usual amount.")
        return " ".join(costs)
    if rule == "cold_blooded" and rules.cold_blooded:
        return "A reptile that is torpid at the day's end pays nothing for that day."
    if rule == "organ_hours" and rules.organ_hours:
        return "The hours count from when the organs first fail."
    return ""


def _harsh_upkeep(need: Need) -> dict[str, Dice]:
    """Each kind of weather that changes this need's upkeep, with what it then costs."""
    harsh = {"Cold or Freezing": need.upkeep_cold, "Hot or Scorching": need.upkeep_hot}
    return {weather: dice for weather, dice in harsh.items() if dice != need.upkeep}


def or_in_harsh_weather(need: Need) -> str:
    """Words to follow a need's usual upkeep, such as ", or 3d4 after a Cold or Freezing day"."""
    return "".join(f", or {dice} after a {when} day" for when, dice in _harsh_upkeep(need).items())


def _in_plain_words(rule: str) -> str:
    return re.sub("[._]", " ", rule)


def _spoken(rule: str, value: str) -> str:
    if rule == "heat" and value in SYSTEMS:
        return SYSTEMS[value].title
    if rule.rpartition(".")[2] in _THE_GMS_OWN_WORDS:
        return value
    value = _ABILITY.sub(lambda found: f" {found[1]} their {found[2].title()} modifier", value)
    return re.sub(r"(?<![\w-])-(?=\d)", "−", value)
