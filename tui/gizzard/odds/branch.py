"""Runs a piece of the rules once for each way its dice can fall."""

from collections.abc import Callable, Collection, Iterator
from functools import cache

from gizzard.rules.dice import Request
from gizzard.rules.scene import Order, Scene
from gizzard.rules.state import Character, State

_Path = tuple[tuple[int, ...], float]


@cache
def distribution(count: int, sides: int, over: int | None) -> tuple[tuple[int, float], ...]:
    """Each total, or number of hits, with its chance."""
    die = [face if over is None else int(face > over) for face in range(1, sides + 1)]
    chances = {0: 1.0}
    for _ in range(count):
        rolled: dict[int, float] = {}
        for total, chance in chances.items():
            for value in die:
                rolled[total + value] = rolled.get(total + value, 0.0) + chance / sides
        chances = rolled
    return tuple(chances.items())


def alone(state: State, character: Character) -> State:
    """A world of one, so that copying it is cheap. The larder is left out: the food is there."""
    place = {character.place: state.places[character.place]}
    return State(state.rules, 0, {character.id: character}, place)


def outcomes(
    state: State, order: Order, purposes: Collection[str] | None = None
) -> Iterator[tuple[Scene, float]]:
    """With `purposes`, other rolls cannot affect the question, so they are not branched on."""
    paths: list[_Path] = [((), 1.0)]
    while paths:
        answers, chance = paths.pop()
        roller, final_chance = _follow(answers, chance, paths, purposes)
        scene = Scene(state, roller)
        order(scene)
        yield scene, final_chance()


def _follow(
    answers: tuple[int, ...], chance: float, paths: list[_Path], purposes: Collection[str] | None
) -> tuple[Callable[[Request], int], Callable[[], float]]:
    """A roller that plays back `answers`, then takes first results and queues the others."""
    given: list[int] = []

    def roller(request: Request) -> int:
        nonlocal chance
        if purposes is not None and request.purpose not in purposes:
            return request.possible[0]
        if len(given) < len(answers):
            value = answers[len(given)]
        else:
            (value, first), *others = distribution(request.count, request.sides, request.over)
            paths.extend(((*given, other), chance * odds) for other, odds in others)
            chance *= first
        given.append(value)
        return value

    return roller, lambda: chance
