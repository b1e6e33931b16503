"""Textual's driver for Linux and macOS, made to outlast bad bytes and a closed window."""

import os
import select
from contextlib import suppress
from typing import IO

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

from gizzard.ui.terminal.input_bytes import InputDecoder

_SILENCE_SECONDS = 0.1


class _Output:
    """Drops what a closed terminal refuses. An error would end Textual's writing thread, and the
    app would then wait for ever on that thread's queue."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()

    def fileno(self) -> int:
        return self._file.fileno()


class PosixDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        if self._file and not isinstance(self._file, _Output):
            self._file = _Output(self._file)  # type: ignore[assignment]
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        try:
            self._pass_on_input()
        except EOFError:
            self._app.call_later(self._app.exit)
        except Exception as error:
            # Textual would print a traceback and exit with 0.
            self._app.call_later(self._app._handle_exception, error)

    def _pass_on_input(self) -> None:
        parser, decoder = XTermParser(), InputDecoder()
        while not self.exit_event.is_set():
            waiting, _, _ = select.select([self.fileno], [], [], _SILENCE_SECONDS)
            if text := decoder.decode(self._read()) if waiting else decoder.flush():
                for message in parser.feed(text):
                    self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        # A closed terminal reads as empty on some systems, and as an error on others.
        with suppress(OSError):
            if data := os.read(self.fileno, 4096):
                return data
        raise EOFError
