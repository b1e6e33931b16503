"""Chances carried through repeated steps."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import itemgetter, mul
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
Step = Callable[[K], Mapping[K, float]]
_Row = tuple[Callable[[Sequence[float]], Sequence[float]], tuple[float, ...]]


def advance(chances: Mapping[K, float], step: Step[K]) -> dict[K, float]:
    after: dict[K, float] = {}
    for key, chance in chances.items():
        for target, odds in step(key).items():
            after[target] = after.get(target, 0.0) + chance * odds
    return after


def _row(terms: Mapping[int, float]) -> _Row:
    # Two idle terms make the getter return a tuple however few the real ones are.
    return itemgetter(0, 0, *terms), (0.0, 0.0, *terms.values())


class Chain(Generic[K]):
    """One step as a sparse matrix, over every state that it can reach from `starts`."""

    def __init__(self, starts: Iterable[K], step: Step[K]) -> None:
        self.keys = list(dict.fromkeys(starts))
        self.index = {key: at for at, key in enumerate(self.keys)}
        onward: list[dict[int, float]] = []
        for key in self.keys:
            targets = step(key)
            for target in targets:
                if target not in self.index:
                    self.index[target] = len(self.keys)
                    self.keys.append(target)
            onward.append({self.index[target]: odds for target, odds in targets.items()})
        inward: list[dict[int, float]] = [{} for _ in self.keys]
        for source, row in enumerate(onward):
            for at, odds in row.items():
                inward[at][source] = odds
        self._onward, self._inward = list(map(_row, onward)), list(map(_row, inward))

    def forward(self, chances: Sequence[float]) -> list[float]:
        """The chance of each state, one step later."""
        return [sum(map(mul, pick(chances), odds)) for pick, odds in self._inward]

    def backward(self, values: Sequence[float]) -> list[float]:
        """From each state, the value to expect one step later."""
        return [sum(map(mul, pick(values), odds)) for pick, odds in self._onward]


def mean_steps(
    start: K, step: Step[K], done: Callable[[K], bool], known: dict[K, float | None]
) -> float | None:
    """Mean steps until `done`, or None unless that is certain.

    A state may lead to itself but not back to an earlier one, which holds for unfed Calories and
    for heat in a steady ambient: both move one way.
    """
    if done(start):
        return 0.0
    if start not in known:
        known[start] = None
        onward = {key: odds for key, odds in step(start).items() if key != start}
        means = [mean_steps(key, step, done, known) for key in onward]
        if means and None not in means:
            later = sum(
                odds * (mean or 0.0) for odds, mean in zip(onward.values(), means, strict=True)
            )
            known[start] = (1 + later) / sum(onward.values())
    return known[start]
