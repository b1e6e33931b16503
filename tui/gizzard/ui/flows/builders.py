"""What the board's keys ask before they have a command. Each returns the command's text."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gizzard.campaign.decide import decide
from gizzard.language.commands import COMMANDS
from gizzard.language.parse import completions, parse
from gizzard.language.words import clean, number_within, quote, split
from gizzard.rules import calories, food, house, roster
from gizzard.rules.state import ABILITIES, AMBIENTS, Character, State
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist
from gizzard.ui.flows.targeting import Targeting, named
from gizzard.wording.grammar import listed

_UNIT = r"h|hrs?|hours?|d|days?|w|wks?|weeks?"
_A_WAIT = re.compile(
    rf"\s*(until\b.*|(an? |[-+\dd ]+)({_UNIT})([ ,]*(and )?\d.*| +force)?|\d*d\d+)\s*",
    re.IGNORECASE,
)
_OTHER = Option("o", "other…", "")


class Target(NamedTuple):
    state: State
    selection: Targeting

    @property
    def who(self) -> str:
        return self.selection.who(self.state)

    @property
    def label(self) -> str:
        return self.selection.label(self.state)

    @property
    def characters(self) -> list[Character]:
        return self.selection.characters(self.state)


Builder = Callable[[Target], Flow[str] | str]


def _numbered(labels: Sequence[str], answers: Sequence[str]) -> list[Option]:
    return [Option(*each) for each in zip("123456789", labels, answers, strict=False)]


def _rest_of(
    target: Target, stem: str, question: str, hint: str, mend: Callable[[str], str] = str
) -> Flow[str]:
    """Asks for the end of a command, with completion, until the rules would take it."""

    def complete(text: str) -> list[str]:
        line = stem + mend(text)
        head = len(line) - len(text)  # Completing is no use once mending has changed the end.
        return [each[head:] for each in completions(line, target.state) if line.endswith(text)]

    def read(text: str) -> str:
        line = stem + mend(text)
        parsed = parse(line, target.state)
        if callable(parsed.meaning) and not COMMANDS[parsed.spelling[0]].rolls:
            decide(target.state, parsed, seed=0, number=0)
        return line

    return insist(lambda: Ask(question, hint, complete=complete), read, keep=True)


def _pick_or_type(
    target: Target, stem: str, question: str, options: list[Option], hint: str
) -> Flow[str]:
    answer = yield Pick(question, [*options, _OTHER])
    return stem + answer if answer else (yield from _rest_of(target, stem, question, hint))


def activity(target: Target) -> Flow[str]:
    calories.require_calories(target.state)
    levels = [
        Option(level[0], f"{level} {calories.LEVELS[level]}", level)
        for level in ("low", "medium", "high")
    ]
    return _pick_or_type(
        target,
        f"activity {target.who} ",
        f"Activity for {target.label}:",
        [*levels, Option("c", "combat", "combat")],
        "A named form such as swim or hunt, or dice such as 2d6. Tab completes.",
    )


def eat(target: Target) -> Flow[str]:
    calories.require_calories(target.state)
    larder = target.state.larder
    grades = [
        Option(key, f"{grade} {dice}", grade)
        for key, (grade, dice) in zip("rnl", food.GRADES.items(), strict=True)
    ]
    labels = [f"{name} {stock.worth} ×{stock.portions}" for name, stock in larder.items()]
    return _pick_or_type(
        target,
        f"eat {target.who} ",
        f"Food for {target.label}:",
        [*grades, *_numbered(labels, [quote(name) for name in larder])],
        "A food by name, or dice such as 1d6. Tab completes.",
    )


def turn(target: Target) -> str:
    """In a fight, marks count only if they are all outside it, as the other half of a party is."""
    marks, fight = target.selection.marks, target.state.fight
    outside = marks and not (fight and set(marks) & set(fight.order))
    return f"turn {target.who}" if outside and not target.selection.party else "turn"


def fight(target: Target) -> str:
    if target.state.fight:
        return "fight end"
    return f"fight {target.who if target.selection.marks else 'all'}"


def skip(target: Target) -> Flow[str]:
    marked = target.selection.marks and not target.selection.party

    def command(text: str) -> str:
        words, equals, dice = text.partition("=")
        if _A_WAIT.fullmatch(words):
            return f"wait {text}"
        line = "skip " + re.sub(r"^\s*(\d+)\s*f(ed)?\b", r"\1 fed", words, flags=re.IGNORECASE)
        said = {word.text.lower() for word in split(line)[2:]}
        if (
            marked
            and said - {"force", "day", "days", "week", "weeks"}
            and not said & {"fed", "for"}
        ):
            line += f" for {target.who} "
        return line + equals + dice

    whose = f"routine for {target.label}" if marked else "routine for everyone"
    hint = (
        "5h, 2d, 1d4 hours or until dawn waits · 7f is a week of well-fed downtime for everyone · "
        f"7 walk meal is a week's {whose}"
    )
    return _rest_of(target, "", "Pass time:", hint, command)


def ambient(target: Target) -> Flow[str]:
    state = target.state
    places = {character.place for character in target.characters}
    apart = len({character.place for character in state.present} | places) > 1
    return ambient_at(min(places) if apart and len(places) == 1 else "")


def ambient_at(place: str) -> Flow[str]:
    options = [
        Option(f"{level} {letter}", name.title(), name)
        for level, (name, letter) in enumerate(zip(AMBIENTS, "fcomwhs", strict=True))
    ]
    level = yield Pick(f"Ambient at @{place}:" if place else "Ambient everywhere:", options)
    return f"ambient {level} @{quote(place)}" if place else f"ambient {level}"


def bask(target: Target) -> Flow[str]:
    who = target.who
    whole = {"b": f"bask {who}", "s": f"shade {who}", "n": f"bask {who} 0"}
    options = [
        Option("b", "bask +1", "b"),
        Option("s", "shade −1", "s"),
        Option("n 0", "neither", "n"),
        Option("m", "bask more…", "bask"),
        Option("d", "deeper shade…", "shade"),
        Option("x", "sudden exposure…", "expose"),
    ]
    answer = yield Pick(f"Sun and shade for {target.label}:", options)
    if answer in whole:
        return whole[answer]
    hint = "+2 for a heat ray, -1 for an icy blast" if answer == "expose" else "From 0 to 6"
    return (yield from _rest_of(target, f"{answer} {who} ", f"{answer.title()} by:", hint))


def go(target: Target) -> Flow[str]:
    who, places = target.who, target.state.places
    absent = [character for character in target.characters if character.away]
    labels = [f"@{place} ({AMBIENTS[level].title()})" for place, level in places.items()]
    options = [
        *_numbered(labels, [f"move {who} @{quote(place)}" for place in places]),
        Option("n", "new place…", ""),
        Option("a", "away", f"away {who}"),
        Option("b", "back", f"back {named(target.state, absent) or 'all'}"),
    ]
    if answer := (yield Pick(f"Where does {target.label} go?", options)):
        return answer
    hint = "It starts with the ambient of the place they leave."
    return (
        yield from _rest_of(
            target, f"move {who} @", "Place:", hint, lambda text: _label(text.strip().lstrip("@"))
        )
    )


def _label(text: str) -> str:
    """A name typed into a prompt of its own needs no quotes, but may have been given them."""
    words = split(clean(text))
    return quote(words[0].text if len(words) == 1 and words[0].raw != '"' else text.strip())


def add(target: Target) -> Flow[str]:
    def name_of(text: str) -> str:
        name = _label(text)
        roster.check_name(target.state, split(name)[0].text)
        return name

    def number(field: str, hint: str) -> Flow[str]:
        def read(text: str) -> str:
            if not text.strip():
                return ""
            value = number_within(field, text.strip(), 0, roster.HIGHEST[field])
            return f" {field}={value}"

        return insist(lambda: Ask(f"{field.title()}:", hint), read)

    name = yield from insist(lambda: Ask("Name:", "Enter goes on; Esc cancels."), name_of)
    hint = f"Max Calories are Con × {target.state.rules.multiplier}. Enter alone gives 10."
    line = f"add {name}{(yield from number('con', hint))}"
    kinds = [
        Option("enter n", "neither", ""),
        Option("r", "reptile", " reptile"),
        Option("h", "heavy", " heavy"),
        Option("b", "both", " reptile heavy"),
    ]
    question = f"Is {split(name)[0].text} a reptile, or heavily equipped?"
    kind = yield Pick(question, [*kinds, Option("s", "keep secret from the players", " hidden")])
    if kind == " hidden":
        kind += yield Pick(f"Secret. {question}", kinds)
    if "reptile" in kind:
        hint = "1 barely clad, 3 ordinary clothes, 5 basic, 9 the best. Enter alone gives 3."
        kind += yield from number("insulation", hint)
    return line + kind


def override(target: Target) -> Flow[str]:
    if not target.state.characters:
        return (yield from rule(target))
    who = target.who
    hidden = all(character.hidden for character in target.characters)
    fields = [("c", "calories"), ("d", "damage")]
    if any(character.reptile for character in target.characters):
        fields += [("h", "heat"), ("i", "insulation")]
    fields += [("n", "nonlethal"), ("p", "hp"), *zip("12345", ABILITIES, strict=True)]
    commands = [("u", "cure"), ("k", "kill"), ("v", "revive"), ("m", "remove")]
    commands.append(("e", "reveal" if hidden else "hide"))
    options = [
        *(Option(key, field, field) for key, field in fields),
        *(Option(key, verb, verb) for key, verb in commands),
        Option("r", "rename", "rename"),
        Option("l", "house rules", "rule"),
        _OTHER,
    ]
    answer = yield Pick(f"Override for {target.label}:", options)
    if answer in dict(commands).values():
        return f"{answer} {who}"
    if answer == "rule":
        return (yield from rule(target))
    if answer == "rename":
        return (yield from _rest_of(target, f"rename {who} ", "New name:", "", _label))
    now = [
        str(each.abilities.get(answer, getattr(each, answer, ""))) for each in target.characters[:8]
    ]
    hint = (
        f"Now {listed(now)}. A number sets it; +3 or -3 adjusts it."
        if answer
        else "Such as: starving_days 2, reptile yes, heavy no"
    )
    question = f"Set {answer or 'field and value'} for {target.label}:"
    line = yield from _rest_of(target, f"set {who} {answer} ", question, hint)
    return (yield from _down_or_to(line, target.state))


def _down_or_to(line: str, state: State) -> Flow[str]:
    """A bare negative number could be a loss, or where they now stand."""
    *start, field, value = parse(line, state).spelling
    if field not in roster.MAY_BE_NEGATIVE or value[0] != "-" or re.search(r"\bto\b[^a-z]*$", line):
        return line
    options = [
        Option("d enter", f"down by {value[1:]}", "by "),
        Option("t", f"to −{value[1:]}", ""),
    ]
    how = yield Pick(f"Down by {value[1:]}, or to −{value[1:]}?", options)
    return " ".join([*start, field, how + value])


def rule(target: Target) -> Flow[str]:
    now = house.in_force(target.state)
    labels = [f"{house.HOUSE_RULES[name].about}: {value}" for name, value in now.items()]
    name = yield Pick("House rule:", _numbered(labels, list(now)))
    about, values = house.HOUSE_RULES[name]
    # A digit is its own key where it can be, and counting from 1 beside digits would mislead.
    digits = [word for word in values if word.isdecimal() and len(word) == 1]
    spare = iter("abcdef" if digits else "123456")
    options = [
        Option(word if word in digits else next(spare), f"→ {word}", word) for word in values
    ]
    return f"rule {name} {(yield Pick(f'{about} (now {now[name]}):', options))}"


def rank(target: Target) -> Flow[str]:
    def mend(text: str) -> str:
        spaced = re.sub(r"(?<=\d)(?=[-+−tT])", " ", text)
        return re.sub(r"\bt\b", "tap", spaced, flags=re.IGNORECASE)

    hint = "Bonuses and penalties, as in +2 -1. Add t to tap a point for it. Enter alone for none."
    return _rest_of(target, f"rank {target.who} ", f"Rank check for {target.label}:", hint, mend)


def stock(target: Target) -> Flow[str]:
    hint = "apple 6 adds; apple -2 takes out; a food of your own needs a grade or dice: jerky 8 1d6"
    return _rest_of(target, "stock ", "Stock:", hint)


def note(target: Target) -> Flow[str]:
    return _rest_of(target, "note ", "Note:", "For you alone: the players never see it.")


def chapter(target: Target) -> Flow[str]:
    question = f"Title of chapter {target.state.chapter + 1}:"
    return _rest_of(target, "chapter ", question, "Marks a game night. Enter alone for no title.")


def tap(target: Target) -> str:
    return f"tap {target.who}"


def _just(command: str) -> Builder:
    return lambda _: command


BUILDERS: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (
        activity, eat, turn, tap, fight, skip, ambient, bask, go, add, override, rule, rank, stock,
        note, chapter,
    )
} | {verb: _just(verb) for verb in ("day", "undo", "redo")}  # fmt: skip


def build(action: str, target: Target) -> Flow[str]:
    built = BUILDERS[action](target)
    return built if isinstance(built, str) else (yield from built)
