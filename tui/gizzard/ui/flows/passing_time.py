"""Asking how much time passes, and whose turn ends."""

import re

from gizzard.language.words import split
from gizzard.rules.fight.turn_order import acting_together
from gizzard.rules.time.halts import HASTES, Haste
from gizzard.ui.flows.prompts import Target, rest_of
from gizzard.ui.flows.questions import Flow
from gizzard.ui.flows.spoken import lengths_in_digits

# Minutes and months are here so that `wait` refuses them, and they are not taken for a new food.
_UNIT = r"h|hrs?|hours?|d|days?|w|wks?|weeks?|mins?|minutes?|months?"
_A_WAIT = re.compile(
    rf"\s*(until\b.*|[-+\dd ]+({_UNIT})([ ,]*(and )?\d.*| +(force|briskly))?|\d*d\d+)\s*",
    re.IGNORECASE,
)


_TIMES_OF_DAY = {
    "morning": "dawn", "sunrise": "dawn", "tomorrow": "dawn", "midday": "noon", "evening": "dusk",
    "sunset": "dusk", "nightfall": "dusk", "night": "dusk", "dark": "dusk",
}  # fmt: skip
_UNTIL = re.compile(rf"(?<=until )({'|'.join(_TIMES_OF_DAY)})\b", re.IGNORECASE | re.ASCII)


def turn(target: Target) -> str:
    """In a fight, marks count only if they are all outside it, as the other half of a party is."""
    marks, fight = target.selection.marks, target.state.fight
    outside = marks and not (fight and set(marks) & set(fight.order))
    if outside and not target.selection.party:
        return f"turn {target.who}"
    return "turn together" if acting_together(target.state)[1:] else "turn"


def skip(target: Target, haste: Haste = "") -> Flow[str]:
    marked = bool(target.selection.marks) and not target.selection.party

    def command(text: str) -> str:
        text = _UNTIL.sub(lambda found: _TIMES_OF_DAY[found[1].lower()], lengths_in_digits(text))
        words, equals, dice = text.partition("=")
        if haste and words.strip() and not {*HASTES} & {*words.lower().split()}:
            words = f"{words.rstrip()} {haste} "
        if _A_WAIT.fullmatch(words):
            return f"wait {words}{equals}{dice}"
        line = "skip " + re.sub(r"^\s*(\d+)\s*f(ed)?\b", r"\1 fed", words, flags=re.IGNORECASE)
        said = {word.text.lower() for word in split(line)[2:]}
        has_steps = said - {*HASTES, "day", "days", "week", "weeks"}
        if marked and has_steps and not said & {"fed", "for"}:
            line += f" for {target.who} "
        return line + equals + dice

    hint = (
        "Type a length, such as 5 hours, 2 days, until dusk or until day 90.\n"
        "For a rest in town, type 7 days fed. All end up full, and no food is used.\n"
    ) + (
        "Time stops only for a death, failing organs, an empty store or a plan."
        if haste
        else "Time stops early if you are needed, as when someone collapses or dies."
    )
    return rest_of(target, "", "How much time passes?", hint, command)
