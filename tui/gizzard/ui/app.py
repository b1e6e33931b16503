"""The Textual app: its screens, its theme and its settings."""

import sys
from typing import Any, ClassVar

from textual import constants
from textual.app import App
from textual.content import Content
from textual.driver import Driver
from textual.screen import Screen
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.worker import WorkerFailed

from gizzard import home
from gizzard.campaign.campaign import Campaign
from gizzard.present.line import Line
from gizzard.refusal import Refusal
from gizzard.rules.rulebook import versions
from gizzard.rules.state import State
from gizzard.ui import themes
from gizzard.ui.keymap import keymap_of
from gizzard.ui.routing import InputRoutingApp
from gizzard.ui.screens.board import BoardScreen


class _WholeCells(ScrollBarRender):
    """Part of a cell at a scroll bar's end looks like a mark on the row beside it."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]


ScrollBar.renderer = _WholeCells


class GizzardApp(InputRoutingApp, inherit_bindings=False):
    TITLE = "Gizzard"
    CSS_PATH = "app.tcss"
    ENABLE_SELECT_AUTO_SCROLL = False  # In a log of a few rows, every drag is near an edge.
    ENABLE_COMMAND_PALETTE = False  # The prompt bar has the menus.

    def __init__(self, first: str, campaign: Campaign | None, seat: str = "") -> None:
        super().__init__()
        self._first, self._campaign, self._seat = first, campaign, seat
        self.warning = ""  # That the file has gone. It stays up, and is printed on leaving.
        self.error: Exception | None = None
        self.board: BoardScreen | None = None
        self.animation_level = "none"
        for theme in themes.OWN_THEMES:
            self.register_theme(theme)
        self._start_with_theme(self._read_settings())

    def _start_with_theme(self, name: str) -> None:
        if name in themes.OWN_NAMES:
            # Assigning to `theme` would have every stylesheet parsed twice before the first paint.
            self.set_reactive(App.theme, name)
            self.stylesheet.set_variables(self.get_css_variables())
        else:
            self.theme = name

    def _read_settings(self) -> str:
        """Returns the theme."""
        try:
            config = home.read_config()
            theme, self.keymap = (
                config.theme and themes.known(config.theme),
                keymap_of(config.keys),
            )
        except Refusal as refusal:
            self.message.append(Line(f"{home.config_path()} is not in use: {refusal}", "alarm"))
            theme = ""
        theme = theme or home.recall().theme
        return theme if theme in themes.NAMES else "dark"

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32" or constants.DRIVER:
            return super().get_driver_class()
        from gizzard.ui.terminal.posix_driver import PosixDriver

        return PosixDriver

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return themes.band_variables(self.current_theme)

    # Screens

    def get_default_screen(self) -> Screen[Any]:
        campaign = self._campaign
        if self._first == "demo":
            from gizzard.ui.demo import demo_campaign

            campaign = campaign or demo_campaign()
        if campaign is None:
            from gizzard.ui.screens.start import StartScreen

            return StartScreen(self._open_board)
        if self._first == "replay":
            from gizzard.ui.screens.log_views import read_only_replay

            return read_only_replay(campaign)
        if self._first == "watch":
            from gizzard.ui.screens.watch import WatchScreen

            return WatchScreen(campaign, self._seat)
        self.board = BoardScreen(campaign, scratch=self._first == "demo")
        return self.board

    async def _open_board(self, campaign: Campaign, scratch: bool) -> None:
        self.board = BoardScreen(campaign, scratch)
        await self.push_screen(self.board)

    @property
    def has_tabs(self) -> bool:
        """A replay or a players' view that was opened from the shell has no board to go to."""
        return self.board is not None

    def asides(self) -> list[Content]:
        return self.board.asides() if self.board else []

    async def open_tab(self, name: str) -> None:
        if self.board is None:
            return
        while len(self.screen_stack) > self.screen_stack.index(self.board) + 2:
            await self.current.before_leaving()
            await self.pop_screen()
        if self.screen is not self.board:
            await self.current.before_leaving()
        if name != "board":
            await self.board.run_action(name)
        elif self.screen is not self.board:
            await self.pop_screen()

    async def show_help(self, about: str) -> None:
        from gizzard.ui.screens.help import HelpScreen

        campaign = self.board.game.campaign if self.board else self._campaign
        state = campaign.state if campaign else State(versions.default())
        await self.push_screen(HelpScreen(about, state))

    async def action_quit(self) -> None:
        if self.current.editor:
            await self.current.before_leaving()
        if self.board and self.board.game.guard.poll() | self.board.game.guard.unsaved:
            while self.screen is not self.board:
                await self.pop_screen()
            await self.board.before_leaving()
        self.inputs.drop_all()
        self.exit()

    def on_mount(self) -> None:
        self.set_keymap(self.keymap)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report is a traceback with local variables, which a GM cannot use.
        cause = error.error if isinstance(error, WorkerFailed) else error
        self.error = self.error or (cause if isinstance(cause, Exception) else error)
        self.exit()
