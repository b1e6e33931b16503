"""The one error that users see, and helpers for wording it."""

import re
from collections.abc import Iterable

# C0 and C1 controls, line separators, bidi overrides and lone surrogates.
CONTROL_CLASS = r"\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff"
CONTROL = re.compile(f"[{CONTROL_CLASS}]")


class Refusal(Exception):
    """Says what was wrong and what would be right. Nothing has changed."""


def printable(text: str) -> str:
    """The text with anything that could steer a terminal replaced."""
    return text if text.isprintable() else CONTROL.sub("\ufffd", text)


def quoted(text: str) -> str:
    return f"'{printable(text[:70])}{'…' if len(text) > 70 else ''}'"


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}"


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    from difflib import get_close_matches

    typed = word.casefold()[:70]
    spellings = {choice.casefold(): choice for choice in choices}
    # Swapped letters and abbreviations are the commonest slips, and difflib ranks both low.
    close = [each for each in spellings if sorted(each) == sorted(typed)]
    close += [each for each in spellings if len(typed) > 2 and each.startswith(typed)]
    alike = get_close_matches(typed, spellings, 2, cutoff)
    close += sorted(alike, key=lambda each: abs(len(each) - len(typed)) > 1)
    return f" Did you mean {quoted(spellings[close[0]])}?" if close else ""


def unknown(what: str, word: str, choices: Iterable[str], instead: str = "") -> Refusal:
    choices = list(choices)
    shown = [*choices[:15], "others"] if len(choices) > 16 else choices
    instead = instead or f"Use {listed(shown, 'or')}."
    return Refusal(f"{quoted(word)} is not {what}.{did_you_mean(word, choices)} {instead}")


def within(what: str, value: int, lowest: int, highest: int) -> int:
    if not lowest <= value <= highest:
        raise Refusal(f"{what} must be from {lowest:,} to {highest:,}, not {value:,}.")
    return value
