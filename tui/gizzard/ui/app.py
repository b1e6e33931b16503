"""The Textual app: it passes input to the worker, and paints the frames that come back."""

import sys
import traceback
from contextlib import suppress
from functools import partial

from textual import constants, events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.message import Message

from gizzard import home
from gizzard.campaign.campaign import Campaign
from gizzard.refusal import Refusal
from gizzard.ui import escape_codes, keyboard, signals
from gizzard.ui.canvas import Canvas
from gizzard.ui.launch import first_page
from gizzard.ui.session import Session
from gizzard.ui.worker import Frame, Worker

_LAST_WRITE_SECONDS = 2


class Painted(Message):
    def __init__(self, frame: Frame) -> None:
        super().__init__()
        self.frame = frame


class Finished(Message):
    def __init__(self, error: Exception | None) -> None:
        super().__init__()
        self.error = error


class GizzardApp(App[None], inherit_bindings=False):
    TITLE = "Gizzard"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, page: str, campaign: Campaign | None) -> None:
        super().__init__()
        self.session = Session(self.no_color)
        self.session.open(first_page(self.session, page, campaign))
        self.error: Exception | None = None
        self.canvas = Canvas()
        self.worker = Worker(
            self.session,
            lambda frame: self.post_message(Painted(frame)),
            lambda error: self.post_message(Finished(error)),
        )

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32" or constants.DRIVER:
            return super().get_driver_class()
        from gizzard.ui.posix_driver import PosixDriver

        return PosixDriver

    def compose(self) -> ComposeResult:
        self.worker.size = self.size
        self.canvas.show(*self.worker.draw())
        self.worker.start()
        yield self.canvas

    async def on_event(self, event: events.Event) -> None:
        session, submit = self.session, self.worker.submit
        if isinstance(event, events.Key):
            key = keyboard.name_of(event)
            if key and not (key in ("escape", "ctrl+c") and self.worker.cancel()):
                submit(partial(session.key, key))
        elif isinstance(event, events.Paste):
            submit(partial(session.paste, event.text))
        elif isinstance(event, events.MouseDown):
            submit(partial(session.click, event.x, event.y))
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            by = 1 if isinstance(event, events.MouseScrollDown) else -1
            submit(partial(session.scroll, event.x, event.y, by))
        elif not isinstance(event, events.MouseEvent):
            await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        self.worker.size = event.size
        self.worker.submit(lambda: None)

    def on_painted(self, message: Painted) -> None:
        self.canvas.show(*message.frame)

    def on_finished(self, message: Finished) -> None:
        self.error = self.error or message.error
        self.exit()

    def on_unmount(self) -> None:
        self.worker.cancel()
        self.worker.submit(self.session.quit)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report is a traceback with local variables, which a GM cannot use.
        self.on_finished(Finished(error))


def run(page: str, campaign: Campaign | None) -> None:
    escape_codes.correct_parser()
    app = GizzardApp(page, campaign)
    with signals.calling_on_stop(app.exit) as received:
        try:
            app.run()
        finally:
            if app.worker.is_alive():
                app.worker.join(_LAST_WRITE_SECONDS)
            app.session.quit()
    if app.error:
        details = home.data_folder() / "last-error.txt"
        with suppress(OSError):
            details.parent.mkdir(parents=True, exist_ok=True)
            report = "".join(traceback.format_exception(app.error))
            details.write_text(report, encoding="utf-8", errors="replace", newline="\n")
        safe = "The campaign is safe: everything that the board showed is saved."
        raise Refusal(
            f"Something went wrong ({app.error!r}). {app.session.warning or safe} "
            f"The details are in {details}."
        )
    if app.session.warning:
        raise Refusal(app.session.warning)
    if received:
        raise SystemExit(signals.exit_status(received[0]))
