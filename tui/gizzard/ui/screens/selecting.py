"""The board's keys that choose whom the others act on."""

from gizzard.rules.state import State
from gizzard.ui.flows.targeting import Targeting
from gizzard.ui.screens.campaign_screen import CampaignScreen

_PAGE = 5  # Not what is in view, which a burst of keys may not have drawn yet.


class SelectingScreen(CampaignScreen):
    selection: Targeting
    _follow: str  # Who must be in view at the next drawing.

    @property
    def state(self) -> State:
        raise NotImplementedError

    def on_resize(self) -> None:
        self._follow = self._follow or self.selection.cursor

    def _move(self, by: int) -> None:
        self.selection.move(self.state, by)
        self._follow = self.selection.cursor

    def action_up(self) -> None:
        self._move(-1)

    def action_down(self) -> None:
        self._move(1)

    def action_page_up(self) -> None:
        self._move(-_PAGE)

    def action_page_down(self) -> None:
        self._move(_PAGE)

    def action_first(self) -> None:
        self._move(-len(self.state.characters))

    def action_last(self) -> None:
        self._move(len(self.state.characters))

    def action_select(self, who: str) -> None:
        if who == self.selection.cursor and not self.selection.party:
            self.selection.toggle_mark()
        self.selection.select(who)
        self._follow = who

    def action_mark(self) -> None:
        self.selection.tidy(self.state)
        self.selection.toggle_mark()

    def action_party(self) -> None:
        self.selection.party = not self.selection.party

    def action_sort(self) -> None:
        self.selection.by_need = not self.selection.by_need
        self._follow = next(iter(self.selection.order(self.state)), "")
