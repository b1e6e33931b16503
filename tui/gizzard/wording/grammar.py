"""Lists and plurals."""

import re
from collections.abc import Iterable, Sequence


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, several: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else several or noun + 's'}"


def some_of(names: Sequence[str], most: int) -> str:
    if len(names) > most:
        return listed([*names[: most - 2], f"{len(names) - most + 2:,} others"])
    return listed(names)


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times:,} times")


def said_of_one(verb: str) -> str:
    """A plain verb as it follows one name, so that "march" becomes "marches"."""
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")


def said_of_several(phrase: str) -> str:
    """Makes a phrase's verb plural, so that "picks a lock" becomes "pick a lock"."""
    now = "now " if phrase.startswith("now ") else ""
    verb, space, rest = phrase.removeprefix(now).partition(" ")
    regular = re.sub(r"(?<=ss|sh|ch)es$|(?<=[xo])es$|s$", "", re.sub(r"(?<=..)ies$", "y", verb))
    return now + {"is": "are", "has": "have"}.get(verb, regular) + space + rest


_STATES = (
    "asleep", "blind", "deaf", "drunk", "flying", "helpless", "invisible", "on fire", "prone",
    "shaken", "sick", "slow", "stuck", "weak",
)  # fmt: skip


def as_a_state(effect: str) -> str:
    """Words that follow "is". An effect's name may be a state, like "stunned", or a thing."""
    is_a_state = effect.endswith(("ed", "ing", "ous")) and effect not in ("speed", "blessing")
    return effect if is_a_state or effect in _STATES else f"affected by {effect}"


def as_a_sentence(text: str) -> str:
    """Someone's own words, with a full stop if they end in a letter or a digit."""
    return f"{text}." if text[-1:].isalnum() else text


_IRREGULAR_ENDINGS = {"wolf": "wolves", "elf": "elves", "dwarf": "dwarves", "thief": "thieves"}


def plural(noun: str) -> str:
    for ending, several in _IRREGULAR_ENDINGS.items():
        if noun.endswith(ending):
            return noun.removesuffix(ending) + several
    if noun.endswith("man") and not noun.endswith(("human", "shaman")):
        return noun.removesuffix("man") + "men"
    return noun if noun.endswith(("s", "folk")) else said_of_one(noun)


_A_MEASURE = re.compile(
    r"((?:.+ )?(?:ration|portion|serving|helping)|meal|snack|sip|gallon|apple|pigeon|melon)s?"
)


def a_portion_of(food: str) -> str:
    """Words that follow "a". A name such as "rations" is a measure already."""
    measure = _A_MEASURE.fullmatch(food)
    return measure[1] if measure else f"portion of {food}"


def one_if_a_measure(food: str) -> str:
    """For example, "a ration", but "fish"."""
    article = "an" if food.startswith(tuple("aeiou")) else "a"
    return f"{article} {a_portion_of(food)}" if _A_MEASURE.fullmatch(food) else food


def several_if_a_measure(food: str) -> str:
    """For example, "rations", but "fish"."""
    return f"{a_portion_of(food)}s" if _A_MEASURE.fullmatch(food) else food


def portions_of(count: int | str, food: str) -> str:
    """For example, "2 portions of fish", but "2 rations". The count may be dice."""
    number = f"{count:,}" if isinstance(count, int) else count
    if number == "1":
        return f"1 {a_portion_of(food)}"
    measure = _A_MEASURE.fullmatch(food)
    return f"{number} {measure[1]}s" if measure else f"{number} portions of {food}"


def spelt_number(count: int) -> str:
    """A word for a number up to ten, and figures for a larger one."""
    words = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count] if count < len(words) else f"{count:,}"


def with_others(name: str, others: int) -> str:
    """The count is spelt, since "Bandit 1 and 2 others" would read as two bandits' numbers."""
    return f"{name} and {spelt_number(others)} {'other' if others == 1 else 'others'}"
