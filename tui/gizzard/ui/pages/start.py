"""Recent campaigns, a new one, or the demo."""

import os
from collections.abc import Callable
from pathlib import Path

from gizzard import __version__, home
from gizzard.campaign.campaign import Campaign
from gizzard.refusal import Refusal
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.heat.system import BANDS
from gizzard.store.folders import campaign_folders, goes_with_python, path_to_open
from gizzard.store.paths import need_folder
from gizzard.ui.pages.board import Board
from gizzard.ui.pages.page import Page
from gizzard.ui.prompts import Ask, Flow, Option, Pick, insist
from gizzard.ui.session import Session
from gizzard.ui.text import Row, fit, indent, under, window
from gizzard.wording.grammar import listed

_OFFERS = {"new": "New campaign", "demo": "Demo: three nights in, with a fight under way"}


class Start(Page):
    name = "start"

    def __init__(self, session: Session, demo: Callable[[Session], Board]) -> None:
        super().__init__(session)
        self._demo = demo
        campaigns = home.campaigns()
        self._choices: list[Path | str] = [*campaigns, *_OFFERS]
        self._at = self._top = 0
        self._shown = range(0)
        if at_risk := [each.stem for each in campaigns if goes_with_python(each)]:
            session.say(
                f"Uninstalling this Python would delete {listed(at_risk)}. To keep a campaign in "
                f"{home.campaign_folder()}, open it and type :saveas and a name.",
                alarm=True,
            )

    def draw(self, width: int, height: int) -> list[Row]:
        title: list[Row] = [
            [],
            [("G I Z Z A R D", "bold accent"), (f"   {__version__}", "dim")],
            [("━━━━━━", f"{band}_edge") for band in BANDS],
            [("Hunger and reptile body heat, quicker than paper.", "dim")],
            [],
        ]
        self._top = len(title)
        self._shown = window(self._at, len(self._choices), height - len(title))
        return indent(title + [self._row(at, min(100, width - 6)) for at in self._shown], 3)

    def _row(self, at: int, width: int) -> Row:
        choice = self._choices[at]
        if isinstance(choice, Path):
            key, label, aside = str(at + 1) if at < 9 else "", choice.stem, f"  {choice.parent}"
        else:
            key, label, aside = self.session.key_for(choice, self.name), _OFFERS[choice], ""
        cursor = "▶" if at == self._at else " "
        row = [(f"{cursor} {key:<2} ", "bold accent"), (label, "bold"), (aside, "dim")]
        return under("on:bar" if at == self._at else "", fit(row, width))

    def _enter(self, board: Board) -> None:
        self.session.pages[:] = [board]

    def do_choose(self) -> Flow[None] | None:
        choice = self._choices[self._at]
        if isinstance(choice, str):
            return self.perform(choice)
        self._enter(Board(self.session, Campaign(choice)))
        return None

    def do_demo(self) -> None:
        self._enter(self._demo(self.session))

    def do_browse(self) -> Flow[None]:
        path = path_to_open((yield Ask("Open:", "A campaign's name, or the path of its file")))
        self._enter(Board(self.session, Campaign(path)))

    def do_new(self) -> Flow[None]:
        def unused(typed: str) -> Path:
            path = home.path_for(typed)
            # A bare name must not come to mean two campaigns.
            folders = campaign_folders() if path.parent == home.campaign_folder() else [path.parent]
            for taken in (folder / path.name for folder in folders):
                if os.path.lexists(taken):
                    raise Refusal(f"{taken} already exists. Pick another name.")
            need_folder(path)
            return path

        hint = f"It is kept in {home.campaign_folder()}, unless you type a path."
        path = yield from insist(lambda: Ask("Name of the campaign:", hint), unused)
        systems = [
            Option(f"{at} enter" if at == 1 else str(at), f"{system.title}: {system.summary}", name)
            for at, (name, system) in enumerate(SYSTEMS.items(), 1)
        ]
        heat = yield Pick("Heat system (Enter takes the first; it can change later):", systems)
        self._enter(Board(self.session, Campaign.new(path, heat)))

    def do_up(self) -> None:
        self._at = max(0, self._at - 1)

    def do_down(self) -> None:
        self._at = min(len(self._choices) - 1, self._at + 1)

    def unbound(self, key: str) -> None:
        choice = dict(zip("123456789", self._choices, strict=False)).get(key)
        if isinstance(choice, Path):
            self._enter(Board(self.session, Campaign(choice)))

    def click(self, x: int, y: int) -> Flow[None] | None:
        if not 0 <= y - self._top < len(self._shown):
            return None
        self._at = self._shown[y - self._top]
        return self.do_choose()
