"""A character's most pressing forecast, in a few words."""

from collections.abc import Callable, Hashable, Iterable
from math import lcm
from typing import NamedTuple

from gizzard import limits
from gizzard.odds import exactness, heat, unfed
from gizzard.odds.need_days import NeedDays
from gizzard.odds.outlook import Outlook
from gizzard.odds.panel_forecast import Pressing
from gizzard.odds.supplies import provision
from gizzard.rules.heat import collapse, system_of
from gizzard.rules.heat.system import in_hand
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.state import DAYLIGHT, Character, State
from gizzard.wording.grammar import counted

HOURS_AHEAD = 96
_WORTH_SAYING = 0.1
_QUICK = 20_000  # Exact odds with more outcomes than this would hold up a key, so runs are used.
_URGENT_DAYS = 2.5
_STAYING = "if they stay put"
_PRESSING = 0.25  # Under this, the turns left say more than the chance of this one.


def percent(chance: float) -> str:
    """Writes a chance, without rounding a risk down to nothing or up to a certainty."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def basis(state: State, character: Character) -> Hashable:
    """Everything that the forecast depends on, so that one kept under this is never stale."""
    return (
        heat_basis(state, character),
        character.levels,
        character.empty_days,
        character.organ_needs,
        character.drains,
        character.scores,
        exactness.from_outside(state, character, limits.FORECAST_DAYS),
        state.rules.harsh_hours and (state.now % 24, character.cold_hours, character.hot_hours),
        character.routine,
    )


def heat_basis(state: State, character: Character) -> Hashable:
    """Everything that `of_heat` depends on."""
    return (
        state.rules,
        state.ambient(character),
        character.present,
        character.reptile,
        character.insulation,
        heat.key_of(character),
        state.ambient(character, 0),
        state.ambient(character, DAYLIGHT),
        character.reptile and heat.by_the_hour(state) and 1 + state.now % _cycle(state),
        character.reptile and heat.by_the_hour(state) and heat.basis_of_plans(state),
        character.reptile and bool(state.plans) and character.id,
        character.extra,
    )


def _cycle(state: State) -> int:
    """Hours after which both the day and the heat rolls come round again."""
    return lcm(24, state.rules.heat_interval)


class Collapse(NamedTuple):
    fate: str
    hours: int
    chance: float

    @property
    def is_likely(self) -> bool:
        return self.chance >= 0.5

    def when(self, state: State) -> str:
        if self.hours > 24:
            return f"in {_about(self.hours / 24, 'day')}"
        return f"at ~{(state.hour + self.hours) % 24:02}:00"


def coming_collapse(state: State, collapses: Iterable[tuple[float, float]]) -> Collapse | None:
    """When a collapse becomes likelier than not, or else a lesser risk within the day."""
    for hours, (torpor, shock) in enumerate(collapses, 1):
        fate = state.rules.bands[0 if torpor >= shock else -1].collapsed
        found = Collapse(fate, hours, torpor + shock)
        if found.is_likely or (hours == 24 and found.chance >= _WORTH_SAYING):
            return found
    return None


def _on_a_trek(state: State, character: Character) -> Pressing | None:
    coming = coming_collapse(state, heat.first_collapse(state, character, HOURS_AHEAD))
    if coming and coming.is_likely:
        assuming = f"{_STAYING} while the hours pass"
        return Pressing(f"{coming.fate} {coming.when(state)}", coming.hours <= 12, assuming)
    return coming and Pressing(f"{percent(coming.chance)} risk of being {coming.fate} within a day")


def _about(mean: float, unit: str) -> str:
    return "~" + counted(max(1, round(mean)), unit)


def most_pressing(
    state: State,
    character: Character,
    heat_of: Callable[[State, Character], Pressing | None] | None = None,
    ahead: Outlook | None = None,
) -> Pressing | None:
    """The forecast for a panel, or None if it needs runs and no outlook is given as `ahead`.

    `heat_of` may be a cached version of `of_heat`, which is slow.
    """
    if not character.present:
        return Pressing("")
    if failing := [need for need in state.rules.needs if need.name in character.organ_needs]:
        remedy = "feed" if failing[0].name == CALORIES else failing[0].title.lower()
        return Pressing(f"organs failing: {remedy} now", True)
    from_heat = (heat_of or of_heat)(state, character)
    if character.extra or (from_heat and (from_heat.urgent or not heat.by_the_hour(state))):
        return from_heat or Pressing("")
    of_hunger = _hunger(state, character, ahead)
    return of_hunger and (of_hunger if of_hunger.urgent else from_heat or of_hunger)


def of_heat(state: State, character: Character) -> Pressing | None:
    if not character.reptile or collapse(state, character):
        return None
    model, key = heat.model_of(state, character), heat.key_of(character)
    points, tapped, chilled, cold_coins = key
    trek = heat.by_the_hour(state)
    least = 1.0 if trek else _PRESSING
    if tapped or chilled or cold_coins:
        least = 0.0
    for fate, end in (("torpor", 0), ("shock", model.top)):
        if (risk := model.risk(key, end)) > least:
            return Pressing(f"{percent(risk)} risk of {fate} this turn", True)
    if system_of(state).taps and in_hand(character) > 0:
        risk = model.risk((points, tapped + 1, chilled, cold_coins), 0)
        if risk > model.risk(key, 0) + 1e-12:
            return Pressing(f"{percent(risk)} risk of torpor with another tap", True)
    if trek:
        return _on_a_trek(state, character)
    if mean := model.turns_until_collapse(key):
        fate = "shock" if state.ambient(character) else "torpor"
        return Pressing(f"{fate} in {_about(mean, 'turn')}", mean < 5, _STAYING)
    return None


def _hunger(state: State, character: Character, ahead: Outlook | None) -> Pressing | None:
    """Says when the first need will run out or, once one has, when they will die."""
    in_play = state.rules.needs
    dire = any(character.stage(need) == "empty" for need in in_play)
    if not in_play or (character.routine and not dire):  # The board shows their days of food.
        return Pressing("")
    horizon = limits.FORECAST_DAYS
    if character.routine or exactness.obstacle(state, character, horizon, not dire, _QUICK):
        return ahead and _from_runs(ahead, character, dire)
    every = [NeedDays(state, character, need, ()) for need in in_play]
    if dire:
        found = unfed.days_until_dead(every)
    else:
        means = ((unfed.days_until_empty(each), each.need) for each in every)
        found = min(((mean, need) for mean, need in means if mean), default=None)
    if found is None:
        return Pressing("")
    mean, need = found
    days = _about(mean, "day")
    if dire or need.dead == 0:
        return Pressing(f"dead in {days} {_lacking(need)}", dire or mean < _URGENT_DAYS)
    without = f"without {provision(need)}"
    return Pressing(f"{need.word('empty')} in {days}", mean < _URGENT_DAYS, without)


def _lacking(need: Need) -> str:
    return "unfed" if need.name == CALORIES else f"with no {need.title.lower()}"


def _from_runs(ahead: Outlook, character: Character, dire: bool) -> Pressing:
    """Gives the day by which want or death is likelier than not, or else the risk of it."""
    ids = [character.id]
    method = "" if ahead.certain else f"(estimated from {counted(len(ahead.runs), 'trial')})"
    wants = {need.word("empty"): ahead.empty(ids, need) for need in ahead.state.rules.needs}
    fates = {"dead": ahead.dead(ids)} | ({} if dire else wants)
    for day in range(1, ahead.days + 1):
        for fate, chances in fates.items():
            if chances[day] >= 0.5:
                when = counted(day, "day") if ahead.certain else _about(day, "day")
                return Pressing(f"{fate} in {when}", dire or day < _URGENT_DAYS, method)
    risk, fate = max((chances[-1], fate) for fate, chances in fates.items())
    words = f"{percent(risk)} risk of being {fate} in {ahead.days} days"
    return Pressing(words, False, method) if risk >= _WORTH_SAYING else Pressing("")
