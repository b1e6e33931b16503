"""Asking, a part at a time, about an activity or a food that the rules do not have yet."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import get_close_matches

from gizzard.language.arguments import Undefined
from gizzard.language.words import number_within, quote
from gizzard.present.rulebook.changes import examples
from gizzard.rules.state import State
from gizzard.ui.flows import catalogue
from gizzard.ui.flows.prompts import Target, after
from gizzard.ui.flows.questions import Ask, Flow, Item, Menu, Option, Pick, insist, insist_in_steps
from gizzard.ui.flows.scores import which_score
from gizzard.ui.flows.spoken import known_as
from gizzard.wording.grammar import a_portion_of
from gizzard.wording.names import comparable
from gizzard.wording.plain_text import quoted

FOOD_OR_SUPPLY = "food or supply"
_NOT_EATEN = "not food"
_KINDS = (Option("a", "An activity", "activity"), Option("f", "A food", "food"))


def known_or_new(
    state: State, typed: str, names: Sequence[str], kind: str = ""
) -> Flow[tuple[str, list[str]]]:
    """Returns the name that was meant, and the commands that define it if it is new."""
    by_label = {state.rules.called(each): each for each in names}
    name = known_as(typed, names) or by_label.get(comparable(typed))
    near = get_close_matches(comparable(typed), names, 1, 0.7)
    if name is None and near:
        options = [
            Option("y enter", f"Yes, {near[0]}", near[0]),
            Option("n", f"No, {typed} is something new", ""),
        ]
        name = yield Pick(f"Did you mean {quoted(near[0])}?", options)
    if name:
        return name, catalogue.definition_of(state, name)
    return comparable(typed), (yield from define(state, typed, kind))


def anything(target: Target) -> Flow[list[str]]:
    kind = yield Pick("What do you want to add to the rules?", _KINDS)
    ask = Ask(f"What is the {kind} called?", "A name that is in the rules already is replaced.")
    return (yield from insist_in_steps(ask, lambda name: define(target.state, name.strip(), kind)))


def way_to_find_food(target: Target) -> Flow[list[str]]:
    ask = Ask("What is this way of finding food called?", "Such as hunt, forage or fish.")

    def read(name: str) -> Flow[list[str]]:
        return define(target.state, name.strip(), "activity", finds_food=True)

    return (yield from insist_in_steps(ask, read))


def define(state: State, name: str, kind: str = "", finds_food: bool = False) -> Flow[list[str]]:
    """Returns the commands that add it to the rules."""
    if not kind:
        kind = yield Pick(f"{quoted(name)} is new. What is it?", _KINDS)
    may_be_a_supply = kind == FOOD_OR_SUPPLY
    kind = "food" if may_be_a_supply else kind
    stem = f"define {kind} {quote(name, always=True)}"  # Without quotes, more words could join it.
    after(state, f"{stem} 1")  # A name that cannot be used is refused before any question.
    if kind == "activity":
        return (yield from _activity(state, name, stem, finds_food))
    return [(yield from _food(state, name, stem, may_be_a_supply))]


def _grade(state: State, stem: str, menu: Menu) -> Flow[str]:
    """Returns a grade, dice, or the whole rest of the command from a GM who knows it."""

    def read(answer: str) -> str:
        if answer == _NOT_EATEN and any(item.answer == answer for item in menu.items):
            return answer
        with suppress(Undefined):  # It finds a new food, which is asked about next.
            after(state, f"{stem} {answer}")
        return answer.strip()

    return insist(lambda: menu, read, keep=True)


def _part(state: State, line: str, ask: Ask, spell: Callable[[str], str]) -> Flow[str]:
    """Returns the command with one more part, or as it was if the answer is empty."""

    def read(text: str) -> str:
        longer = f"{line} {spell(text.strip())}" if text.strip() else line
        after(state, longer)
        return longer

    return insist(lambda: ask, read, keep=True)


def _other_needs(state: State, line: str, question: str) -> Flow[str]:
    for need in state.rules.needs[1:]:
        ask = Ask(
            question.replace("NEED", need.title, 1), "A number or dice. Enter alone for none."
        )
        line = yield from _part(state, line, ask, f"{need.name}={{}}".format)
    return line


def _grades(state: State, names: Sequence[str], says: Callable[[State, str], str]) -> list[Item]:
    rules = state.rules
    abouts = {name: says(state, name) + examples(state.rules, name) for name in names}
    return [
        Item("", rules.called(name), quote(name), about=abouts[name])
        for name in filter(rules.matters, names)
    ]


def _food(state: State, name: str, stem: str, may_be_a_supply: bool) -> Flow[str]:
    grades = _grades(state, [*state.rules.menu("foods").values()], catalogue.worth)
    if may_be_a_supply:
        about = "It is a supply, as air or fuel is."
        grades.append(Item("", _NOT_EATEN, _NOT_EATEN, about=about))
    own = f"Or type the dice of {state.rules.first_need.title} that it gives, such as 1d6."
    question = f"How filling is one {a_portion_of(name)}?"
    grade = yield from _grade(state, stem, Menu(question, grades, own))
    if grade == _NOT_EATEN:
        return f"define supply {quote(name, always=True)}"
    line = f"{stem} {grade}"
    if " " in grade or "=" in grade:
        return line
    line = yield from _other_needs(state, line, "How much NEED does a portion give?")
    ask = Ask(
        f"How many days does one {a_portion_of(name)} keep?", "Enter alone if it never spoils."
    )
    return (yield from _part(state, line, ask, _keeps))


def _keeps(length: str) -> str:
    return f"keeps {length}d" if length.isdecimal() else f"keeps {length}"


def _activity(state: State, name: str, stem: str, finds_food: bool) -> Flow[list[str]]:
    known = state.rules.activities
    plain = [each for each in state.rules.menu("activities").values() if not known[each].like]
    own = f"Or type the dice of {state.rules.first_need.title} that it costs, such as 2d6."
    menu = Menu(f"How much energy does {name} take?", _grades(state, plain, catalogue.cost), own)
    grade = yield from _grade(state, stem, menu)
    line = f"{stem} {grade}"
    if " " in grade or "=" in grade:
        try:
            after(state, line)
        except Undefined as found:
            return [*(yield from define(state, found.name, found.kind)), line]
        return [line]
    if grade not in known:  # One that is like another has all of that one's costs.
        line = yield from _other_needs(state, line, "How much NEED does it cost?")
    options = [Option("n enter", "No", ""), Option("y", "Yes, as fishing or foraging does", "yes")]
    if finds_food or (yield Pick(f"Does {name} bring in food?", options)):
        return (yield from _finding(state, line))
    return [line]


def _finding(state: State, line: str) -> Flow[list[str]]:
    foods = [
        Item("", each, each, about=catalogue.worth(state, each)) for each in catalogue.foods(state)
    ]
    typed = yield Menu("Which food does it bring in?", foods, "Or type the name of a new one.")
    food, commands = yield from known_or_new(state, typed, catalogue.foods(state), "food")
    if food in state.worths and food not in state.rules.foods:  # So far only the stores know it.
        commands = [f"define food {quote(food, always=True)} {state.worths[food]}"]
    state = after(state, *commands)

    def with_amount(text: str) -> str:
        longer = f"{line} finds {quote(food)} {text.strip() or 1}"
        after(state, longer)
        return longer

    hint = "A number, or dice such as 1d4. Enter alone gives 1."
    finding = yield from insist(lambda: Ask("How many portions each time?", hint), with_amount)
    ask = Ask("What must a d20 reach to find any?", "Such as 12. Enter alone if it never fails.")
    checked = yield from _part(state, finding, ask, _check)
    if checked == finding:
        return [*commands, finding]
    score = yield from which_score(
        "Which score's modifier is added to the roll?", Option("n enter", "None", "")
    )
    stem, _, least = checked.rpartition(">=")
    return [*commands, f"{stem}+{score}>={least}" if score else checked]


def _check(target: str) -> str:
    return f"on d20>={number_within('The roll', target, 1, 30)}"
