"""The running log."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from gizzard.campaign.timeline import Timeline
from gizzard.present.log_lines import Line, narrated
from gizzard.store.records import Entry
from gizzard.ui.text import Row, wrap
from gizzard.wording.grammar import counted

TONES = {
    "plain": "",
    "quiet": "dim",
    "good": "good",
    "warn": "bold warn",
    "alarm": "bold alarm on:alarm_ground",
    "heading": "bold accent",
    "note": "italic note",
}
_BATCH = 8
_KEPT_ENTRIES = 2_000
_FURTHEST_BACK = 400  # Entries looked at to fill one screen, when most have nothing to show.

Teller = Callable[[int, int], Iterator[tuple[Entry, list[Line]]]]


class Story:
    """Each entry's lines, kept until the past changes."""

    def __init__(self, timeline: Timeline, teller: Teller | None = None) -> None:
        self.timeline = timeline
        self._teller = teller or partial(narrated, timeline)
        self._lines: dict[int, list[Line]] = {}
        self._rewrites = len(timeline.rewrites)

    def __getitem__(self, number: int) -> list[Line]:
        if fresh := self.timeline.rewrites[self._rewrites :]:
            self._rewrites += len(fresh)
            self._lines = {n: lines for n, lines in self._lines.items() if n < min(fresh)}
        if number not in self._lines:
            if len(self._lines) > _KEPT_ENTRIES:
                self._lines.clear()
            first = number
            while first > max(1, number - _BATCH) and first - 1 not in self._lines:
                first -= 1
            self._lines |= {
                at: lines for at, (_, lines) in enumerate(self._teller(first, number), first)
            }
        return self._lines[number]


@lru_cache(maxsize=1024)
def _rows(text: str, tone: str, loud: bool, gutter: str, width: int) -> list[Row]:
    first, *more = wrap(text, TONES[tone], width - len(gutter) - 3)
    flag = ("! ", TONES[tone]) if loud else ("  ", "")
    margin = (" " * (len(gutter) + 3), "")
    return [[(gutter + " ", "line"), flag, *first], *([margin, *row] for row in more)]


def line_rows(line: Line, gutter: str, width: int) -> list[Row]:
    return _rows(line.text, line.tone, line.loud, gutter, width)


def pick_lines(
    lines: Sequence[Line], room: int, cost: Callable[[Line], int], where: str = ""
) -> list[Line]:
    """As many as fit, in order. What must be said aloud is the last to be left out."""
    if len(lines) <= room and sum(map(cost, lines)) <= room:
        return list(lines)
    urgency = {"alarm": 0, "warn": 1, "heading": 2}
    ranked = sorted(range(len(lines)), key=lambda at: (urgency.get(lines[at].tone, 3), -at))
    kept: list[int] = []
    room -= 1
    for at in ranked:
        if (room := room - cost(lines[at])) < 0 and kept:
            break
        kept.append(at)
    left_out = Line(f"… and {counted(len(lines) - len(kept), 'more line')}{where}", "quiet")
    return [*(lines[at] for at in sorted(kept)), *([left_out] if len(kept) < len(lines) else [])]


class Log:
    def __init__(self, story: Story, numbered: bool = True) -> None:
        self.story = story
        self.back = 0  # Rows scrolled up.
        self.only = ""  # Whose lines to show; everyone's if empty.
        self.footnote: Sequence[Line] = ()
        self.where_else = ""  # Said of lines that there is no room for.
        self._size = (80, 24)
        self._numbered = numbered

    def has_room_for(self, lines: Sequence[Line]) -> bool:
        width, height = self._size
        return sum(len(line_rows(line, "   ", width)) for line in lines[:height]) < height

    def draw(self, upto: int, width: int, height: int) -> list[Row]:
        self._size = (width, height)
        if height <= 0:
            return []
        digits = max(3, len(str(upto))) if self._numbered else 0
        blank, wanted = " " * digits, height + self.back

        def cost(line: Line) -> int:
            return len(line_rows(line, blank, width))

        footnote = pick_lines(self.footnote, height, cost)
        rows = [row for line in footnote for row in line_rows(line, blank, width)]
        rows = rows[:height][::-1]
        for number in range(upto, max(0, upto - _FURTHEST_BACK - self.back), -1):
            if len(rows) >= wanted:
                break
            lines = self.story[number]
            lines = [line for line in lines if line.who == self.only] if self.only else lines
            if not rows and not self.back:
                lines = pick_lines(lines, height, cost, self.where_else)
            for at in reversed(range(len(lines))[-wanted:]):
                shown = self.story.timeline.number_at(number)
                gutter = f"{shown:>{digits}}" if self._numbered and not at else blank
                rows += reversed(line_rows(lines[at], gutter, width))
        self.back = max(0, min(self.back, len(rows) - height))
        if self.back:
            rows[self.back] = [(f"{blank}   ↓ scrolled back; newer lines are below", "bold accent")]
        return rows[self.back : self.back + height][::-1]
