"""The chances of each stage of each need, day by day."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from math import prod
from typing import NamedTuple

from msgspec import Struct

from gizzard import limits
from gizzard.odds.chain import Chain, TooLarge, advance, mean_steps
from gizzard.odds.move import Move, NeedKey, alone, key_of, move_of
from gizzard.refusal import Refusal, within
from gizzard.rules import activities, effects, events, food, needs
from gizzard.rules.dice import Dice
from gizzard.rules.heat import is_torpid
from gizzard.rules.rulebook.model import CALORIES, STAGES, Need
from gizzard.rules.rulebook.phrases import DISABLING
from gizzard.rules.state import DAYLIGHT, Character, State

_MOST_OUTCOMES = 400_000  # A few seconds' work.


class Stages(Struct):
    """The chances of being alive and at each stage."""

    fine: float = 0.0
    low: float = 0.0
    empty: float = 0.0


class Day(Struct):
    day: int
    fed: float  # With the next two, the stages of Calories.
    hungry: float
    starving: float
    dead: float
    organ_failure: float
    needs: dict[str, Stages]


class NeedDays(NamedTuple):
    """One need's moves for one character: the routine's, today's end, and each later one."""

    need: Need
    routine: tuple[Move, ...]
    first_end: Move
    later_end: Move


def gain_move(need: Need, most: int, worth: Dice) -> Move:
    return move_of(alone(need)._replace(flat_max=most), "gain", worth, 0)


def _torpor_may_change(state: State, character: Character) -> bool:
    freezing = {not state.ambient(character, hour) for hour in (0, DAYLIGHT)}
    pooled = character.tapped or character.chilled or character.cold_coins
    steady = freezing == {is_torpid(state, character)} and not pooled
    return bool(state.rules.heat_interval) and not steady


def days_of(
    state: State,
    character: Character,
    need: Need,
    routine: Sequence[str],
    budget: int = _MOST_OUTCOMES,
) -> NeedDays:
    rules, most = state.rules, character.most(need)
    if character.extra:
        raise Refusal(f"{character.name} is an extra, and has no needs.")
    if character.reptile and rules.cold_blooded and _torpor_may_change(state, character):
        raise Refusal(
            f"Gizzard cannot forecast {character.name}'s needs, as heat moves by the hour and "
            "torpor stops a cold-blooded reptile's upkeep. The outlook can."
        )
    steps = []
    for step in routine:
        if step in rules.activities:
            if cost := activities.costs(state, character, step).get(need.name):
                steps.append(move_of(alone(need), "spend", cost, 0))
        elif worth := food.worth_of(state, step).get(need.name):
            steps.append(gain_move(need, most, worth))
    tomorrow = events.Weathered(character.id).change(character)
    first, later = (
        move_of(
            alone(need),
            "day's end",
            needs.upkeep_cost(state, who, need, hours),
            rules.first_starving_roll,
        )
        for who, hours in ((character, 24 - state.now % 24), (tomorrow, 24))
    )
    levels = most - need.dead
    rolls = max(1, len(need.table) and need.table[-1].last)
    work = sum(levels * min(levels, move.breadth) for move in {*steps})
    work += sum((most - min(rolls, -need.dead) * need.dead) * end.breadth for end in {first, later})
    if work > budget:
        raise TooLarge(need.title)
    return NeedDays(need, tuple(steps), first, later)


def assumptions(state: State, character: Character, routine: Sequence[str]) -> list[str]:
    """What the tables can do that the forecast does not follow."""
    rolled = [effect for need in state.rules.needs for row in need.table for effect in row.effects]
    said = []
    scored = (each for each in rolled if "scores" in effects.KINDS[each.kind].changes)
    if any("con" in each.abilities for each in scored) and any(
        each.per_con for each in state.rules.needs
    ):
        said.append("lost Con does not lower a maximum")
    if character.routine and not food.stocked(state).keys().isdisjoint(routine):
        said.append("the food never runs out (the outlook follows the stores)")
    acts = any(step in state.rules.activities for step in routine)
    unable = any(each.text in DISABLING for each in rolled if each.kind == "effect")
    if acts and (unable or character.reptile or activities.incapacity(state, character)):
        said.append("the routine is kept even by someone who cannot act")
    return said


class Unfed:
    """Mean days with no food and no activity, for one need under one upkeep."""

    def __init__(self, end: Move, dead: int) -> None:
        self._end = end
        self._known: dict[int, dict[NeedKey, float | None]] = {0: {}, dead: {}}

    def days_until(self, level: int, key: NeedKey, first_end: Move) -> float | None:
        def mean(start: NeedKey) -> float | None:
            return mean_steps(start, self._end, lambda key: key[0] <= level, self._known[level])

        if first_end is self._end:
            return mean(key)
        onward = [(mean(to), odds) for to, odds in first_end(key).items()]
        if any(days is None for days, _ in onward):
            return None
        return 1 + sum((days or 0) * odds for days, odds in onward)


unfed = lru_cache(maxsize=512)(Unfed)


class _Shares(NamedTuple):
    """Of one need by itself, on one day. `clean` is alive, with organs that have not failed."""

    stages: tuple[float, ...]
    clean_before_end: float
    clean: float
    organs: float


def _through(moves: Sequence[Move], key: NeedKey) -> dict[NeedKey, float]:
    chances = {key: 1.0}
    for move in moves:
        chances = advance(chances, move)
    return chances


def _follow(moves: NeedDays, start: NeedKey, days: int, with_others: bool) -> list[_Shares]:
    """Failed organs change no later roll, so two small chains do the work of one large one."""
    need, routine = moves.need, moves.routine

    @cache
    def day_from(key: NeedKey) -> dict[NeedKey, float]:
        return _through((*routine, moves.later_end), key)

    def living(chances: Mapping[NeedKey, float], clean_only: bool) -> dict[NeedKey, float]:
        kept: dict[NeedKey, float] = {}
        for (level, rolls, failed), odds in chances.items():
            if level > need.dead and not (failed and clean_only):
                kept[level, rolls, False] = kept.get((level, rolls, False), 0.0) + odds
        return kept

    def read(clean_only: bool, *gauges: Callable[[NeedKey], float]) -> list[list[float]]:
        begun = living(first, clean_only)
        chain = Chain(list(begun), lambda key: living(day_from(key), clean_only), need.title)
        return chain.readings(begun, gauges, days)

    def fails(chances: Mapping[NeedKey, float]) -> float:
        return sum(odds for key, odds in chances.items() if key[2])

    # Only the routine's costs can kill before the day's end, and only someone near the end.
    reach = need.dead + sum(move.greatest_cost for move in routine)

    def outlives_routine(key: NeedKey) -> float:
        safe = key[0] > reach or not with_others
        return 1.0 if safe else sum(living(_through(routine, key), False).values())

    start = (start[0], start[1], False)
    first = _through((*routine, moves.first_end), start)
    at_stage = [partial(_is_at, need, stage) for stage in STAGES]
    stages = read(False, *at_stage)
    clean = read(True, lambda _: 1.0, outlives_routine, lambda key: fails(day_from(key)))
    rows, before_end, organs = [], outlives_routine(start), fails(first)
    for shares, (still, outliving, failing) in zip(stages, clean, strict=True):
        rows.append(_Shares(tuple(shares), before_end, still, organs))
        before_end, organs = outliving, organs + failing
    return rows


def _is_at(need: Need, stage: str, key: NeedKey) -> float:
    return float(need.stage(key[0]) == stage)


def forecast(state: State, character: Character, days: int, routine: Sequence[str]) -> list[Day]:
    """Needs touch each other only through death, so each is followed by itself."""
    within("A forecast's days", days, 1, limits.FORECAST_DAYS)
    needs.require_needs(state)
    in_play = state.rules.needs
    every = [days_of(state, character, need, routine) for need in in_play]
    tracks = [_follow(each, key_of(character, each.need), days, len(every) > 1) for each in every]
    failing = any(key_of(character, need)[2] for need in in_play)
    rows, organs, earlier = [], float(failing), [0.0] * len(in_play)
    for day, shares in enumerate(zip(*tracks, strict=True), 1):
        alive = [sum(each.stages) for each in shares]
        stages = {}
        for at, (need, own) in enumerate(zip(in_play, shares, strict=True)):
            others = prod(alive[:at] + alive[at + 1 :])
            stages[need.name] = Stages(*(min(1.0, each * others) for each in own.stages))
            # Organs fail first through this need if no other has killed or failed by its roll.
            unharmed = [each.clean for each in shares[:at]] + [
                each.clean_before_end for each in shares[at + 1 :]
            ]
            organs += 0 if failing else (own.organs - earlier[at]) * prod(unharmed)
            earlier[at] = own.organs
        calories = stages.get(CALORIES, Stages(prod(alive)))
        dead = max(0.0, 1 - prod(alive))
        rows.append(
            Day(
                day,
                calories.fine,
                calories.low,
                calories.empty,
                dead if dead > 1e-13 else 0.0,
                min(1.0, organs),
                stages,
            )
        )
    return rows
