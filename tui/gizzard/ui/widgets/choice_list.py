from textual import events

from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.messages import Clicked


class ChoiceList(LineView):
    """A click has the screen `jump` to that row, counted from 1, and a double click acts on it."""

    def __init__(self, on_double_click: str, id: str, classes: str = "scrolling") -> None:
        super().__init__(id, classes)
        self._action = on_double_click

    def on_click(self, event: events.Click) -> None:
        row = event.y + self.scroll_offset.y + 1
        self.post_message(Clicked(self._action) if event.chain == 2 else Clicked("jump", row))
