"""Commands that keep other commands for later."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from gizzard.language import later, timings
from gizzard.language.commands.registry import PLANNING, command, read_command
from gizzard.language.reader import Reader
from gizzard.language.who import Later
from gizzard.refusal import Refusal
from gizzard.rules.time import plans
from gizzard.rules.transaction import Order, Transaction

_BEFORE_THE_COLON = re.compile(r'(?:["“][^"“”]*+["”]|(?<=[0-9]):[0-9]{2}\b|[^:])*+')
_TYPED_DICE = re.compile(r"(.*)\s=\s*([0-9?][0-9 +]*)", re.DOTALL)


def _timing(reader: Reader, head: str, read: Callable[[Reader], timings.When]) -> timings.When:
    """Reads the words before the colon. They may name a food that another plan will bring."""

    def read_in(part: Reader) -> timings.When:
        part.usage, part.position, part.offers = reader.usage, 1, reader.offers
        when = read(part)
        part.finish()
        reader.spelling += part.spelling
        return when

    try:
        return read_in(Reader(head, reader.state))
    except Refusal:
        if not reader.state.plans:
            raise
        return read_in(Reader(head, later.after_the_plans(reader.state)))


def _offer_for_the_last(reader: Reader, line: str) -> None:
    """Lets Tab complete the command that is being typed."""
    part = Reader(line, reader.state, later=Later({}, due=False))
    with suppress(Refusal):
        read_command(part)
    reader.offers[len(reader.words) - 1] = part.offers.get(len(part.words) - 1, [])


def _planning(usage: str, summary: str, read: Callable[[Reader], timings.When]) -> None:
    @command(f"{usage}: COMMAND[; COMMAND]...", summary)
    def _plan(reader: Reader) -> Order:
        found = _BEFORE_THE_COLON.match(reader.line)
        head = found[0] if found else ""
        rest, reader.position = reader.line[len(head) + 1 :], len(reader.words)
        if head == reader.line:
            with suppress(Refusal):
                _timing(reader, head, read)
            raise Refusal(f"A colon goes between the time and the command. Usage: {reader.usage}")
        when = _timing(reader, head, read)
        rolled = re.match("in [0-9]+d[0-9]", " ".join(reader.spelling))
        if rolled and not reader.recall and (typed := _TYPED_DICE.fullmatch(rest)):
            rest, reader.answers = typed.groups()
        commands = later.separate(rest)
        if not commands:
            raise Refusal(f"The command is missing after the colon. Usage: {reader.usage}")
        if reader.line.endswith("\ufffd"):
            _offer_for_the_last(reader, commands[-1])
        meant = reader.recall.by_name if reader.recall else {}
        spelt, names = later.checked(commands, reader.state, meant)
        reader.spelling[-1] += ":"
        reader.spelling.append("; ".join(spelt))
        return lambda game: plans.make(game, when(game), spelt, names)


_planning("at day N [TIME]|TIME", "Plan commands for a day's dawn, or for a time", timings.at)
_planning("in LENGTH", "Plan commands for after 6h, 3d or 1d4 days", timings.after)
_planning(
    "every LENGTH|day|TIME [from day N] [until day N]", "Plan commands that repeat", timings.every
)
_planning(
    "when FOOD runs out", "Plan commands for when a food or a supply is gone", timings.running_out
)


@command("cancel N [and PLAN]", "Drop the plan that entry N made, or put another in its place")
def _cancel(reader: Reader) -> Order:
    reader.offer(map(str, reader.state.plans))
    entry = reader.number("The entry number", 1, 10**9)
    instead = _in_its_place(reader) if reader.flag("and") else None

    def cancel(game: Transaction) -> None:
        plans.cancel(game, entry)
        if instead:
            instead(game)

    return cancel


def _in_its_place(reader: Reader) -> Order:
    if reader.peek().lower() not in PLANNING:
        raise Refusal("A whole plan comes after the 'and', as in: at day 9: ambient cold")
    part = Reader(reader.rest(), reader.state, reader.recall, reader.later)
    order = cast(Order, read_command(part))
    reader.spelling[-1:], reader.answers = part.spelling, part.answers
    return order
