"""A long entry in a few lines, with whatever must be said aloud kept."""

from collections import Counter
from collections.abc import Sequence

from gizzard.present.log_lines import Line
from gizzard.present.overview import MANY
from gizzard.present.stage_changes import Tone
from gizzard.rules import events
from gizzard.wording.grammar import counted, listed

_MOST_LINES = 30
_MOST_DOINGS = 4
_TABLE_RESULTS = (
    events.Starved, events.Bruised, events.Drained, events.Weakened, events.Afflicted,
    events.OrgansFailing,
)  # fmt: skip


def folded(lines: Sequence[Line]) -> list[Line] | None:
    """None for an entry that is short enough to show whole."""
    if len(lines) <= _MOST_LINES and len({line.who for line in lines if line.who}) <= MANY:
        return None
    times = [at for at, line in enumerate(lines) if isinstance(line.event, events.TimePassed)]
    last_day = times[-1] if times else 0
    doings: dict[str, set[str]] = {}
    together: dict[tuple[str, Tone], dict[str, str]] = {}
    stages: dict[tuple[str, bool], Line] = {}  # Only where each ended up is still news.
    kept: list[Line] = []
    earlier_rolls = 0
    for at, line in enumerate(lines):
        event = line.event
        if line.stage:
            stages[line.who, isinstance(event, events.HeatChange)] = line
        if heading := _said_together(line):
            together.setdefault((heading, line.tone), {})[line.who] = line.name
        elif isinstance(event, _TABLE_RESULTS) and at < last_day:
            earlier_rolls += isinstance(event, events.Starved)
        elif line.who and line.tone != "heading" and (line.stage or not line.loud):
            doings.setdefault(_doing(event), set()).add(line.who)
        elif not isinstance(event, events.TimePassed):
            kept.append(line)
    dead = together.get(("Dead", "alarm"), {})
    reached: dict[tuple[str, Tone], dict[str, str]] = {}
    for line in stages.values():
        if line.who not in dead:
            reached.setdefault((line.stage[0].upper() + line.stage[1:], line.tone), {})[
                line.who
            ] = line.name
    short = [_clock(lines[last_day], len(times))] if times else []
    short += [Line(_counted(doings))] if doings else []
    if earlier_rolls:
        short.append(Line(f"{counted(earlier_rolls, 'starvation roll')} on earlier days", "warn"))
    short += [line for line in kept if line.tone != "heading"]
    for (heading, tone), names in (reached | together).items():
        short.append(Line(f"{heading}: {listed(names.values())}", tone))
    short += [line for line in kept if line.tone == "heading"]
    return short if len(short) < len(lines) else None


def _clock(last: Line, steps: int) -> Line:
    return last if steps == 1 else last._replace(text=last.text.partition(" (")[0])


def _said_together(line: Line) -> str:
    """The heading under which one line can name everyone whom this befell."""
    match line.event:
        case events.Died():
            return "Dead"
        case events.WentWithout(food=food):
            return f"No {food} left for"
        case events.PassedOver(why=why):
            return f"Passed over, {why}"
        case events.Stopped(why="organs"):
            return "Only an hour passed (feed, cure, kill or force), as organs fail for"
        case events.Stopped(why="starving"):
            return "Stopped early (feed them, or add 'force') for the Starving"
        case events.Stopped(why=why):
            return f"Stopped early for the {'dead' if why == 'dead' else 'collapsed'}"
        case events.Added() if line.loud:
            return "Joined in a bad way"
    return ""


def _doing(event: events.Event | None) -> str:
    match event:
        case events.Spent(on=on):
            return on if on == "upkeep" else f"{on} activity"
        case events.Ate(food=food):
            return f"eating {food}"
        case events.HeatRolled():
            return "heat rolled"
        case events.Added():
            return "joining"
        case events.Moved(place=place):
            return f"moving to @{place}"
        case events.CaloriesSet(why="downtime"):
            return "rest and good food"
        case events.Flagged(flag=flag, on=on):
            return flag if on else f"no longer {flag}"
        case events.Removed():
            return "removal"
        case events.Recovered() | events.Relieved() | events.Revived():
            return "recovery"
    return "changes"


def _counted(doings: dict[str, set[str]]) -> str:
    counts = Counter({doing: len(whom) for doing, whom in doings.items()})
    commonest = dict(counts.most_common(_MOST_DOINGS))
    text = " · ".join(
        f"{doing} for {count}" for doing, count in counts.items() if doing in commonest
    )
    return text[0].upper() + text[1:]
