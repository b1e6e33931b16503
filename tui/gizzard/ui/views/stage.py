"""The header, panels and log, as the board, the replay and the players' view all set them out."""

from collections.abc import Callable

from gizzard.present import describe
from gizzard.rules.fight import active
from gizzard.rules.heat import system_of
from gizzard.rules.heat.system import BANDS
from gizzard.rules.state import State
from gizzard.ui.palette import chip
from gizzard.ui.text import Row, beside, flow, indent, rule, spread, tall, under, width_of

Draw = Callable[[int, int], list[Row]]

_SIDE_BY_SIDE = 120
_LEAST_LOG_ROWS = 2
_MOST_PLACES = 4


def title_bar(left: Row, right: Row, width: int) -> Row:
    return under("on:bar", spread(left, [*right, (" ", "")], width))


def header(state: State, badge: Row, width: int, name: str = "") -> list[Row]:
    """The name and the chapter go in only where there is room."""
    places: list[Row] = [
        [(f" {label}{describe.ambient_name(level)} ", chip(BANDS[level]))]
        for label, level in describe.occupied(state).items()
    ]
    if len(places) > _MOST_PLACES:
        places[_MOST_PLACES:] = [[(f"+{len(places) - _MOST_PLACES} more", "dim")]]
    items = [[(describe.clock(state), "bold")], *places, [(system_of(state).title, "")]]
    if state.fight:
        turn = active(state)
        items.append([(f"Round {turn[1]}" if turn else "Fight", "bold warn")])
    rows = flow(items, width - width_of(badge) - 2, ("  ", ""))
    left, right = [*badge, (" ", ""), *rows[0]], ""
    for aside in (name, describe.chapter(state) if state.chapter else ""):
        if aside and width_of([*left, (right + aside, "")]) + 4 <= width:
            right += f"  {aside}"
    more = [title_bar(row, [], width) for row in indent(rows[1:], width_of(badge) + 1)]
    return [title_bar(left, [(right, "dim")], width), *more]


def _larder(state: State) -> list[Row]:
    return [
        [(food, ""), (f" ×{stock.portions}", "bold" if stock.portions else "bold alarm")]
        for food, stock in state.larder.items()
    ]


class Stage:
    def __init__(self) -> None:
        self._log_corner = (0, 0)

    @staticmethod
    def side_by_side(width: int) -> bool:
        return width >= _SIDE_BY_SIDE

    def in_log(self, x: int, y: int) -> bool:
        return x >= self._log_corner[0] and y >= self._log_corner[1]

    def draw(
        self, state: State, panels: Draw, log: Draw, size: tuple[int, int], covered: int
    ) -> list[Row]:
        """The log gives way to whatever covers the foot of the page, so the panels never jump."""
        width, height = size
        if self.side_by_side(width):
            side = max(44, width * 3 // 8)
            self._log_corner = (width - side, 0)
            stocks = indent(flow(_larder(state), side - 2))[: height // 4]
            top = [*([rule("Larder", side), *stocks] if stocks else []), rule("Log", side)]
            right = tall(top + log(side, height - len(top) - covered), height)
            return beside([panels(width - side - 1, height), right], [width - side - 1, side])
        rows = panels(width, height - 1 - _LEAST_LOG_ROWS)
        self._log_corner = (0, len(rows))
        first, *more = flow(_larder(state), width - 22) or [[]]
        stock = [(" Larder ", "dim"), *first, (" …" * bool(more) + " ", "dim"), ("─", "line")]
        divider = rule("Log", width, stock if first else [])
        return [*rows, divider, *log(width, height - len(rows) - 1 - covered)]


def tabs(names: list[str], current: str) -> Row:
    return [
        (f"[{name}]", "bold ground on:accent") if name == current else (f" {name} ", "")
        for name in names
    ]
