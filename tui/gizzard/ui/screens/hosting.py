"""The board's part in serving the players' pages."""

from typing import TYPE_CHECKING

from textual.content import Content
from textual.message import Message

from gizzard.campaign.open_campaign import OpenCampaign
from gizzard.ui.screens.selecting import SelectingScreen
from gizzard.ui.widgets.styles import NOTE, badge, clickable

if TYPE_CHECKING:
    from gizzard.web.news import News
    from gizzard.web.sharing import Sharing


class Heard(Message):
    def __init__(self, sharing: "Sharing", news: "News") -> None:
        super().__init__()
        self.sharing, self.news = sharing, news


class HostingScreen(SelectingScreen):
    game: OpenCampaign
    sharing: "Sharing | None" = None

    def poll(self) -> None:
        """Takes in what others have written."""
        raise NotImplementedError

    def start_sharing(self, host: str = "") -> None:
        from gizzard.web.sharing import Sharing

        self.stop_sharing()
        self.sharing = Sharing(
            self.game.campaign, host, lambda *news: self.post_message(Heard(*news))
        )

    def stop_sharing(self) -> None:
        if sharing := self.sharing:
            self.sharing = None
            sharing.stop()

    def on_unmount(self) -> None:
        self.stop_sharing()

    def on_heard(self, heard: Heard) -> None:
        if heard.sharing is not self.sharing:
            return
        heard.sharing.take(heard.news)
        for notice in heard.news.notices:
            self.say(notice, alarm=True)
        if heard.news.failed:
            self.stop_sharing()
            self.say(f"The players' pages are off. {heard.news.failed} Play goes on.", alarm=True)
        self.poll()
        self.host.inputs.ask_redraw()

    def sharing_badge(self) -> Content:
        if self.sharing is None:
            return Content()
        pages = sum(self.sharing.connected.values())
        return clickable(
            badge(f"Sharing: {pages}" + ", read-only" * self.sharing.links.read_only, NOTE), "share"
        )

    async def action_share(self, host: str = "") -> None:
        from gizzard.ui.screens.share import ShareScreen

        if host or self.sharing is None:
            self.start_sharing(host)
        await self.app.push_screen(ShareScreen(self))
