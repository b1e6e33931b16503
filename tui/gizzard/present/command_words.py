"""A command that is kept for later, in plain English."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby, pairwise, takewhile

from msgspec.structs import replace

from gizzard.language.words import Word, split
from gizzard.present.describe import consuming, uncapital
from gizzard.present.routine_words import routine_words
from gizzard.present.rulebook.changes import now_is
from gizzard.refusal import Refusal
from gizzard.rules.food import stores
from gizzard.rules.rulebook import stored
from gizzard.rules.state import AS_NEEDED, HOME, State, Step, place_name
from gizzard.wording.grammar import as_a_state, counted, listed, one_if_a_measure, portions_of
from gizzard.wording.names import comparable

_UNITS = {"t": "turn", "h": "hour", "d": "day", "w": "week"}
_LENGTH = re.compile(r"([0-9]+)([thdw])\b")
_COPIES = re.compile("x([0-9]+)")
_TEXTS = {"say": "say “{}”", "note": "remind you: “{}”", "chapter": "begin the chapter “{}”"}
_OF_SOMEONE = {
    "kill": "kill {}",
    "revive": "bring {} back to life",
    "remove": "remove {} from the campaign",
    "away": "send {} away",
    "back": "bring {} back",
    "hide": "hide {} from the players",
    "reveal": "reveal {} to the players",
    "cure": "cure {}",
}
_OF_SOMEONE_AND_SOMETHING = {
    "eat": "have {} eat {}",
    "drink": "have {} drink {}",
    "activity": "have {} do the activity {}",
    "hurt": "deal {1} damage to {0}",
    "heal": "heal {1} damage for {0}",
    "cure": "cure {} of {}",
    "rename": "rename {} to {}",
}


def all_in_words(commands: Sequence[str], state: State) -> str:
    """Later commands may name the group of copies that an earlier one brings in."""
    adding = " ".join(each for each in commands if each.startswith("add "))
    copied = (name for name, count in pairwise(split(adding)) if _COPIES.fullmatch(count.raw))
    ahead = replace(state, groups={**{comparable(w.text): () for w in copied}, **state.groups})
    return "; ".join(in_words(command, ahead) for command in commands)


def in_words(command: str, state: State) -> str:
    """The command must be spelt in full. One with no words of its own is given as it is."""
    verb, _, rest = command.partition(" ")
    if verb in _TEXTS and rest:
        return _TEXTS[verb].format(rest)
    if verb == "rulebook" and rest.startswith("{"):
        return _rulebook(rest)
    words = split(rest)
    if verb in _OF_SOMEONE and len(words) == 1:
        return _OF_SOMEONE[verb].format(_who(words[0], state))
    if verb in _OF_SOMEONE_AND_SOMETHING and len(words) == 2:
        what = words[1].text
        if verb in ("eat", "drink"):
            if what in stores.menu(state):
                verb = "drink" if consuming(stores.worth_of(state, what)) == "drink" else "eat"
            what = one_if_a_measure(what)
        return _OF_SOMEONE_AND_SOMETHING[verb].format(_who(words[0], state), what)
    # It may be another verb, or not in today's form.
    with suppress(LookupError, ValueError, Refusal):
        return _WORDINGS[verb](words, state) or command
    return command


def _who(word: Word, state: State) -> str:
    def one(part: Word) -> str:
        if part.raw == "all":
            return "everyone"
        if part.raw.startswith("@"):
            return f"everyone at {place_name(part.text[1:])}"
        if (members := state.groups.get(part.text)) is None:
            return part.text
        names = (comparable(state.characters[who].name) for who in members)
        are_copies = all(name.startswith(f"{comparable(part.text)} ") for name in names)
        return f"each {part.text}" if are_copies else f"everyone in {part.text}"

    return listed(map(one, word.parts))


def _between_ands(words: list[Word]) -> list[list[Word]]:
    return [[*run] for is_and, run in groupby(words, lambda w: w.raw == "and") if not is_and]


def _after(keyword: str, words: list[Word]) -> Word | None:
    spelt = [word.raw for word in words[:-1]]
    return words[spelt.index(keyword) + 1] if keyword in spelt else None


def _lengths(text: str) -> str:
    return _LENGTH.sub(lambda found: counted(int(found[1]), _UNITS[found[2]]), text)


def _amount(name: str, size: str, state: State) -> str:
    if size.endswith("%"):
        return {"50%": "half", "100%": "all"}.get(size, size) + f" of the {name}"
    number = f"{int(size):,}" if size.isdecimal() else size
    if name in state.rules.supplies:
        return f"{number} {name}"
    return portions_of(number, name)


def _holder(word: Word, state: State) -> str:
    if word.raw.startswith("@"):
        return f" at {place_name(word.text[1:])}"
    return "" if word.raw == "larder" else f" for {_who(word, state)}"


def _stock(words: list[Word], state: State) -> str:
    changes = []
    for name, size, *rest in _between_ands(words):
        change = "lose " if size.raw.startswith("-") else "stock "
        change += _amount(name.text, size.raw.lstrip("+-"), state)
        if keeps := _after("keeps", rest):
            change += f" to keep for {_lengths(keeps.raw)}"
        holder = _after("for", rest)
        changes.append(change + (_holder(holder, state) if holder else ""))
    return listed(changes)


def _use(words: list[Word], state: State) -> str:
    name, *rest = words
    size = rest[0].raw if rest and rest[0].raw not in ("each", "for") else "1"
    used = f"use {_amount(name.text, size, state)}"
    if user := _after("for", rest):
        return f"{used} for {_who(user, state)}"
    return f"{used} for each person" if rest and rest[-1].raw == "each" else used


def _ambient(words: list[Word], state: State) -> str:
    day, _, night = words[0].raw.title().partition("/")
    where = f" at {place_name(words[1].text[1:])}" if words[1:] else ""
    return f"make it {day}{f' by day and {night} by night' if night else ''}{where}"


def _roll(words: list[Word], state: State) -> str:
    if words[0].text in state.rules.tables:
        return f"roll on the {words[0].text} table"
    return " for ".join([f"roll {words[0].text}", *(word.text for word in words[1:])])


def _add(words: list[Word], state: State) -> str:
    arrivals = []
    for name, *rest in _between_ands(words):
        copies = rest and _COPIES.fullmatch(rest[0].raw)
        secret = " in secret" if any(word.raw == "hidden" for word in rest) else ""
        extra = " (not eating)" if any(word.raw == "extra" for word in rest) else ""
        arrivals.append(name.text + (f" ×{copies[1]}" if copies else "") + extra + secret)
    return f"bring in {listed(arrivals)}"


def _move(words: list[Word], state: State) -> str:
    place = words[-1].text[1:]
    whither = "back to the party" if place == HOME else f"to {place_name(place)}"
    return f"move {_who(words[0], state)} {whither}"


def _steps(words: list[Word]) -> tuple[Step, ...]:
    """Read from the spelling alone, as a step may name a food that has not arrived yet."""
    steps: list[Step] = []
    for word in words:
        if word.raw == "needed" and steps[1:] and steps[-1] == ("as",):
            steps[-2:] = [(*steps[-2], AS_NEEDED)]
            continue
        pieces = word.around("|*")
        choices = [*takewhile(lambda piece: piece.raw != "*", pieces)]
        times = int(pieces[-1].raw) if choices != pieces else 1
        steps += [tuple(each.text for each in choices if each.raw != "|")] * times
    return tuple(steps)


def _routine(words: list[Word], state: State) -> str:
    changes = []
    for who, *steps in _between_ands(words):
        if [step.raw for step in steps] == ["off"]:
            changes.append(f"end the routine of {_who(who, state)}")
        else:
            daily = routine_words(state.rules, _steps(steps))
            changes.append(f"give {_who(who, state)} a daily routine of {daily}")
    return listed(changes)


def _for_how_long(words: list[Word]) -> str:
    """Words for what follows an effect's name: its length, and then what it does."""
    spelt = _lengths(" ".join(word.raw for word in words))
    spelt = re.sub(r"\bevery 1 ", "every ", re.sub(r" damage (\S+)", r", taking \1 damage", spelt))
    unit = re.match(r"\S+ (turn|hour|day|week)", spelt)
    if unit and spelt.endswith(" damage"):  # It acts once for each unit of its length.
        spelt += f" each {unit[1]}"
    return f" for {spelt}" if spelt[:1].isdecimal() else f" {spelt}".rstrip()


def _effect(words: list[Word], state: State) -> str:
    who, name, *rest = words
    if len(rest) == 1 and rest[0].raw.isdecimal():
        return f"set {name.text} to level {rest[0].raw} for {_who(who, state)}"
    if rest and rest[0].raw[0] in "+-":
        return f"change {name.text} by {_lengths(rest[0].raw)} for {_who(who, state)}"
    verb = "are" if who.parts[1:] else "is"
    return f"{_who(who, state)} {verb} {as_a_state(name.text)}{_for_how_long(rest)}"


def _dose(words: list[Word], state: State) -> str:
    who, name, *rest = words
    return f"dose {_who(who, state)} with {name.text}{_for_how_long(rest)}"


def _set(words: list[Word], state: State) -> str:
    who, field, *_, value = words
    how = "change {} by {}" if value.raw[0] == "+" or words[2].raw == "by" else "set {} to {}"
    return f"{how.format(field.text.replace('_', ' '), value.raw)} for {_who(who, state)}"


def _define(words: list[Word], state: State) -> str:
    return f"add the {words[0].raw} {words[1].text} to the rules"


def _rulebook(text: str) -> str:
    """The command holds a whole rulebook, of which only the name is worth telling."""
    name = stored.from_inline(text.removesuffix(" only")).get("name", "a rulebook")
    return (
        f"replace the rules with {name}" if text.endswith(" only") else f"add {name} to the rules"
    )


def _rule(words: list[Word], state: State) -> str:
    rule, value = words
    is_a_list = rule.text.endswith((".modifiers", ".words")) or ".table." in rule.text
    meant = stored.from_inline(value.text) if is_a_list and value.text[:1] == "[" else value.text
    return f"rule that {uncapital(now_is(state.rules, rule.text, meant))}"


_WORDINGS: dict[str, Callable[[list[Word], State], str]] = {
    "stock": _stock,
    "use": _use,
    "ambient": _ambient,
    "roll": _roll,
    "add": _add,
    "move": _move,
    "routine": _routine,
    "effect": _effect,
    "dose": _dose,
    "set": _set,
    "define": _define,
    "rule": _rule,
    "cancel": lambda words, _: f"drop plan {words[0].raw}",
}
