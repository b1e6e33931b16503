"""Works out what a command would do, without touching the file."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from gizzard.campaign.amend import Amended, Revision, amend
from gizzard.campaign.decide import decide
from gizzard.campaign.players_acts import sources
from gizzard.campaign.roller import AskTable, program
from gizzard.campaign.timeline import Amendment, Timeline, subject_of
from gizzard.language.commands import Amend, ChooseDice, CorrectRoll, Insert, UndoOrRedo
from gizzard.language.parse import Parsed, parse
from gizzard.refusal import Refusal
from gizzard.rules.events import FightEnded, JoinedFight
from gizzard.rules.state import State
from gizzard.store.records import FORMAT, STRUCK, Entry


class Proposal(NamedTuple):
    parsed: Parsed
    record: Entry
    before: State
    after: State | None = None
    revisions: Sequence[Revision] = ()
    subject: Entry | None = None  # An undo or a redo concerns this record.
    correction: Amendment | None = None  # That record made this correction, if it made one.
    was: Timeline | None = None  # An amendment keeps the timeline as it stood before.
    rules_changed: int = 0  # This many earlier entries now follow rules that play them otherwise.

    @property
    def records(self) -> list[Entry]:
        return [*(revision.new for revision in self.revisions), self.record]


def propose(timeline: Timeline, line: str, ask: AskTable = program, by: str = "") -> Proposal:
    """`by` is the character whose player asks for it."""
    state = timeline.state
    parsed = parse(line, state)
    match parsed.meaning:
        case UndoOrRedo("undo"):
            return _undo(timeline, parsed, ask)
        case UndoOrRedo():
            if timeline.redo_step is None:
                raise Refusal("There is nothing to redo.")
            return _step(timeline, parsed, timeline.redo_step)
        case ChooseDice(table, who):
            return Proposal(parsed, Entry("dice", command=parsed.text, table=table, who=who), state)
        case Amend(_, command) | Insert(_, command) as change:
            amended = amend(timeline, change, ask)
            first = amended.revisions[0].new
            text = " ".join([*parsed.spelling[:2], first.command]) if command else parsed.text
            record = Entry(
                "amend", first.n, text, rules=FORMAT, table=amended.typed, restores=amended.restores
            )
            return _amending(timeline, parsed, record, amended)
        case CorrectRoll(number) as correction:
            record = Entry("amend", number, parsed.text, rules=FORMAT, table=True)
            return _amending(timeline, parsed, record, amend(timeline, correction, ask))
    decision = decide(state, parsed, timeline.seed, len(timeline) + 1, ask=ask)
    return Proposal(parsed, replace(decision.entry, by=by), state, decision.after)


def _amending(timeline: Timeline, parsed: Parsed, record: Entry, amended: Amended) -> Proposal:
    proposal = Proposal(parsed, record, timeline.state, amended.after, amended.revisions)
    return proposal._replace(was=timeline.after_trying(()), rules_changed=amended.rules_changed)


def _step(timeline: Timeline, parsed: Parsed, direction: Literal["undo", "redo"]) -> Proposal:
    change = (timeline.done if direction == "undo" else timeline.undone)[-1]
    subject = subject_of(change)
    record, state = Entry(direction, subject.n, parsed.text), timeline.state
    # Only a fight needs the state afterwards, to say whose turn it is.
    fighting = state.fight or any(isinstance(e, FightEnded | JoinedFight) for e in subject.events)
    after = timeline.after_trying([record]).state if fighting else None
    if subject.undoes_by_striking:
        change = subject = timeline.entry(subject.n)
    correction = change if isinstance(change, Amendment) else None
    return Proposal(parsed, record, state, after, subject=subject, correction=correction)


def _upset(revision: Revision) -> str:
    """Why a player's act would not stand as they made it, or nothing if it would."""
    old, act, new_dice = revision
    if old is None or not act.by:
        return ""
    if act.void:
        return f"{act.void.removesuffix('.')}."
    if sources(act) != sources(old):
        return "The portion would come from somewhere else."
    return "It would need other dice." if new_dice else ""


def _undo(timeline: Timeline, parsed: Parsed, ask: AskTable) -> Proposal:
    """Takes back the GM's own last change. Players' acts stand."""
    struck: set[int] = set()
    for depth, change in enumerate(reversed(timeline.done)):
        subject = subject_of(change)
        if subject.undoes_by_striking:
            struck.add(subject.n)
        elif depth and subject.kind == "play" and timeline.entry(subject.n).void == STRUCK:
            continue
        elif isinstance(change, Amendment) or not (subject.by or subject.n in struck):
            if not depth:
                return _step(timeline, parsed, "undo")
            if isinstance(change, Amendment):
                raise Refusal(
                    f"A player has acted since you changed entry {subject.n}, so that cannot be "
                    "undone by itself. Change the entry back from the log."
                )
            amended = amend(timeline, Amend(subject.n, None), ask)
            for revision in amended.revisions:
                if why := _upset(revision):
                    raise Refusal(
                        f"A player has since done something ({revision.new.command}) that depends "
                        f"on entry {subject.n}. {why} Strike it out in the log, to see what would "
                        "follow."
                    )
            record = Entry("amend", subject.n, "undo", rules=FORMAT)
            return _amending(timeline, parsed, record, amended)._replace(subject=subject)
    if timeline.done:
        raise Refusal(
            "There is nothing to undo of your own. To take back what a player did, strike it out "
            "in the log."
        )
    raise Refusal("There is nothing to undo.")
