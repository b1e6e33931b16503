from collections.abc import Sequence
from typing import TYPE_CHECKING

from gizzard.ui.actions import Action
from gizzard.ui.prompts import Flow
from gizzard.ui.text import Row

if TYPE_CHECKING:
    from gizzard.ui.session import Session


class Page:
    name: str  # Its table in `actions`.

    def __init__(self, session: "Session") -> None:
        self.session = session

    @property
    def pause(self) -> float:
        """Seconds between looks at the file, when there is nothing else to do."""
        return 0.5

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def perform(self, action: str) -> Flow[None] | None:
        flow: Flow[None] | None = getattr(self, f"do_{action}")()
        return flow

    def target(self) -> str:
        return ""

    def offered(self) -> Sequence[Action]:
        """The actions that apply just now, for the footer."""
        return self.session.actions[self.name]

    def unbound(self, key: str) -> None:
        """A key that no action has."""

    def click(self, x: int, y: int) -> Flow[None] | None:
        return None

    def scroll(self, x: int, y: int, by: int) -> None:
        self.perform("down" if by > 0 else "up")

    def poll(self) -> bool:
        """Looks at the outside world, even while covered. True if the screen should change."""
        return False

    def work(self) -> tuple[bool, bool]:
        """A little idle work. Whether the screen should change, and whether there is more."""
        return False, False

    def do_close(self) -> None:
        self.session.close()

    def do_quit(self) -> Flow[None] | None:
        self.session.quit()
        return None

    def do_help(self) -> None:
        from gizzard.ui.pages.help import Help

        self.session.open(Help(self.session, self.name))
