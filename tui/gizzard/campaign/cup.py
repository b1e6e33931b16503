"""Where one entry's dice come from: typed, already recorded, asked for, or rolled."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import shake_128

from msgspec.structs import replace

from gizzard.language.answers import expected, faces_of, read_answer, score
from gizzard.refusal import Refusal, counted
from gizzard.rules.dice import Request
from gizzard.store.records import Entry, Roll

Ask = Callable[[Request], str]
"""Answers a roll that has no dice yet. '?' leaves it to the program."""


def program(request: Request) -> str:
    return "?"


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
        self._seen: Counter[tuple[str, str]] = Counter()
        self._recorded: dict[tuple[str, str, int], list[Roll]] = defaultdict(list)
        for version in versions:
            seen: Counter[tuple[str, str]] = Counter()
            for roll in version.dice:
                seen[roll.who, roll.purpose] += 1
                self._recorded[roll.who, roll.purpose, seen[roll.who, roll.purpose]].append(roll)

    def __call__(self, request: Request) -> int:
        self._seen[request.who, request.purpose] += 1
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
        turn = self._seen[request.who, request.purpose]
        key = f"{self._seed}/{request.who}/{request.purpose}/{turn}"
        noise = shake_128(key.encode("utf-8")).digest(6 * count)
        return [
            int.from_bytes(noise[at : at + 6]) % request.sides + 1 for at in range(0, len(noise), 6)
        ]

    def _keep(self, request: Request) -> tuple[int, str, bool] | None:
        """The dice that this character had for this purpose, fitted to today's request."""
        turn = self._seen[request.who, request.purpose]
        rolls = self._recorded.get((request.who, request.purpose, turn), [])
        for roll in sorted(rolls, key=lambda roll: roll.dice != request.dice):
            count, _, sides = roll.dice.partition(" ")[0].partition("d")
            if count.isdecimal() and sides == str(request.sides):
                with suppress(Refusal, ValueError, IndexError):
                    return self._fit(request, roll, int(count))
        return None

    def _fit(self, request: Request, roll: Roll, had: int) -> tuple[int, str, bool]:
        faces = faces_of(roll.answer, had)
        if had >= request.count:
            answer = " ".join(map(str, faces[: request.count])) if faces else roll.answer
            return *read_answer(request, answer), roll.new
        lacking = replace(request, count=request.count - had)
        value, answer = self._read(lacking, self._ask(lacking), beside=had)
        if faces and (more := faces_of(answer, lacking.count)):
            value, answer = score(request, faces + more)
        else:
            value += score(request, faces)[0] if faces else int(roll.answer.removesuffix("h"))
            value, answer = read_answer(request, f"{value}{'' if request.over is None else 'h'}")
        self.new.append(lacking)
        return value, answer, True
