"""Where one entry's dice come from: typed, already recorded, asked for, or rolled."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from gizzard.language.answers import expected, faces_of, read_answer, score
from gizzard.refusal import Refusal
from gizzard.rules.dice import Request, Sides, sides_in
from gizzard.rules.state import State
from gizzard.store.records import Entry, Roll
from gizzard.wording.grammar import counted

AskTable = Callable[[Request], str]
"""Answers a roll that has no dice yet. '?' leaves it to the program."""

Slot = tuple[str, str, int]
"""A character, a purpose, and which of their rolls for it within the entry, from 1."""


class TooManyAnswers(Refusal):
    pass


def program(request: Request) -> str:
    return "?"


def request_for(roll: Roll, state: State) -> Request:
    """What a recorded roll was the answer to."""
    name = state.characters[roll.who].name if roll.who in state.characters else ""
    over = roll.dice.partition(" over ")[2]
    sides = sides_in(roll.dice)
    return Request(roll.who, name, roll.purpose, sides, int(over) if over.isdecimal() else None)


def _next_slot(seen: dict[tuple[str, str], int], roll: Roll | Request) -> Slot:
    key = roll.who, roll.purpose
    seen[key] = seen.get(key, 0) + 1
    return *key, seen[key]


@lru_cache(maxsize=4096)
def _reread(sides: Sides, over: int | None, answer: str) -> tuple[int, str] | None:
    """A recorded answer, if these dice could give it."""
    try:
        return read_answer(Request("", "", "", sides, over), answer)
    except Refusal:
        return None


class RecordingRoller:
    """A roller that keeps a record of every roll."""

    def __init__(
        self,
        seed: int,
        number: int,
        typed: str | None,
        versions: Sequence[Entry],
        ask: AskTable,
        all_are_typed: bool = False,
    ) -> None:
        """With `all_are_typed`, the typed answers cover the rolls of extras and plans too."""
        self.rolls: list[Roll] = []
        self.new: list[Request] = []  # The entry's earlier versions had no dice for these.
        self._seed = f"{seed}/{number}"
        self._typed = None if typed is None else deque(typed.split(","))
        self._answered = 0
        self._amending = bool(versions)
        self._ask, self._all_are_typed = ask, all_are_typed
        self._seen: dict[tuple[str, str], int] = {}
        self._recorded: dict[Slot, list[Roll]] = {}
        for version in versions:
            seen: dict[tuple[str, str], int] = {}
            for roll in version.dice:
                self._recorded.setdefault(_next_slot(seen, roll), []).append(roll)

    def __call__(self, request: Request) -> int:
        self._slot = _next_slot(self._seen, request)
        if not request.recorded:
            return score(request, self._faces(request.sides))[0]
        typed = "?"
        if self._typed is not None and (self._all_are_typed or not request.by_program):
            typed = self._next_typed(request, self._typed).strip()
        new = False
        if typed != "?":
            value, answer = read_answer(request, typed)
        elif kept := self._keep(request):
            value, answer, new = kept
        else:
            value, answer = self._roll(request, request.sides)
            new = self._amending
            if new:
                self.new.append(request)
        self.rolls.append(
            Roll(request.who, request.purpose, request.dice, answer, new=new, bonus=request.bonus)
        )
        return value

    def finish(self) -> None:
        if self._typed:
            needed = counted(self._answered, "roll") if self._answered else "no roll"
            raise TooManyAnswers(
                f"Too many answers: this takes {needed}, and "
                f"{self._answered + len(self._typed)} came after the '='. Commas separate rolls; "
                "spaces separate the dice of one roll."
            )

    def _next_typed(self, request: Request, typed: deque[str]) -> str:
        if not typed:
            raise Refusal(
                f"Too few answers: roll {self._answered + 1} is {request}. After a comma, add "
                f"{expected(request)}, or ? to have it rolled."
            )
        self._answered += 1
        return typed.popleft()

    def _roll(self, request: Request, among: Sides) -> tuple[int, str]:
        """Asks the table for new dice, or else rolls them. They are the last dice of `among`."""
        answer = self._ask(request) if self._typed is None and not request.by_program else "?"
        if answer.strip() != "?":
            return read_answer(request, answer)
        return score(request, self._faces(among)[-len(request.sides) :])

    def _faces(self, dice: Sides) -> list[int]:
        """The campaign, entry, character and purpose fix the faces, so undo is no free reroll."""
        key = "/".join((self._seed, *map(str, self._slot)))
        from hashlib import shake_128  # It loads OpenSSL, which a first paint can do without.

        noise = shake_128(key.encode("utf-8")).digest(6 * len(dice))
        return [
            int.from_bytes(noise[6 * at : 6 * at + 6]) % sides + 1 for at, sides in enumerate(dice)
        ]

    def _keep(self, request: Request) -> tuple[int, str, bool] | None:
        """The dice that this character had for this purpose, fitted to today's request."""
        rolls, dice = self._recorded.get(self._slot, ()), request.dice
        for roll in rolls:
            if roll.dice == dice and (read := _reread(request.sides, request.over, roll.answer)):
                return *read, roll.new
        return next(filter(None, (self._fit(request, roll) for roll in rolls)), None)

    def _first_rolled(self, answer: str) -> bool:
        """Whether these faces all come from the roll as it was made at the table."""
        originals = (roll.answer for roll in self._recorded[self._slot] if not roll.new)
        return any(f"{original} ".startswith(f"{answer} ") for original in originals)

    def _fit(self, request: Request, roll: Roll) -> tuple[int, str, bool] | None:
        """Drops spare faces or adds missing dice. A total or a number of hits stands if it can."""
        had, wanted = sides_in(roll.dice), Counter(request.sides)
        common = tuple((wanted & Counter(had)).elements())
        missing = tuple((wanted - Counter(had)).elements())
        whole = _reread(had, request.over, roll.answer)
        faces = faces_of(whole[1], len(had)) if whole else None
        answer = " ".join(map(str, _dealt(faces, had, common))) if faces else roll.answer
        kept = _reread(common, request.over, answer) if common else None
        if kept is None:
            return None
        value, new = kept[0], roll.new and not self._first_rolled(answer)
        faces = faces_of(kept[1], len(common))
        if missing:
            lacking = replace(request, sides=missing)
            more, answer = self._roll(lacking, common + missing)
            self.new.append(lacking)
            added = faces_of(answer, len(missing))
            value, new, faces = value + more, True, faces + added if faces and added else None
        if faces:
            return *score(request, _dealt(faces, common + missing, request.sides)), new
        return value, f"{value}{'' if request.over is None else 'h'}", new


def _dealt(faces: list[int], shown_by: Sides, to: Sides) -> list[int]:
    """Gives each die of `to` the next face that a die of its size showed."""
    by_size: dict[int, deque[int]] = {sides: deque() for sides in shown_by}
    for face, sides in zip(faces, shown_by, strict=True):
        by_size[sides].append(face)
    return [by_size[sides].popleft() for sides in to]
