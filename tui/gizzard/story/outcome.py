"""What a command did, or would do, in words."""

from collections.abc import Iterator

from gizzard.campaign.plan import Plan
from gizzard.refusal import counted, listed
from gizzard.rules import house
from gizzard.rules.state import State
from gizzard.store.records import STRUCK
from gizzard.story import describe
from gizzard.story.narrate import Line, narrate


def outcome(plan: Plan) -> list[Line]:
    record = plan.record
    if record.kind == "play":
        return narrate(plan.before.copy(), record)
    if plan.subject:
        which = f"entry {record.n}: " if plan.subject.kind == "play" else ""
        verb = "Undid" if record.kind == "undo" else "Redid"
        return [Line(f"{verb} {which}{plan.subject.command}")]
    if record.kind == "dice":
        whose = listed(plan.before.characters[who].name for who in record.who) or "everyone"
        source = "The table's own dice" if record.table else "The program's dice"
        return [Line(f"{source} for {whose}")]
    return list(_amendment(plan))


def _amendment(plan: Plan) -> Iterator[Line]:
    first, *later = plan.revisions
    now = "struck" if first.new.void == STRUCK else first.new.command
    yield Line(f"Entry {first.old.n}: {first.old.command or 'lost'} → {now}", "heading")
    yield from list(differences(plan.before, plan.after or plan.before)) or [
        Line("Nobody ends up any different")
    ]
    for old, new, new_dice in plan.revisions:
        if new.void and not old.void and new is not first.new:
            yield Line(f"Entry {new.n} ({new.command}) is now void: {new.void}", "alarm")
        elif old.void and not new.void and new is not first.new:
            yield Line(f"Entry {new.n} ({new.command}) counts again", "good")
        if new_dice:
            more = f" and {len(new_dice) - 4:,} more" if len(new_dice) > 4 else ""
            rolls = "; ".join(map(str, new_dice[:4])) + more
            yield Line(f"Entry {new.n} has new dice: {rolls}", "warn")
    if later:
        yield Line(f"{counted(len(later), 'later entry', 'later entries')} changed", "quiet")


def _facts(state: State, who: str) -> list[str]:
    character = state.characters[who]
    facts = describe.everything(state, character)
    told = {fact.partition(" (")[0] for fact in facts}
    return [
        character.name,
        *facts,
        *(each for each in describe.scores(character) if each not in told),
    ]


def differences(before: State, after: State) -> Iterator[Line]:
    for who, character in (before.characters | after.characters).items():
        if who not in after.characters:
            yield Line(f"{character.name}: no longer on the roster", "warn", who)
        elif who not in before.characters:
            yield Line(f"{character.name}: now on the roster", "warn", who)
        elif (was := _facts(before, who)) != (now := _facts(after, who)):
            gone = ", ".join(fact for fact in was if fact not in now) or "nothing"
            come = ", ".join(fact for fact in now if fact not in was) or "nothing"
            yield Line(f"{character.name}: {gone} → {come}", who=who)
            if before.characters[who].hidden and not character.hidden:
                yield Line(f"{character.name} is no longer hidden from the players", "alarm", who)
    for what, old, new in (
        ("Time", describe.clock(before), describe.clock(after)),
        ("Larder", describe.larder(before) or "empty", describe.larder(after) or "empty"),
        ("Fight", "on" if before.fight else "none", "on" if after.fight else "none"),
        *(
            (f"Rule {rule}", word, house.in_force(after)[rule])
            for rule, word in house.in_force(before).items()
        ),
    ):
        if old != new:
            yield Line(f"{what}: {old} → {new}")
