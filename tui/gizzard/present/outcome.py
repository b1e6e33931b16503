"""What a command did, or would do, in words."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from gizzard.campaign.proposal import Proposal
from gizzard.campaign.roller import request_for
from gizzard.campaign.timeline import Amendment, Timeline
from gizzard.language.commands import CorrectRoll
from gizzard.present.differences import differences, fates
from gizzard.present.headlines import headline
from gizzard.present.line import Line
from gizzard.present.log.narration import narrate, new_turn, shortened
from gizzard.present.players.newly_seen import newly_seen
from gizzard.present.roll_words import faces, roll_name
from gizzard.rules.dice import Request
from gizzard.rules.events import PassedOver
from gizzard.rules.fight.turn_order import active
from gizzard.rules.rulebook.model import Rulebook
from gizzard.rules.state import Character, State
from gizzard.store.records import Entry
from gizzard.wording.grammar import counted, listed, some_of

_RETOLD = 5  # A preview quotes this many lines of the corrected entry.
_MOST_ROLLS = 5


def outcome(proposal: Proposal, now: Timeline | None = None) -> list[Line]:
    """Given the timeline as it now stands, an undo is told in words and not by its command."""
    record = proposal.record
    if record.kind == "play":
        return narrate(proposal.before.copy(), record)
    if proposal.subject:
        verb = "Undid" if record.command == "undo" else "Redid"
        if proposal.correction:
            done = Line(f"{verb} {_correction_named(proposal.correction, now)}")
        else:
            done = Line(f"{verb} {_entry_named(proposal.subject, now)}")
        if proposal.revisions:
            stand = Line(
                "It is struck out, and what the players have done since still counts", "quiet"
            )
            return [done, stand, *(line for line in _amendment(proposal) if line.loud)]
        return (
            [done, *new_turn(active(proposal.before), proposal.after)] if proposal.after else [done]
        )
    if record.kind == "dice":
        whose = listed(proposal.before.characters[who].name for who in record.who)
        source = "asks what the real dice show" if record.table else "rolls the dice"
        lines = [Line(f"Gizzard now {source} for {whose or 'every player'}")]
        state = proposal.before
        reptiles = (each.id for each in state.present if each.reptile)
        rolls_heat = any(who in record.who or not record.who for who in reptiles)
        if record.table and rolls_heat and state.rules.heat_interval:
            lines.append(Line("When hours or days pass, it still rolls for heat itself", "quiet"))
        return lines
    return list(_amendment(proposal))


def _correction_named(correction: Amendment, now: Timeline | None) -> str:
    old, new = correction.replaced, correction.new
    if old is None:
        return f"adding {_entry_named(new, now)}"
    if new.void:
        return f"striking out {_entry_named(old, now)}"
    if old.void and correction.command.restores:
        return f"restoring {_entry_named(new, now)}"
    return f"the correction of entry {new.n}"


def _entry_named(entry: Entry, now: Timeline | None) -> str:
    if now is None:
        return f"entry {entry.n}: {shortened(entry.command)}"
    if entry.n <= len(now):
        before = now.state_before(entry.n)
    else:
        before = now.state if entry.after is None else now.state_after(entry.after)
    return f"entry {entry.n}: {_in_words(before, entry)}"


def _in_words(before: State, entry: Entry) -> str:
    if entry.void:
        return shortened(entry.command) or "lost"
    return headline(before, entry, narrate(before.copy(), entry)).text


def preview(proposal: Proposal) -> list[Line]:
    """A correction's outcome, followed by whatever else its entry would tell."""
    entry, lines = proposal.revisions[0].new, outcome(proposal)
    if entry.void or isinstance(proposal.parsed.meaning, CorrectRoll):
        return lines
    said = " ".join(line.text for line in lines)
    retold = narrate(_state_at_correction(proposal), entry)[:_RETOLD]
    if all(line.text in said for line in retold):
        return lines
    quoted = (Line(f"  {line.text}", "quiet") for line in retold)
    return [*lines, Line("The entry now reads:", "quiet"), *quoted]


def _state_at_correction(proposal: Proposal) -> State:
    """The state just before the entry that is corrected, which the correction leaves as it was."""
    (old, new, _), timeline = proposal.revisions[0], proposal.was
    assert timeline is not None
    return timeline.state_before(new.n) if old else timeline.state_after(new.after or 0)


def _amendment(proposal: Proposal) -> Iterator[Line]:
    first, *later = proposal.revisions
    before, after = proposal.before, proposal.after or proposal.before
    deaths, others = [*fates(before, after)], [*differences(before, after)]
    secrets = [*newly_seen(proposal.was, proposal)] if proposal.was is not None else []
    yield from deaths
    yield Line(_what_is_corrected(proposal), "heading")
    if first.new.halt and not first.new.void and not first.new.command.startswith("turn"):
        yield Line("Trouble stops it early. Add 'force' to the entry to let it run on.", "warn")
    if proposal.rules_changed:
        entries = counted(proposal.rules_changed, "entry", "entries")
        yield Line(
            f"Today's rules now decide {entries} that an earlier Gizzard played by different "
            "rules. That can change other characters too.",
            "warn",
        )
    yield from secrets + others
    if not (deaths or secrets or others):
        yield Line("Nobody ends up any different.")
    for old, new, new_dice in proposal.revisions:
        if old and new is not first.new:
            yield from _standing(old, new, after.characters)
        if new_dice:
            yield Line(f"Entry {new.n} has new dice, for {_rolls(new_dice, after.rules)}.", "warn")
    if later:
        entries = counted(len(later), "later entry changes", "later entries change")
        yield Line(f"{entries} with it.", "quiet")


def _what_is_corrected(proposal: Proposal) -> str:
    old, new, _ = proposal.revisions[0]
    state, meaning = _state_at_correction(proposal), proposal.parsed.meaning
    in_words = partial(_in_words, state)
    if old is None:
        where = f"after entry {new.after}" if new.after else "at the start"
        return f"Entry {new.n} is added {where}: {in_words(new)}."
    if new.void:
        return f"Entry {new.n} is struck out: {in_words(old)}."
    if old.void:
        return f"Entry {new.n} counts again: {in_words(new)}."
    if isinstance(meaning, CorrectRoll):
        wrong = old.dice[meaning.roll - 1]
        roll, right = roll_name(request_for(wrong, state), state.rules), faces(meaning.answer)
        return f"In entry {new.n}, the roll for {roll} is now {right}, not {faces(wrong.answer)}."
    for was, now in ((in_words(old), in_words(new)), (old.command, new.command)):
        if was != now:
            return f"Entry {new.n} is now “{shortened(now)}”, not “{shortened(was)}”."
    how = "has other dice" if old.dice != new.dice else "is as it was"
    return f"Entry {new.n} {how}: {in_words(new)}."


def _rolls(requests: Sequence[Request], rules: Rulebook) -> str:
    return some_of([roll_name(request, rules) for request in requests], _MOST_ROLLS)


def _standing(old: Entry, new: Entry, roster: Mapping[str, Character]) -> Iterator[Line]:
    """Says if a later entry has stopped counting or counts again, in whole or in part."""
    entry = f"Entry {new.n} ({shortened(new.command)})"
    if new.void and not old.void:
        yield Line(f"{entry} no longer counts: {new.void}", "alarm")
    elif not new.void and (old.void or len(new.left_out) < len(old.left_out)):
        yield Line(f"{entry} counts again.", "good")
    if new.fighters:
        for event in new.events:
            if isinstance(event, PassedOver) and event not in old.events and event.who in roster:
                yield Line(f"{roster[event.who].name} has {event.why}, at entry {new.n}.", "warn")
    for why in new.left_out:
        if not new.void and why not in old.left_out:
            yield Line(f"{entry} now counts only in part: {why}", "alarm")
