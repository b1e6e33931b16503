from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label, ProgressBar

from gizzard.ui.widgets.styles import text


class Progress(Horizontal):
    """How far some long work has come."""

    def __init__(self) -> None:
        super().__init__()
        self._label, self._bar = Label(), ProgressBar(total=1, show_eta=False)

    def compose(self) -> ComposeResult:
        yield self._label
        yield self._bar

    def show(self, label: str, fraction: float) -> None:
        self._label.update(text((f" {label} ", "bold")))
        self._bar.update(progress=fraction)
