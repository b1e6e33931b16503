"""What becomes of everyone on their routines, from many runs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import accumulate
from math import sqrt
from statistics import fmean, median_high
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from gizzard import limits
from gizzard.odds import cores, exactness, hunger, plan_scope, runs
from gizzard.odds.running_down import planned_supplies
from gizzard.odds.runs import FALLEN, OUTCOMES, Run
from gizzard.refusal import Refusal, within
from gizzard.rules.body import needs
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import Character, State

RUNS = 400
FEWEST_RUNS = 20
PATIENCE = 20.0  # A forecast in the shell may take this many seconds.
_Z = 1.96  # A 95% interval reaches this many standard errors each way.
_ALL_BUT_SURE = 0.99
_STEP_SECONDS, _HEAT_ROLL_SECONDS = 5e-6, 4e-6
_STORES_PLAN_SECONDS, _OTHER_PLAN_SECONDS = 2e-5, 2e-4


def margin_of(count: int) -> float:
    """The widest 95% error of so many runs, which is that of an even chance."""
    return _Z / 2 / sqrt(count)


def seconds_a_run(state: State, days: int) -> float:
    """Estimates a run's time. Nothing is timed, so one save always gives the same figures."""
    steps = sum(len(each.routine) + len(state.rules.needs) for each in state.present)
    interval = state.rules.heat_interval
    heat_rolls = sum(each.reptile for each in state.present) * 24 / interval if interval else 0
    daily = (steps + 4) * _STEP_SECONDS + heat_rolls * _HEAT_ROLL_SECONDS
    return days * daily + _seconds_of_plans(state, days)


def _seconds_of_plans(state: State, days: int) -> float:
    total, end = 0.0, state.dawn + 24 * days
    for plan, scope in plan_scope.within(state, days).items():
        if scope.parts and (timing := plan.timing).every:
            times = 1 + (min(end, timing.until or end) - timing.due) // timing.every
            quick = scope.parts == {"stores"}
            total += times * (_STORES_PLAN_SECONDS if quick else _OTHER_PLAN_SECONDS)
    return total


def runs_within(seconds: float, each: float) -> int:
    """As many runs of `each` seconds as there is time for, within reason."""
    return min(RUNS, max(FEWEST_RUNS, int(seconds / each)))


class Outlook(NamedTuple):
    """Each list of chances is by day, from 0 for now: the chance that it has happened by then."""

    state: State
    days: int
    seed: int
    runs: tuple[Run, ...] = ()
    exact: Mapping[str, list[hunger.Day]] = MappingProxyType({})  # By id, for those who have it.

    def with_exact(self) -> "Outlook":
        """The same outlook, with exact odds for everyone whom they can follow."""
        exact, by_body = dict(self.exact), dict[Character, list[hunger.Day]]()
        for who, each in self.state.characters.items():
            if who in exact or each.extra or exactness.obstacle(self.state, each, self.days):
                continue
            # People who differ only in name share one answer.
            if (body := replace(each, id="", name="")) not in by_body:
                steps = exactness.first_choices(each)
                by_body[body] = hunger.forecast(self.state, each, self.days, steps)
            exact[who] = by_body[body]
        return self._replace(exact=exact)

    @property
    def certain(self) -> bool:
        """Whether no die is rolled in all these days, so that one run tells what will happen."""
        return bool(self.runs) and not self.runs[0].rolled

    @property
    def rough(self) -> bool:
        """Whether it has so few runs that it is only a first guess."""
        return len(self.runs) < min(FEWEST_RUNS, self.usual_runs)

    def is_exact(self, ids: Collection[str]) -> bool:
        """Only the runs follow hit points, so nothing is exact for those who may lose them all."""
        followed = bool(ids) and all(who in self.exact for who in ids)
        return self.certain or (followed and not self.falls(ids))

    def sharpened(self, count: int) -> "Outlook":
        """The same outlook, with more runs played until it has this many."""
        return self._replace(runs=(*self.runs, *self.further_runs(count)))

    def further_runs(self, count: int) -> Iterator[Run]:
        """The runs that it lacks of this many. None follows a first run that rolls no die."""
        play = partial(runs.traced, self.state, self.days, self.seed, count)
        first = self.runs[0] if self.runs else play(0)
        if not self.runs:
            yield first
        if first.rolled:
            rest, seconds = range(len(self.runs) or 1, count), seconds_a_run(self.state, self.days)
            yield from cores.in_order(runs.PLAYING, play, rest, seconds)

    @property
    def margin(self) -> float:
        return 0.0 if self.certain else margin_of(len(self.runs))

    @property
    def usual_runs(self) -> int:
        return 1 if self.certain else runs_within(PATIENCE, seconds_a_run(self.state, self.days))

    def _by_day(self, days_in: Callable[[Run], Iterable[int | None]], among: int) -> list[float]:
        counts = [0] * (self.days + 1)
        for run in self.runs:
            for day in days_in(run):
                if day is not None:
                    counts[day] += 1
        return [each / max(1, among * len(self.runs)) for each in accumulate(counts)]

    def empty(self, ids: Collection[str], need: Need) -> list[float]:
        """By each day, the expected share of these people for whom this need has run out."""
        return self._by_day(lambda run: (run.empty.get((w, need.name)) for w in ids), len(ids))

    def _outcomes(self, ids: Collection[str], need: Need) -> list[list[float]]:
        """On each day, the share at each outcome, and then the same for those who have fallen."""
        seen = b"".join(run.stages[who, need.name] for run in self.runs for who in ids)
        days = (seen[day :: self.days + 1] for day in range(self.days + 1))
        return [[day.count(at) / len(day) for at in range(2 * FALLEN)] for day in days]

    def shares(self, ids: Collection[str], need: Need) -> list[tuple[float, ...]]:
        """On each day, the expected share of these people at each stage, and then dead."""
        days = self._outcomes(ids, need)
        found = [tuple(day[at] + day[at + FALLEN] for at in range(len(OUTCOMES))) for day in days]
        if self.is_exact(ids) and not self.certain:
            for day, everyone in enumerate(zip(*(self.exact[who] for who in ids), strict=True), 1):
                theirs = (each.shares(need) for each in everyone)
                found[day] = tuple(map(fmean, zip(*theirs, strict=True)))
        return found

    def shares_with_the_fallen(self, ids: Collection[str], need: Need) -> list[tuple[float, ...]]:
        """Like `shares`, but those out of hit points have a share of their own, before the dead."""
        last = OUTCOMES.index("dead")
        return [(*day[:last], sum(day[FALLEN:]), day[last]) for day in self._outcomes(ids, need)]

    def falls(self, ids: Collection[str]) -> list[int]:
        """The times, from every run, at which one of these people runs out of hit points."""
        return [run.fell[who] for run in self.runs if run.fell for who in ids if who in run.fell]

    def fallen(self, ids: Collection[str]) -> float:
        """The expected share whom an effect or a plan takes out of hit points, at some time."""
        return len(self.falls(ids)) / max(1, len(ids) * len(self.runs))

    def levels(self, ids: Collection[str], effect: str) -> list[float]:
        """On each day, these people's mean level of an effect. The dead keep their last."""
        every = (run.levels[who, effect] for run in self.runs for who in ids)
        return [*map(fmean, zip(*every, strict=True))]

    def newcomers(self) -> tuple[float, float]:
        """The mean number of people whom the plans bring, and the mean number of them who die."""
        dying = (len(run.arrived.keys() & run.dead.keys()) for run in self.runs)
        return fmean(len(run.arrived) for run in self.runs), fmean(dying)

    def used_up(self, supply: str) -> tuple[float, int | None]:
        """The chance that it runs out, and the time by which that is more likely than not."""
        times = sorted(run.used_up[supply] for run in self.runs if supply in run.used_up)
        middle = len(self.runs) // 2
        return len(times) / len(self.runs), times[middle] if len(times) > middle else None

    @property
    def supplies(self) -> list[str]:
        return planned_supplies(self.state)

    def portions(self, food: str) -> list[int]:
        """What is left on each day in the middle run, which reaches 0 on `median_day`."""
        return [*map(median_high, zip(*(run.portions[food] for run in self.runs), strict=True))]

    def foods_for(self, need: Need) -> list[str]:
        return [food for food in self.foods if gives(self.state, food, need).mean > 0]

    def dead(self, ids: Collection[str]) -> list[float]:
        return self._by_day(lambda run: map(run.dead.get, ids), len(ids))

    def die_between_dawns(self, ids: Collection[str]) -> bool:
        """Whether most who die do so in the course of a day, and not as the next one dawns."""
        hours = [run.died[who] % 24 for run in self.runs for who in ids if who in run.died]
        return 2 * hours.count(0) < len(hours)

    def day_of_the_last_death(self) -> int | None:
        """The first day by which everyone is all but sure to be dead, if there is one."""
        dead = self.dead([each.id for each in self.state.eaters])
        return next((day for day, share in enumerate(dead) if share >= _ALL_BUT_SURE), None)

    def covers(self, ids: Collection[str]) -> list[str]:
        """Those of these people who are in the outlook, as a what-if may remove some."""
        return [who for who in ids if who in self.state.characters]

    def gone(self, food: str) -> list[float]:
        return self._by_day(lambda run: [run.gone.get(food)], 1)

    def median_day(self, food: str) -> int | None:
        """The first day by which this food is more likely gone than not, if there is one."""
        return next((day for day, chance in enumerate(self.gone(food)) if chance > 0.5), None)

    @property
    def foods(self) -> list[str]:
        return runs.foods_in(self.state)


def begin(state: State, days: int, seed: int) -> Outlook:
    within("An outlook's days", days, 1, limits.FORECAST_DAYS)
    needs.require_needs(state)
    if not state.eaters:
        raise Refusal("Nobody is present to look ahead for. 'add' someone, or bring them 'back'.")
    return Outlook(state, days, seed)
