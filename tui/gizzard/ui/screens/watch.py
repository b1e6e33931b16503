"""The players' view: the campaign live, without its secrets. It never writes."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from gizzard.campaign.campaign import Campaign
from gizzard.campaign.following import Following
from gizzard.present.log.kept_lines import LogCache
from gizzard.present.panels.overview import in_turn_order
from gizzard.present.players.audience import Audience
from gizzard.rules.state import State
from gizzard.ui import keys
from gizzard.ui.screens.campaign_screen import CampaignScreen
from gizzard.ui.widgets.log_view import LogWindow
from gizzard.ui.widgets.panel_grid import RosterView
from gizzard.ui.widgets.styles import BAD, badge

_POLL_SECONDS = 0.1


class WatchScreen(CampaignScreen):
    KEYS = "watch"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, campaign: Campaign, seat: str = "") -> None:
        super().__init__()
        self._following, self._seat = Following(campaign), seat
        self._before: State | None = None  # This is what was shown before the last change.
        self._shown: State | None = None
        self._adopt(campaign)

    def compose_body(self) -> ComposeResult:
        self.set_interval(_POLL_SECONDS, self.poll)
        yield from (self.heading, self.view)

    def _adopt(self, campaign: Campaign) -> None:
        self._campaign, self._audience = campaign, Audience(campaign.timeline)
        self._retell()

    def _retell(self) -> None:
        """Words the whole log again, since hiding someone changes what may be said of the past."""
        timeline = self._campaign.timeline
        self._log = LogCache(timeline, partial(self._audience.narrated, seat=self._seat))
        lines = self._log[len(timeline)] if timeline.entries else []
        self._follow = next((line.who for line in reversed(lines) if line.who), "")

    def poll(self) -> None:
        if self._following.poll():
            if self._following.campaign is self._campaign:
                self._retell()
            else:
                self._adopt(self._following.campaign)
            self.host.inputs.ask_redraw()

    async def draw_body(self) -> None:
        state = self._audience.view(self._campaign.state, self._seat)
        if state != self._shown:  # A secret entry must not wipe the marks of the last change.
            self._before, self._shown = self._shown, state
        own = state.characters.get(self._seat)
        whose = badge(f"{own.name}'s player" if own else "Players")
        self.draw_campaign(
            RosterView(
                state,
                in_turn_order(state),
                follow=self._follow,
                selected=own.id if own else "",
                before=self._before,
            ),
            LogWindow(self._log, len(self._campaign.timeline), numbered=False),
            badge("Waiting until the save can be read", BAD) if self._following.waiting else whose,
        )
        self._follow = ""

    def action_up(self) -> None:
        self.view.roster.scroll_by(-3)

    def action_down(self) -> None:
        self.view.roster.scroll_by(3)
