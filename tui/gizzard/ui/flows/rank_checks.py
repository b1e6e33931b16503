"""Asking what helps and what hinders a task, such as picking a lock."""

import re
from functools import partial

from gizzard.language.words import number_within
from gizzard.refusal import Refusal
from gizzard.rules.heat import system_of
from gizzard.ui.flows.prompts import Target, after, for_one_or_all
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist

_MOST = 100


def _count(text: str) -> int:
    return number_within("The count", text.strip() or "0", 0, _MOST)


def can_tap(target: Target) -> bool:
    try:
        after(target.state, f"rank {target.who} tap")
    except Refusal:
        return False
    return True


@for_one_or_all
def rank(target: Target) -> Flow[str]:
    stem = f"rank {target.who}"

    def read(text: str) -> int | str:
        """Returns a count, or the whole command for a GM who types it all, as in +2 -1 t."""
        if not re.match(r"\s*([-+−]|t(ap)?\b)", text, re.IGNORECASE):
            return _count(text)
        spaced = re.sub(r"(?<=\d)(?=[-+−tT])", " ", text)
        line = f"{stem} " + re.sub(r"\bt\b", "tap", spaced, flags=re.IGNORECASE)
        after(target.state, line)
        return line

    hint = "Count each bonus, such as a good lockpick or plenty of time. Enter alone for none."
    if any(each.reptile for each in target.characters):
        hint += " Leave out body heat, which Gizzard counts."
    ask = Ask(f"How many things help {target.name}?", hint)
    bonuses = yield from insist(lambda: ask, read, keep=True)
    if isinstance(bonuses, str):
        return bonuses
    hint = "Count each penalty, such as the dark or having to be quiet. Enter alone for none."
    penalties = yield from insist(
        partial(Ask, f"How many things hinder {target.name}?", hint), _count
    )
    line = f"{stem} +{bonuses} -{penalties}"
    if not can_tap(target):
        return line
    verb, cost = "tap", "The point is tapped until their turn ends."
    if system_of(target.state).banded:
        verb, cost = "spend", "Their heat drops by 1, which may hinder later tasks."
    options = [
        Option("n enter", "No", line, "You can change your mind once you have seen the roll."),
        Option("y t", "Yes", f"{line} tap", cost),
    ]
    question = f"Will {target.name} {verb} a point of body heat to make it one rank easier?"
    return (yield Pick(question, options))
