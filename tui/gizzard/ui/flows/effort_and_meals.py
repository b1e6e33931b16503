"""Asking what work is done, and what is eaten."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from gizzard.language.arguments import Undefined
from gizzard.language.words import quote
from gizzard.present.describe import capital
from gizzard.present.rulebook.changes import examples
from gizzard.rules.body import needs
from gizzard.rules.food import stores
from gizzard.rules.rulebook import versions
from gizzard.rules.state import State
from gizzard.ui.flows import catalogue
from gizzard.ui.flows.defining import known_or_new
from gizzard.ui.flows.prompts import OTHER, Target, after, for_one_or_all, with_default
from gizzard.ui.flows.questions import Flow, Menu, Option, Pick, insist_in_steps
from gizzard.wording.names import comparable

_Section = Literal["activities", "foods"]

_MARCH_KEY = "t"


def _keys(state: State, section: _Section, held: Sequence[str] = ()) -> dict[str, str]:
    """Each name's keys: the rulebook's letters, and digits for what is held or has been added."""
    rules, usual = state.rules, versions.default().document[section]
    letters = {name: key for key, name in rules.menu(section).items() if rules.matters(name)}
    listed = (*letters, *stores.stocked(state))
    known = rules.document[section].items()
    added = [name for name, each in known if each != usual.get(name) and name not in listed]
    digits = dict(zip(dict.fromkeys([*held, *added]), "123456789", strict=False))
    names = dict.fromkeys([*held, *letters, *digits])
    return {name: f"{digits.get(name, '')} {letters.get(name, '')}".strip() for name in names}


def _label(state: State, name: str) -> str:
    return capital(state.rules.called(name))


def _examples(state: State, name: str) -> str:
    """The article has a few hours on foot as low energy, so a march says how it differs."""
    if name == catalogue.MARCH:
        return " (Gizzard rates it above a walk)"
    return examples(state.rules, name)


def _activity_pick(target: Target) -> Pick:
    state, march = target.state, catalogue.MARCH
    keys = _keys(state, "activities")
    if march in catalogue.activities(state):
        letter = "" if _MARCH_KEY in state.rules.menu("activities") else _MARCH_KEY
        keys = {march: f"{letter} {keys.pop(march, '')}", **keys}
    options = [
        Option(
            key,
            _label(state, name),
            name,
            catalogue.cost(state, name) + _examples(state, name),
        )
        for name, key in keys.items()
    ]
    steps = (step[0] for each in target.characters for step in each.routine)
    works_daily = not state.rules.activities.keys().isdisjoint(steps)
    details = ["This is on top of the work in their daily routine."] if works_daily else []
    return Pick(f"What will {target.name} do?", with_default([*options, OTHER]), details)


@for_one_or_all
def activity(target: Target) -> Flow[list[str]]:
    state = target.state
    needs.require_needs(state)
    who = target.who
    if name := (yield _activity_pick(target)):
        return [*catalogue.definition_of(state, name), f"activity {who} {quote(name)}"]
    own = "Or type a new activity, or just the dice that it costs, such as 2d6."
    menu = Menu(f"What will {target.name} do?", catalogue.activity_items(state), own)
    return (yield from _any_other(state, f"activity {who}", menu, "activity"))


def _food_pick(target: Target) -> Pick:
    state = target.state
    held, counted = stores.reachable(state, target.characters), stores.stocked(state)
    scarce = {need for food in counted for need in stores.worth_of(state, food)}
    stocked, unlimited = list[Option](), list[Option]()
    # A food that has run out is left out only now, so that the others keep their digits.
    for food, keys in _keys(state, "foods", [*held]).items():
        worth = catalogue.worth(state, food)
        if food not in counted and scarce & stores.worth_of(state, food).keys():
            unlimited.append(Option(keys, "", food))  # It is not offered, but its key works.
        elif food not in counted:
            about = worth + examples(state.rules, food)
            heading = catalogue.unstocked(state)
            unlimited.append(Option(keys, _label(state, food), food, about, heading))
        elif held[food]:
            about = f"{held[food]:,} left. {worth}"
            stocked.append(Option(keys, _label(state, food), food, about, catalogue.STOCKED))
    other = OTHER._replace(label="Something that is not in the stores…") if counted else OTHER
    question, options = f"What will {target.name} eat?", [*stocked, *unlimited, other]
    if counted and not stocked:
        return Pick(question, options, ["There is no food left within their reach."])
    return Pick(question, with_default(options))


@for_one_or_all
def eat(target: Target) -> Flow[list[str]]:
    state = target.state
    needs.require_needs(state)
    who = target.who
    if name := (yield _food_pick(target)):
        return [f"eat {who} {quote(name)}"]
    own = "Or type a new food, or just the dice that it gives, such as 1d6."
    items = catalogue.food_items(state, target.characters)
    menu = Menu(f"What will {target.name} eat?", items, own)
    return (yield from _any_other(state, f"eat {who}", menu, "food"))


def _any_other(state: State, stem: str, menu: Menu, kind: str) -> Flow[list[str]]:
    names = [item.answer for item in menu.items]

    def read(text: str) -> Flow[list[str]]:
        is_out_of_play = comparable(text) in state.rules.foods and comparable(text) not in names
        if text not in names and not is_out_of_play:
            with suppress(Undefined):
                after(state, f"{stem} {text}")
                return [f"{stem} {text}"]
        name, definitions = yield from known_or_new(state, text, names, kind)
        return [*definitions, f"{stem} {quote(name)}"]

    return insist_in_steps(menu, read)
