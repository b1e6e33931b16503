"""Passing time: hours, days and routines, and the trouble that stops them."""

from collections.abc import Sequence

from gizzard.progress import report
from gizzard.refusal import Refusal
from gizzard.rules import calories, events, food, starvation
from gizzard.rules.dice import Dice
from gizzard.rules.state import State
from gizzard.rules.transaction import Transaction, Who, check_rolls, everyone
from gizzard.wording.grammar import listed

HOURS_IN: dict[events.Unit, int] = {"hours": 1, "days": 24, "weeks": 168}


def day(game: Transaction, force: bool) -> None:
    wait(game, _hours_to_dawn(game.state), force)


def wait(game: Transaction, hours: int, force: bool) -> None:
    state = game.state
    start, organs = state.now, not force and bool(_failing(state))
    first_stop = (1 if organs else 0) if game.kept.halt is None else game.kept.halt
    while True:
        party, passed = everyone(state), state.now - start
        _pass_hours(game, min(min(hours, first_stop or hours) - passed, _hours_to_dawn(state)))
        passed = state.now - start
        stops = [] if force else _trouble(game, party)
        halted = game.halts(passed, hours, organs or bool(stops))
        if organs and passed == 1 and (halted or hours == 1):
            _stop(game, [events.Stopped(who, "organs") for who in _failing(state)])
        elif halted:
            _stop(game, stops)
        if halted or passed == hours:
            return
        report("Passing time", passed / hours)


def wait_until(game: Transaction, hour: int, force: bool) -> None:
    wait(game, (hour - game.state.hour) % 24 or 24, force)


def wait_rolled(game: Transaction, dice: Dice, unit: events.Unit, force: bool) -> None:
    total = game.roll(None, f"{unit} to wait", dice)
    game.emit(events.WaitRolled(total, unit))
    if total:
        wait(game, total * HOURS_IN[unit], force)


def skip(
    game: Transaction, days: int, routine: Sequence[str], force: bool, who: Who | None = None
) -> None:
    """With `who`, only they follow the routine."""
    state = game.state
    if routine and not state.rules.calories:
        game.refuse("", calories.SWITCHED_OFF)
        routine = ()
    if not force and game.kept.halt is None and (failing := _failing(state)):
        raise Refusal(
            f"Organs are failing for {listed(game[who].name for who in failing)}. Feed, cure or "
            "kill them, or add 'force' or 'fed' to the skip."
        )
    check_rolls(days * len(state.present) * (len(routine) + 1))
    for passed in range(1, days + 1):
        party = everyone(state)
        for step in routine:
            doers = (each.id for each in state.present if who is None or each.id in who.ids)
            take_step(game, Who(tuple(doers)), step)
        _pass_hours(game, _hours_to_dawn(state))
        stops = [] if force else _trouble(game, party)
        if game.halts(passed, days, bool(stops)):
            _stop(game, stops)
            return
        report("Passing time", passed / days)


def take_step(game: Transaction, who: Who, step: str) -> None:
    (calories.activity if step in calories.ACTIVITIES else food.eat)(game, who, step)


def downtime(game: Transaction, days: int) -> None:
    state = game.state
    for character in state.present if state.rules.calories else ():
        full = state.max_calories(character)
        calories.change(game, events.CaloriesSet(character.id, full, "downtime"))
    _move_clock(game, (state.now // 24 + days) * 24)


def _hours_to_dawn(state: State) -> int:
    return 24 - state.now % 24


def _failing(state: State) -> list[str]:
    return [each.id for each in state.present if each.organ_hour and state.rules.calories]


def _pass_hours(game: Transaction, hours: int) -> None:
    """Passes hours that reach no further than the next 06:00."""
    state = game.state
    failing = _failing(state)
    for who in failing * hours:
        starvation.organ_damage(game, who)
    _move_clock(game, state.now + hours)
    if state.now % 24 == 0 and state.rules.calories:
        for character in state.present:
            starvation.end_day(game, character.id)


def _move_clock(game: Transaction, now: int) -> None:
    game.emit(events.TimePassed(now))
    for character in list(game.state.characters.values()):
        if 0 < character.coma_until <= now:
            game.emit(events.Relieved(character.id, "coma"))
        if 0 < character.hallucinating_until <= now:
            game.emit(events.Relieved(character.id, "hallucinating"))


def _trouble(game: Transaction, party: Who) -> list[events.Stopped]:
    return [
        events.Stopped(character.id, "dead" if character.dead else "starving")
        for character in game.each(party)
        if game.state.hunger(character) in ("dead", "starving")
    ]


def _stop(game: Transaction, stops: list[events.Stopped]) -> None:
    for stop in stops:
        game.emit(stop)
