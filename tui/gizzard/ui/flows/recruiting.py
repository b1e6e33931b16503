"""Asking about new characters: members of the party, copies of one, or a fight's enemies."""

import re
from functools import partial
from typing import NamedTuple

from gizzard import limits
from gizzard.language.who import Names
from gizzard.language.words import number_within, split
from gizzard.refusal import within
from gizzard.rules.dice import parse_dice
from gizzard.rules.party import roster
from gizzard.rules.state import State
from gizzard.ui.flows import spoken
from gizzard.ui.flows.prompts import Target, after, as_name
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist, insist_in_steps
from gizzard.ui.flows.scores import SCORE_TITLES
from gizzard.ui.flows.targeting import briefly
from gizzard.wording.names import comparable

_COPIES = re.compile(r"(.*\S) +[x×]([0-9]{1,9}) *")
_LARGE = " large"


def _number(field: str, question: str, hint: str, least: int = 0) -> Flow[str]:
    def read(text: str) -> str:
        most = roster.HIGHEST.get(field, roster.HIGHEST_TALLY)
        return text.strip() and f" {field}={number_within('That', text.strip(), least, most)}"

    return insist(partial(Ask, question, hint), read)


def _hit_points(state: State, question: str) -> Flow[str]:
    def read(text: str) -> str:
        field = text.strip() and f" hp={parse_dice(text.strip())}"
        after(State(state.rules), f"add Anyone{field}")
        return field

    hint = "Type a number, or dice such as 2d6+2 for Gizzard to roll.\n"
    hint += "If you do not know, press Enter. Gizzard will still add up the damage."
    return insist(partial(Ask, question, hint), read)


def _kind(question: str, kinds: list[Option]) -> Flow[str]:
    secret = Option("s", "Hidden from the players…", " hidden", "Such as a spy. Only you see them.")
    kind = yield Pick(question, [*kinds, secret])
    if kind == secret.answer:
        kind += yield Pick(question, kinds, ["They will be kept secret from the players."])
    if _LARGE in kind:
        hint = "A person takes 1, and a mule might take 4."
        portions = yield from _number("appetite", "How many portions make one meal?", hint, 1)
        return kind.replace(_LARGE, portions)
    if "reptile" in kind:
        hint = "1 is barely clad, 3 is ordinary clothes, and 5 to 9 is insulated clothing.\n"
        hint += "Enter alone gives 3."
        kind += yield from _number("insulation", "How well insulated is this reptile?", hint)
    return kind


def add(target: Target) -> Flow[str]:
    hint = "To add six who are alike, you can type Guard x6."
    return _add(target.state, Ask("What is the character's name?", hint))


def after_adding(target: Target, before: State) -> Flow[list[str]]:
    """A campaign's first characters are made one after another."""
    if before.characters:
        return []
    ask = Ask("Who else is in the party?", "Type a name, or Enter alone if that is everyone.")
    line = yield from _add(target.state, ask)
    return [line] if line else []


def _add(state: State, asking: Ask) -> Flow[str]:
    """Returns no command if no name is given."""

    def read(text: str) -> tuple[str, int]:
        if not text.strip():
            return "", 0
        copies = _COPIES.fullmatch(text)
        name = as_name(copies[1] if copies else text)
        if not copies:
            roster.check_name(state, split(name)[0].text)
            return name, 0
        roster.check_wording(split(name)[0].text)
        return name, number_within("The number of copies", copies[2], 1, limits.ROSTER)

    word, copies = yield from insist(partial(Ask, asking.question, asking.hint), read)
    if not word:
        return ""
    if copies:
        return (yield from _copies(state, word, copies))
    name = split(word)[0].text
    scores = yield from _scores(state, name)
    kind = yield from _kind(*_kinds(state, name))
    hp = yield from _hit_points(state, f"{name}'s hit points:")
    return f"add {word}{scores}{hp}{kind}"


def _scores(state: State, name: str) -> Flow[str]:
    """Asks only for the scores that decide how much of a need they can hold."""
    needs = state.rules.needs
    by_con = [need for need in needs if need.per_con and not need.flat_max]
    hints = {
        score: "" for need in needs if need.max_formula for _, score in need.max_formula.abilities
    }
    if by_con:
        hints["con"] = "".join(
            f"They can hold {n.per_con} {n.title} for each point. " for n in by_con
        )
    fields = ""
    for score, hint in hints.items():
        question = f"{name}'s {SCORE_TITLES[score]}:"
        fields += yield from _number(score, question, hint + "Enter alone gives 10.")
    return fields


def _kinds(state: State, name: str) -> tuple[str, list[Option]]:
    """The question, and the kinds of character that the rules tell apart."""
    heavy = Option("h", "Heavily equipped", " heavy", "A fight costs them more Calories.")
    if state.has_heat:
        kinds = [
            Option("r", "A reptile", " reptile", "Their body heat follows the air."),
            heavy,
            Option("b", "A heavily equipped reptile", " reptile heavy"),
        ]
    else:
        large = "Such as a mule, whose meal is several portions"
        kinds = [Option("l", "A large eater…", _LARGE, large)]
        kinds += [heavy] if state.rules.has_heavy_gear else []
    return f"Is there anything unusual about {name}?", [Option("n enter", "No", ""), *kinds]


def _copies(state: State, name: str, count: int) -> Flow[str]:
    hp = yield from _hit_points(state, "Hit points of each:")
    enemies, eaters = ("e enter", "f") if state.fight else ("e", "f enter")
    kinds = [
        Option(eaters, "Full characters", "", "They eat, as the party does."),
        Option(enemies, "Enemies or other NPCs", " extra", "They never go hungry."),
        Option("r", "Reptile NPCs", " reptile extra", "They have body heat, but never go hungry."),
    ]
    kinds = [each for each in kinds if state.has_heat or "reptile" not in each.answer]
    return f"add {name} x{count}{hp}{(yield from _kind('What are they?', kinds))}"


class Arrival(NamedTuple):
    command: str
    state: State  # This is the state once they have been added.
    who: str


def ask_for_enemies(state: State, more_hint: str) -> Flow[Arrival | None]:
    """Takes a list such as "an ogre and 2 wolves". An empty answer adds nobody."""

    def read(text: str) -> Flow[list[tuple[str, str]]]:
        batches = []
        for part in spoken.parts_of(text):
            batches.append(_batch(state, (yield from _with_a_count(part))))
        if batches:
            after(state, "add " + " and ".join(words for words, _ in batches))
        return batches

    ask = Ask("Who are the enemies?", f"Such as 3 bandits, or an ogre and 2 wolves.\n{more_hint}")
    batches = []
    for words, label in (yield from insist_in_steps(ask, read)):
        batches.append(words + (yield from _hit_points(state, f"Hit points of {label}:")))
    if not batches:
        return None
    command = "add " + " and ".join(batches)
    joined = after(state, command)
    return Arrival(command, joined, _newcomers(state, joined))


def _with_a_count(part: str) -> Flow[str]:
    if spoken.count_and_name(part)[0] is not None or spoken.singular(part) == part:
        return part

    def read(text: str) -> int:
        return number_within("The number of enemies", text.strip() or "1", 1, limits.ROSTER)

    count = yield from insist(
        partial(Ask, f"How many {part}?", "Enter alone if it is one name."), read
    )
    return f"{count} {part}"


def _batch(state: State, part: str) -> tuple[str, str]:
    """Returns what `add` takes for one kind of enemy, and what a question calls them."""
    count, name = spoken.count_and_name(part)
    count = within("The number of enemies", 1 if count is None else count, 1, limits.ROSTER)
    if count > 1 and not _COPIES.fullmatch(part):
        name = spoken.singular(name)
    name = name[:1].upper() + name[1:]
    namesake = Names(state).whole(name)
    if count == 1 and not (namesake and namesake.extra):
        return f"{as_name(name)} extra", name
    return f"{as_name(name)} x{count} extra", f"each {comparable(name)}"


def _newcomers(before: State, now: State) -> str:
    """Copies are named by their group, so that they share an initiative."""
    left = [who for who in now.characters if who not in before.characters]
    words = []
    for members in now.groups.values():
        if alike := [who for who in left if who in members]:
            words.append(briefly(now, alike))
            left = [who for who in left if who not in alike]
    return ",".join([*words, *(briefly(now, [who]) for who in left)])
