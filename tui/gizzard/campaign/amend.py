"""Changing a past entry, and deciding what followed it again."""

from typing import NamedTuple

from msgspec.structs import replace

from gizzard.campaign.cup import Ask
from gizzard.campaign.decide import Decision, decide, decide_again
from gizzard.campaign.timeline import Timeline
from gizzard.language.commands import Amend
from gizzard.language.parse import parse
from gizzard.progress import report
from gizzard.refusal import Refusal
from gizzard.rules.dice import Request
from gizzard.rules.events import Added, Removed, Renamed
from gizzard.rules.roster import folded
from gizzard.rules.state import State
from gizzard.store.records import STRUCK, Entry


class Revision(NamedTuple):
    old: Entry
    new: Entry
    new_dice: tuple[Request, ...]


def amend(timeline: Timeline, change: Amend, ask: Ask) -> tuple[list[Revision], State]:
    """The entries that would differ, the amended one first, and the state that would result."""
    earlier = timeline.earlier_versions()
    target = timeline.entry(change.number)
    was = timeline.state_at(change.number - 1)
    state = was.copy()
    aliases = _aliases(was)
    revisions = []
    for old in timeline.entries[change.number - 1 :]:
        versions = [old, *earlier.get(old.n, ())]
        if old is target:
            decision = _first(state, change.command, timeline.seed, versions, ask)
        else:
            decision = decide_again(state, timeline.seed, versions, aliases, ask)
        state = decision.after
        if old is target or decision.entry != old:
            new = replace(decision.entry, kind="revision")
            revisions.append(Revision(old, new, tuple(decision.new_dice)))
        for event in old.events:
            event.apply(was)
        if any(isinstance(event, Added | Renamed | Removed) for event in old.events):
            aliases = _aliases(was)
        if state == was and list(state.characters) == list(was.characters):
            return revisions, timeline.state  # The two histories have met, so the rest stands.
        report("Deciding again", (old.n - target.n) / (len(timeline) - target.n + 1))
    return revisions, state


def _aliases(state: State) -> dict[str, str]:
    return {folded(character.name): character.id for character in state.characters.values()}


def _first(
    state: State, command: str | None, seed: int, versions: list[Entry], ask: Ask
) -> Decision:
    old = versions[0]
    if command is None:
        if old.void == STRUCK:
            raise Refusal(f"Entry {old.n} is struck already. 'amend {old.n} COMMAND' restores it.")
        return Decision(replace(old, void=STRUCK, events=()), state)
    try:
        decision = decide(state, parse(command, state), seed, old.n, versions, ask)
    except Refusal as refusal:
        raise Refusal(f"At entry {old.n}: {refusal}") from None
    return decision._replace(entry=replace(decision.entry, amended=True))
