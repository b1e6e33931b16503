"""Finding words in the log."""

from gizzard.campaign.timeline import Timeline
from gizzard.language.words import number_within, plain
from gizzard.present.log_lines import narrated
from gizzard.progress import tracked
from gizzard.refusal import Refusal
from gizzard.ui.prompts import Ask, Flow, insist
from gizzard.ui.session import Session
from gizzard.wording.plain_text import quoted

_BLOCK = 100


def _holds(texts: list[str], wanted: list[str]) -> bool:
    """Whether any one text has all the words."""
    lines = plain("\n".join(texts))
    return wanted[0] in lines and any(all(w in line for w in wanted) for line in lines.split("\n"))


class Search:
    def __init__(self, session: Session, timeline: Timeline) -> None:
        self._session, self._timeline = session, timeline
        self._words = ""

    def ask(self) -> Flow[None]:
        self._words = yield Ask("Search for:", "Any words of the log or of a command.")

    def ask_position(self, lowest: int) -> Flow[int]:
        highest = len(self._timeline)
        number = yield from insist(
            lambda: Ask("Go to entry:", f"From {lowest} to {highest:,}"),
            lambda text: number_within("The entry", text.strip(), lowest, highest),
        )
        return number and self._timeline.position(number)

    def next(self, at: int, step: int, only: str = "") -> int:
        """The nearest match in that direction, going round the end if need be."""
        wanted = plain(self._words).split()
        if not wanted:
            raise Refusal("Search for something first.")
        count = len(self._timeline)
        ahead, behind = range(at + 1, count + 1), range(1, at + 1)
        runs = (ahead, behind) if step > 0 else (range(at - 1, 0, -1), range(count, at - 1, -1))
        blocks = [
            run[start : start + _BLOCK] for run in runs for start in range(0, len(run), _BLOCK)
        ]
        with self._session.cancellable():
            for block in tracked("Searching", blocks):
                told = list(narrated(self._timeline, min(block), max(block)))
                for entry, lines in told[::step]:
                    texts = [line.text for line in lines if only in ("", line.who)]
                    if texts and _holds([entry.command, *texts], wanted):
                        return self._timeline.position(entry.n)
        raise Refusal(f"Nothing in the log says {quoted(self._words)}.")
