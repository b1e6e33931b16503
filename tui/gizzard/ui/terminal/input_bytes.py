"""Turns a terminal's bytes into text that Textual can parse."""

import codecs
import re

NOT_UTF8 = "\ufffd"  # Stands for each byte that could not be read.

_OFFSET = 32  # Old mouse reports add this to their numbers.
_RELEASE, _MOTION_OR_WHEEL = 0b11, 0b1100000
_OLD_MOUSE = re.compile(
    rb"(?<=\x1b\[)(?:M(?P<x10>...)|(?P<urxvt>\d{2,3};\d{1,4};\d{1,4})M)", re.DOTALL
)
_UNFINISHED_X10 = re.compile(rb"(?<=\x1b\[)M.{0,2}\Z", re.DOTALL)


def _as_sgr(report: re.Match[bytes]) -> bytes:
    if report["x10"]:
        button, x, y = (max(0, byte - _OFFSET) for byte in report["x10"])
    else:
        button, x, y = map(int, report["urxvt"].split(b";"))
        button = max(0, button - _OFFSET)
    if button & (_RELEASE | _MOTION_OR_WHEEL) == _RELEASE:
        return b"<0;%d;%dm" % (x, y)
    return b"<%d;%d;%dM" % (button, x, y)


class InputDecoder:
    """Never fails, and rewrites X10 and urxvt mouse reports in the SGR form that Textual reads.

    An X10 report holds its column as a raw byte, so it must be found before decoding.
    """

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._passed = b""  # The last two bytes, as a report may be split between reads.
        self._held = b""

    def decode(self, data: bytes) -> str:
        data = _OLD_MOUSE.sub(_as_sgr, self._passed + self._held + data)
        unfinished = _UNFINISHED_X10.search(data)
        start, end = len(self._passed), unfinished.start() if unfinished else len(data)
        self._passed, self._held = data[:end][-2:], data[end:]
        return self._utf8.decode(data[start:end])

    def flush(self) -> str:
        """After a silence, gives up on a character that was begun."""
        return self._utf8.decode(b"", final=True)
