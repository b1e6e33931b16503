"""Reads a command's words one by one.

As it reads it spells the command out in full for the log, and notes what could stand at each
word, so one grammar gives parsing, usage errors and completion.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache

from gizzard import limits
from gizzard.language.who import Names, Takes
from gizzard.language.words import Word, as_number, number_within, plain_minus, quote, split
from gizzard.refusal import Refusal, quoted, unknown
from gizzard.rules.dice import parse_dice
from gizzard.rules.roster import check_label, folded
from gizzard.rules.scene import Who
from gizzard.rules.state import State

LOOKS_LIKE_DICE = re.compile(r"[+-]?[\d.]+([d+-].*)?|d[\d%+-].*|d", re.IGNORECASE)


def _key(choice: str) -> str:
    return re.sub(r"[-_ ]", "", folded(choice))


@lru_cache(maxsize=64)
def _spellings(choices: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """The choices by their exact words, and with hyphens, underscores and spaces left out."""
    return {folded(each): each for each in choices}, {_key(each): each for each in choices}


class Reader:
    def __init__(self, line: str, state: State, aliases: Mapping[str, str] | None = None) -> None:
        self.state = state
        self.usage = ""
        self.words = split(line)
        self.position = 0
        self.spelling: list[str] = []
        self.who_at: int | None = None  # Where in the spelling WHO stands.
        self.offers: dict[int, list[Iterable[str]]] = {}
        self._line = line
        self._aliases = aliases

    @cached_property
    def names(self) -> Names:
        return Names(self.state, self._aliases)

    @property
    def more(self) -> bool:
        return self.position < len(self.words)

    def peek(self) -> str:
        return self.words[self.position].text if self.more else ""

    def offer(self, choices: Iterable[str]) -> None:
        self.offers.setdefault(self.position, []).append(choices)

    def take(self, what: str) -> Word:
        if not self.more:
            raise Refusal(f"{what} is missing. Usage: {self.usage}")
        word = self.words[self.position]
        if word.raw == '"':
            raise Refusal('A quote is left open. Close it, as in "Doc Edna".')
        self.position += 1
        return word

    def pass_over(self, raw: str) -> bool:
        """Takes this word if it comes next, unquoted, and leaves it out of the spelling."""
        found = self.more and self.words[self.position].raw.lower() == raw
        self.position += found
        return found

    def split_off_answers(self) -> str | None:
        for index, word in enumerate(self.words):
            if word.raw == "=":
                del self.words[index:]
                return self._line[word.end :]
        return None

    def split_at_commas(self) -> None:
        """From here on, a comma parts words as a space does."""
        self.words[self.position :] = [
            part for word in self.words[self.position :] for part in word.parts or [word]
        ]

    def finish(self) -> None:
        if self.more:
            extra = self.take("A word").text
            if extra == "=":
                raise Refusal(f"This command rolls no dice, so takes no '='. Usage: {self.usage}")
            raise Refusal(f"{quoted(extra)} is not expected there. Usage: {self.usage}")

    def _phrase(self, length: int) -> str:
        return " ".join(word.text for word in self.words[self.position : self.position + length])

    def _lengths(self) -> range:
        """How many words a name typed without its quotes might span, longest first."""
        most = 4 if self._aliases is None else 1  # The log always writes the quotes.
        return range(min(most, len(self.words) - self.position), 0, -1)

    def maybe(self, choices: Collection[str]) -> str | None:
        self.offer(choices)
        exact, loose = _spellings(tuple(choices))
        # A whole word wins over a phrase, so that the log's own spelling always reads back.
        for length in (1, *self._lengths()) if self.more else ():
            phrase = self._phrase(length)
            choice = exact.get(folded(phrase))
            if choice is None and phrase[:1].isalpha():
                choice = loose.get(_key(phrase))
            if choice is not None:
                self.position += length
                self.spelling.append(quote(choice))
                return choice
        return None

    def flag(self, word: str) -> bool:
        self.offer([word])
        found = self.peek().lower() == word
        if found:
            self.position += 1
            self.spelling.append(word)
        return found

    def choice(self, what: str, choices: Collection[str], instead: str = "") -> str:
        choice = self.maybe(choices)
        if choice is None:
            raise unknown(what, self.take(what.capitalize()).text, choices, instead)
        return choice

    def choice_or_dice(self, what: str, choices: Collection[str], instead: str) -> str:
        if choice := self.maybe(choices):
            return choice
        if not LOOKS_LIKE_DICE.fullmatch(self.peek()):
            return self.choice(what, choices, instead)
        text = plain_minus(self.take(what).text)
        while self.more and (text[-1] in "+-" or plain_minus(self.peek()).startswith(("+", "-"))):
            text += plain_minus(self.take(what).text)
        self.spelling.append(str(parse_dice(text)))
        return self.spelling[-1]

    @property
    def at_number(self) -> bool:
        return as_number(self.peek()) is not None

    @property
    def at_who(self) -> bool:
        """Where a number could stand too. Typed, a whole name wins; the log quotes such a name."""
        if not self.at_number:
            return self.more
        if self._aliases is None:
            return self.names.whole(self.peek()) is not None
        return self.words[self.position].raw.startswith('"')

    def number(self, what: str, lowest: int, highest: int, default: int | None = None) -> int:
        if default is not None and not self.more:
            return default
        number = number_within(what, self.take(what).text, lowest, highest)
        self.spelling.append(str(number))
        return number

    def label(self, what: str) -> str:
        """A new name for someone or something."""
        text = self._one_name(what)
        check_label(what, text)
        self.spelling.append(quote(text))
        return text

    def _one_name(self, what: str) -> str:
        word = self.take(what)
        if word.raw == "=":
            raise Refusal(f"{what} is missing before the '='. Usage: {self.usage}")
        if word.has_bare_comma:
            raise Refusal(
                f"{quoted(word.text)} reads as a list. Give one name, in quotes if it holds a "
                f"comma. Usage: {self.usage}"
            )
        return word.text

    def who(self, takes: Takes = "living") -> Who:
        self.offer(character.name for character in self.state.characters.values())
        self.offer(["all", *(f"@{place}" for place in self.state.places)])
        spans = (length for length in self._lengths() if self.names.whole(self._phrase(length)))
        length = 1 if self.names.whole(self.peek()) else next(spans, 1)
        if length > 1:
            parts = [self._phrase(length)]
            self.position += length
        else:
            parts = [part.text for part in self.take("WHO").parts]
        who, spelling = self.names.resolve(parts, takes)
        self.who_at = len(self.spelling)
        self.spelling.append(spelling)
        return who

    def place(self, may_be_new: bool) -> str:
        self.offer(f"@{place}" for place in self.state.places)
        word = self._one_name("@place")
        if may_be_new:
            place = self.names.place(word) or word.removeprefix("@").strip()
            check_label("A place", place)
        else:
            place = self.names.known_place(word)
        self.spelling.append("@" + quote(place))
        return place

    def rest(self) -> str:
        """The rest of the line, exactly as typed."""
        rest = self._line[self.words[self.position - 1].end :].strip()
        self.position = len(self.words)
        self.spelling += [rest] if rest else []
        return rest

    def text(self, what: str) -> str:
        """The rest of the line, less any one pair of quotes around the whole of it."""
        text = self.rest()
        if wrapped := re.fullmatch(r'["“]([^"“”]*)["”]', text):
            text = wrapped[1].strip()
        if len(text) > limits.NOTE_LETTERS:
            raise Refusal(
                f"{what} is limited to {limits.NOTE_LETTERS:,} letters; this has {len(text):,}."
            )
        return text
