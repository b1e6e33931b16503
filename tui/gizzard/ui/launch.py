"""Running the app, and saying afterwards whatever went wrong."""

import gc
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from gizzard.campaign.campaign import Campaign
from gizzard.refusal import Refusal
from gizzard.store.folders import data_folder
from gizzard.ui.app import GizzardApp
from gizzard.ui.terminal import escape_codes, signals

_OBJECTS_BETWEEN_SWEEPS = 20_000  # Few enough that no sweep is felt in a key.
_AFTER_THE_FIRST_PAINT = 0.05  # Seconds.


class _Launched(GizzardApp):
    def on_ready(self) -> None:
        self.set_timer(_AFTER_THE_FIRST_PAINT, self._load_for_the_first_key)

    def _load_for_the_first_key(self) -> None:
        import_module("filelock")
        import_module("gizzard.ui.flows.board_menu")
        import_module("gizzard.ui.flows.builders")
        import_module("gizzard.ui.screens.playing")
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)


def run(first: str, campaign: Campaign | None, seat: str = "") -> Path | None:
    """Returns the save that was being played, if one was."""
    escape_codes.correct_parser()
    gc.freeze()  # What is loaded stays, and sweeping it would hold up the first paint.
    app = _Launched(first, campaign, seat)
    with signals.calling_on_stop(app.exit) as received:
        app.run()
    lost = ""
    if app.board:
        app.board.game.guard.poll()  # A last chance to notice that the file has gone.
        lost = app.board.game.guard.warning
    if app.error:
        details = data_folder() / "last-error.txt"
        with suppress(OSError):
            details.parent.mkdir(parents=True, exist_ok=True)
            report = "".join(traceback.format_exception(app.error))
            details.write_text(report, encoding="utf-8", errors="replace", newline="\n")
        safe = "The campaign is safe: everything that the board showed is saved."
        raise Refusal(
            f"Something went wrong ({app.error!r}). {lost or safe} The details are in {details}."
        )
    if lost:
        raise Refusal(lost)
    if received:
        raise SystemExit(signals.exit_status(received[0]))
    return app.board.game.campaign.path if app.board and not app.board.game.scratch else None
