"""The arguments that take more than one word, or one lookup, to read."""

import re

from gizzard import limits
from gizzard.language.reader import LOOKS_LIKE_DICE, Reader
from gizzard.language.words import YES_NO, as_number, clean, number_within, quote, whole_number
from gizzard.refusal import Refusal, did_you_mean, listed, quoted, unknown, within
from gizzard.rules import calories, food, roster
from gizzard.rules.dice import Dice, parse_dice
from gizzard.rules.state import AMBIENTS, State

_FIELDS = (*roster.NUMBERS, *roster.FLAGS)
FIELD_STEMS = tuple(f"{field}=" for field in roster.NUMBERS)
_DURATION = re.compile(r"(?:([0-9]{1,9}) ?d(?:ays?)?)? ?(?:([0-9]{1,9}) ?h(?:(?:ou)?rs?)?)?")


def activity(reader: Reader) -> str:
    instead = "Use high, medium, low, none, a named form such as jog, or dice such as 2d6."
    return reader.choice_or_dice("an activity", calories.ACTIVITIES, instead)


def meal(reader: Reader) -> str:
    instead = "Use rich, regular, light, a named form such as apple, dice, or 'stock' it first."
    return reader.choice_or_dice("a food", food.menu(reader.state), instead)


def routine(reader: Reader) -> list[str]:
    choices = [*calories.ACTIVITIES, *food.menu(reader.state)]
    reader.split_at_commas()
    reader.offer(choices)
    steps: list[str] = []
    while reader.more and reader.peek().lower() != "force":
        if len(steps) == limits.STEPS:
            raise Refusal(f"A routine is limited to {limits.STEPS} steps.")
        reader.offer(["force"])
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
    known = food.menu(reader.state)
    if name := reader.maybe(known):
        return name
    if reader.at_number:
        raise Refusal(f"The food comes before the number. Usage: {reader.usage}")
    name = reader.label("A food")
    reserved = (*calories.ACTIVITIES, "force", "fed")
    if roster.folded(name) in reserved or LOOKS_LIKE_DICE.fullmatch(name):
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
        level = number_within("The ambient", reader.take("").text, 0, len(AMBIENTS) - 1)
        reader.spelling.append(AMBIENTS[level])
        return level
    return AMBIENTS.index(reader.choice("an ambient", AMBIENTS))


def hours(reader: Reader) -> int:
    text = reader.take("How long").text
    while reader.more and reader.peek().lower() != "force":
        reader.offer(["force"])
        text += " " + reader.take("").text
    found = _DURATION.fullmatch(text.lower())
    total = int(found[1] or 0) * 24 + int(found[2] or 0) if found else 0
    if not total:
        raise Refusal(f"{quoted(text)} is not a length of time. Write hours or days: 5h or 2d.")
    if total > limits.DAYS * 24:
        raise Refusal(f"One command is limited to {limits.DAYS:,} days.")
    reader.spelling.append(f"{total}h" if total % 24 else f"{total // 24}d")
    return total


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


def field_value(reader: Reader, field: str) -> int:
    if field not in roster.FLAGS:
        return whole_number(field, reader.take(f"A value for {field}").text)
    reader.offer(["yes", "no"])
    word = reader.take(f"Yes or no for {field}").text
    if word.lower() not in YES_NO:
        raise unknown(f"a value for {field}", word, ["yes", "no"])
    return YES_NO[word.lower()]


def recruit(reader: Reader) -> tuple[str, dict[str, int]]:
    """NAME [FIELD=N]... [reptile] [heavy], up to the `and` before the next one."""
    name = reader.label("A name")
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
    return " ".join([quote(name), *numbers, *(flag for flag in roster.FLAGS if fields.get(flag))])
