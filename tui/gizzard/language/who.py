"""Finding the characters that a WHO stands for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from gizzard.language.words import as_number, quote, starts_a_word
from gizzard.refusal import Refusal, unknown
from gizzard.rules.state import Character, State
from gizzard.rules.transaction import Who
from gizzard.wording.grammar import listed
from gizzard.wording.names import comparable
from gizzard.wording.plain_text import quoted

Takes = Literal["living", "anyone", "members", "away", "dead"]
"""Whom a command takes. `all`, a place and a group hold those present, unless it takes the absent
or the dead. `members` is like `anyone`, but has a named group hold all who are in it."""

GROUP = "group"
"""Stands where an id would, for a name that meant a group. Every id has a # in it."""


@lru_cache(maxsize=64)
def _openings(names: tuple[str, ...]) -> frozenset[str]:
    """The first word, the first two words, and so on, of each name that has more."""
    return frozenset(
        comparable(name[:at]) for name in names for at, letter in enumerate(name) if letter == " "
    )


def spelt(name: str, among: tuple[str, ...]) -> str:
    """Quotes tell a character called 3 from the rounds of `turn 3`, and Skink from Skink 2."""
    unclear = as_number(name) is not None or comparable(name) in _openings(among)
    return quote(name, bool(unclear))


def meanings(state: State) -> dict[str, str]:
    """What each comparable name means: a character's id, or GROUP."""
    characters = {comparable(each.name): each.id for each in state.characters.values()}
    return dict.fromkeys(map(comparable, state.groups), GROUP) | characters


class Recall:
    """Marks a command as the log's own, and says whom its names meant when it was played.

    `ids` has an id for each name in turn. A name with none there is looked up in `by_name`, and
    then on the roster.
    """

    def __init__(
        self,
        ids: Sequence[str] = (),
        by_name: Mapping[str, str] | None = None,
        nobody_will_do: bool = False,
    ) -> None:
        self.nobody_will_do = nobody_will_do  # A void entry is read even if it names nobody.
        self._ids, self.by_name = ids, by_name or {}
        self.named: list[str] = []
        self.unclear = False  # A group's name has come to be a character's too.
        self.left_out: list[str] = []  # Why, for each part of the command that no longer applies.

    def next_id(self, name: str, now: str) -> str:
        """The id that the next name meant. `now` is whom it would mean if it were typed."""
        recorded = self._ids[len(self.named)] if len(self.named) < len(self._ids) else ""
        who = recorded or self.by_name.get(comparable(name), now)
        self.named.append(who)
        return who


class Later(NamedTuple):
    """Marks a command as one that is kept for later, and says what its names meant."""

    names: Mapping[str, str]
    due: bool  # Its time has come. Until then, whoever it names may yet die, return or arrive.


class NotThere(Refusal):
    """A name means nobody, or no place, in this campaign."""


class Names:
    def __init__(
        self, state: State, recall: Recall | None = None, later: Later | None = None
    ) -> None:
        self.meant: dict[str, str] = {}  # This is what each comparable name has been taken for.
        self.met_nobody = False
        self._later = later
        self._left_out: list[str] = recall.left_out if recall else []
        self._state = state
        self._recall = recall
        self._whole = {comparable(each.name): each for each in state.characters.values()}
        self._groups = {comparable(name): name for name in state.groups}
        self._every = (*(each.name for each in state.characters.values()), *state.groups)

    def whole(self, name: str) -> Character | None:
        return self._whole.get(comparable(name))

    def spelt(self, name: str) -> str:
        return spelt(name, self._every)

    def spelt_place(self, place: str) -> str:
        return "@" + spelt(place, tuple(self._state.places))

    def is_whole(self, words: str) -> bool:
        """Whether these words are all of a name, a group's name or an @place."""
        if words.startswith("@"):
            return bool(self.place(words))
        return comparable(words) in self._whole or comparable(words) in self._groups

    def find(self, name: str) -> Character:
        if character := self.whole(name):
            return character
        start = " " + comparable(name)
        found = [each for key, each in self._whole.items() if start in " " + key]
        found = found or [each for each in self._whole.values() if starts_a_word(name, each.name)]
        if len(found) > 1:
            names = listed((each.name for each in found[:8]), "or")
            raise Refusal(f"{quoted(name)} could be {names}. Type more of the name.")
        if not found:
            if not self._whole:
                raise NotThere("Nobody is on the roster yet. Add a character first.")
            raise NotThere(unknown("on the roster", name, self._every))
        return found[0]

    def place(self, word: str) -> str | None:
        key = comparable(word.removeprefix("@").strip())
        return next((place for place in self._state.places if comparable(place) == key), None)

    def known_place(self, word: str) -> str:
        """The log's places stand even if whoever first went there no longer does."""
        place = self.place(word) or (word.removeprefix("@") if self._recall else None)
        if place is None:
            places = [f"@{each}" for each in self._state.places]
            instead = f"Use {listed(places, 'or')}, or move someone there to make it."
            raise NotThere(unknown("a place", word, places, instead))
        return place

    def resolve(
        self, parts: list[str], takes: Takes, may_be_nobody: bool = False
    ) -> tuple[Who, str]:
        """The characters, and the WHO that the log keeps for them."""
        chosen: dict[str, None] = {}
        by_name: set[str] = set()
        groups: list[tuple[str, ...]] = []
        spelling: list[str] = []
        ahead = self._later is not None and not self._later.due
        pieces = [each for part in parts for each in self._pieces(part)]
        if not pieces:
            raise Refusal(
                "Nobody is named. Give a name, several with commas between, all, or a place such "
                "as @camp."
            )
        for piece in pieces:
            if piece.lower() == "all" or piece.startswith("@"):
                place = self.known_place(piece) if piece.startswith("@") else None
                there = (c for c in self._state.characters.values() if place in (None, c.place))
                chosen |= _taken(there, takes)
                spelling.append("all" if place is None else self.spelt_place(place))
                continue
            if (meant := self._meant(piece)) == GROUP:
                group = self._groups.get(comparable(piece), piece)
                groups.append(tuple(self._members(group, takes)))
                chosen |= dict.fromkeys(groups[-1])
                spelling.append(self.spelt(group))
                self.meant[comparable(group)] = GROUP
                continue
            character = self._state.characters.get(meant)
            name = character.name if character else piece
            spelling.append(self.spelt(name))
            self.meant[comparable(name)] = meant
            if character is None:
                self._leave_out(f"{name} is not on the roster.")
            elif character.dead and takes == "living" and not ahead:
                self._leave_out(f"{name} is dead. Revive them first, or pick someone else.")
            elif character.id in by_name:
                self._leave_out(f"{name} is named twice. Name each once, and repeat the command.")
            else:
                chosen[character.id] = None
                by_name.add(character.id)
        self.met_nobody |= not chosen
        if not (
            chosen or ahead or (self._recall and (may_be_nobody or self._recall.nobody_will_do))
        ):
            if self._left_out:
                raise Refusal(self._left_out[0])
            missing = takes if takes in ("away", "dead") else "present"
            where = "".join(f" in {each}" for each in dict.fromkeys(spelling) if each != "all")
            raise Refusal(f"Nobody{where} is {missing}. Pick a character, or add one.")
        ids = tuple(one for one in self._state.characters if one in chosen)
        return Who(ids, tuple(chosen), frozenset(by_name), tuple(groups)), ",".join(spelling)

    def _meant(self, name: str) -> str:
        """An id, or GROUP. A whole name wins over a group, and a group over the start of a name."""
        character = self.whole(name)
        now = character.id if character else GROUP if comparable(name) in self._groups else ""
        if self._later and (comparable(name) in self._later.names or self._later.due):
            return self._later.names.get(comparable(name), now)
        if self._recall is None:
            return now or self.find(name).id
        meant = self._recall.next_id(name, now)
        self._recall.unclear |= meant == GROUP != now
        return meant

    def _members(self, group: str, takes: Takes) -> dict[str, None]:
        if group not in self._state.groups:
            self._leave_out(f"There is no group {group}.")
        ids = self._state.groups.get(group, ())
        if takes == "members":
            return dict.fromkeys(ids)
        return _taken((self._state.characters[who] for who in ids), takes)

    def _leave_out(self, why: str) -> None:
        if not (self._recall or (self._later and self._later.due)):
            raise Refusal(why)
        self._left_out.append(why)

    def _pieces(self, part: str) -> list[str]:
        """Splits at commas within quotes too, since a shell user may quote a whole list."""
        planned = self._later and comparable(part) in self._later.names
        if self._recall or planned or self.is_whole(part) or self.place(part):
            return [part]
        return [piece.strip() for piece in part.split(",") if piece.strip()]


def _taken(characters: Iterable[Character], takes: Takes) -> dict[str, None]:
    return {
        each.id: None
        for each in characters
        if {"away": each.away, "dead": each.dead}.get(takes, each.present)
    }
