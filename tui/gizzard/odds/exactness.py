"""Decides whether exact odds can follow a campaign. Every forecast of a need asks here.

Exact odds follow each need of one character by itself. They cannot follow what others eat, a
reptile's heat, the plans, effects that act or stack, or what one need does to another short of
killing.
"""

from collections.abc import Callable, Sequence
from math import ceil, inf

from gizzard.odds import heat, plan_scope, timings
from gizzard.odds.helpings import eats_as_needed
from gizzard.odds.move import disables, fails_organs, lowers_con
from gizzard.odds.need_days import NeedDays
from gizzard.odds.routine_foods import counted_foods, names_in
from gizzard.rules.body import acting, consequences
from gizzard.rules.food import meals, stores
from gizzard.rules.rulebook.model import EffectRule, Need, RowEffect
from gizzard.rules.rulebook.phrases import DISABLING
from gizzard.rules.state import AS_NEEDED, Character, State, Step

_MOST_OUTCOMES = 400_000  # This many take a few seconds to work out.
_MOST_SITUATIONS = 150_000


def first_choices(character: Character) -> tuple[str, ...]:
    """The first choice of each step, which is what exact odds assume is taken."""
    return tuple(step[0] for step in character.routine)


def obstacle(
    state: State,
    character: Character,
    days: int,
    until_empty: bool = False,
    budget: int = _MOST_OUTCOMES,
) -> str:
    """Why exact odds cannot follow these days on their standing routine, or nothing if they can.

    With `until_empty`, the question ends when a need runs out, so no table is rolled.
    """
    if not character.present:
        return ""
    if why := from_outside(state, character, days) or _of_food(state, character, days):
        return why
    every = [NeedDays(state, character, n, first_choices(character)) for n in state.rules.needs]
    works = any(each.works for each in every)
    if (works or state.rules.cold_blooded) and heat.may_collapse_or_wake(state, character):
        return "body heat can change what a day costs"
    if any(_too_large(state, character, each, days, until_empty, budget) for each in every):
        return "the dice can fall in too many ways"
    drained = any("con" in abilities for _, abilities, _ in character.drains)
    if drained and any(each.eats for each in every):
        return "drained Con can come back"
    if character.drains and any(each.eats and each.need.max_formula for each in every):
        return "a drained ability can come back"
    if not until_empty:
        return _of_tables(state, character, every, days)
    if character.organ_hour:
        return "organs are failing"
    return "work may be missed" if works and timings.days_off_work(state, character, days) else ""


def from_outside(state: State, character: Character, days: int) -> str:
    """Why a plan or one of their effects could change their needs, or nothing if none could."""
    for effect in character.effects:
        rule = state.rules.effect(effect.name)
        if _bear_on_needs(acting.doings(state, effect)[1]) or (rule.fades and not rule.acts):
            return f"{effect.name} can change what becomes of them"
    if not state.plans:
        return ""
    parts: list[plan_scope.Part] = ["effects"]
    if character.reptile:
        parts += ["weather", "heat"]
    elif weather_changes_upkeep(state):
        parts += ["weather"]
    foods = names_in(character.routine)
    if plan_scope.any_plan(state, lambda s: s.changes(*parts) or any(map(s.names, foods)), days):
        return "a plan can change what becomes of them"
    return ""


def weather_changes_upkeep(state: State) -> bool:
    return any(len({n.upkeep, n.upkeep_cold, n.upkeep_hot}) > 1 for n in state.rules.needs)


def _bear_on_needs(doings: Sequence[RowEffect]) -> bool:
    """Whether an effect could change a need. Damage cannot, as it stops nobody's work or life."""
    return any({*consequences.KINDS[each.kind].changes} - {"tally"} for each in doings)


def _of_food(state: State, character: Character, days: int) -> str:
    if eats_as_needed(character):
        return "how much they eat depends on the dice"
    limited = counted_foods(state)(character) if character.routine else set()
    for step in dict.fromkeys(character.routine):
        if step[0] in state.rules.activities:
            continue
        if step[0] in limited and not _sure_of(state, character, step[0], days):
            return f"the {step[0]} can run out"
        if _depends_on_appetite(state, step):
            return "the choice of food depends on which need is full"
    return ""


def _sure_of(state: State, character: Character, name: str, days: int) -> bool:
    """Whether they get every portion, whatever the others eat and whatever is found."""
    end = state.dawn + 24 * days

    def lasting(holders: Sequence[str]) -> int:
        batches = (each for at in holders for each in state.stores.get(at, {}).get(name, ()))
        return sum(each.portions for each in batches if not 0 < each.spoils < end)

    def wanted(eaters: Sequence[Character]) -> float:
        steps = ((each, step) for each in eaters for step in each.routine if name in step)
        return days * sum(inf if step[-1] == AS_NEEDED else each.appetite for each, step in steps)

    return name in stores.menu(state) and (
        lasting([character.id]) >= wanted([character])
        or lasting(stores.within_reach(state, character)[1:]) >= wanted(state.eaters)
    )


def _depends_on_appetite(state: State, step: Step) -> bool:
    """Someone too full for the first choice takes a later one that meets another need."""
    known = stores.menu(state)
    first, *others = ({n for n, _ in meals.worth(state, name)} for name in step if name in known)
    return any(each - first for each in others)


def _rolled(need: Need, test: Callable[[RowEffect], bool]) -> list[RowEffect]:
    return [effect for row in need.table for effect in row.effects if test(effect)]


def _first_table_day(character: Character, moves: NeedDays) -> float:
    """The first day on which this need's table could be rolled."""
    need = moves.need
    upkeep = max(moves.first_end.dice.highest, moves.later_end.dice.highest)
    work = sum(dice.highest for is_work, dice in moves.routine if is_work)
    level = character.levels[need.slot] - (upkeep if need.table_at_once else 0)
    return 1 + max(0, ceil((level - work) / max(1, work + upkeep)))


def _is_more_than_a_label(rule: EffectRule) -> bool:
    return bool(rule.levels) or not rule.acts or _bear_on_needs(rule.does)


def _of_what_a_table_gives(state: State, need: Need) -> str:
    """Exact odds follow a coma and lost Con, but no effect that a rulebook has defined."""
    formulas = (each.max_formula for each in state.rules.needs if each.max_formula)
    in_a_maximum = {ability for formula in formulas for _, ability in formula.abilities}
    for each in _rolled(need, lambda _: True):
        if each.kind == "gain" and each.text in DISABLING:
            return f"want of {need.title} can stop their work for good"
        if each.kind in ("effect", "gain") and _is_more_than_a_label(state.rules.effect(each.text)):
            return f"want of {need.title} can bring {each.text}"
        if in_a_maximum.intersection(each.abilities):
            return f"want of {need.title} can lower a need's maximum"
    return ""


def _of_tables(state: State, character: Character, every: list[NeedDays], days: int) -> str:
    reached = [each for each in every if _first_table_day(character, each) <= days]
    for source in reached:
        if why := _of_what_a_table_gives(state, source.need):
            return why
        others = [each for each in every if each is not source]
        if any(each.works for each in others) and _most_days_lost(state, source.need):
            return f"want of {source.need.title} can stop work that costs another need"
        lowering = _rolled(source.need, lowers_con)
        if source.eats and source.need.per_con and any(e.kind != "lose" for e in lowering):
            return "drained Con can come back"
        if lowering and any(_maximum_may_fall(character, each, reached, days) for each in others):
            return f"want of {source.need.title} can lower another need's maximum"
    failing = {each.need.name for each in reached if _rolled(each.need, fails_organs)}
    if len(failing | {*character.organ_needs}) > 1 and (
        timings.organs_last(state.rules) > 1 or character.organ_hour
    ):
        return "organs can fail for more than one need"
    return ""


def _most_days_lost(state: State, need: Need) -> int:
    """The most days of work that one effect of this need's table can cost."""
    hours = (e.amount.highest * (24 if e.unit == "days" else 1) for e in _rolled(need, disables))
    return timings.days_lost(state.rules, max(hours, default=0))


def _maximum_may_fall(
    character: Character, own: NeedDays, reached: list[NeedDays], days: int
) -> bool:
    """Whether Con could fall fast enough to lower this need's maximum below its level."""
    need = own.need
    if not need.per_con or own.eats:
        return bool(need.per_con)
    least = max(
        0, min(len(end.dice.sides) + end.dice.bonus for end in (own.first_end, own.later_end))
    )
    con = character.abilities["con"]
    losses = [(_first_table_day(character, each), _worst_con_loss(each.need)) for each in reached]
    for day in range(1, days + 1):
        con -= sum(loss for first, loss in losses if first <= day)
        if character.levels[need.slot] - least * (day - 1) > need.most(max(0, con)):
            return True
    return False


def _worst_con_loss(need: Need) -> int:
    rows = (sum(e.amount.highest for e in row.effects if lowers_con(e)) for row in need.table)
    return max([0, *rows])


def _too_large(
    state: State, character: Character, moves: NeedDays, days: int, until_empty: bool, budget: int
) -> bool:
    need, most = moves.need, character.most(moves.need)
    rolls = need.table[-1].last if need.table else 1
    levels, situations = most - need.dead, most - min(rolls, -need.dead) * need.dead
    work = sum(levels * min(levels, moves.move(*step).breadth) for step in {*moves.routine})
    work += sum(situations * end.breadth for end in {moves.first_end, moves.later_end})
    if not until_empty and _first_table_day(character, moves) <= days:
        if moves.eats and need.per_con and _rolled(need, lowers_con):
            situations *= 1 + character.abilities["con"]
        if moves.works:
            situations *= 1 + min(days, _most_days_lost(state, need))
        if _rolled(need, fails_organs):
            situations *= max(1, min(days, timings.organs_last(state.rules)))
    return work > budget or situations > _MOST_SITUATIONS
