"""Damage, added up for each character over a fight or for one effect."""

from collections import Counter
from collections.abc import Iterator

from gizzard.present.recap.passages import Sentence, When, dated
from gizzard.wording.grammar import listed, some_of

_MOST_NAMES = 6


class Wounds:
    def __init__(self, harm: str) -> None:
        """`harm` follows an amount, as "damage from poison" does."""
        self._harm, self._times = harm, list[When]()
        self._amounts = Counter[str]()  # By name.

    def take(self, when: When, name: str, amount: int) -> None:
        self._amounts[name] += amount
        self._times.append(when)

    def sentences(self) -> Iterator[Sentence]:
        taken = [f"{name} takes {amount:,}" for name, amount in self._amounts.items()]
        if len(taken) > _MOST_NAMES:
            yield dated(self._times, f"{some_of([*self._amounts], _MOST_NAMES)} take {self._harm}.")
        elif taken:
            yield dated(self._times, f"{listed([f'{taken[0]} {self._harm}', *taken[1:]])}.")
