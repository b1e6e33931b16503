"""Where one entry's dice come from: typed, already recorded, asked for, or rolled."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import shake_128

from msgspec.structs import replace

from gizzard.language.answers import expected, faces_of, read_answer, score
from gizzard.refusal import Refusal, counted
from gizzard.rules.dice import Request
from gizzard.store.records import Entry, Roll

Ask = Callable[[Request], str]
"""Answers a roll that has no dice yet. '?' leaves it to the program."""

Slot = tuple[str, str, int]
"""A character, a purpose, and which of their rolls for it within the entry, from 1."""


def program(request: Request) -> str:
    return "?"


def _next_slot(seen: dict[tuple[str, str], int], roll: Roll | Request) -> Slot:
    key = roll.who, roll.purpose
    seen[key] = seen.get(key, 0) + 1
    return *key, seen[key]


@lru_cache(maxsize=4096)
def _reread(count: int, sides: int, over: int | None, answer: str) -> tuple[int, str] | None:
    """A recorded answer, if these dice could give it."""
    try:
        return read_answer(Request("", "", "", count, sides, over, 0), answer)
    except Refusal:
        return None


class Cup:
    """A roller that keeps a record of every roll."""

    def __init__(
        self, seed: int, number: int, typed: str | None, versions: Sequence[Entry], ask: Ask
    ) -> None:
        self.rolls: list[Roll] = []
        self.new: list[Request] = []  # What the entry's earlier versions had no dice for.
        self._seed = f"{seed}/{number}"
        self._typed = None if typed is None else deque(typed.split(","))
        self._amending = bool(versions)
        self._ask = ask
        self._seen: dict[tuple[str, str], int] = {}
        self._recorded: dict[Slot, list[Roll]] = {}
        for version in versions:
            seen: dict[tuple[str, str], int] = {}
            for roll in version.dice:
                self._recorded.setdefault(_next_slot(seen, roll), []).append(roll)

    def __call__(self, request: Request) -> int:
        self._slot = _next_slot(self._seen, request)
        new = False
        if self._typed is not None:
            value, answer = self._read(request, self._next_typed(request, self._typed))
        elif kept := self._keep(request):
            value, answer, new = kept
        else:
            value, answer = self._read(request, self._ask(request))
            new = self._amending
            self.new += [request] * new
        self.rolls.append(
            Roll(request.who, request.purpose, request.dice, answer, request.event, new)
        )
        return value

    def finish(self) -> None:
        if self._typed:
            needed = counted(len(self.rolls), "roll") if self.rolls else "no roll"
            raise Refusal(
                f"Too many answers: this takes {needed}, and "
                f"{len(self.rolls) + len(self._typed)} came after the '='. Commas separate rolls; "
                "spaces separate the faces of one roll."
            )

    def _next_typed(self, request: Request, typed: deque[str]) -> str:
        if not typed:
            raise Refusal(
                f"Too few answers: roll {len(self.rolls) + 1} is {request}. After a comma, add "
                f"{expected(request)}, or ? to have it rolled."
            )
        return typed.popleft()

    def _read(self, request: Request, answer: str, beside: int = 0) -> tuple[int, str]:
        if answer.strip() != "?":
            return read_answer(request, answer)
        return score(request, self._faces(request, beside + request.count)[beside:])

    def _faces(self, request: Request, count: int) -> list[int]:
        """Fixed by campaign, entry, character and purpose, so that undo is no free reroll."""
        key = "/".join((self._seed, *map(str, self._slot)))
        noise = shake_128(key.encode("utf-8")).digest(6 * count)
        return [
            int.from_bytes(noise[at : at + 6]) % request.sides + 1 for at in range(0, len(noise), 6)
        ]

    def _keep(self, request: Request) -> tuple[int, str, bool] | None:
        """The dice that this character had for this purpose, fitted to today's request."""
        rolls, dice = self._recorded.get(self._slot, ()), request.dice
        for roll in rolls:
            if roll.dice == dice and (
                read := _reread(request.count, request.sides, request.over, roll.answer)
            ):
                return *read, roll.new
        for roll in rolls:
            had = re.match(rf"([1-9][0-9]{{0,5}})d{request.sides}\b", roll.dice)
            if had and (fitted := self._fit(request, roll, int(had[1]))):
                return fitted
        return None

    def _first_rolled(self, answer: str) -> bool:
        """Whether these faces all come from the roll as it was made at the table."""
        originals = (roll.answer for roll in self._recorded[self._slot] if not roll.new)
        return any(f"{original} ".startswith(f"{answer} ") for original in originals)

    def _fit(self, request: Request, roll: Roll, had: int) -> tuple[int, str, bool] | None:
        """Drops spare faces or adds missing dice. A total or a number of hits stands if it can."""
        count = min(had, request.count)
        whole = _reread(had, request.sides, request.over, roll.answer)
        faces = faces_of(whole[1], had) if whole else None
        answer = " ".join(map(str, faces[:count])) if faces else roll.answer
        kept = _reread(count, request.sides, request.over, answer)
        if kept is None or count == request.count:
            return kept and (*kept, roll.new and not self._first_rolled(answer))
        lacking = replace(request, count=request.count - had)
        value, answer = self._read(lacking, self._ask(lacking), beside=had)
        self.new.append(lacking)
        if faces and (more := faces_of(answer, lacking.count)):
            return *score(request, faces + more), True
        return kept[0] + value, f"{kept[0] + value}{'' if request.over is None else 'h'}", True
