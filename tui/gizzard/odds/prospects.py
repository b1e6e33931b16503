"""Where the standing routines leave everyone after two weeks, from the outlook's runs."""

from collections.abc import Collection
from statistics import fmean
from typing import NamedTuple

from gizzard.odds import outlook, runs
from gizzard.progress import report
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import State

DAYS = 14
_PATIENCE = 0.6  # They follow a change to a routine within about this many seconds.


class Prospects(NamedTuple):
    state: State
    runs: list[State]  # The campaign, as each run leaves it.

    def level(self, ids: Collection[str], need: Need) -> int | None:
        """The mean of each one's level in the runs that they survive, or None if none does."""
        ends = ([self._level_in(run, who, need) for run in self.runs] for who in ids)
        survived = ([level for level in levels if level is not None] for levels in ends)
        means = [fmean(levels) for levels in survived if levels]
        return round(fmean(means)) if means else None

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


def of_everyone(state: State, seed: int) -> Prospects:
    count = outlook.runs_within(_PATIENCE, outlook.seconds_a_run(state, DAYS))
    ends = []
    for number in range(count):
        for end, run in runs.day_by_day(state, DAYS, seed, number):  # noqa: B007
            report(runs.PLAYING, number / count)
        ends.append(end)
        if not run.rolled:
            break
    return Prospects(state, ends)
