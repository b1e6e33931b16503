"""Changing a past entry, and deciding what followed it again."""

from typing import NamedTuple

from msgspec.structs import replace

from gizzard.campaign.decide import Decision, decide, decide_again
from gizzard.campaign.roller import AskTable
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


class Amended(NamedTuple):
    revisions: list[Revision]  # The entries that would differ, the amended one first.
    after: State
    typed: bool  # Whether the new command came with its own dice.


def amend(timeline: Timeline, change: Amend, ask: AskTable) -> Amended:
    target = timeline.entry(change.number)
    earlier = timeline.earlier_versions()
    was = timeline.state_at(change.number - 1)
    state = was.copy()
    aliases, former = _aliases(was), _former_names(earlier)
    revisions, typed = [], False
    for old in timeline.entries[change.number - 1 :]:
        versions = [old, *earlier.get(old.n, ())]
        if old is target:
            decision, typed = _first(state, change.command, timeline.seed, versions, ask)
        else:
            # A void entry is not respelt when a name changes, so it may hold an older one.
            names = former | _aliases(state) | aliases if old.void else aliases
            decision = decide_again(state, timeline.seed, versions, names, ask)
        state = decision.after
        if old is target or decision.entry != old:
            new = replace(decision.entry, kind="revision")
            revisions.append(Revision(old, new, tuple(decision.new_dice)))
        for event in old.events:
            event.apply(was)
        if any(isinstance(event, Added | Renamed | Removed) for event in old.events):
            aliases = _aliases(was)
        if state == was and _orders(state) == _orders(was):
            # The two histories have met, so the rest stands.
            return Amended(revisions, timeline.state, typed)
        report("Deciding again", (old.n - target.n) / (len(timeline) - target.n + 1))
    return Amended(revisions, state, typed)


def _orders(state: State) -> list[str]:
    return [*state.characters, *state.places, *state.larder]


def _aliases(state: State) -> dict[str, str]:
    return {folded(character.name): character.id for character in state.characters.values()}


def _former_names(earlier: dict[int, list[Entry]]) -> dict[str, str]:
    return {
        folded(event.name): event.who
        for versions in earlier.values()
        for version in reversed(versions)
        for event in version.events
        if isinstance(event, Added | Renamed)
    }


def _first(
    state: State, command: str | None, seed: int, versions: list[Entry], ask: AskTable
) -> tuple[Decision, bool]:
    old = versions[0]
    if command is None:
        if old.void == STRUCK:
            raise Refusal(f"Entry {old.n} is struck already. 'amend {old.n} COMMAND' restores it.")
        return Decision(replace(old, void=STRUCK, events=()), state), False
    try:
        parsed = parse(command, state)
        entry, after, new_dice = decide(state, parsed, seed, old.n, versions, ask)
    except Refusal as refusal:
        raise Refusal(f"At entry {old.n}: {refusal}") from None
    return Decision(replace(entry, amended=True), after, new_dice), parsed.answers is not None
