"""Finding the characters that a WHO stands for."""

from collections.abc import Mapping
from typing import Literal

from gizzard.language.words import as_number, quote, starts_a_word
from gizzard.refusal import Refusal, listed, quoted, unknown
from gizzard.rules.roster import folded
from gizzard.rules.scene import Who
from gizzard.rules.state import Character, State

Takes = Literal["living", "anyone", "away", "dead"]
"""Whom a command takes. Groups hold those present, unless it takes the absent or the dead."""


def spelt(name: str) -> str:
    """Quotes tell a character called 3 from the rounds of `turn 3`."""
    return quote(name) if as_number(name) is None else f'"{name}"'


class Names:
    """With `aliases`, names come from the log: each is whole, and may since have changed."""

    def __init__(self, state: State, aliases: Mapping[str, str] | None) -> None:
        self._state = state
        self._aliases = aliases
        self._whole = {folded(each.name): each for each in state.characters.values()}

    def whole(self, name: str) -> Character | None:
        key = folded(name)
        if self._aliases and key in self._aliases:
            return self._state.characters.get(self._aliases[key]) or self._whole.get(key)
        return self._whole.get(key)

    def find(self, name: str) -> Character:
        if character := self.whole(name):
            return character
        if self._aliases is not None:
            raise Refusal(f"{name} is not on the roster.")
        start = " " + folded(name)
        found = [each for key, each in self._whole.items() if start in " " + key]
        found = found or [each for each in self._whole.values() if starts_a_word(name, each.name)]
        if len(found) > 1:
            names = listed((each.name for each in found[:8]), "or")
            raise Refusal(f"{quoted(name)} could be {names}. Type more of the name.")
        if not found:
            if not self._whole:
                raise Refusal("Nobody is on the roster yet. Start with 'add NAME'.")
            raise unknown("on the roster", name, (each.name for each in self._whole.values()))
        return found[0]

    def place(self, word: str) -> str | None:
        key = folded(word.removeprefix("@").strip())
        return next((place for place in self._state.places if folded(place) == key), None)

    def known_place(self, word: str) -> str:
        place = self.place(word)
        if place is None:
            places = [f"@{each}" for each in self._state.places]
            instead = f"Use {listed(places, 'or')}, or 'move WHO @place' to make one."
            raise unknown("a place", word, places, instead)
        return place

    def resolve(self, parts: list[str], takes: Takes) -> tuple[Who, str]:
        """The characters, and the WHO that the log keeps for them."""
        chosen: dict[str, None] = {}
        by_name: set[str] = set()
        spelling: dict[str, None] = {}
        pieces = dict.fromkeys(each for part in parts for each in self._pieces(part))
        if not pieces:
            raise Refusal("WHO is empty. Give a name, several joined by commas, all or @place.")
        for piece in pieces:
            if piece.lower() == "all" or piece.startswith("@"):
                place = self.known_place(piece) if piece.startswith("@") else None
                chosen |= dict.fromkeys(self._group(place, takes))
                spelling["all" if place is None else "@" + quote(place)] = None
                continue
            character = self.find(piece)
            if character.dead and takes == "living":
                raise Refusal(f"{character.name} is dead. 'revive' brings them back.")
            chosen[character.id] = None
            by_name.add(character.id)
            spelling[spelt(character.name)] = None
        if not chosen:
            missing = takes if takes in ("away", "dead") else "present"
            where = "".join(f" in {each}" for each in spelling if each != "all")
            raise Refusal(f"Nobody{where} is {missing}. Name a character, or 'add' one.")
        ids = tuple(one for one in self._state.characters if one in chosen)
        return Who(ids, tuple(chosen), frozenset(by_name)), ",".join(spelling)

    def _pieces(self, part: str) -> list[str]:
        """Quotes around several names, as a shell user writes them, still leave several."""
        if self._aliases is not None or self.whole(part) or self.place(part):
            return [part]
        return [piece.strip() for piece in part.split(",") if piece.strip()]

    def _group(self, place: str | None, takes: Takes) -> list[str]:
        return [
            each.id
            for each in self._state.characters.values()
            if place in (None, each.place)
            and {"away": each.away, "dead": each.dead}.get(takes, each.present)
        ]
