"""Finds the ration to suggest, by playing the days on each of several.

The first to be tried is the most portions a day that would last. Others are tried only if people
would come to harm on that, and less work only if they would die on every other.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from typing import Literal, NamedTuple

from gizzard import limits
from gizzard.language.routine_commands import command_for
from gizzard.language.words import verb_of
from gizzard.odds import cores, plan_scope, runs
from gizzard.odds.outlook import Outlook, seconds_a_run
from gizzard.odds.rations import daily_cost, foods_for
from gizzard.odds.routine_foods import counted_foods
from gizzard.odds.supplies import supplies
from gizzard.odds.trials import harmless, with_routines
from gizzard.progress import report
from gizzard.rules.food.stores import gives
from gizzard.rules.rulebook.model import STAGES, Need
from gizzard.rules.state import AS_NEEDED, Plan, Routine, State, Step, Timing, choices

WORTH_SAYING = 0.1
"""A smaller mean number of people counts as nobody."""

_WORTH_MENDING = 0.25  # If fewer than this run out of a need, no other ration is looked for.
_TRIALS, _FIRST_TRIALS = 20, 4  # A ration gets all its trials only if it does best in the first.
_SHARE_THAT_MAY_FAIL = 0.1
_TRYING = "Trying rations"
_PLENTY = 1.5  # A ration worth this much of the hardest day keeps everyone full.

Work = Literal["usual", "finding", "none"]
"""They do their usual work, or only that which finds something, or none."""


class Ration(NamedTuple):
    portions: Mapping[Need, int]  # With none, they eat as needed.
    work: Work = "usual"
    as_needed_from: int = 0  # On this day more food comes, and they begin to eat as needed.


class Suggestion(NamedTuple):
    ration: Ration
    steps: Routine  # Everyone's counted food, each day.
    routines: dict[str, Routine]  # Those steps, after each one's work.
    later: str  # The command that plans the change to eating as needed, if there is one.
    lasts: bool = False
    deaths: float = 0.0  # The mean number of people who die on it, with those whom the plans bring.
    people: float = 0.0  # How many there are, counted in the same way.
    # The mean number for whom each need has run out, on its worst day.
    empty: Mapping[Need, float] = {}
    plenty: bool = False  # Nobody needs more.
    deaths_at_usual_work: float = 0.0  # The fewest who would die if nobody worked less.

    def commands(self, state: State) -> list[str]:
        """The commands that would put it into play. There are none if it is in play already."""
        return [*filter(None, [command_for(state, self.routines), self.later])]

    @property
    def harm(self) -> tuple[int, bool, int]:
        """The lower this is, the better. Where some die, it does not matter how many go hungry."""
        deaths = int(self.deaths / WORTH_SAYING)
        return (
            deaths,
            not self.lasts,
            0 if deaths else int(sum(self.empty.values()) / _WORTH_MENDING),
        )


def runs_to_suggest(state: State) -> int:
    """About how many runs `suggest` plays."""
    return _TRIALS * (3 + 2 * sum(bool(foods_for(state, need)) for need in state.rules.needs))


def day_of_new_routines(state: State, days: int) -> int:
    """The first day on which a plan changes the routines of those who are here now, or 0."""
    verbs = {plan: {*map(verb_of, plan.commands)} for plan in plan_scope.within(state, days)}
    changes = (plan for plan, its in verbs.items() if "routine" in its and "add" not in its)
    return min((plan.timing.due // 24 + 1 for plan in changes if plan.timing.due), default=0)


def suggest(state: State, days: int, seed: int) -> Suggestion | None:
    """The ration on which the fewest die.

    There is none if no food is counted, or if people come to less harm as they eat now.
    """
    search = _Search(state, days, seed)
    best = search.best() if search.room else None
    return None if best and search.is_worse_than_now(best) else best


class _Search:
    def __init__(self, state: State, days: int, seed: int) -> None:
        self._state, self._days, self._seed = state, days, seed
        stocked = {need: step for need in state.rules.needs if (step := foods_for(state, need))}
        self._meals = {need: step + _fallback(state, need) for need, step in stocked.items()}
        self._ample = {need: _ample(state, need, step) for need, step in stocked.items()}
        limited = counted_foods(state)
        # Each keeps their activities, and any food that is never short.
        self._kept = {
            each.id: tuple(step for step in each.routine if step[0] not in limited(each))
            for each in state.eaters
        }
        spare_steps = limits.STEPS - max(map(len, self._kept.values()))
        self.room = spare_steps // len(stocked) if stocked else 0  # In portions of each need.
        self._played: list[Outlook] = []

    def best(self) -> Suggestion:
        most = {need: self._most_that_lasts(need) for need in self._meals}
        even = Ration({need: max(1, count) for need, count in most.items()})
        best = self._tried(even, _TRIALS)
        best = best._replace(lasts=best.lasts and all(most.values()), plenty=most == self._ample)
        if not any(best.harm):
            return best
        more = {need: min(self._limit(need), count + 1) for need, count in even.portions.items()}
        rations = [Ration({}), even, Ration(more)]
        if harvest := self._day_of_more_food(self._played[0]):
            rations += [each._replace(as_needed_from=harvest) for each in rations[1:]]
        best = at_usual_work = self._better_than(best, rations)
        for work in self._lighter_work():
            if best.deaths >= WORTH_SAYING:
                lighter = self._better_than(best, [each._replace(work=work) for each in rations])
                best = lighter if _saves_lives(lighter, best) else best
        return best._replace(deaths_at_usual_work=at_usual_work.deaths)

    def is_worse_than_now(self, best: Suggestion) -> bool:
        if not (any(best.harm) and best.commands(self._state)):
            return False
        now = self._judged(best, self._state, _TRIALS)
        if _saves_lives(now, best) or _saves_lives(best, now):
            return now.deaths < best.deaths
        return now.harm[2] < best.harm[2]

    def _better_than(self, best: Suggestion, rations: list[Ration]) -> Suggestion:
        """The best of these rations if it does less harm, or else the best so far."""
        glimpses = []
        for ration in (each for each in rations if each != best.ration):
            glimpses.append(self._tried(ration, _FIRST_TRIALS))
            if not any(glimpses[-1].harm):
                break
        promising = min(glimpses, key=lambda each: each.harm)
        if promising.harm >= best.harm:
            return best
        rival = self._tried(promising.ration, _TRIALS)
        if rival.lasts and rival.deaths:
            rival = rival._replace(lasts=self._lasts_with_nobody_dying(promising.ration))
        return rival if rival.harm < best.harm else best

    def _limit(self, need: Need) -> int:
        return min(self.room, self._ample[need])

    def _most_that_lasts(self, need: Need) -> int:
        def runs_out(size: int) -> bool:
            return not self._lasts_with_nobody_dying(Ration({need: size}))

        return bisect_left(range(1, self._limit(need) + 1), True, key=runs_out)

    def _lasts_with_nobody_dying(self, ration: Ration) -> bool:
        """A ration must not last only because its eaters have died."""
        state = harmless(self._in_play(ration)[0], self._state.rules.needs)
        return _lasts(state, self._days, self._seed)

    def _lighter_work(self) -> Iterator[Work]:
        """Each kind of lighter work that would be a change for someone."""
        if self._at_work("finding") not in (self._kept, self._at_work("none")):
            yield "finding"
        if self._at_work("none") != self._kept:
            yield "none"

    def _at_work(self, work: Work) -> dict[str, Routine]:
        def is_kept(step: Step) -> bool:
            activity = self._state.rules.activities.get(step[0])
            if activity is None or work == "usual":
                return True
            is_free = not any(cost.highest for cost in activity.costs.values())
            return is_free or (work == "finding" and activity.find is not None)

        return {who: tuple(filter(is_kept, steps)) for who, steps in self._kept.items()}

    def _steps(self, ration: Ration) -> Routine:
        if not ration.portions:
            return tuple((*meal, AS_NEEDED) for meal in self._meals.values())
        return tuple(self._meals[n] for n, count in ration.portions.items() for _ in range(count))

    def _routines(self, ration: Ration) -> dict[str, Routine]:
        return {who: kept + self._steps(ration) for who, kept in self._at_work(ration.work).items()}

    def _in_play(self, ration: Ration) -> tuple[State, str]:
        """The campaign on this ration, and the command for any plan that it takes."""
        state = with_routines(self._state, self._routines(ration))
        if not (day := ration.as_needed_from):
            return state, ""
        change = command_for(state, self._routines(Ration({}, ration.work)))
        plan = Plan(max(state.plans) + 1, Timing(24 * (day - 1)), (change,))
        state.plans = {**state.plans, plan.entry: plan}
        return state, f"at day {day}: {change}"

    def _tried(self, ration: Ration, trials: int) -> Suggestion:
        state, later = self._in_play(ration)
        untried = Suggestion(ration, self._steps(ration), self._routines(ration), later)
        return self._judged(untried, state, trials)

    def _judged(self, suggestion: Suggestion, state: State, trials: int) -> Suggestion:
        """The suggestion, with what comes of playing the days from this state."""
        ahead = next((each for each in self._played if each.state == state), None)
        ahead = (ahead or Outlook(state, self._days, self._seed)).sharpened(trials)
        self._played.append(ahead)
        ids, at = [*self._kept], STAGES.index("empty")
        arriving, dying = ahead.newcomers()
        failures = sum(bool(run.short) for run in ahead.runs)
        return suggestion._replace(
            lasts=failures <= _SHARE_THAT_MAY_FAIL * len(ahead.runs),
            deaths=ahead.dead(ids)[-1] * len(ids) + dying,
            people=len(ids) + arriving,
            empty={
                need: len(ids) * max(day[at] for day in ahead.shares(ids, need)[1:])
                for need in state.rules.needs
            },
        )

    def _day_of_more_food(self, ahead: Outlook) -> int:
        """The day on which a plan adds most to the food. It is 0 if no change can be planned."""
        state = self._state
        if len(state.plans) >= limits.PLANS or day_of_new_routines(state, self._days):
            return 0
        foods = [food for meal in self._meals.values() for food in meal if food in ahead.foods]
        left = [*map(sum, zip(*map(ahead.portions, foods), strict=True))]
        rises = {0: 0}
        for plan, scope in plan_scope.within(state, self._days).items():
            due, day = plan.timing.due, plan.timing.due // 24 + 1
            if day > state.day and not plan.timing.every and any(map(scope.names, foods)):
                dawn = ceil((due - state.dawn) / 24)
                rises[day] = left[dawn] - left[dawn - 1]
        return max(rises, key=rises.__getitem__)


def _saves_lives(one: Suggestion, other: Suggestion) -> bool:
    return other.deaths - one.deaths >= WORTH_SAYING


def _fallback(state: State, need: Need) -> Step:
    """The first choice that is never short, of those that stand behind a counted food."""
    limited = counted_foods(state)
    for each in state.eaters:
        for first, *others in map(choices, each.routine):
            free = [name for name in others if name not in limited(each)]
            if free and first in limited(each) and gives(state, first, need).mean > 0:
                return (free[0],)
    return ()


def _ample(state: State, need: Need, foods: Step) -> int:
    """How many portions a day of the poorest of these foods keep the hardest worker full."""
    hardest = max(daily_cost(state, each, need) for each in state.eaters)
    if plan_scope.any_plan(state, lambda scope: scope.changes("weather")):
        hardest += max(
            0, need.upkeep_cold.mean - need.upkeep.mean, need.upkeep_hot.mean - need.upkeep.mean
        )
    return max(1, ceil(_PLENTY * hardest / min(gives(state, name, need).mean for name in foods)))


def _lasts(state: State, days: int, seed: int) -> bool:
    """Whether nobody goes without, in nine runs out of ten."""
    sure = supplies(state)
    if sure and sure.days >= days and not (sure.as_found or sure.about or state.plans):
        return True
    play, failures = partial(_goes_short, state, days, seed), 0
    for short, rolled in cores.in_order(_TRYING, play, range(_TRIALS), seconds_a_run(state, days)):
        if not rolled:
            return not short
        failures += short
        if failures > _SHARE_THAT_MAY_FAIL * _TRIALS:
            return False
    return True


def _goes_short(state: State, days: int, seed: int, number: int) -> tuple[bool, bool]:
    """Whether anyone goes without in this run, and whether any die was rolled on the way."""
    for _, run in runs.day_by_day(state, days, seed, number):
        report(_TRYING, number / _TRIALS)
        if run.short:
            break
    return bool(run.short), run.rolled
