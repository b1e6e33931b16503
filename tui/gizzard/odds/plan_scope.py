"""What each plan could change, so that a forecast plays only those that bear on its question."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from gizzard import limits
from gizzard.language.words import verb_of
from gizzard.rules.rulebook.model import Rulebook
from gizzard.rules.state import Plan, State
from gizzard.wording.names import comparable

Part = Literal["nothing", "plans", "stores", "weather", "heat", "wounds", "effects", "anything"]

_CHANGED_BY: dict[str, Part] = {
    **dict.fromkeys(("say", "note", "chapter", "roll"), "nothing"),
    "cancel": "plans",
    **dict.fromkeys(("stock", "use", "give", "unstock"), "stores"),
    **dict.fromkeys(("ambient", "bask", "shade"), "weather"),
    **dict.fromkeys(("tap", "expose", "rank"), "heat"),
    **dict.fromkeys(("hurt", "heal"), "wounds"),
    **dict.fromkeys(("effect", "dose", "cure"), "effects"),
}


@lru_cache(maxsize=1024)
def _letters(words: str) -> str:
    """A table's row may spell a name in any way that a typed command may."""
    return re.sub(r"[-_ \"]", "", comparable(words))


class Scope(NamedTuple):
    parts: frozenset[Part]
    about_stores: str  # The commands that change the stores, as `_letters`.
    acting: str  # The commands that change anything at all, as `_letters`.

    def changes(self, *parts: Part) -> bool:
        return "anything" in self.parts or not self.parts.isdisjoint(parts)

    def names(self, food: str) -> bool:
        """Whether it may add to this food or supply, take from it or move it."""
        return _letters(food) in self.about_stores

    def may_use(self, food: str) -> bool:
        """As `names`, but a meal or a new routine counts too."""
        return _letters(food) in self.acting


def _with_tables(rules: Rulebook, commands: tuple[str, ...]) -> Iterator[str]:
    """These commands, and those in every row of each table that they may come to roll."""
    waiting, unrolled = list(commands), dict(rules.tables)
    for command in waiting:
        yield command
        if verb_of(command) == "roll":
            for name in [name for name in unrolled if _letters(name) in _letters(command)]:
                waiting += (each for _, row in unrolled.pop(name).rows for each in row)


@lru_cache(maxsize=1024)
def scope_of(rules: Rulebook, commands: tuple[str, ...]) -> Scope:
    parts = {c: _CHANGED_BY.get(verb_of(c), "anything") for c in _with_tables(rules, commands)}
    about_stores = ";".join(each for each, part in parts.items() if part == "stores")
    acting = ";".join(each for each, part in parts.items() if part != "nothing")
    return Scope(frozenset(parts.values()) - {"nothing"}, _letters(about_stores), _letters(acting))


def within(state: State, days: int = limits.FORECAST_DAYS) -> dict[Plan, Scope]:
    """The plans that could happen by the end of so many days."""
    end = state.dawn + 24 * days
    coming = (plan for plan in state.plans.values() if plan.timing.due <= end)
    return {plan: scope_of(state.rules, plan.commands) for plan in coming}


def any_plan(state: State, test: Callable[[Scope], bool], days: int = limits.FORECAST_DAYS) -> bool:
    return bool(state.plans) and any(map(test, within(state, days).values()))


def keeping(state: State, test: Callable[[Scope], bool], days: int = limits.FORECAST_DAYS) -> State:
    """The campaign with only these plans, and those that could set them off or cancel them."""
    if not state.plans:
        return state
    scopes = within(state, days)
    kept = [plan for plan, scope in scopes.items() if test(scope)]
    for needed in kept:
        awaited = needed.timing.runs_out
        for plan, scope in scopes.items():
            sets_off = awaited and (scope.names(awaited) or scope.changes())
            if (sets_off or "plans" in scope.parts) and plan not in kept:
                kept.append(plan)
    entries = {plan.entry for plan in kept}
    return replace(state, plans={n: plan for n, plan in state.plans.items() if n in entries})
