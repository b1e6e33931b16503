"""Copies what can be saved of a damaged file."""

from pathlib import Path

from msgspec.structs import replace

from gizzard.campaign.decide import decide_again
from gizzard.campaign.timeline import Inconsistent, Timeline
from gizzard.progress import tracked
from gizzard.refusal import counted
from gizzard.store.decode import joined
from gizzard.store.records import Entry, Header
from gizzard.store.salvage import Row, salvage
from gizzard.store.savefile import create

_LOST = "lost to damage"


def repair(source: Path, copy: Path) -> list[str]:
    """Returns the report."""
    header, header_intact, rows = salvage(source)
    notes = [
        f"Line {row.line}: {_name(row.entry)} is damaged, or follows damage."
        for row in rows
        if not row.intact
    ]
    if not header_intact:
        notes.insert(0, f"The header is damaged. The copy starts with {header.heat} heat.")
    records = list(joined(row.entry for row in rows))
    timeline = None if notes else _whole(header, records)
    if timeline is None:
        timeline = _rebuilt(header, rows, notes)
        records = _decided_again(timeline, rows, notes)
        records += [row.entry for row in rows if row.intact and row.entry.kind == "dice"]
        notes.append("Undone commands and the originals of amended entries are not copied.")
    create(copy, header, records)
    saved = sum(entry.void != _LOST for entry in timeline.entries)
    copied = f"Copied {counted(saved, 'entry', 'entries')} to {copy}. {source} is untouched."
    return [*(notes or ["No damage found."]), copied]


def _name(entry: Entry) -> str:
    return f"entry {entry.n}" if entry.n else "some text"


def _whole(header: Header, records: list[Entry]) -> Timeline | None:
    try:
        timeline = Timeline(header, records)
        timeline.state_at(len(timeline))
    except Inconsistent:
        return None
    return None if records and records[-1].kind == "revision" else timeline


def _rebuilt(header: Header, rows: list[Row], notes: list[str]) -> Timeline:
    """The entries in force, going by their numbers where an entry or an undo has gone."""
    timeline = Timeline(header)
    records = [entry for entry in joined(row.entry for row in rows) if entry.n or entry.command]
    for index, record in enumerate(records):
        if record.command in ("undo", "redo") and record.kind == "play":
            record = replace(record, kind="undo" if record.command == "undo" else "redo")
        if record.kind == "play":
            following = (each.n for each in records[index + 1 : index + 2] if each.kind == "play")
            # A damaged number must not undo or invent entries: the next entry vouches for it.
            if not record.n or next(following, 0) == len(timeline) + 2 or record.n > 10**6:
                record = replace(record, n=len(timeline) + 1)
            while len(timeline) >= record.n:
                timeline.extend([Entry("undo")])
            while len(timeline) < record.n - 1:
                timeline.extend([Entry(n=len(timeline) + 1)])
        try:
            timeline.extend([record])
        except Inconsistent:
            notes.append(f"'{record.command}' after entry {len(timeline)} no longer applies.")
    return timeline


def _decided_again(timeline: Timeline, rows: list[Row], notes: list[str]) -> list[Entry]:
    """Entries before the damage stand as they are. From there on, commands and dice decide."""
    sound = {id(row.entry) for row in rows if row.intact}
    state = timeline.state_at(0)
    trusted = True
    for old in tracked("Repairing", list(timeline.entries)):
        new = old
        trusted = trusted and id(old) in sound
        if trusted:
            try:
                state = timeline.state_at(old.n)
            except Inconsistent:
                trusted = False
        if not trusted and not old.command:
            new = Entry(n=old.n, void=_LOST, dice=old.dice)
            notes.append(f"Entry {old.n} is lost. 'amend {old.n} COMMAND' puts it back.")
        elif not trusted:
            new, state, new_dice = decide_again(state, timeline.seed, [old], {})
            if new.void != old.void and new.void:
                notes.append(f"Entry {old.n} ({old.command}) is void: {new.void}.")
            elif new_dice:
                notes.append(f"Entry {old.n} ({old.command}) had missing dice rolled again.")
            elif new.events != old.events:
                notes.append(f"Entry {old.n} ({old.command}) was worked out again from its dice.")
        timeline.entries[old.n - 1] = replace(new, kind="play")
    return timeline.entries
