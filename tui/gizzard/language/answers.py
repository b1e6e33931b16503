"""Dice answers: a total, faces, or a number of hits."""

import re

from gizzard.refusal import Refusal
from gizzard.rules.dice import Request
from gizzard.wording.grammar import counted
from gizzard.wording.plain_text import quoted

_ANSWER = re.compile(r"([0-9]{1,6}) ?h(?:its?)?|[0-9]{1,6}(?:[ +]+[0-9]{1,6})*")


def faces_of(answer: str, count: int) -> list[int] | None:
    """The faces in an answer as the log keeps it, unless it holds only a total or hits."""
    words = answer.split()
    are_faces = len(words) == count and all(word.isdecimal() and len(word) < 10 for word in words)
    return [int(word) for word in words] if words and are_faces else None


def score(request: Request, faces: list[int]) -> tuple[int, str]:
    over = request.over
    value = sum(faces) if over is None else sum(face > over for face in faces)
    return value, " ".join(map(str, faces))


def read_answer(request: Request, answer: str, called: str = "") -> tuple[int, str]:
    """What the rules see of an answer, and the answer as the log keeps it.

    A refusal names the roll in full, unless it is `called` something shorter.
    """
    found = _ANSWER.fullmatch(" ".join(answer.lower().split()))
    if found:
        numbers = [int(number) for number in re.findall(r"[0-9]+", found[0])]
        if found[1] is not None:
            if request.over is not None and numbers[0] in request.possible:
                return numbers[0], f"{numbers[0]}h"
        elif len(numbers) == len(request.sides):
            shown = zip(numbers, request.sides, strict=True)
            faces = [face or (10 if sides == 10 else 0) for face, sides in shown]
            if all(1 <= face <= sides for face, sides in zip(faces, request.sides, strict=True)):
                return score(request, faces)
        elif len(numbers) == 1 and request.over is None and numbers[0] in request.possible:
            return numbers[0], str(numbers[0])
    roll = called or request
    raise Refusal(f"{roll} cannot give {quoted(answer.strip())}. Give {expected(request)}.")


def expected(request: Request) -> str:
    lowest, highest = request.possible.start, request.possible.stop - 1
    count, alike = len(request.sides), len(set(request.sides)) == 1
    faces = counted(count, "number") + (f" from 1 to {request.sides[0]}" if alike else ", in order")
    if request.over is not None:
        hits = f"{lowest}h" if lowest == highest else f"{lowest}h to {highest}h"
        return f"{faces}, or the hits as {hits}"
    return faces if count == 1 else f"a total from {lowest} to {highest}, or the dice as {faces}"
