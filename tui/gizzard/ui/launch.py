"""The page that each call of the program opens on."""

from pathlib import Path

from gizzard.campaign.campaign import Campaign
from gizzard.ui.pages.board import Board
from gizzard.ui.pages.page import Page
from gizzard.ui.session import Session

DEMO = Path(__file__).parent.parent / "demo.toml"


def demo(session: Session) -> Board:
    from tempfile import TemporaryDirectory

    folder = session.cleanup.enter_context(TemporaryDirectory(prefix="gizzard-"))
    copy = Path(folder, "demo.toml")
    copy.write_bytes(DEMO.read_bytes())
    return Board(session, Campaign(copy), scratch=True)


def first_page(session: Session, page: str, campaign: Campaign | None) -> Page:
    if page == "demo":
        return demo(session)
    if campaign is None:
        from gizzard.ui.pages.start import Start

        return Start(session, demo)
    if page == "replay":
        from gizzard.ui.pages.replay import Replay

        return Replay(session, campaign)
    if page == "watch":
        from gizzard.ui.pages.watch import Watch

        return Watch(session, campaign)
    return Board(session, campaign)
