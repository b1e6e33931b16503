"""Asking for the table's own dice, a roll at a time."""

from functools import partial

from gizzard.campaign.proposal import Proposal, propose
from gizzard.campaign.timeline import Timeline
from gizzard.language.answers import read_answer
from gizzard.language.words import verb_of
from gizzard.present.roll_words import faces, what_it_decides
from gizzard.rules.dice import Dice, Request, written
from gizzard.rules.rulebook.model import Rulebook
from gizzard.ui.flows.questions import Ask, Flow, Option, insist

_PASSING_TIME = ("day", "skip", "wait")
_THE_REST = "\t"
_BY_GIZZARD = Option("Enter", "alone has Gizzard roll it", "")


class _Unanswered(Exception):
    def __init__(self, request: Request) -> None:
        self.request = request


class TableDice:
    """One command's answers so far. It is decided afresh after each, so Esc costs nothing."""

    def __init__(self, timeline: Timeline, line: str) -> None:
        self._timeline, self._line = timeline, line
        self._given: list[tuple[Request, str]] = []
        self._used = 0

    def decide(self) -> Proposal | Request:
        """The plan, or else the first roll that the table has not made yet."""
        self._used = 0
        try:
            return propose(self._timeline, self._line, self._answer)
        except _Unanswered as stop:
            del self._given[self._used :]
            return stop.request

    def _answer(self, request: Request) -> str:
        if not self._timeline.uses_table_dice(request.who):
            return "?"
        asked, answer = self._given[self._used] if self._used < len(self._given) else (None, "")
        if answer == _THE_REST:
            return "?"
        if asked != request:
            raise _Unanswered(request)
        self._used += 1
        return answer

    def ask_for(self, request: Request) -> Flow[None]:
        def read(answer: str) -> str:
            if answer == _THE_REST:
                return answer
            if answer.strip() in ("", "?"):
                return "?"
            hits = _counts_hits(request) and answer.strip().isdecimal()
            return read_answer(request, f"{answer}h" if hits else answer, request.dice)[1]

        hint = _what_to_type(request)
        if self._given and (earlier := self._given[-1])[0].name and earlier[1] != "?":
            hint += f" Just now, {earlier[0].name} rolled {faces(earlier[1])}."
        rest = "the rest" if self._given else "them all"
        keys = [_BY_GIZZARD, Option("Tab", f"has it roll {rest}", _THE_REST)]
        rules = self._timeline.state.rules
        question = _question(request, what_it_decides(request, rules))
        if self._line == "fight end" and request.purpose.endswith("activity"):
            question = f"The fight is over. {question}"
        if verb_of(self._line) in _PASSING_TIME and request.purpose in _of_a_routine(rules):
            question = f"Now for the daily routine. {question}"
        ask = partial(Ask, question, hint, on_tab=_THE_REST, keys=keys)
        self._given.append((request, (yield from insist(ask, read))))


def ask_for_total(dice: Dice, purpose: str) -> Flow[int | None]:
    """For a roll that the rules would not ask the table for. None leaves it to Gizzard."""
    request = Request("", "", purpose, dice.sides, bonus=dice.bonus)

    def read(answer: str) -> int | None:
        if answer.strip() in ("", "?"):
            return None
        return max(0, read_answer(request, answer, request.dice)[0] + dice.bonus)

    ask = partial(Ask, _question(request, purpose), _what_to_type(request), keys=[_BY_GIZZARD])
    return insist(ask, read)


def _counts_hits(request: Request) -> bool:
    """With only one die, a bare number is its face."""
    return request.over is not None and len(request.sides) > 1


def _question(request: Request, purpose: str) -> str:
    return f"Roll {written(request.sides)} for {purpose}:"


def _what_to_type(request: Request) -> str:
    if request.over is not None:
        counts = f"A die that shows more than {request.over} moves it by a point."
        if _counts_hits(request):
            return f"{counts}\nType each die's number, or how many dice beat {request.over}."
        return f"{counts} Type the number on the die."
    hint = (
        "Type the total, or each die's number."
        if request.sides[1:]
        else "Type the number on the die."
    )
    return f"{hint} Gizzard adds the {request.bonus:+}." if request.bonus else hint


def _of_a_routine(rules: Rulebook) -> set[str]:
    """The purposes of the rolls for work and meals."""
    return {need.purpose(kind) for need in rules.needs for kind in ("activity", "food")}
