"""Asking for a random table a row at a time, and for weather that is rolled each dawn."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from gizzard import limits
from gizzard.language.later import respelt
from gizzard.language.timings import spelt_timing
from gizzard.language.words import clean, number_within, quote
from gizzard.refusal import Refusal
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.rulebook import stored, switching
from gizzard.rules.state import Plan, State
from gizzard.ui.flows import planning, surroundings, timing
from gizzard.ui.flows.going_back import esc_goes_back
from gizzard.ui.flows.prompts import Target, after, choose
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist
from gizzard.wording.names import comparable

_OWN = ""


def _defining(name: str, table: Mapping[str, object]) -> str:
    return f"rule {quote(f'tables.{name}')} {stored.inline(table)}"


def _name(state: State, usual: str) -> Flow[str]:
    def read(text: str) -> str:
        if not (name := comparable(clean(text).strip() or usual)):
            raise Refusal("A table needs a name, by which it is rolled.")
        if name in state.rules.tables:
            raise Refusal(f"There is a table called {name} already. Give this one another name.")
        after(state, _defining(name, {"die": "1d2", "1-2": "note ."}))
        return name

    hint = f"Enter alone calls it {usual}." if usual else "Such as encounters."
    return insist(lambda: Ask("What is the table called?", hint), read, keep=True)


def _die(text: str) -> Dice:
    text = text.strip() or "6"
    dice = parse_dice(f"d{text}" if text.isdecimal() else text)
    if not dice.sides:
        raise Refusal("Give dice, such as d6 or 2d6.")
    return dice


def _last_of_row(first: int, highest: int) -> Flow[int]:
    if first == highest:
        return first
    hint = f"A number from {first} to {highest}. Enter alone gives the row only {first}."
    ask = partial(Ask, f"The next row starts at {first}. Where does it end?", hint)
    return (
        yield from insist(
            ask, lambda text: number_within("That", text.strip() or str(first), first, highest)
        )
    )


def _table(
    state: State, usual_name: str, ask_for_row: Callable[[str], Flow[list[str]]]
) -> Flow[tuple[str, str]]:
    """Returns the table's name, and the command that adds it to the rules."""
    name = yield from _name(state, usual_name)
    hint = "Such as d20 or 2d6. Enter alone gives d6."
    dice = yield from insist(partial(Ask, "Which dice are rolled?", hint), _die)
    rows, first = dict[str, list[str]](), dice.lowest
    while first <= dice.highest:
        is_last = len(rows) + 1 == limits.TABLE_ROWS
        last = dice.highest if is_last else (yield from _last_of_row(first, dice.highest))
        rolls = str(first) if first == last else f"{first}-{last}"
        rows[rolls] = yield from ask_for_row(f"on a roll of {rolls.replace('-', ' to ')}")
        first = last + 1
    return name, _defining(name, {"die": str(dice), **rows})


@esc_goes_back
def new_table(target: Target, keymap: Mapping[str, str]) -> Flow[list[str]]:
    row = partial(planning.ask_what_happens, target, keymap=keymap)
    return [(yield from _table(target.state, "", row))[1]]


def _weather_row(occasion: str) -> Flow[list[str]]:
    climate = yield from surroundings.ask_climate(occasion)
    hint = "Such as: Sleet drives in. Time stops for you to read it. Enter alone for none."
    line = (yield Ask("Is there a line for the players?", hint)).strip()
    return [f"ambient {climate}", *([f"say {line}"] if line else [])]


def _is_weather(state: State, name: str) -> bool:
    rows = state.rules.tables[name].rows if name in state.rules.tables else ()
    return any(command.startswith("ambient ") for _, commands in rows for command in commands)


@esc_goes_back
def daily_weather(target: Target) -> Flow[list[str]]:
    state, seasons = target.state, switching.bundled("seasons")["tables"]
    own = [name for name in state.rules.tables if name not in seasons and _is_weather(state, name)]
    labels = {name: f"A temperate {name}" for name in seasons}
    labels |= {name: f"Your {name} table" for name in own}
    labels[_OWN] = "A new table of your own…"
    options = [Option(str(at), label, name) for at, (name, label) in enumerate(labels.items(), 1)]
    name, commands = (yield from choose("Which weather is rolled each dawn?", options)), []
    if name == _OWN:
        usual = "" if "weather" in state.rules.tables else "weather"
        name, definition = yield from _table(state, usual, _weather_row)
        commands = [definition]
    elif name not in state.rules.tables:
        commands = [_defining(name, seasons[name])]
    when = yield from timing.first_and_last(state, "every day", at_once=True)
    roll = f"roll {quote(name)}"
    *_, new = after(state, *commands, f"{when}: {roll}").plans.values()
    # Today's dawn has passed, so the plan itself first rolls tomorrow.
    first_day = re.search(r"from day (\d+)", when)
    today = [] if first_day and int(first_day[1]) > state.day else [roll]
    return [*commands, *(yield from _make_way(state, new)), f"{when}: {roll}", *today]


def _make_way(state: State, new: Plan) -> Flow[list[str]]:
    """Offers to end any weather that would still be rolled when the new one starts."""
    start, commands = new.timing.due, []
    for old in state.calendar:
        verb, _, table = old.commands[0].partition(" ")
        running = old.timing.daily and old.timing.due <= start <= (old.timing.until or start)
        if not (running and verb == "roll" and _is_weather(state, table := table.strip('"'))):
            continue
        options = [Option("y enter", "Yes, end it", "yes"), Option("n", "No, roll both", "")]
        if (yield Pick(f"The {table} table is rolled then too. End it first?", options)):
            commands.append(f"cancel {old.entry}")
            if old.timing.due < start:
                shorter = spelt_timing(replace(old.timing, until=start - 1))
                commands[-1] += f" and {shorter}: {'; '.join(respelt(old, state))}"
    return commands
