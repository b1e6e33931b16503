"""A fight, in a few sentences: who was in it, how long it went on, and who was hurt."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from gizzard.present.describe import capital
from gizzard.present.recap.passages import Sentence, When, dated
from gizzard.present.recap.wounds import Wounds
from gizzard.present.recap_facts import Tallied
from gizzard.rules.fight.turn_order import active
from gizzard.rules.state import State
from gizzard.wording.grammar import listed, plural, some_of

_MOST_NAMES = 6


def _in_numbers(names: Collection[str]) -> str:
    """Copies are counted, so that Bandit 1 and Bandit 2 are "2 bandits"."""
    kinds = defaultdict[str, list[str]](list)
    for name in names:
        kinds[re.sub(r" [0-9]+$", "", name)].append(name)
    if len(kinds) > _MOST_NAMES:
        return some_of([*names], _MOST_NAMES)
    return listed(
        f"{len(alike)} {plural(kind.lower())}" if len(alike) > 1 else alike[0]
        for kind, alike in kinds.items()
    )


def _is(names: Collection[str]) -> str:
    return "are" if len(names) > 1 else "is"


class Battle:
    def __init__(self, began: When, under_way: State | None = None) -> None:
        """`under_way` is the state as a chapter begins, if that is in the middle of the fight."""
        self._began = self._latest = began
        self._wounds, self._falls = Wounds("damage"), list[When]()
        self._fighters: dict[str, str] = {}  # These three give names by id.
        self._extras: dict[str, str] = {}
        self._fallen: dict[str, str] = {}
        self._round, self._resumed = 1, under_way is not None
        self.ended = False
        if under_way and under_way.fight:
            turn = active(under_way)
            self._round = turn[1] if turn else under_way.fight.round
            for who in under_way.fight.order:
                if each := under_way.characters.get(who):
                    (self._extras if each.extra else self._fighters)[who] = each.name

    def take(self, when: When, who: str, name: str, fact: Tallied) -> None:
        self._latest = when
        if fact.what == "round":
            self._round = fact.amount
        elif fact.what == "fight ends":
            self.ended = True
        elif fact.what == "damage":
            self._wounds.take(when, name, fact.amount)
        elif fact.what == "fallen":
            if who in self._extras:
                self._fallen[who] = name
                self._falls.append(when)
        else:
            (self._extras if fact.what == "extra" else self._fighters)[who] = name

    def sentences(self, now: When) -> Iterator[Sentence]:
        """The log does not know who is on which side, so nobody is said to fight anyone."""
        fighters, extras = [*self._fighters.values()], self._extras.values()
        subject = some_of(fighters, _MOST_NAMES) or capital(_in_numbers(extras))
        also = f", as {_is(extras)} {_in_numbers(extras)}" if fighters and extras else ""
        still = " still" if self._resumed else ""
        yield dated([self._began], f"{subject} {_is(fighters or extras)}{still} in a fight{also}.")
        yield from self._wounds.sentences()
        if self._fallen:
            verb = "fall" if len(self._fallen) > 1 else "falls"
            falls = dated(self._falls, f"{capital(_in_numbers(self._fallen.values()))} {verb}.")
            yield falls._replace(order=self._falls[-1][0])  # It is true only once all have fallen.
        ending, when = ("ends", self._latest) if self.ended else ("is still going on", now)
        yield dated([when], f"The fight {ending} in round {self._round}.")
