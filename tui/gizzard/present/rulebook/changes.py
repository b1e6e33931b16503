"""Changes to the rules, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from gizzard.present.describe import capital, duration, number, of_a_need, signed
from gizzard.present.rulebook.statements import or_in_harsh_weather, statement
from gizzard.rules import house
from gizzard.rules.body.need_tables import EACH_DAY_ADDS, first_roll, rolls_of, row_words
from gizzard.rules.dice import Dice
from gizzard.rules.rulebook.model import CALORIES, Need, Rulebook
from gizzard.wording.grammar import listed, some_of

BY_NAME = ("activities", "foods", "supplies", "tables", "effects")
"""An entry in one of these sections is spoken of as a whole."""
ONLY_WORDS = ("menus", "wording")
_MOST_NAMES, _MOST_ROWS, _MOST_WITH_WORTH = 8, 4, 4


def each_amount(rules: Rulebook, by_need: Mapping[str, Dice]) -> list[str]:
    # Calories that are turned off are named only where there is nothing else to say.
    named = [need for need in by_need if need != CALORIES or rules.calories] or by_need
    return [of_a_need(str(by_need[need]), rules.all_needs[need].title) for need in named]


def amounts(rules: Rulebook, by_need: Mapping[str, Dice]) -> str:
    return listed(each_amount(rules, by_need)) or "nothing"


def activity_words(rules: Rulebook, name: str) -> str:
    costs, heavy, find, _ = rules.activities[name]
    words = amounts(rules, costs)
    if heavy is not None:
        words += f", or {amounts(rules, heavy)} in heavy gear"
    if find:
        words += f", and finds {find.amount} {find.food}"
        words += f" on {find.target} or more on {find.check}" if find.check else ""
    return words


def examples(rules: Rulebook, grade: str) -> str:
    """Names some activities or foods that are like this one, in brackets after a space."""
    likes = {name: each.like for name, each in rules.activities.items() if not each.heavy_costs}
    likes |= {name: each.like for name, each in rules.foods.items()}
    alike = [name for name, like in likes.items() if like == grade and name != grade]
    return f" ({', '.join(alike[:3])})" if alike else ""


def food_words(rules: Rulebook, name: str) -> str:
    gives, keeps, _ = rules.foods[name]
    return amounts(rules, gives) + (f", and keeps for {duration(keeps)}" if keeps else "")


def _kind(section: str) -> str:
    return "kinds of food or drink" if section == "foods" else section


def _come_and_gone(old: Rulebook, new: Rulebook, section: str) -> tuple[list[str], list[str]]:
    before, after = old.document[section], new.document[section]
    come = [new.called(name) for name in after if name not in before]
    return come, [old.called(name) for name in before if name not in after]


def what_is_added(old: Rulebook, new: Rulebook) -> Iterator[str]:
    """Names the activities, foods and the like that have come or gone."""
    for section in BY_NAME:
        for names, verb in zip(_come_and_gone(old, new, section), ("added", "gone"), strict=True):
            if names:
                yield f"These {_kind(section)} are {verb}: {some_of(names, _MOST_NAMES)}"


def _written(rule: str, value: Any) -> str:
    if isinstance(value, list):
        return ("; " if ".table." in rule else ", ").join(map(str, value))
    return house.word_for(rule, value)


def now_is(rules: Rulebook, rule: str, value: Any) -> str:
    return statement(rules, rule, _written(rule, value))


def _flat(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict) and prefix[:-1] not in BY_NAME:
            yield from _flat(value, f"{prefix}{key}.".removeprefix("needs."))
        else:
            yield prefix + key, _written(prefix + key, value)


def summary(old: Rulebook, new: Rulebook) -> list[str]:
    """What a new rulebook would change, with what is lost first."""
    lost, altered, gained = list[str](), list[str](), list[str]()
    for section in BY_NAME:
        come, gone = _come_and_gone(old, new, section)
        lost += [f"These {_kind(section)} would go: {listed(gone)}."] if gone else []
        if section == "foods" and len(come) <= _MOST_WITH_WORTH:
            added = (name for name in new.foods if name not in old.foods)
            come = [f"{new.called(it)} ({amounts(new, new.foods[it].gives)})" for it in added]
        gained += [f"These {_kind(section)} would be added: {listed(come)}."] if come else []
    definitions = ("activities", "cost", activity_words), ("foods", "give", food_words)
    for section, verb, say in definitions:
        before, after = old.document[section], new.document[section]
        for name in (name for name in after if before.get(name, after[name]) != after[name]):
            would = f"{capital(new.called(name))}{examples(new, name)} would"
            was, now = say(old, name), say(new, name)
            if now.startswith(f"{was} and "):
                altered.append(f"{would} also {verb} {now.removeprefix(f'{was} and ')}.")
            else:
                altered.append(f"{would} {verb} {now}, instead of {was}.")
    for section in BY_NAME[2:]:
        before, after = old.document[section], new.document[section]
        if changed := [name for name in after if before.get(name, after[name]) != after[name]]:
            altered.append(f"These {section} would change: {listed(changed)}.")
    come_or_go = (*BY_NAME, *old.all_needs.keys() ^ new.all_needs.keys())
    tables, reworded = set[str](), list[str]()
    for name, was, now in differences(old, new):
        first, _, rest = name.partition(".")
        if rest.startswith("table."):
            tables |= {first} - {*come_or_go}
        elif first in ONLY_WORDS:
            reworded = ["Some wording or menu letters would change."]
        elif first not in (*come_or_go, "name"):
            altered.append(f"{statement(new, name, now, was)}.")
    altered += [
        f"The {new.all_needs[each].table_name} table would change." for each in sorted(tables)
    ]
    return [*lost, *_needs_changed(old, new), *altered, *gained] or reworded


def _needs_changed(old: Rulebook, new: Rulebook) -> Iterator[str]:
    if gone := [need.title for name, need in old.all_needs.items() if name not in new.all_needs]:
        yield f"Nobody would need {listed(gone, 'or')} any more."
    for need in (need for name, need in new.all_needs.items() if name not in old.all_needs):
        nightly = f"{need.upkeep} of it each night{or_in_harsh_weather(need)}"
        yield f"Everyone would need {need.title}, and lose {nightly}."
        holding = f"hold {need.per_con} {need.title} for each point of Con, and "
        yield f"They would {holding if need.per_con else ''}be {listed(_marks(need))}."
        if any(need.modifiers):
            low, empty = map(signed, need.modifiers)
            yield (
                f"Their physical and social rolls would be {low} while {need.word('low')}, and "
                f"{empty} while {need.word('empty')}."
            )
        each_day = f"Each day spent {need.word('empty')}"
        if need.rolls_for_harm:
            yield f"{each_day} would bring a roll of {first_roll(new, need)}, {EACH_DAY_ADDS}."
            yield from _results_of_the_roll(new, need)
        elif need.table:
            yield f"{each_day} would have this result: {row_words(need.table[0], need)}."


def _results_of_the_roll(rules: Rulebook, need: Need) -> Iterator[str]:
    if len(need.table) > _MOST_ROWS:
        yield "Help lists the results of that roll."
    else:
        yield " ".join(f"On {rolls_of(row, need)}: {row_words(row, need)}." for row in need.table)
    roll = first_roll(rules, need)
    lowest = min(roll.lowest, need.table[-1].last)
    can_come_up = (row for row in need.table if row.last >= lowest)
    fatal = [row.first for row in can_come_up if any(each.kind == "death" for each in row.effects)]
    if fatal:
        at_once = fatal[0] <= roll.highest
        yield f"That roll can kill by itself{', even on the first such day' if at_once else ''}."


def _marks(need: Need) -> Iterator[str]:
    if need.low:
        yield f"{need.word('low')} at {need.low}"
    if not need.deadly or need.dead:
        yield f"{need.word('empty')} at 0"
    if need.deadly:
        yield f"dead at {number(need.dead)}"


def differences(old: Rulebook, new: Rulebook) -> Iterator[tuple[str, str, str]]:
    """Each value that differs: its name, and what it was and is. A missing one is empty."""
    before, after = dict(_flat(old.document)), dict(_flat(new.document))
    for name in before | after:
        if before.get(name) != after.get(name):
            yield name, before.get(name, ""), after.get(name, "")
