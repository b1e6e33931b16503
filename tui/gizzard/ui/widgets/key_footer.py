"""Textual's footer, rebuilt only when its keys change. Rebuilding takes longer than a whole key."""

from typing import Any

from textual.screen import Screen
from textual.widgets import Footer


class KeyFooter(Footer):
    def __init__(self) -> None:
        super().__init__(show_command_palette=False, compact=True)
        self._shown: object = None

    def bindings_changed(self, screen: Screen[Any]) -> None:
        active = screen.active_bindings.values()
        shown = [
            (each.binding.key, each.binding.description) for each in active if each.binding.show
        ]
        if shown != self._shown and self.app.app_focus:
            self._shown = shown
            super().bindings_changed(screen)
