"""Asking about effects: giving one, changing its level, and adding one to the rules."""

from collections.abc import Sequence
from functools import partial

from gizzard import limits
from gizzard.language.parse import parse
from gizzard.language.words import number_within, plain_minus, quote, split
from gizzard.present.describe import capital
from gizzard.present.effect_words import definition
from gizzard.rules.dice import parse_dice
from gizzard.rules.state import State
from gizzard.ui.flows.overrides import endings
from gizzard.ui.flows.prompts import Target, after, as_name, for_one_or_all, rest_of, with_default
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist
from gizzard.ui.flows.scores import which_score
from gizzard.ui.flows.spoken import lengths_in_digits
from gizzard.wording.names import comparable

_NEW, _GIVE = "new", "give "
_HOW_OFTEN = (
    Option("t", "Each turn", "turn", "As each of their turns ends"),
    Option("h", "Each hour", "1h"),
    Option("d", "Each day", "1d"),
)
_EXAMPLES = {
    "effect": "Such as stunned 3 turns, or fever 2 days. With no length, it lasts until cured.",
    "dose": "Such as venom 6 hours.",
}


@for_one_or_all
def effect(target: Target) -> Flow[str]:
    state = target.state
    pace = ", which warmth speeds up" if state.has_heat else ""
    defined = [
        Option("", f"{capital(name)}…", _GIVE + name, capital(definition(state.rules, name)))
        for name in state.rules.effects
        if not state.rules.stacks(name)
    ]
    options = [
        Option("e enter", "An effect…", "effect", "Such as stunned, burning or blessed"),
        Option("d", "A dose…", "dose", f"A poison or a drug{pace}"),
        *_with_digits([*endings(target), *_level_changes(target), *defined]),
        Option("n", "Add an effect to the rules…", _NEW, "Its name is then enough."),
    ]
    answer = yield Pick(f"What happens to {target.name}?", options)
    if answer == _NEW:
        return (yield from define(target))
    if answer.startswith(_GIVE):
        return (yield from _from_the_rules(target, answer.removeprefix(_GIVE)))
    return (yield from _named_by_the_gm(target, answer)) if answer in _EXAMPLES else answer


def _with_digits(options: Sequence[Option]) -> list[Option]:
    """Gives a spare digit to each option that has no key."""
    spare = iter(sorted({*"123456789"} - {each.keys for each in options}))
    return [each._replace(keys=each.keys or next(spare, "")) for each in options]


def _level_changes(target: Target) -> list[Option]:
    """The first effect that can go up has +, and the first that can go down has -."""
    rules, borne = target.state.rules, [e for each in target.characters for e in each.effects]
    held = dict.fromkeys(each.name for each in borne if each.level or rules.stacks(each.name))
    known = dict.fromkeys([*filter(rules.stacks, rules.effects), *held])
    return [
        Option("" if at else sign, f"{verb} {name}", f"effect {target.who} {quote(name)} {sign}1")
        for sign, verb, names in (("+", "Add a level of", known), ("-", "Take a level off", held))
        for at, name in enumerate(names)
    ]


def change_level(target: Target) -> Flow[str]:
    if options := _level_changes(target):
        options = [*_with_digits(options), Option("o", "Add a level of something else…", "")]
        if command := (yield Pick(f"Which level changes for {target.name}?", options)):
            return command
    question = f"What does {target.name} gain a level of?"
    hint = "Such as exhaustion. Add it to the rules as well, if it should hinder their rolls."
    stem = f"effect {target.who} "
    return (yield from rest_of(target, stem, question, hint, lambda name: f"{as_name(name)} +1"))


def _from_the_rules(target: Target, name: str) -> Flow[str]:
    hint = "Such as 3 turns, 6 hours or 1d4 days. Enter alone makes it last until cured."
    stem, question = f"effect {target.who} {quote(name)} ", f"How long does {name} last?"
    line = yield from rest_of(target, stem, question, hint, lengths_in_digits)
    if line.strip() == stem.strip() or not any(each.reptile for each in target.characters):
        return line
    options = [
        Option("n enter", "No", line),
        Option("y", "Yes", "dose" + line.removeprefix("effect"), "It runs slowly in a cold body."),
    ]
    return (yield Pick(f"Is {name} a poison or a drug?", options))


def _named_by_the_gm(target: Target, verb: str) -> Flow[str]:
    """Asks what it does, unless the rules or the GM's own words have said so."""
    state, question = target.state, "What is it, and for how long?"
    stem = f"{verb} {target.who} "
    line = yield from rest_of(target, stem, question, _EXAMPLES[verb], lengths_in_digits)
    parsed = parse(line, state)
    _, _, spelt_name, *rest = parsed.spelling
    name, length = split(spelt_name)[0].text, "".join(rest[:1])
    is_a_change = length.startswith(("+", "-"))
    if name in state.rules.effects or rest[1:] or is_a_change or parsed.answers is not None:
        return line
    if not (does := (yield from _what_it_does(state, name))):
        return line
    if length.endswith(("t", "turns", "h", "hours")):  # It acts once for each of these.
        return f"{stem}{spelt_name} {length} {does}"
    every = yield Pick("How often?", with_default(_HOW_OFTEN, 2 if length else 0))
    return f"{stem}{spelt_name} {length or 'until cured'} {does} every {every}"


def _what_it_does(state: State, name: str) -> Flow[str]:
    """Returns words such as "damage 1d6", or none for an effect that is only shown."""
    options = [
        Option("n enter", "Nothing to roll", "", "Gizzard shows it, and counts its time."),
        Option("d", "Damage…", "damage"),
        Option("b", "Nonlethal damage…", "nonlethal"),
        Option("s", "It lowers a score for good…", "lose"),
        *(Option("f", f"It uses up {each.title}…", "spend") for each in state.rules.needs[:1]),
        *_with_digits(
            [
                Option("", f"It adds levels of {other}…", f"gain {other}")
                for other in state.rules.effects
                if state.rules.stacks(other) and other != name
            ]
        ),
    ]
    if not (kind := (yield Pick(f"What does {name} do?", options))):
        return ""
    if kind == "lose":
        kind += f" {(yield from which_score('Which score?'))}"
    ask = partial(
        Ask, "How much, each time?", "A number, or dice such as 1d4. Enter alone gives 1."
    )
    return f"{kind} {(yield from insist(ask, lambda text: parse_dice(text.strip() or '1')))}"


def _number(question: str, hint: str, least: int, most: int) -> Flow[int]:
    def read(text: str) -> int:
        return number_within("That", plain_minus(text.strip()) or "0", least, most)

    return insist(partial(Ask, question, hint), read)


def define(target: Target) -> Flow[str]:
    state = target.state

    def read_name(text: str) -> str:
        after(state, f"define effect {quote(text.strip(), always=True)}")
        return comparable(text)

    ask = partial(
        Ask, "What is the effect called?", "One that is in the rules already is replaced."
    )
    name = yield from insist(ask, read_name)
    line = f"define effect {quote(name, always=True)}"
    if does := (yield from _what_it_does(state, name)):
        line += f" every {(yield Pick('How often?', with_default(_HOW_OFTEN)))} does {does}"
    hint = "Such as -1 or +2. Enter alone for none."
    if modifier := (yield from _number("What does it add to their rolls?", hint, -20, 20)):
        line += f" modifier {modifier}"
    options = [
        Option("n enter", "No", ""),
        Option("a", "They cannot act", " acts off", "As in a coma"),
        Option("l", "It has levels…", "levels", "Its modifier counts once for each."),
    ]
    answer = yield Pick(f"Is there more to {name}?", options)
    return line + ((yield from _levels()) if answer == "levels" else answer)


def _levels() -> Flow[str]:
    most = limits.EFFECT_LEVELS
    deadly = yield from _number("Which level kills?", "Enter alone if none does.", 0, most)
    question = "How many levels go each night, if no need is empty?"
    hint = "Enter alone for none." if deadly else "At least 1, as no level kills."
    fades = yield from _number(question, hint, 0 if deadly else 1, most)
    return f" levels {deadly} fades {fades}"
