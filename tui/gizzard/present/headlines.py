"""What happened in an entry, in one short sentence for a list."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from gizzard.present import plan_words
from gizzard.present.command_words import in_words
from gizzard.present.events import DESCRIPTIONS
from gizzard.present.events.description import Fold
from gizzard.present.line import Line, Tone
from gizzard.present.log.narration import shortened
from gizzard.present.routine_words import in_bulk
from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.fight.turn_order import acting_together, active
from gizzard.rules.state import State
from gizzard.store.records import STRUCK, Entry
from gizzard.wording.grammar import counted, said_of_several, some_of

_MOST_NAMES = 4
_CLAUSE = re.compile(r" \(|[:;.] |, (?:which|with|each|and|or|now|then) ")
_SHORTEST_FORM = 16  # Fewer letters than this, such as "Note", would say too little.

E = TypeVar("E", bound=events.Event)


def headline(before: State, entry: Entry, lines: Sequence[Line]) -> Line:
    """`lines` is the entry as the log tells it. Most entries are summed up by the first of them."""
    if entry.void:
        label = "Struck out" if entry.void == STRUCK else "No longer counts"
        return Line(f"{label}: {_as_asked(before, entry) or 'a lost entry'}", "quiet")
    if summary := _summary(before, entry):
        player = before.characters.get(entry.by)
        if entry.command.startswith("turn") and lines and lines[-1].tone == "heading":
            summary += f". {lines[-1].text}"  # The board's log shows only whose turn is next.
        return Line(f"{player.name}'s player: {summary}" if player else summary)
    if not lines:
        return Line(f"Nothing changes ({_as_asked(before, entry)})", "quiet")
    # A task matters more than the heat that was tapped for it.
    first = next((line for line in lines if isinstance(line.event, events.RankRead)), lines[0])
    others = {line.who for line in lines if type(line.event) is type(first.event)} - {first.who}
    more = f", and likewise {counted(len(others), 'other')}" if others else ""
    return Line(first.text + more, "plain" if first.loud else first.tone)


def _as_asked(before: State, entry: Entry) -> str:
    """Words for an entry that has only its command to tell of it."""
    with suppress(Refusal):
        return shortened(in_words(entry.command, before))
    return shortened(entry.command)


def shorter_forms(sentence: str) -> list[str]:
    """The sentence, and then what is left as each last clause is dropped.

    What stops at a comma says that there is more, since it might be taken for all of a list.
    """
    ends = [found.start() for found in _CLAUSE.finditer(sentence, _SHORTEST_FORM)]
    whole = (end for end in ends if sentence.count("(", 0, end) == sentence.count(")", 0, end))
    cut = [sentence[:end] + ("…" if sentence[end] == "," else "") for end in whole]
    return [sentence, *reversed(cut)]


def turning_points(lines: Sequence[Line]) -> list[Line]:
    """Who died in an entry, and what stage each of the others ended up at, the gravest first."""
    dead = {line.who: line.name for line in lines if isinstance(line.event, events.Died)}
    latest = {
        (line.who, getattr(line.event, "need", "")): line
        for line in lines
        if line.stage and line.who not in dead
    }
    reached = defaultdict[tuple[str, Tone], list[str]](list)
    if dead:
        reached["dies", "alarm"] += dead.values()
    for line in sorted(latest.values(), key=lambda line: (line.tone != "alarm", not line.loud)):
        reached[f"is {line.stage}", line.tone].append(line.name)
    return [Line(_told_of(names, doing), tone) for (doing, tone), names in reached.items()]


def _told_of(names: Sequence[str], doing: str) -> str:
    """A sentence about one character or several. `doing` is worded for one."""
    return f"{some_of(names, _MOST_NAMES)} {doing if len(names) == 1 else said_of_several(doing)}"


def _all(entry: Entry, kind: type[E]) -> list[E]:
    return [event for event in entry.events if isinstance(event, kind)]


def _summary(before: State, entry: Entry) -> str:
    """Words for the entries whose first line tells only a part, or nothing for the others."""
    verb = entry.command.partition(" ")[0]
    if times := _all(entry, events.TimePassed):
        return _time_passing(before, times[-1].now)
    if arrivals := _all(entry, events.Added):
        return _told_of([each.name for each in arrivals], "joins")
    if verb == "cancel" and (made := _all(entry, events.Planned)):
        (dropped, *_), plan = _all(entry, events.Cancelled), made[0].plan
        return f"Plan {dropped.entry} becomes plan {plan.entry}: {plan_words.in_full(plan, before)}"
    if verb == "kill" and (deaths := _all(entry, events.Died))[1:]:
        return _told_of([before.characters[each.who].name for each in deaths], "dies")
    if verb == "stock" and (stocked := _all(entry, events.Stocked))[1:]:
        foods = dict.fromkeys(in_bulk(before.rules, each.food) for each in stocked)
        return f"The stock of {some_of([*foods], _MOST_NAMES)} changes"
    if verb == "fight":
        return "The fight ends" if _all(entry, events.FightEnded) else "A fight begins"
    if verb == "turn":
        return _turn_ending(before, together=entry.command == "turn together")
    return _shared_doing(before, entry, even_alone=verb in ("eat", "activity"))


def _turn_ending(before: State, together: bool) -> str:
    if not (turn := active(before)):
        return "The reptiles roll for heat"
    sharing = [before.characters[who].name for who in acting_together(before)]
    if together and sharing[1:]:
        return f"{some_of(sharing, _MOST_NAMES)} end their turn"
    return f"{turn[0].name}'s turn ends"


def _shared_doing(before: State, entry: Entry, even_alone: bool) -> str:
    """Names all who did what the entry begins with, as in "Bo and Mara eat an apple"."""
    first = next(iter(entry.events), None)
    if not isinstance(first, events.Personal):
        return ""
    fold_of = DESCRIPTIONS[type(first)].fold_of
    doing = fold_of(first, before.rules).doing
    alike = (
        each for each in _all(entry, type(first)) if fold_of(each, before.rules).doing == doing
    )
    ids = dict.fromkeys(each.who for each in alike if each.who in before.characters)
    is_vague = doing in ("", Fold().doing)
    if is_vague or not ids or (len(ids) == 1 and not even_alone):
        return ""
    if len(ids) > 2 and ids.keys() >= {each.id for each in before.present}:
        return f"Everyone {doing}"
    return _told_of([before.characters[who].name for who in ids], doing)


def _time_passing(before: State, now: int) -> str:
    hours = now - before.now
    if now == before.dawn + 24:
        return f"Day {before.day} ends"
    count, unit = (now // 24 + 1 - before.day, "day") if hours >= 24 else (hours, "hour")
    return f"{counted(count, unit)} {'passes' if count == 1 else 'pass'}"
