"""Guesses what a mistyped word was meant to be."""

from collections.abc import Iterable

from gizzard.wording.plain_text import quoted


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
