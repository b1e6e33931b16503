"""Asking which number in an entry was wrong, be it a roll or something that the GM typed."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from gizzard.campaign.roller import request_for
from gizzard.campaign.timeline import Timeline
from gizzard.language.answers import expected, read_answer
from gizzard.language.parse import parse
from gizzard.language.who import Recall
from gizzard.language.words import Word, as_number, plain_minus, split
from gizzard.present.describe import capital
from gizzard.present.roll_words import faces, roll_name
from gizzard.refusal import Refusal
from gizzard.rules.dice import Request
from gizzard.rules.state import State
from gizzard.store.records import Entry
from gizzard.ui.flows.questions import Ask, Flow, Item, Menu, insist
from gizzard.ui.flows.scores import SCORE_TITLES

_NUMBER = re.compile(r"(?P<number>[-+]?[0-9]+)(?P<unit>[thdw%]?)")
_UNITS = {"t": "Turns", "h": "Hours", "d": "Days", "w": "Weeks", "%": "Percentage"}
_FIELDS = {"hp": "Hit points", **SCORE_TITLES}
_BY_VERB = {
    "hurt": "Damage", "heal": "Healing", "skip": "Days", "tap": "Points of heat",
    "expose": "Points of heat", "bask": "Steps warmer", "shade": "Steps cooler",
    "rank": "Points of heat", "eat": "Amount gained", "activity": "Amount used up", "turn": "Turns",
}  # fmt: skip
_IN_A_TASK = {"+": "Things that help", "-": "Things that hinder"}
_AFTER_A_NAME = ("stock", "give", "use", "set", "effect", "dose", "wait", "add")
_AFTER_A_WORD = {"every": "between each time", "keeps": "that it keeps"}


class Typed(NamedTuple):
    """A number in an entry's command, with the command's text on each side of it."""

    label: str
    before: str
    number: str
    after: str


def _label(words: list[Word], at: int, unit: str) -> str:
    verb, last = words[0].raw, words[at - 1].raw
    if last == "=":  # It is a newcomer's, whose name follows `add` or `and`.
        whose = next(words[i] for i in range(at, 0, -1) if words[i - 1].raw in ("add", "and"))
        return f"{_field(words[at - 2].raw)} of {whose.text}"
    if unit:
        return f"{_UNITS[unit]} {_AFTER_A_WORD.get(last, '')}".rstrip()
    if verb == "stock" and re.fullmatch(r"[-+d0-9%]*[0-9%]", last):
        return "What a portion gives"
    name = next(each.text for each in reversed(words[:at]) if each.raw not in ("to", "by"))
    return _BY_VERB.get(verb) or _field(name)


def _field(name: str) -> str:
    return _FIELDS.get(name, capital(name.replace("_", " ")))


def typed_numbers(entry: Entry) -> Iterator[Typed]:
    command = entry.command
    words = [*takewhile(lambda word: word.raw != "say", split(command))]  # The rest is only text.
    verb = words[0].raw if words and not entry.void else ""
    for at, word in enumerate(words if verb in (*_BY_VERB, *_AFTER_A_NAME) else ()):
        if found := _NUMBER.fullmatch(word.raw):
            start, end = (word.start + each for each in found.span("number"))
            label = _label(words, at, found["unit"])
            if verb == "rank" and word.raw[0] in _IN_A_TASK:  # The sign only says which it counts.
                label, start = _IN_A_TASK[word.raw[0]], start + 1
            yield Typed(label, command[:start], command[start:end], command[end:])


def has_numbers(entry: Entry) -> bool:
    return not entry.void and bool(entry.dice or any(typed_numbers(entry)))


def _told_apart(names: list[str]) -> list[str]:
    """Numbers the rolls that share a name, as when someone eats three portions."""
    in_all, so_far, numbered_names = Counter(names), Counter[str](), []
    for name in names:
        so_far[name] += 1
        which = f", roll {so_far[name]} of {in_all[name]}" if in_all[name] > 1 else ""
        numbered_names.append(name + which)
    return numbered_names


def other_number(timeline: Timeline, entry: Entry) -> Flow[str]:
    """Returns the command that puts one number right, and keeps all the others."""
    if not has_numbers(entry):
        raise Refusal("This entry has no roll or number to change.")
    state, typed = timeline.state_before(entry.n), [*typed_numbers(entry)]
    requests = [request_for(roll, state) for roll in entry.dice]
    names = _told_apart([capital(roll_name(each, state.rules)) for each in requests])
    labels = [f"{name}: {faces(roll.answer)}" for name, roll in zip(names, entry.dice, strict=True)]
    labels += [f"{each.label}: {each.number}" for each in typed]
    items = [Item("", label, str(at)) for at, label in enumerate(labels)]
    at = int((yield Menu("Which number was wrong? Type to search:", items))) if items[1:] else 0
    if at < len(requests):
        return (yield from _other_roll(entry, at, requests[at], names[at]))
    return (yield from _other_typed(entry, typed[at - len(requests)], state))


def _other_roll(entry: Entry, at: int, request: Request, name: str) -> Flow[str]:
    hint = f"{name}: the log has {faces(entry.dice[at].answer)}.\nType {expected(request)}."
    _, answer = yield from insist(
        lambda: Ask("What was really rolled?", hint),
        lambda typed: read_answer(request, typed, request.dice),
    )
    return f"correct {entry.n} {at + 1} {answer}"


def _other_typed(entry: Entry, wrong: Typed, state: State) -> Flow[str]:
    sign = wrong.number.rstrip("0123456789")

    def read(text: str) -> str:
        if as_number(typed := plain_minus(text.strip())) is None:
            raise Refusal("Type a whole number.")
        # To `set`, a bare negative number is where they stand, and not a change.
        by = "by " if entry.command.startswith("set ") and (sign, typed[0]) == ("+", "-") else ""
        command = f"{wrong.before}{by}{typed}{wrong.after}"
        parse(command, state, Recall(entry.who, nobody_will_do=True))
        return f"amend {entry.n} {command}"

    hint = f"{wrong.label}: the log has {wrong.number}."
    return insist(lambda: Ask("What should it have been?", hint, sign), read)
