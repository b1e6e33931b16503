"""One rule and its value, as a sentence."""

import re

from gizzard.rules import house
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.rulebook.model import ABILITIES, CALORIES, Rulebook

_ABILITY = re.compile(rf"([-+])({'|'.join(ABILITIES)})\b")


def statement(rules: Rulebook, rule: str, value: str, was: str = "") -> str:
    """Both values are written as `rule` takes them. The sentence has no full stop."""
    key = house.keys(rules).get(rule)
    need = rules.all_needs.get(rule.partition(".")[0], rules.all_needs[CALORIES])
    spoken = _spoken(rule, value) + (f" (not {_spoken(rule, was)})" if was else "")
    if key and key.says_if_off and value in ("off", "0"):
        says = key.says_if_off
    elif key and key.says_if_off and value == "on":
        says = key.about
    elif key and key.says:
        says = key.says
    else:
        return f"The rule “{re.sub('[._]', ' ', rule)}” is {spoken}"
    says = says.format(spoken, need=need.title, low=need.word("low"), empty=need.word("empty"))
    return re.sub(r"\b1 hours", "1 hour", says).replace("every 1 hour", "every hour")


def _spoken(rule: str, value: str) -> str:
    if rule == "heat" and value in SYSTEMS:
        return SYSTEMS[value].title
    value = _ABILITY.sub(lambda found: f" {found[1]} their {found[2].title()} modifier", value)
    return re.sub(r"(?<![\w-])-(?=\d)", "−", value)
