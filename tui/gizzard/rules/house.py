"""Changing the rules in force: one value, or the whole rulebook."""

from typing import Any

from gizzard.refusal import Refusal, unknown
from gizzard.rules import events
from gizzard.rules.body import needs
from gizzard.rules.food import stores
from gizzard.rules.heat import SYSTEMS, system_of
from gizzard.rules.heat.system import HeatSystem
from gizzard.rules.rulebook import layout, stored, switching, versions
from gizzard.rules.rulebook.model import CALORIES, Document, Rulebook
from gizzard.rules.rulebook.written import at
from gizzard.rules.state import State
from gizzard.rules.transaction import Transaction
from gizzard.wording.grammar import some_of

_OFF_AT_ZERO = ("heat_cap", "heat_interval", "organ_hours", "recovery")
_FOR_REPTILES = ("heat", "heat_die", "heat_cap", "cold_blooded", "heat_interval")


def keys(rules: Rulebook) -> dict[str, layout.Key]:
    """Every name that `rule` takes for a single value, the house rules first."""
    systems = layout.SETTINGS["heat"].kind._replace(choices=list(SYSTEMS))
    multiplier = layout.Key(
        "Calories that a character can hold for each point of Con",
        layout.NEED["per_con"].kind._replace(choices="345"),
        layout.NEED["per_con"].says,
    )
    return {
        layout.MULTIPLIER: multiplier,
        **layout.SETTINGS,
        "heat": layout.SETTINGS["heat"]._replace(kind=systems),
        **{f"{need}.{key}": each for need in rules.all_needs for key, each in layout.NEED.items()},
    }


def word_for(rule: str, value: Any) -> str:
    """A value, written as `rule` takes it."""
    if isinstance(value, list | dict):
        return stored.inline(value)
    if isinstance(value, bool):
        return "on" if value else "off"
    return "off" if rule in _OFF_AT_ZERO and str(value) == "0" else str(value)


def in_force(rules: Rulebook) -> dict[str, str]:
    """The value of each house rule, written as `rule` takes it."""
    values = {layout.MULTIPLIER: rules.all_needs[CALORIES].per_con}
    values |= {rule: rules.document[rule] for rule in layout.SETTINGS}
    return {rule: word_for(rule, value) for rule, value in values.items()}


def in_play(state: State) -> dict[str, str]:
    """The house rules that are worth offering in this campaign, with their values."""
    rules = state.rules
    # The two switches stay, so that they can be turned on again, unless this is another game.
    usual_foods = (rules.foods[name] for name in rules.menu("foods").values())
    has_calories = rules.calories or any(CALORIES in each.gives for each in usual_foods)
    applies = {
        layout.MULTIPLIER: rules.calories,
        "calories": has_calories,
        "reptiles": has_calories or state.has_heat,
        "first_starving_roll": any(need.table_die.sides for need in rules.needs if need.table),
        "harsh_hours": any({n.upkeep_cold, n.upkeep_hot} != {n.upkeep} for n in rules.needs),
        "fight_cost": rules.matters(rules.fight_cost),
        **dict.fromkeys(("organ_die", "organ_hours"), rules.has_organ_failure),
        **dict.fromkeys(_FOR_REPTILES, state.has_heat),
    }
    return {rule: value for rule, value in in_force(rules).items() if applies.get(rule, True)}


def out_of_play(state: State) -> set[str]:
    """The names that `rule` takes, but that would change nothing in this campaign."""
    of_calories = () if state.rules.calories else (f"{CALORIES}.{key}" for key in layout.NEED)
    return {*of_calories, *in_force(state.rules)} - {*in_play(state)}


def checked(rules: Rulebook) -> Rulebook:
    with at("heat"):
        if rules.heat not in SYSTEMS:
            if rules.heat in ("off", "none"):
                raise Refusal("Only reptiles have heat, so it needs no turning off. Leave it out.")
            raise unknown("a heat system", rules.heat, SYSTEMS)
    return rules


def adopted(now: Rulebook, written: Document, only: bool = False) -> Rulebook:
    """What is written is laid over the rules in force, or with `only` it replaces them."""
    return checked((versions.in_place_of if only else versions.laid_over)(now, written))


def adopt(game: Transaction, written: Document, only: bool = False) -> None:
    if not only:
        written = switching.sparing_what_is_defined(game.state.rules, game.state.worths, written)
    _change(game, events.RuleChanged("", adopted(game.state.rules, written, only).source, True))


def change(game: Transaction, rule: str, value: Any) -> None:
    """Sets one rule to a value that has been checked and put in its one spelling."""
    if rule == "heat":
        _change(game, events.HeatSystemChanged(value))
    else:
        toml = isinstance(value, list | dict)
        recorded = stored.inline(value) if toml else value
        _change(game, events.RuleChanged(rule, recorded, toml, rule.startswith("bands.")))


def _change(game: Transaction, event: events.RuleChanged | events.HeatSystemChanged) -> None:
    state = game.state
    before, old = state.copy(), system_of(state)
    game.emit(event)
    _check_stores(state, before)
    if not game.from_log:
        _check_routines(state, before)
    _convert_heat(game, old)
    for who in state.characters:
        needs.keep_in_range(game, who)
    for name in state.worths:
        defined = state.rules.document["foods"].get(name)
        named = isinstance(event, events.RuleChanged) and event.rule == f"foods.{name}"
        if named or (defined and defined != before.rules.document["foods"].get(name)):
            _forget_own_worth(game, name)


def _check_stores(state: State, before: State) -> None:
    for name in stores.stocked(state):
        if name in state.rules.activities:
            raise Refusal(
                f"'{name}' is a food in the stores, so it cannot also be an activity. Unstock it "
                "first."
            )
        if name in state.rules.supplies and name in state.worths:
            raise Refusal(f"'{name}' is a stocked food, so cannot be a supply. 'unstock' it first.")
        if name not in stores.countable(state) and any(
            state.held(each).get(name) for each in state.stores
        ):
            section = "supplies" if name in before.rules.supplies else "foods"
            worth = ", ".join(
                f'{need} = "{dice}"' for need, dice in stores.worth_of(before, name).items()
            )
            raise Refusal(
                f"Those rules leave out '{name}', which is still in the stores. Unstock it, or "
                "add this under "
                f'[{section}]: "{name}" = {{ {worth} }}'
            )


def _check_routines(state: State, before: State) -> None:
    """No activity or food that a routine names may go, or turn into the other kind."""
    gone = (before.rules.activities.keys() - state.rules.activities.keys()) | (
        {*stores.menu(before)} - {*stores.menu(state)}
    )
    for name in sorted(gone):
        if followers := state.whose_routine_has(name):
            raise Refusal(
                f"Those rules leave out '{name}', which is in the routine of "
                f"{some_of(followers, 4)}. Change the routine first, or keep it in the rules."
            )


def _forget_own_worth(game: Transaction, name: str) -> None:
    """A definition takes the place of a worth that was given with `stock`."""
    holder = next((each for each, store in game.state.stores.items() if name in store), None)
    if holder is None:  # Whoever held it has been removed.
        game.emit(events.Unstocked(name))
    else:
        game.emit(events.Stocked(name, game.state.held(holder)[name], "", holder))


def _convert_heat(game: Transaction, old: HeatSystem) -> None:
    new = system_of(game.state)
    for character in list(game.state.characters.values()):
        if character.reptile and new is not old:
            points = new.lowest_in(old.band(character.heat))
            game.emit(events.HeatSet(character.id, points, converted=True))
