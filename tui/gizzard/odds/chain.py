"""Chances carried through repeated steps."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import itemgetter, mul
from typing import Generic, TypeVar

from gizzard.progress import report, tracked
from gizzard.refusal import Refusal

K = TypeVar("K", bound=Hashable)
Transition = Callable[[K], Mapping[K, float]]

_MOST_LINKS = 500_000
_CHECK_EVERY, TOLERANCE = 4, 1e-11


class TooLarge(Refusal):
    def __init__(self, subject: str) -> None:
        super().__init__(
            f"Gizzard cannot forecast {subject} exactly, as its dice can fall in too many ways. "
            "Smaller dice or a narrower range would allow it."
        )


def advance(chances: Mapping[K, float], step: Transition[K]) -> dict[K, float]:
    after: dict[K, float] = {}
    for key, chance in chances.items():
        for target, odds in step(key).items():
            after[target] = after.get(target, 0.0) + chance * odds
    return after


class Matrix:
    """Sparse rows of weights, laid out so that the arithmetic runs in C."""

    def __init__(self, rows: Iterable[Mapping[int, float]]) -> None:
        # Idle terms make the getter return a tuple however few the real ones are.
        padded = ([*row.items(), *[(0, 0.0)] * (2 - len(row))] for row in rows)
        columns = (zip(*terms, strict=True) for terms in padded)
        self._rows = [(itemgetter(*places), weights) for places, weights in columns]

    def times(self, values: Sequence[float]) -> list[float]:
        values = values or [0.0]
        return [sum(map(mul, pick(values), weights)) for pick, weights in self._rows]


class Chain(Generic[K]):
    """One step as a matrix, over every state that it can reach from `starts`."""

    def __init__(self, starts: list[K], step: Transition[K], subject: str) -> None:
        self.keys, links = starts, 0
        inward: dict[K, dict[int, float]] = {start: {} for start in starts}
        for source, key in enumerate(self.keys):
            onward = step(key)
            if (links := links + len(onward)) > _MOST_LINKS:
                raise TooLarge(subject)
            for target, odds in onward.items():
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

    def readings(
        self, start: Mapping[K, float], gauges: Sequence[Callable[[K], float]], steps: int
    ) -> list[list[float]]:
        """Each gauge's mean, at the start and after each later step.

        Once a step only shrinks every chance by one factor, so will all the rest. No step adds
        to the total chance, so the error cannot pass that of one step times the steps left.
        """
        weights = (
            {at: each for at, key in enumerate(self.keys) if (each := gauge(key))}
            for gauge in gauges
        )
        read, chances = Matrix(weights).times, [start.get(key, 0.0) for key in self.keys]
        found = [read(chances)]
        for left in tracked("Forecasting", range(steps - 1, 0, -1)):
            before, chances = chances, self.forward(chances)
            found.append(read(chances))
            if left % _CHECK_EVERY == 0:
                factor = sum(chances) / (sum(before) or 1)
                error = sum(
                    abs(now - was * factor) for now, was in zip(chances, before, strict=True)
                )
                if error * left < TOLERANCE:
                    last = found[-1]
                    return found + [[each * factor**on for each in last] for on in range(1, left)]
        return found


def mean_steps(
    start: K, step: Transition[K], done: Callable[[K], bool], known: dict[K, float | None]
) -> float | None:
    """Mean steps until `done`, or None unless that is certain.

    A state may lead to itself but not back to an earlier one, which holds for unfed Calories and
    for heat in a steady ambient: both move one way.
    """
    waiting = [start]
    while waiting:
        key = waiting.pop()
        if done(key) or key in known:
            continue
        onward = {to: odds for to, odds in step(key).items() if to != key}
        if later := [to for to in onward if not (done(to) or to in known)]:
            waiting += [key, *later]
            continue
        total: float | None = 1.0 if onward else None
        for to, odds in onward.items():
            mean = 0.0 if done(to) else known[to]
            total = None if total is None or mean is None else total + odds * mean
        known[key] = total and total / sum(onward.values())
    return 0.0 if done(start) else known[start]
