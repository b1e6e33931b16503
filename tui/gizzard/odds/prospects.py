"""Where the standing routines leave everyone after two weeks, from the outlook's runs."""

from collections.abc import Collection, Iterator
from statistics import fmean
from typing import NamedTuple

from gizzard.odds import outlook, runs
from gizzard.progress import report
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import State

DAYS = 14
_FIRST_SECONDS, _LAST_SECONDS = 0.1, 2.0  # A rough answer is given first, and then a better one.


class Prospects(NamedTuple):
    state: State
    runs: list[State]  # The campaign, as each run leaves it.
    rough: bool

    def level(self, ids: Collection[str], need: Need) -> int | None:
        """The mean among those who live, or None if none does."""
        ends = [self._level_in(run, who, need) for run in self.runs for who in ids]
        living = [level for level in ends if level is not None]
        return round(fmean(living)) if living else None

    def risk(self, ids: Collection[str]) -> float:
        """The chance that at least one of them is dead by then."""
        need = self.state.rules.first_need
        return fmean(
            any(self._level_in(run, who, need) is None for who in ids) for run in self.runs
        )

    def _level_in(self, run: State, who: str, need: Need) -> int | None:
        """If a plan has removed them or the need, their level is taken to be what it is now."""
        if who not in run.characters or need.name not in run.rules.all_needs:
            run = self.state
        character = run.characters[who]
        return None if character.dead else character.levels[run.rules.all_needs[need.name].slot]


def of_everyone(state: State, seed: int) -> Iterator[Prospects]:
    """A rough answer comes first if the full one is slow."""
    each = outlook.seconds_a_run(state, DAYS)
    first, last = (outlook.runs_within(time, each) for time in (_FIRST_SECONDS, _LAST_SECONDS))
    ends: list[State] = []
    for number in range(last):
        if number == first:
            yield Prospects(state, [*ends], rough=True)
        for end, run in runs.day_by_day(state, DAYS, seed, number):  # noqa: B007
            report(runs.PLAYING, number / last)
        ends.append(end)
        if not run.rolled:
            break
    yield Prospects(state, ends, rough=False)
