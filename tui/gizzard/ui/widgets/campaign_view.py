"""The roster, a card and the log, as the board, the replay and the players' view set them out."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size

from gizzard.rules.state import State
from gizzard.ui.widgets import bars, panel_card
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.log_view import LogView, LogWindow
from gizzard.ui.widgets.panel_grid import Roster, RosterView
from gizzard.ui.widgets.styles import DIM, WARN, clickable, packed, rule, text

_SIDE_BY_SIDE = 110  # From this width the card goes beside the log, and not above it.
_CARD_WIDTH, _GAP = 41, 2
_LEAST_LOG_LINES = 4  # Each of these three counts includes a title.
_MOST_CARD_LINES = 5
_LINES_UNDER_A_SCROLLING_ROSTER = 9

_GMS_LOG = text(("Log (", DIM), ("!", f"bold {WARN}"), (" marks important lines)", DIM))


class _Part(Container):
    BLANK = True  # Its children cover it.


class CampaignView(Container):
    BLANK = True

    def __init__(self) -> None:
        super().__init__()
        self.roster, self.log_view = Roster(), LogView()
        self._beside_log, self._above_log = LineView(id="card"), LineView()

    def compose(self) -> ComposeResult:
        yield self.roster
        yield _Part(self._beside_log, _Part(self._above_log, self.log_view), id="under-roster")

    def show(self, view: RosterView, window: LogWindow, room: Size) -> None:
        """It is told its room, so that the first paint need not wait for a layout."""
        width, height = room
        taken = self.roster.show_roster(
            view, width, height - _LEAST_LOG_LINES, height - _LINES_UNDER_A_SCROLLING_ROSTER
        )
        self.roster.styles.height = taken
        height -= taken
        beside = _side_column(view, height) if width >= _SIDE_BY_SIDE else []
        title = _GMS_LOG if window.numbered else text(("Log", DIM))
        if beside:
            width -= _CARD_WIDTH + _GAP
            above = [rule(title, Content(), width)]
        else:
            card_lines = 0 if self.roster.detailed else min(height // 3, _MOST_CARD_LINES)
            above = [*_small_card(view, width, card_lines), _log_title(title, view.state, width)]
        self._beside_log.styles.width = room.width - width
        self._beside_log.show(beside)
        self._above_log.styles.height = len(above)
        self._above_log.show(above)
        self.log_view.show_window(window, Size(width, max(1, height - len(above))))


def _side_column(view: RosterView, height: int) -> list[Content]:
    state, character = view.state, view.state.characters.get(view.selected)
    if character is None:
        return []
    lines = [panel_card.card_title(character, _CARD_WIDTH)]
    lines += panel_card.as_column(state, character, view.extras(character.id), _CARD_WIDTH)
    for title, foods in bars.stores(state, _CARD_WIDTH - 1).items():
        if len(lines) + 3 > height:
            break
        lines += [Content(), rule(text((title, DIM)), Content(), _CARD_WIDTH)]
        lines += [clickable(food, "stock").pad_left(1) for food in foods]
    return _cut_to(lines, height)


def _small_card(view: RosterView, width: int, room: int) -> list[Content]:
    """It is as tall for one character as for another, so that the log stays still."""
    character, height = view.state.characters.get(view.selected), room - 1
    if character is None or height < 1:
        return []
    extras = view.extras(character.id)
    lines = _cut_to(panel_card.as_lines(view.state, character, extras, width - 4, height), height)
    lines += [Content()] * (height - len(lines))
    return [panel_card.card_title(character, width), *(line.pad_left(2) for line in lines)]


def _cut_to(lines: list[Content], height: int) -> list[Content]:
    if len(lines) <= height or height < 1:
        return lines
    return [*lines[: height - 1], text(lines[height - 1], (" …", DIM))]


def _log_title(title: Content, state: State, width: int) -> Content:
    """The larder has no room of its own here, so it shares this line."""
    if not state.larder:
        return rule(title, Content(), width)
    foods = bars.larder(state) or [text("empty")]
    first = _cut_to(packed(foods, width - len(f"─ {title.plain} ── Larder:  … ")), 1)[0]
    return rule(title, clickable(text((" Larder: ", DIM), first, " "), "stock"), width)
