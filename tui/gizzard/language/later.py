"""Checking and reading the commands that a plan or a random table keeps for later."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import cast

from gizzard import limits
from gizzard.language.arguments import Undefined
from gizzard.language.commands.registry import COMMANDS, PLANNING, read_command
from gizzard.language.reader import Reader
from gizzard.language.who import GROUP, Later, NotThere
from gizzard.language.words import verb_of
from gizzard.refusal import NotNow, Refusal
from gizzard.rules.food.stores import UnknownFood
from gizzard.rules.rulebook.build import rows_of
from gizzard.rules.rulebook.model import Document, Rulebook
from gizzard.rules.rulebook.written import at
from gizzard.rules.state import Plan, State
from gizzard.rules.time.kept_commands import carry_out, when_played
from gizzard.rules.transaction import Order, Prepared, Transaction

_PIECE = re.compile(r'(?:["“][^"“”]*+["”]|\{[^;]*+(?:;[^;{}]*+\}[^;]*+)*+|[^;])++')
_TAKE_ANY_TEXT = ("say", "note", "chapter", "rule", "rulebook")
_TOUCH_ONLY_STORES = ("use", "stock")


def separate(line: str) -> list[str]:
    """Splits at semicolons. One in a sentence belongs to it, unless a command follows."""
    commands: list[str] = []
    for piece in filter(str.strip, _PIECE.findall(line)):
        if commands and verb_of(commands[-1]) in _TAKE_ANY_TEXT and verb_of(piece) not in COMMANDS:
            commands[-1] += f";{piece.rstrip()}"
        else:
            commands.append(piece.strip())
    if len(commands) > limits.PLANNED_COMMANDS:
        raise Refusal(f"A plan is limited to {limits.PLANNED_COMMANDS} commands.")
    return commands


def _read(reader: Reader) -> Order:
    order = read_command(reader)
    if reader.answers is not None:
        raise Refusal("The program rolls the dice when the time comes. Leave out the '=' part.")
    return cast(Order, order)


def interpret(command: str, state: State, names: Mapping[str, str]) -> Prepared:
    """Reads a command whose time has come."""
    reader = Reader(command, state, later=Later(names, due=True))
    order = _read(reader)
    return Prepared(order, reader.spelling[0] in _TOUCH_ONLY_STORES)


def _trial(state: State) -> Transaction:
    return Transaction(
        state, lambda roll: roll.possible[-1], lambda name: f"{name}#", interpret=interpret
    )


def _try(trial: Transaction, command: str, names: Mapping[str, str]) -> Reader:
    """Reads and plays a command ahead of its time. A refusal that may not hold then is let go."""
    reader = Reader(command, trial.state, later=Later(names, due=False))
    order = _read(reader)
    with suppress(NotNow):
        if not reader.names.met_nobody:
            order(trial)
    return reader


def after_the_plans(state: State) -> State:
    """The state as if each plan had happened once, so that a later one may name what they bring."""
    trial = _trial(state)
    for plan in state.calendar:
        for command in plan.commands:
            trial.commands_at_once = 0
            with suppress(Refusal):
                carry_out(trial, command, when_played(command, dict(plan.names)))
    return trial.state


def checked(
    commands: Sequence[str], state: State, names: Mapping[str, str]
) -> tuple[list[str], list[tuple[str, str]]]:
    """Each command spelt in full, and whom its names mean among those who are there already."""

    def try_in(supposed: State) -> list[Reader]:
        trial = _trial(supposed)
        return [_try(trial, command, names) for command in commands]

    try:
        readers = try_in(state)
    except Refusal:
        if not state.plans:
            raise
        readers = try_in(after_the_plans(state))
    meant = {name: who for reader in readers for name, who in reader.names.meant.items()}
    known = [(name, who) for name, who in meant.items() if who in (*state.characters, GROUP)]
    return [" ".join(reader.spelling) for reader in readers], known


def respelt(plan: Plan, state: State) -> list[str]:
    """A plan's commands, with the names that its characters have now."""
    characters = state.characters
    if all(who not in characters or characters[who].name.casefold() == n for n, who in plan.names):
        return list(plan.commands)
    spelt = []
    for command in plan.commands:
        with suppress(Refusal):
            reader = Reader(command, state, later=Later(dict(plan.names), due=False))
            _read(reader)
            command = " ".join(reader.spelling)
        spelt.append(command)
    return spelt


def renumbered(command: str, new_number: Callable[[int], int]) -> str:
    """A command with each `cancel N` in it brought up to date, for entries that have moved."""
    if not command or verb_of(command) not in ("cancel", *PLANNING):
        return command
    pattern = r"(^|[:;] )cancel ([0-9]+)(?=;|$| and )"
    return re.sub(pattern, lambda found: f"{found[1]}cancel {new_number(int(found[2]))}", command)


def check_tables(rules: Rulebook, tables: Document) -> None:
    """Refuses a row that no campaign could play. Who and what it names may differ between them."""
    for name, table in tables.items():
        for rolls, commands in rows_of(table).items():
            trial = _trial(State(rules))
            with at("tables", name, rolls):
                for command in commands:
                    if len(separate(command)) > 1:
                        raise Refusal('Several commands are a list: ["ambient cold", "say Brr."].')
                    with suppress(NotThere, Undefined, UnknownFood, NotNow):
                        trial.commands_at_once = 0
                        _try(trial, command, {})
