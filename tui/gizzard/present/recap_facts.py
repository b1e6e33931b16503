"""What the recap can make of an event. Each event's description says which."""

from typing import Literal, NamedTuple

from gizzard.wording.grammar import said_of_several

Tone = Literal["plain", "good", "warn", "alarm"]

GRAVE = 2
"""The gravity of starving or of a collapse. Anything less is no news if it is soon over."""
LIFE, HIT_POINTS = "life", "hit points"


class Happening(NamedTuple):
    """Something that happened to a character, in the words that follow their name."""

    one: str
    tone: Tone = "plain"
    topic: str = ""  # Happenings of one topic undo each other, so none may be left out alone.
    gravity: int = 0  # This is how badly off they are afterwards, on this topic.
    was: int = 0  # This is how badly off they were before.
    day: int = 0  # This is given where the event's place in the log may not show its day.

    @property
    def is_for_the_worse(self) -> bool:
        return self.gravity > self.was

    @property
    def again(self) -> "Happening":
        doing, comma, rest = self.one.partition(",")
        return self._replace(one=f"{doing} again{comma}{rest}")

    @property
    def several(self) -> str:
        """The same words with a plural verb, to follow several names."""
        return said_of_several(self.one)


class News(NamedTuple):
    """A whole sentence, about nobody in particular."""

    text: str
    tone: Tone = "plain"
    about: str = ""  # This names the food that has run out.
    kind: Literal["", "ran out", "weather"] = ""


class Tallied(NamedTuple):
    """Something that is added up over a chapter or a fight."""

    what: Literal[
        "work", "rest", "food", "found", "spoiled", "gained", "lost", "ambient", "harm",
        "fighter", "extra", "round", "damage", "fallen", "fight ends",
    ]  # fmt: skip
    name: str = ""
    amount: int = 1


Fact = Happening | News | Tallied
