"""Chances carried through repeated steps."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import itemgetter, mul
from typing import Generic, TypeVar

from gizzard.progress import report

K = TypeVar("K", bound=Hashable)
Transition = Callable[[K], Mapping[K, float]]


def advance(chances: Mapping[K, float], step: Transition[K]) -> dict[K, float]:
    after: dict[K, float] = {}
    for key, chance in chances.items():
        for target, odds in step(key).items():
            after[target] = after.get(target, 0.0) + chance * odds
    return after


class Matrix:
    """Sparse rows of weights, laid out so that the arithmetic runs in C."""

    def __init__(self, rows: Iterable[Mapping[int, float]]) -> None:
        # Two idle terms make the getter return a tuple however few the real ones are.
        self._rows = [(itemgetter(0, 0, *row), (0.0, 0.0, *row.values())) for row in rows]

    def times(self, values: Sequence[float]) -> list[float]:
        return [sum(map(mul, pick(values), weights)) for pick, weights in self._rows]


class Chain(Generic[K]):
    """One step as a matrix, over every state that it can reach from `start`."""

    def __init__(self, start: K, step: Transition[K]) -> None:
        self.keys = [start]
        inward: dict[K, dict[int, float]] = {start: {}}
        for source, key in enumerate(self.keys):
            for target, odds in step(key).items():
                if target not in inward:
                    inward[target] = {}
                    self.keys.append(target)
                inward[target][source] = odds
            if source % 32 == 31:
                report("Following the dice", source / len(self.keys))
        self._inward = Matrix(inward.values())

    def forward(self, chances: Sequence[float]) -> list[float]:
        """The chance of each state, one step later."""
        return self._inward.times(chances)


def mean_steps(
    start: K, step: Transition[K], done: Callable[[K], bool], known: dict[K, float | None]
) -> float | None:
    """Mean steps until `done`, or None unless that is certain.

    A state may lead to itself but not back to an earlier one, which holds for unfed Calories and
    for heat in a steady ambient: both move one way.
    """
    if done(start):
        return 0.0
    if start not in known:
        onward = {key: odds for key, odds in step(start).items() if key != start}
        total: float | None = 1.0 if onward else None
        for key, odds in onward.items():
            mean = mean_steps(key, step, done, known)
            total = None if total is None or mean is None else total + odds * mean
        # Written once, when whole, because threads share `known`.
        known[start] = total and total / sum(onward.values())
    return known[start]
