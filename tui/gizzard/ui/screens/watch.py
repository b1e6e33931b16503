"""The players' view: the campaign live, without its secrets. It never writes."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from gizzard.campaign.campaign import Campaign
from gizzard.present.log_cache import LogCache
from gizzard.present.players import Audience
from gizzard.refusal import Refusal
from gizzard.ui import keys
from gizzard.ui.flows.targeting import Targeting
from gizzard.ui.screens.campaign_screen import CampaignScreen
from gizzard.ui.widgets.log_view import LogWindow
from gizzard.ui.widgets.roster import RosterView
from gizzard.ui.widgets.styles import BAD, badge

_POLL_SECONDS, _RETRY_SECONDS = 0.1, 2


class WatchScreen(CampaignScreen):
    KEYS = "watch"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._retry_at = 0.0  # 0 while the save can be read.
        self._adopt(campaign)

    def compose_body(self) -> ComposeResult:
        self.set_interval(_POLL_SECONDS, self.poll)
        yield from (self.heading, self.view, self.status)

    def _adopt(self, campaign: Campaign) -> None:
        self._campaign, self._audience = campaign, Audience(campaign.timeline)
        self._retell()

    def _retell(self) -> None:
        """From scratch, since hiding someone changes what may be said of the past."""
        timeline = self._campaign.timeline
        self._log = LogCache(timeline, self._audience.narrated)
        lines = self._log[len(timeline)] if timeline.entries else []
        self._follow = next((line.who for line in reversed(lines) if line.who), "")

    def poll(self) -> None:
        if time.monotonic() < self._retry_at:
            return
        was_waiting, self._retry_at = self._retry_at, 0
        try:
            if self._campaign.catch_up():
                self._retell()
            elif not was_waiting:
                return
        except Refusal:
            try:
                self._adopt(Campaign(self._campaign.path))
            except Refusal:
                # The reason stays off this screen, as it could quote a secret from the file.
                self._retry_at = time.monotonic() + _RETRY_SECONDS
        self.host.inputs.ask_redraw()

    async def draw_body(self) -> None:
        state = self._audience.view(self._campaign.state)
        await self.draw_campaign(
            RosterView(state, Targeting().order(state), follow=self._follow),
            LogWindow(self._log, len(self._campaign.timeline), numbered=False),
            badge("Cannot read the save; waiting", BAD) if self._retry_at else badge("Players"),
            Content(),
        )
        self._follow = ""

    def action_up(self) -> None:
        self.view.roster.scroll_by(-3)

    def action_down(self) -> None:
        self.view.roster.scroll_by(3)
