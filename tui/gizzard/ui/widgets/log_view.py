"""The running log."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.message import Message

from gizzard.present.line import Line
from gizzard.present.log.folding import folded
from gizzard.present.log.kept_lines import LogCache
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.styles import DIM, FAINT, TONES, clickable, hanging, text
from gizzard.wording.grammar import counted

MOST_LINES = 5_000  # An entry with more lines than this would take seconds to set out.
_ROWS_AT_A_TIME = 60
# To find one character's lines, at most this many entries are read for each row that is wanted.
# The players' log has no such limit, as it would go blank after a long run of secret entries.
_FURTHEST_BACK = 4


class LogWindow(NamedTuple):
    """Which of the log to show."""

    log: LogCache
    upto: int
    only: str = ""  # If this is a character's id, only their lines are shown.
    numbered: bool = True
    footnote: Sequence[Line] = ()
    covered: int = 0  # A prompt lies over this many rows at the foot.


class _SetOut(NamedTuple):
    """An entry's rows, which can be used again while its lines and their setting are the same."""

    lines: list[Line]
    setting: object
    rows: list[Content]

    @property
    def folds(self) -> bool:
        return bool(self.rows) and self.rows[-1].plain.lstrip().startswith(("▸", "▴"))


@lru_cache(maxsize=2048)
def _rows(words: str, tone: str, loud: bool, gutter: str, width: int) -> list[Content]:
    head = text((gutter, FAINT), (" ! " if loud else "   ", TONES[tone] if loud else ""))
    return hanging(head, text((words, TONES[tone])), width)


def rows_of(lines: Sequence[Line], width: int, number: str = "") -> list[Content]:
    if len(lines) > MOST_LINES:
        more = f"… and {counted(len(lines) - MOST_LINES, 'more line')}, which 'gizzard log' prints"
        lines = [*lines[:MOST_LINES], Line(more, "quiet")]
    blank = " " * len(number)
    return [
        row
        for at, line in enumerate(lines)
        for row in _rows(line.text, line.tone, line.loud, blank if at else number, width)
    ]


class LogView(LineView):
    """Holds the newest rows, and takes in older ones as it is scrolled back to them."""

    def __init__(self) -> None:
        super().__init__()
        self.unfolded: set[int] = set()
        self.latest_fold = 0
        self._wanted = _ROWS_AT_A_TIME
        self._room = Size(80, 24)
        self._kept: dict[int, _SetOut] = {}
        self._showing: object = None
        self._has_older = False

    def toggle(self, position: int) -> None:
        self.unfolded ^= {position}

    def unseen(self, lines: list[Line]) -> list[Line]:
        """The newest entry's lines that matter most, if any of them would be out of view."""
        short = folded(lines)
        shown = lines if short is None else [*short, Line("")]
        urgent = [at for at, line in enumerate(shown) if line.loud or line.must_be_seen]
        from_the_first = shown[urgent[0] :] if urgent else []
        fits = len(rows_of(from_the_first, self._room.width - 1, "   ")) <= self._room.height
        return [] if fits else [shown[at] for at in urgent]

    def show_window(self, window: LogWindow, room: Size) -> None:
        newest = window.log[window.upto] if window.upto else None
        showing = (window, id(newest), room, frozenset(self.unfolded))
        from_end = len(self.lines) - self.scroll_offset.y
        going_back = self._has_older and not self.scroll_offset.y and showing == self._showing
        if showing == self._showing and not going_back:
            return
        self._wanted = len(self.lines) + 2 * _ROWS_AT_A_TIME if going_back else _ROWS_AT_A_TIME
        self._showing, self._room = showing, room
        rows = self._gather(
            window, room.width - 1, max(self._wanted, room.height + _ROWS_AT_A_TIME // 4)
        )
        rows += [Content()] * min(window.covered, room.height - 1)
        self.show(rows)
        self.jump_to(max(0, len(rows) - (from_end if going_back else room.height)))

    def _gather(self, window: LogWindow, width: int, wanted: int) -> list[Content]:
        digits = max(3, len(str(window.upto))) if window.numbered else 0
        blocks = [rows_of(window.footnote, width, " " * digits)]
        count, kept, self.latest_fold = len(blocks[0]), {}, 0
        oldest = max(0, window.upto - _FURTHEST_BACK * wanted) if window.only else 0
        for position in range(window.upto, oldest, -1):
            lines = window.log[position]
            number = f"{window.log.timeline.number_at(position):>{digits}}" if digits else ""
            setting = (window.only, number, width, position in self.unfolded)
            entry = self._kept.get(position)
            if entry is None or entry.setting != setting or entry.lines is not lines:
                rows = self._entry(position, lines, window.only, number, width)
                entry = _SetOut(lines, setting, rows)
            kept[position] = entry
            blocks.append(entry.rows)
            if not self.latest_fold and entry.folds:
                self.latest_fold = position
            count += len(entry.rows)
            if count > wanted and position not in self.unfolded:
                break
        self._kept, self._has_older = kept, count > wanted
        rows = [row for block in reversed(blocks) for row in block]
        # A steady length spares Textual a new layout at every key.
        return rows if self.unfolded & kept.keys() else rows[-wanted:]

    def _entry(
        self, position: int, lines: list[Line], only: str, number: str, width: int
    ) -> list[Content]:
        if only:
            return rows_of([line for line in lines if line.who == only], width, number)
        short = folded(lines)
        if short is None:
            return rows_of(lines, width, number)
        opened = position in self.unfolded
        label = "▴ fold" if opened else f"▸ all {counted(len(lines), 'line')}"
        handle = clickable(text((label, DIM)), "unfold", position).pad_left(len(number) + 3)
        return [*rows_of(lines if opened else short, width, number), handle]

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self._has_older and not round(new_value):
            self.post_message(self.WantsOlder())

    class WantsOlder(Message):
        pass
