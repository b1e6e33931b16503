"""Finding words in the log."""

from gizzard.campaign.timeline import Timeline
from gizzard.language.words import plain
from gizzard.present.log_lines import narrated
from gizzard.progress import tracked
from gizzard.refusal import Refusal
from gizzard.wording.plain_text import quoted

_BLOCK = 100


def _holds(texts: list[str], wanted: list[str]) -> bool:
    """Whether any one text has all the words."""
    lines = plain("\n".join(texts))
    return wanted[0] in lines and any(all(w in line for w in wanted) for line in lines.split("\n"))


def find(timeline: Timeline, words: str, at: int, step: int, only: str = "") -> int:
    """The position of the nearest match in that direction, going round the end if need be."""
    wanted = plain(words).split()
    if not wanted:
        raise Refusal("Search for something first.")
    count = len(timeline)
    ahead, behind = range(at + 1, count + 1), range(1, at + 1)
    runs = (ahead, behind) if step > 0 else (range(at - 1, 0, -1), range(count, at - 1, -1))
    blocks = [run[start : start + _BLOCK] for run in runs for start in range(0, len(run), _BLOCK)]
    for block in tracked("Searching", blocks):
        for entry, lines in list(narrated(timeline, min(block), max(block)))[::step]:
            texts = [line.text for line in lines if only in ("", line.who)]
            if texts and _holds([entry.command, *texts], wanted):
                return timeline.position(entry.n)
    raise Refusal(f"Nothing in the log says {quoted(words)}.")
