"""The arguments that take more than one word, or one lookup, to read."""

import re
from collections.abc import Collection

from gizzard import limits
from gizzard.language.reader import LOOKS_LIKE_DICE, Reader
from gizzard.language.who import spelt
from gizzard.language.words import (
    YES_NO,
    as_number,
    clean,
    number_within,
    plain_minus,
    quote,
    whole_number,
)
from gizzard.refusal import Refusal, unknown, within
from gizzard.rules import calories, food, roster
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.roster import folded
from gizzard.rules.state import AMBIENTS, State
from gizzard.wording.grammar import listed
from gizzard.wording.plain_text import quoted
from gizzard.wording.suggestions import did_you_mean

_FIELDS = (*roster.NUMBERS, *roster.FLAGS)
FIELD_STEMS = tuple(f"{field}=" for field in roster.NUMBERS)


def activity(reader: Reader) -> str:
    instead = "Use high, medium, low, none, a named form such as jog, or dice such as 2d6."
    return reader.choice_or_dice("an activity", calories.ACTIVITIES, instead)


def meal(reader: Reader) -> str:
    instead = "Use rich, regular, light, a named form such as apple, dice, or 'stock' it first."
    return reader.choice_or_dice("a food", food.menu(reader.state), instead)


def routine(reader: Reader, ends: Collection[str] = ("force",)) -> list[str]:
    choices = [*calories.ACTIVITIES, *food.menu(reader.state)]
    ends = [word for word in ends if word not in choices]
    reader.split_at_commas(ends)
    reader.offer(choices)
    steps: list[str] = []
    while reader.more and reader.peek().lower() not in ends:
        if len(steps) == limits.STEPS:
            raise Refusal(f"A routine is limited to {limits.STEPS} steps.")
        reader.offer(ends)
        if reader.recall and folded(reader.peek()) not in map(folded, choices):
            # The days still pass, even if the past no longer stocks this food.
            reader.recall.left_out.append(f"There is no {reader.label('A step')} to eat.")
            continue
        instead = "Each step is an activity or a food, by name: walk, high, meal, apple."
        steps.append(reader.choice("a step", choices, instead))
    return steps


def parse_routine(text: str, state: State) -> tuple[str, ...]:
    reader = Reader(clean(text), state)
    reader.usage = "STEP..."
    steps = routine(reader)
    reader.finish()
    return tuple(steps)


def larder_food(reader: Reader) -> str:
    known, words = food.menu(reader.state), reader.bare_words
    reader.offer(known)
    numbers = [at for at, word in enumerate(words) if at and as_number(word) is not None]
    names = {folded(name): name for name in known}
    held = [at for at in numbers if folded(" ".join(words[:at])) in names]
    if held:
        stocked = names[folded(reader.label("A food", held[-1]))]
        reader.spelling[-1] = spelt(stocked, tuple(known))
        return stocked
    if numbers[:1] in ([], [1]) and (name := reader.maybe(known)):
        return name
    if reader.at_number:
        raise Refusal(f"The food comes before the number. Usage: {reader.usage}")
    name = reader.label("A food", numbers[0] if numbers else 1)
    reserved = (*calories.ACTIVITIES, "force", "fed", "for")
    if not reader.recall and (folded(name) in reserved or LOOKS_LIKE_DICE.fullmatch(name)):
        raise Refusal(f"{quoted(name)} already means something else. Give the food another name.")
    return name


def worth(reader: Reader) -> Dice | None:
    reader.offer(food.GRADES)
    if not reader.more:
        return None
    word = reader.choice_or_dice("a grade", food.GRADES, "Use rich, regular, light or dice.")
    return food.GRADES.get(word) or parse_dice(word)


def ambient(reader: Reader) -> int:
    if reader.at_number:
        if not reader.peek()[0].isdecimal():
            raise Refusal(
                f"{quoted(reader.peek())} could be a level or a change. Name the level: "
                f"{listed(AMBIENTS, 'or')}."
            )
        level = number_within("The ambient", reader.take("").text, 0, len(AMBIENTS) - 1)
        reader.spelling.append(AMBIENTS[level])
        return level
    return AMBIENTS.index(reader.choice("an ambient", AMBIENTS))


def signed(reader: Reader, what: str, largest: int) -> int:
    number = reader.number(what, -largest, largest)
    reader.spelling[-1] = f"{number:+}"
    return number


def shifts(reader: Reader) -> tuple[int, int]:
    """Bonuses and penalties, written +B and -P in either order."""
    bonuses = penalties = 0
    while reader.at_number:
        word = reader.take("").text
        if word[0].isdigit() and int(word):
            raise Refusal(f"Sign the number: +{word} for bonuses, -{word} for penalties.")
        number = whole_number("", word)
        bonuses, penalties = bonuses + max(0, number), penalties + max(0, -number)
    reader.spelling.append(f"+{within('Bonuses', bonuses, 0, 100)}")
    reader.spelling.append(f"-{within('Penalties', penalties, 0, 100)}")
    return bonuses, penalties


def change(reader: Reader, field: str) -> tuple[int, bool]:
    """A number for `set`, and whether it is to be added to what is there."""
    by, to = reader.pass_over("by"), reader.pass_over("to")
    text = plain_minus(reader.take(f"A value for {field}").text)
    if text in ("+", "-") and reader.more:
        text += reader.take("").text
    value, negative = whole_number(field, text), text[0] == "-"
    ambiguous = negative and field in roster.MAY_BE_NEGATIVE
    by = by or (not to and text[0] in "+-" and not ambiguous)
    reader.spelling.append(f"{'by ' * (value < 0)}{value:+}" if by else str(value))
    return value, by


def field_value(reader: Reader, field: str) -> int:
    if field not in roster.FLAGS:
        text = reader.take(f"A value for {field}").text
        if text.startswith("+"):
            raise Refusal(f"{field} takes the score itself, such as 14, not {quoted(text)}.")
        return whole_number(field, text)
    reader.offer(["yes", "no"])
    word = reader.take(f"Yes or no for {field}").text
    if word.lower() not in YES_NO:
        raise unknown(f"a value for {field}", word, ["yes", "no"])
    return YES_NO[word.lower()]


def _name_length(reader: Reader) -> int:
    """How many words are a new character's name. A slip for a field is not part of it."""
    words = reader.bare_words
    if reader.peek(len(words)) == "=":
        words.pop()
    length = 1
    for word in () if reader.peek().startswith("'") else words[1:]:
        other = word.lower() in ("and", *_FIELDS) or re.fullmatch(r"[x×]\d+|[-+\ufffd].*", word)
        if other or (word.islower() and did_you_mean(word, _FIELDS, 0.75)):
            break
        length += 1
    while length > 1 and words[length - 1].islower() and not words[0].islower():
        length -= 1  # As in "Bo wizard", where the capitals show where the name ends.
    return length


def recruit(reader: Reader) -> tuple[str, dict[str, int]]:
    """NAME [FIELD=N]... [reptile] [heavy], up to the `and` before the next one."""
    name = reader.label("A name", _name_length(reader))
    reader.spelling.pop()
    fields: dict[str, int] = {}
    while reader.more and reader.peek().lower() != "and":
        reader.offer([*FIELD_STEMS, *roster.FLAGS])
        word = reader.take("").text
        field = word.lower()
        if word == "=" and not fields:
            raise Refusal(f"The name comes first, then the fields. Usage: {reader.usage}")
        if field not in _FIELDS:
            hint = did_you_mean(word, _FIELDS, 0.7)
            if not hint and not fields and as_number(word) is None and reader.peek() != "=":
                whole = f"{name} {word}".strip("'")
                hint = f" If it is part of the name, write {quote(whole)}."
            raise Refusal(f"{quoted(word)} is not a field.{hint} Use {listed(_FIELDS, 'or')}.")
        if field in fields:
            raise Refusal(f"{field} is given twice. Keep one.")
        valued = reader.pass_over("=") or field not in roster.FLAGS
        fields[field] = field_value(reader, field) if valued else True
    reader.spelling.append(spell_recruit(name, fields))
    return name, fields


def spell_recruit(name: str, fields: dict[str, int]) -> str:
    numbers = [f"{field}={fields[field]}" for field in roster.NUMBERS if field in fields]
    return " ".join(
        [
            f'"{name}"' if name in roster.FLAGS else quote(name),
            *numbers,
            *(flag for flag in roster.FLAGS if fields.get(flag)),
        ]
    )
