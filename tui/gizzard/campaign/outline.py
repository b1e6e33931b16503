"""What is worked out from a save's records, in plain values that a cache can hold."""

from copy import copy
from typing import Literal, NamedTuple

from msgspec import Struct, field, structs

Kind = Literal["chapter", "starving", "collapse", "death"]


class Milestone(NamedTuple):
    position: int
    day: int
    kind: Kind
    who: str
    text: str


class Digest(NamedTuple):
    """Of the entries since the digest before."""

    last: int  # A position.
    words: str  # Each one that their log has, once.
    milestones: tuple[Milestone, ...]


class Revised(NamedTuple):
    old: list[int]
    new: list[int]
    inserted: int | None


class Outline(Struct):
    """A record is named by its place in the file."""

    in_force: list[int] = field(default_factory=list)  # Records, by position from 1.
    positions: list[int] = field(default_factory=list)  # By number, from 1.
    done: list[int] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)
    depths: list[int] = field(default_factory=list)  # How much was left done, as each was undone.
    amendments: dict[int, Revised] = field(default_factory=dict)  # By their closing records.
    roster_changes: set[int] = field(default_factory=set)
    table_dice: bool = False
    own_dice: dict[str, bool] = field(default_factory=dict)  # Exceptions to that, by character.
    acts: dict[str, int] = field(default_factory=dict)  # How many each player has ever made.
    digests: list[Digest] = field(default_factory=list)

    def copy(self) -> "Outline":
        return Outline(*map(copy, structs.astuple(self)))
