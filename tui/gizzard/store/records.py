"""What a save holds. docs/save-format.md describes each field."""

from typing import Literal

from msgspec import Struct, field

from gizzard.rules.events import AnyEvent, Count, Words

FORMAT = 2
STRUCK = "struck"
LONGEST_TABLE = 2**19  # Bytes. The parser can need several hundred times this in memory.


class Header(Struct, frozen=True):
    format: int
    seed: int
    heat: Words


class Roll(Struct, frozen=True, gc=False, omit_defaults=True):
    who: str
    purpose: Words = field(name="for")
    dice: Words
    answer: Words
    event: int = 0
    new: bool = False  # An amendment needed it after the fact.
    bonus: int = 0  # Added to the answer.


class Entry(Struct, frozen=True, gc=False, omit_defaults=True):
    kind: Literal["play", "undo", "redo", "revision", "amend", "dice", "part"] = "play"
    n: Count = 0
    command: Words = ""
    amended: bool = False
    void: Words = ""  # Why the entry no longer counts.
    table: bool = False  # On `dice`, the choice made. On `amend`, that its dice were typed.
    who: tuple[str, ...] = ()
    dice: tuple[Roll, ...] = ()
    events: tuple[AnyEvent, ...] = ()


UNFINISHED = ("revision", "part")
"""Kinds that count only once an entry of another kind follows them."""
