"""Works out what a command would do, without touching the file."""

from collections.abc import Sequence
from typing import NamedTuple

from gizzard.campaign.amend import Revision, amend
from gizzard.campaign.decide import decide
from gizzard.campaign.roller import AskTable, program
from gizzard.campaign.timeline import Timeline, subject_of
from gizzard.language.commands import Amend, ChooseDice, Insert, UndoOrRedo
from gizzard.language.parse import Parsed, parse
from gizzard.refusal import Refusal
from gizzard.rules.events import FightEnded, JoinedFight
from gizzard.rules.state import State
from gizzard.store.records import Entry


class Plan(NamedTuple):
    parsed: Parsed
    record: Entry
    before: State
    after: State | None = None
    revisions: Sequence[Revision] = ()
    subject: Entry | None = None  # What an undo or a redo concerns.
    was: Timeline | None = None  # For an amendment, the timeline as it stood.

    @property
    def records(self) -> list[Entry]:
        return [*(revision.new for revision in self.revisions), self.record]


def plan(timeline: Timeline, line: str, ask: AskTable = program) -> Plan:
    state = timeline.state
    parsed = parse(line, state)
    match parsed.meaning:
        case UndoOrRedo(direction):
            history = timeline.done if direction == "undo" else timeline.undone
            if not history:
                raise Refusal(f"There is nothing to {direction}.")
            subject = subject_of(history[-1])
            record = Entry(direction, subject.n, direction)
            # Only a fight needs the state afterwards, to say whose turn it is.
            fighting = state.fight or any(
                isinstance(each, FightEnded | JoinedFight) for each in subject.events
            )
            after = timeline.after_trying([record]).state if fighting else None
            return Plan(parsed, record, state, after, subject=subject)
        case ChooseDice(table, who):
            return Plan(parsed, Entry("dice", command=parsed.text, table=table, who=who), state)
        case Amend(_, command) | Insert(_, command) as change:
            revisions, after, typed = amend(timeline, change, ask)
            first = revisions[0].new
            text = " ".join([*parsed.spelling[:2], first.command]) if command else parsed.text
            record = Entry("amend", first.n, text, table=typed)
            return Plan(parsed, record, state, after, revisions, was=timeline.after_trying(()))
    decision = decide(state, parsed, timeline.seed, len(timeline) + 1, ask=ask)
    return Plan(parsed, decision.entry, state, decision.after)
