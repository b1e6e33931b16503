"""Passing time: hours, days and routines, and the trouble that stops them."""

from collections.abc import Sequence

from gizzard.progress import report
from gizzard.refusal import Refusal, listed
from gizzard.rules import calories, events, food, starvation
from gizzard.rules.dice import Dice
from gizzard.rules.scene import Scene, Who, check_rolls, everyone
from gizzard.rules.state import State

HOURS_IN: dict[events.Unit, int] = {"hours": 1, "days": 24, "weeks": 168}


def day(scene: Scene, force: bool) -> None:
    wait(scene, _hours_to_dawn(scene.state), force)


def wait(scene: Scene, hours: int, force: bool) -> None:
    state = scene.state
    start, organs = state.now, not force and bool(_failing(state))
    first_stop = (1 if organs else 0) if scene.kept.halt is None else scene.kept.halt
    while True:
        party, passed = everyone(state), state.now - start
        _pass_hours(scene, min(min(hours, first_stop or hours) - passed, _hours_to_dawn(state)))
        passed = state.now - start
        stops = [] if force else _trouble(scene, party)
        halted = scene.halts(passed, hours, organs or bool(stops))
        if organs and passed == 1 and (halted or hours == 1):
            _stop(scene, [events.Stopped(who, "organs") for who in _failing(state)])
        elif halted:
            _stop(scene, stops)
        if halted or passed == hours:
            return
        report("Passing time", passed / hours)


def wait_until(scene: Scene, hour: int, force: bool) -> None:
    wait(scene, (hour - scene.state.hour) % 24 or 24, force)


def wait_rolled(scene: Scene, dice: Dice, unit: events.Unit, force: bool) -> None:
    total = scene.roll(None, f"{unit} to wait", dice)
    scene.emit(events.WaitRolled(total, unit))
    if total:
        wait(scene, total * HOURS_IN[unit], force)


def skip(
    scene: Scene, days: int, routine: Sequence[str], force: bool, who: Who | None = None
) -> None:
    """With `who`, only they follow the routine."""
    state = scene.state
    if routine and not state.rules.calories:
        scene.refuse("", calories.SWITCHED_OFF)
        routine = ()
    if not force and scene.kept.halt is None and (failing := _failing(state)):
        raise Refusal(
            f"Organs are failing for {listed(scene[who].name for who in failing)}. Feed, cure or "
            "kill them, or add 'force' or 'fed' to the skip."
        )
    check_rolls(days * len(state.present) * (len(routine) + 1))
    for passed in range(1, days + 1):
        party = everyone(state)
        for step in routine:
            doers = (each.id for each in state.present if who is None or each.id in who.ids)
            take_step(scene, Who(tuple(doers)), step)
        _pass_hours(scene, _hours_to_dawn(state))
        stops = [] if force else _trouble(scene, party)
        if scene.halts(passed, days, bool(stops)):
            _stop(scene, stops)
            return
        report("Passing time", passed / days)


def take_step(scene: Scene, who: Who, step: str) -> None:
    (calories.activity if step in calories.ACTIVITIES else food.eat)(scene, who, step)


def downtime(scene: Scene, days: int) -> None:
    state = scene.state
    for character in state.present if state.rules.calories else ():
        full = state.max_calories(character)
        calories.change(scene, events.CaloriesSet(character.id, full, "downtime"))
    _move_clock(scene, (state.now // 24 + days) * 24)


def _hours_to_dawn(state: State) -> int:
    return 24 - state.now % 24


def _failing(state: State) -> list[str]:
    return [each.id for each in state.present if each.organ_hour and state.rules.calories]


def _pass_hours(scene: Scene, hours: int) -> None:
    """Passes hours that reach no further than the next 06:00."""
    state = scene.state
    failing = _failing(state)
    for who in failing * hours:
        starvation.organ_damage(scene, who)
    _move_clock(scene, state.now + hours)
    if state.now % 24 == 0 and state.rules.calories:
        for character in state.present:
            starvation.end_day(scene, character.id)


def _move_clock(scene: Scene, now: int) -> None:
    scene.emit(events.TimePassed(now))
    for character in list(scene.state.characters.values()):
        if 0 < character.coma_until <= now:
            scene.emit(events.Relieved(character.id, "coma"))
        if 0 < character.hallucinating_until <= now:
            scene.emit(events.Relieved(character.id, "hallucinating"))


def _trouble(scene: Scene, party: Who) -> list[events.Stopped]:
    return [
        events.Stopped(character.id, "dead" if character.dead else "starving")
        for character in scene.each(party)
        if scene.state.hunger(character) in ("dead", "starving")
    ]


def _stop(scene: Scene, stops: list[events.Stopped]) -> None:
    for stop in stops:
        scene.emit(stop)
