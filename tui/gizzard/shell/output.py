"""Everything that the shell prints goes through here, so no control character gets out."""

import sys
import time
from collections.abc import Iterable

from gizzard import progress
from gizzard.campaign.campaign import Campaign
from gizzard.campaign.plan import Plan
from gizzard.refusal import printable
from gizzard.story.narrate import Line

_QUIET_SECONDS = 0.5


class Meter:
    """Shows progress on a terminal once work has gone on long enough to wonder about."""

    def __init__(self) -> None:
        self._next = time.monotonic() + _QUIET_SECONDS
        self._shown = 0

    def __call__(self, label: str, fraction: float) -> None:
        if time.monotonic() >= self._next:
            self._next = time.monotonic() + 0.1
            self._write(f"{printable(label)}… {fraction:.0%}")

    def _write(self, text: str) -> None:
        sys.stderr.write(f"\r{text:<{self._shown}}\r")
        sys.stderr.flush()
        self._shown = len(text)

    def clear(self) -> None:
        self._next = time.monotonic() + _QUIET_SECONDS
        if self._shown:
            self._write("")


def clear_meter() -> None:
    if isinstance(meter := progress.listener.get(), Meter):
        meter.clear()


def say(lines: Iterable[str]) -> None:
    for line in lines:
        clear_meter()
        sys.stdout.write(printable(line) + "\n")
    sys.stdout.flush()


def warn(message: str) -> None:
    clear_meter()
    print(f"gizzard: {printable(message)}", file=sys.stderr)


def marked(line: Line) -> str:
    return f"! {line.text}" if line.loud else line.text


def run_line(campaign: Campaign, line: str) -> Plan:
    try:
        return campaign.run(line)
    finally:
        for notice in campaign.take_notices():
            warn(notice)
