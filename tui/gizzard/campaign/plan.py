"""Works out what a command would do, without touching the file."""

from collections.abc import Sequence
from typing import NamedTuple

from gizzard.campaign.amend import Revision, amend
from gizzard.campaign.decide import decide
from gizzard.campaign.roller import AskTable, program
from gizzard.campaign.timeline import Timeline, subject_of
from gizzard.language.commands import Amend, ChooseDice, Step
from gizzard.language.parse import Parsed, parse
from gizzard.refusal import Refusal
from gizzard.rules.state import State
from gizzard.store.records import Entry


class Plan(NamedTuple):
    parsed: Parsed
    record: Entry
    before: State
    after: State | None = None
    revisions: Sequence[Revision] = ()
    subject: Entry | None = None  # What an undo or a redo concerns.

    @property
    def records(self) -> list[Entry]:
        return [*(revision.new for revision in self.revisions), self.record]


def plan(timeline: Timeline, line: str, ask: AskTable = program) -> Plan:
    state = timeline.state
    parsed = parse(line, state)
    match parsed.meaning:
        case Step(direction):
            history = timeline.done if direction == "undo" else timeline.undone
            if not history:
                raise Refusal(f"There is nothing to {direction}.")
            subject = subject_of(history[-1])
            return Plan(parsed, Entry(direction, subject.n, direction), state, subject=subject)
        case ChooseDice(table, who):
            return Plan(parsed, Entry("dice", command=parsed.text, table=table, who=who), state)
        case Amend(number, command) as change:
            revisions, after, typed = amend(timeline, change, ask)
            text = f"amend {number} {revisions[0].new.command}" if command else parsed.text
            record = Entry("amend", number, text, table=typed)
            return Plan(parsed, record, state, after, revisions)
    decision = decide(state, parsed, timeline.seed, len(timeline) + 1, ask=ask)
    return Plan(parsed, decision.entry, state, decision.after)
