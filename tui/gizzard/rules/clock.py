"""Passing time: hours, days and routines, and the trouble that stops them."""

from collections.abc import Sequence

from gizzard.progress import report
from gizzard.refusal import Refusal, listed
from gizzard.rules import calories, events, food, starvation
from gizzard.rules.scene import Scene, Who, check_rolls, everyone
from gizzard.rules.state import State


def day(scene: Scene, force: bool) -> None:
    wait(scene, _hours_to_dawn(scene.state), force)


def wait(scene: Scene, hours: int, force: bool) -> None:
    state = scene.state
    if not force and _failing(state):
        _pass_hours(scene, 1)
        for who in _failing(state):
            scene.emit(events.Stopped(who, "organs"))
        return
    end = state.now + hours
    while state.now < end:
        party = everyone(state)
        _pass_hours(scene, min(end - state.now, _hours_to_dawn(state)))
        if state.now < end and not force and _stop_for_trouble(scene, party):
            return
        report("Passing time", 1 - (end - state.now) / hours)


def skip(scene: Scene, days: int, routine: Sequence[str], force: bool) -> None:
    state = scene.state
    if routine:
        calories.require_calories(state)
    if not force and (failing := _failing(state)):
        raise Refusal(
            f"Organs are failing for {listed(scene[who].name for who in failing)}. Feed, cure or "
            "kill them, or add 'force' or 'fed' to the skip."
        )
    check_rolls(days * len(state.present) * (len(routine) + 1))
    for passed in range(1, days + 1):
        party = everyone(state)
        for step in routine:
            take_step(scene, everyone(state), step)
        _pass_hours(scene, _hours_to_dawn(state))
        if passed < days and not force and _stop_for_trouble(scene, party):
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


def _stop_for_trouble(scene: Scene, party: Who) -> bool:
    stops = [
        events.Stopped(character.id, "dead" if character.dead else "starving")
        for character in scene.each(party)
        if scene.state.hunger(character) in ("dead", "starving")
    ]
    for stop in stops:
        scene.emit(stop)
    return bool(stops)
