"""Turns a chapter's facts into its story: what the days were spent on, and what changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from gizzard.present import describe
from gizzard.present.line import Line
from gizzard.present.recap.fights import Battle
from gizzard.present.recap.fortunes import Fortunes
from gizzard.present.recap.passages import Sentence, When, dated
from gizzard.present.recap.wounds import Wounds
from gizzard.present.recap_facts import Happening, News, Tallied
from gizzard.rules.events import TimePassed
from gizzard.rules.state import State
from gizzard.wording.grammar import counted, how_often, listed, some_of

_THE_PARTY = "The party"
_MOST_LISTED = 4
_MOST_REPEATS = 2
_MOST_CHANGES_OF_WEATHER = 3
_OF_A_FIGHT = ("fighter", "extra", "round", "damage", "fallen", "fight ends")


class Story:
    def __init__(self, opening: State, closing: State) -> None:
        self._first_day, self._day, self._order = opening.day, opening.day, 0
        self._supplies = closing.rules.supplies
        self._fortunes = Fortunes()
        self._battles = [Battle((0, opening.day), opening)] if opening.fight else []
        self._harms: dict[str, Wounds] = {}  # What each effect has done, by the words for it.
        self._news = defaultdict[News, list[When]](list)
        self._stocks = defaultdict[tuple[str, str], list[tuple[When, int]]](list)
        self._work = defaultdict[str, set[int]](set)  # The days on which each was done.
        self._workers = defaultdict[str, dict[str, str]](dict)  # Their names, by work and id.
        self._totals = defaultdict[str, Counter[str]](Counter)
        self._ambients: set[int] = set()
        self._days_of_rest = 0

    @property
    def empty(self) -> bool:
        return not self._order

    def take(self, entry: Iterable[Line]) -> None:
        began, working_day, resting = self._day, self._day, False
        for line in entry:
            self._order += 1
            fact, when = line.fact, (self._order, self._day)
            if isinstance(line.event, TimePassed):
                # A day's routine is played as it ends, when the clock shows the next dawn.
                self._day, working_day = line.event.now // 24 + 1, (line.event.now - 1) // 24 + 1
            elif isinstance(fact, Happening):
                self._fortunes.take(*when, line.who, line.name, fact)
            elif isinstance(fact, News):
                self._news[fact].append(when)
            elif isinstance(fact, Tallied):
                resting |= fact.what == "rest"
                self._tally(line, fact, working_day)
        self._days_of_rest += (self._day - began) * resting

    def _tally(self, line: Line, fact: Tallied, working_day: int) -> None:
        when = self._order, self._day
        if fact.what in _OF_A_FIGHT:
            fighting = self._battles and not self._battles[-1].ended
            if not fighting and fact.what in ("fighter", "extra"):
                self._battles.append(Battle(when))
            elif not fighting:
                return
            self._battles[-1].take(when, line.who, line.name, fact)
        elif fact.what == "harm":
            self._harms.setdefault(fact.name, Wounds(fact.name)).take(when, line.name, fact.amount)
        elif fact.what == "work":
            self._work[fact.name].add(working_day)
            self._workers[fact.name][line.who] = line.name
        elif fact.what in ("gained", "lost"):
            self._stocks[fact.what, fact.name].append((when, fact.amount))
        elif fact.what == "ambient":
            self._ambients.add(fact.amount)
        else:
            self._totals[fact.what][fact.name] += fact.amount

    def summary(self) -> list[str]:
        """What went on throughout, which is told once and before the turning points."""
        totals, said = self._totals, list(self._work_done())
        if self._days_of_rest:
            said.append(f"Everyone rests and eats well for {counted(self._days_of_rest, 'day')}.")
        if foods := [name for name, _ in totals["food"].most_common()]:
            of_everyone = said and said[-1].startswith((_THE_PARTY, "Everyone"))
            subject = "They live" if of_everyone else f"{_THE_PARTY} lives"
            said.append(f"{subject} on {some_of(foods, _MOST_LISTED + 1)}.")
        for what, words in (("found", "They find {}."), ("spoiled", "They lose {} to rot.")):
            if amounts := dict((+totals[what]).most_common()):
                said.append(words.format(describe.portions(amounts, self._supplies)))
        if self._changeable and len(self._ambients) > 1:
            low, high = map(describe.ambient_name, (min(self._ambients), max(self._ambients)))
            said.append(f"The weather ranges from {low} to {high}.")
        return said

    def _work_done(self) -> Iterator[str]:
        every_day = set(range(self._first_day, self._day))
        by_subject = defaultdict[str, dict[str, list[str]]](dict)
        commonest = sorted(self._work.items(), key=lambda each: -len(each[1]))
        for doing, days in commonest[:_MOST_LISTED]:
            daily = len(every_day) > 1 and days >= every_day
            often = "every day" if daily else f"on {counted(len(days), 'day')}"
            worker, *others = self._workers[doing].values()
            by_often = by_subject[_THE_PARTY if others else worker]
            by_often.setdefault("" if self._first_day == self._day else f" {often}", []).append(
                doing
            )
        for subject, by_often in by_subject.items():
            *clauses, last = (
                listed(doings) + often + (" each" if doings[1:] and often.startswith(" on") else "")
                for often, doings in by_often.items()
            )
            yield (
                f"{subject} {', '.join(clauses)}, and {last}." if clauses else f"{subject} {last}."
            )

    @property
    def _changeable(self) -> bool:
        changes = (len(times) for news, times in self._news.items() if news.kind == "weather")
        return sum(changes) > _MOST_CHANGES_OF_WEATHER

    def turning_points(self) -> Iterator[Sentence]:
        yield from self._fortunes.sentences()
        for battle in self._battles:
            yield from battle.sentences((self._order + 1, self._day))
        for wounds in self._harms.values():
            yield from wounds.sentences()
        for news, times in self._news.items():
            if news.kind == "ran out":
                yield from self._running_out(news, times)
            elif not (news.kind == "weather" and self._changeable):
                yield from _told(news, times)
        for (what, name), changes in self._stocks.items():
            yield from self._changes_of_stock(what, name, changes)

    def _running_out(self, news: News, times: list[When]) -> Iterator[Sentence]:
        if len(times) > _MOST_REPEATS:
            # Food that is found each day also runs out each day, which is no news.
            yield from () if self._totals["found"][news.about] else _told(news, times)
            return
        yield dated(times[:1], news.text, news.tone)
        gains = [when for when, _ in self._stocks.get(("gained", news.about), ())]
        for last, this in pairwise(times):
            # A few scraps that came and went on the same day change nothing.
            if last[1] != this[1] or any(last < gain < this for gain in gains):
                yield dated([this], f"{news.text.removesuffix('.')} again.", news.tone)

    def _changes_of_stock(
        self, what: str, name: str, changes: list[tuple[When, int]]
    ) -> Iterator[Sentence]:
        verb = "gains" if what == "gained" else "loses"
        for group in [changes] if len(changes) > _MOST_REPEATS else [[each] for each in changes]:
            amount = describe.portions({name: sum(each for _, each in group)}, self._supplies)
            lots = f", in {len(group)} lots" if len(group) > 1 else ""
            text = f"The larder {verb} {amount}{lots}."
            yield dated([when for when, _ in group], text, "good" if what == "gained" else "warn")


def _told(news: News, times: list[When]) -> Iterator[Sentence]:
    if len(times) <= _MOST_REPEATS:
        yield from (dated([when], news.text, news.tone) for when in times)
    else:
        yield dated(times, f"{news.text} This happens {how_often(len(times))}.", news.tone)
