"""Lays the panels out, scrolls them, and knows which one is under the mouse."""

from collections.abc import Callable
from math import ceil

from rich.cells import cell_len

from gizzard.rules.fight import active
from gizzard.rules.state import Character, State
from gizzard.ui.text import Row, beside, spread
from gizzard.ui.views.panel import Badges, Panel

_CARD_WIDTH, _SLAB_WIDTH = 48, 76
_CARD_ROWS, _MOST_CARD_ROWS = 7, 11


class Roster:
    def __init__(self) -> None:
        self.columns = 1
        self.follow = ""  # Who must be in view at the next drawing.
        self.shown: list[str] = []
        self._top = 0  # The first character in view.
        self._spots: list[tuple[range, range, str]] = []

    def scroll(self, by: int) -> None:
        self._top = max(0, self._top + by * self.columns)

    def at(self, x: int, y: int) -> str | None:
        return next((who for across, down, who in self._spots if x in across and y in down), None)

    def draw(
        self, state: State, width: int, height: int, badges: Callable[[Character], Badges]
    ) -> list[Row]:
        party = list(state.characters.values())
        self.columns, card_rows = _grid(len(party), width, height)
        each = (width + 1) // self.columns - 1
        widths = (cell_len(character.name) for character in party)
        names = max((name for name in widths if name <= each // 3), default=0)
        turn = active(state)
        order = {who: at for at, who in enumerate(state.fight.order if state.fight else (), 1)}
        drawn: dict[int, list[Row]] = {}

        def panel(at: int) -> list[Row]:
            who = party[at]
            now = bool(turn and turn[0] is who)
            view = Panel(state, who, badges(who)._replace(turn=order.get(who.id, 0), active=now))
            if card_rows:
                return view.card(each, card_rows)
            return view.slab(each, names, at // self.columns % 2 == 0)

        def shelf(index: int) -> list[Row]:
            if index not in drawn:
                here = range(index * self.columns, min(len(party), (index + 1) * self.columns))
                drawn[index] = beside([panel(at) for at in here], [each] * self.columns)
            return drawn[index]

        def first_showing(last: int, room: int) -> int:
            room -= len(shelf(last))
            while last and (room := room - len(shelf(last - 1))) >= 0:
                last -= 1
            return last

        shelves = ceil(len(party) / self.columns)
        top = self._top // self.columns
        scrolls = bool(party) and first_showing(shelves - 1, height) > 0
        room = height - scrolls
        if self.follow in state.characters:
            wanted = list(state.characters).index(self.follow) // self.columns
            top = max(min(top, wanted), first_showing(wanted, room))
        top = min(top, first_showing(shelves - 1, room)) if scrolls else 0
        self._top, self.follow, self._spots = top * self.columns, "", []
        rows: list[Row] = []
        for index in range(top, shelves):
            if rows and len(rows) + len(shelf(index)) > room:
                break
            down = range(len(rows), len(rows) + len(shelf(index)))
            for column, who in enumerate(party[index * self.columns :][: self.columns]):
                self._spots.append(
                    (range(column * (each + 1), (column + 1) * (each + 1)), down, who.id)
                )
            rows += shelf(index)
        self.shown = [who for _, _, who in self._spots]
        if not scrolls:
            return rows[:height]
        below = len(party) - self._top - len(self.shown)
        more = [
            (f"↑ {self._top} more  " * bool(self._top) + f"↓ {below} more " * bool(below), "dim")
        ]
        return [*rows[:room], *([] for _ in range(room - len(rows))), spread([], more, width)]


def _grid(count: int, width: int, height: int) -> tuple[int, int]:
    """Columns, and the height of a card: 0 where cards would not all fit, and slabs serve."""
    for columns in range(1, width // _CARD_WIDTH + 1):
        rows = height // max(1, ceil(count / columns))
        if rows >= _CARD_ROWS:
            return columns, min(rows, _MOST_CARD_ROWS, max(_CARD_ROWS, height // 4))
    return max(1, width // _SLAB_WIDTH), 0
