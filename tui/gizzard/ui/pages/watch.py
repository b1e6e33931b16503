"""The players' view: the campaign live, without its secrets. It never writes."""

from functools import partial

from gizzard.campaign.campaign import Campaign
from gizzard.present.players import Audience
from gizzard.refusal import Refusal
from gizzard.ui.pages.page import Page
from gizzard.ui.session import Session
from gizzard.ui.text import Row
from gizzard.ui.views.log import Log, Story
from gizzard.ui.views.panel import Badges
from gizzard.ui.views.roster import Roster
from gizzard.ui.views.stage import Stage, header


class Watch(Page):
    name = "watch"

    def __init__(self, session: Session, campaign: Campaign) -> None:
        super().__init__(session)
        self._roster, self._stage = Roster(), Stage()
        self._waiting = False
        self._adopt(campaign)

    @property
    def pause(self) -> float:
        return 2.0 if self._waiting else 0.1

    def _adopt(self, campaign: Campaign) -> None:
        self._campaign, self._audience = campaign, Audience(campaign.timeline)
        self._retell()

    def _retell(self) -> None:
        """From scratch, since hiding someone changes what may be said of the past."""
        timeline = self._campaign.timeline
        self._log = Log(Story(timeline, self._audience.narrated), numbered=False)
        lines = self._log.story[len(timeline)] if timeline.entries else []
        self._roster.follow = next((line.who for line in reversed(lines) if line.who), "")

    def poll(self) -> bool:
        was_waiting, self._waiting = self._waiting, False
        try:
            if not self._campaign.catch_up():
                return was_waiting
            self._retell()
        except Refusal:
            try:
                self._adopt(Campaign(self._campaign.path))
            except Refusal:
                # The reason stays off this screen, as it could quote a secret from the file.
                self._waiting = True
        return not (was_waiting and self._waiting)

    def draw(self, width: int, height: int) -> list[Row]:
        state = self._audience.view(self._campaign.state)
        badge = (" Players ", "bold ground on:accent")
        if self._waiting:
            badge = (" Cannot read the save; waiting ", "bold ground on:alarm")
        top = header(state, [badge], width)
        log = partial(self._log.draw, len(self._campaign.timeline))

        def panels(width: int, height: int) -> list[Row]:
            return self._roster.draw(state, width, height, lambda _: Badges())

        size = (width, height - len(top))
        return top + self._stage.draw(state, panels, log, size, self.session.covered)

    def do_up(self) -> None:
        self._roster.scroll(-1)

    def do_down(self) -> None:
        self._roster.scroll(1)
