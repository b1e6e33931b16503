"""Deciding a command on the board, asking for the table's dice where they are in use."""

from gizzard.campaign.campaign import Campaign
from gizzard.campaign.plan import Plan, plan
from gizzard.campaign.timeline import Timeline
from gizzard.language.answers import expected, read_answer
from gizzard.rules.dice import Request
from gizzard.ui.prompts import Ask, Flow, insist
from gizzard.ui.session import Session

_THE_REST = "\t"


class _NeedRoll(Exception):
    def __init__(self, request: Request) -> None:
        self.request = request


def _ask_for(request: Request, given: list[tuple[Request, str]]) -> Flow[str]:
    def read(answer: str) -> str:
        if answer == _THE_REST:
            return answer
        return "?" if answer.strip() in ("", "?") else read_answer(request, answer)[1]

    before = "".join(f" (After {asked.name}: {answer}.)" for asked, answer in given[-1:])
    keys = "Enter alone rolls it · Tab rolls the rest · Esc cancels"
    hint = f"Type {expected(request)}.{before}\n{keys}"
    return insist(lambda: Ask(f"{request}:", hint, on_tab=_THE_REST), read)


class _Answers:
    """Plays back what the table has said so far, and stops at the first roll that it has not."""

    def __init__(self, timeline: Timeline, given: list[tuple[Request, str]]) -> None:
        self._timeline, self._given = timeline, given
        self.used = 0

    def __call__(self, request: Request) -> str:
        if not self._timeline.uses_table_dice(request.who):
            return "?"
        asked, answer = self._given[self.used] if self.used < len(self._given) else (None, "")
        if answer == _THE_REST:
            return "?"
        if asked != request:
            raise _NeedRoll(request)
        self.used += 1
        return answer


def planned(session: Session, campaign: Campaign, line: str) -> Flow[Plan]:
    """Decides afresh after each answer. Nothing is written here, so Esc costs nothing."""
    given: list[tuple[Request, str]] = []
    while True:
        campaign.catch_up()
        answers = _Answers(campaign.timeline, given)
        try:
            with session.cancellable():
                return plan(campaign.timeline, line, answers)
        except _NeedRoll as need:
            request = need.request
        del given[answers.used :]
        given.append((request, (yield from _ask_for(request, given))))
