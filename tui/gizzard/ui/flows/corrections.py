"""The questions that lead from an entry of the log to a command that corrects it."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy

from gizzard.campaign.decide import decide
from gizzard.campaign.timeline import Timeline
from gizzard.language.parse import Parsed, parse
from gizzard.language.who import Names, Recall
from gizzard.refusal import Refusal
from gizzard.rules.events import Personal
from gizzard.store.records import STRUCK, Entry
from gizzard.ui.flows import board_keys, builders, jobs
from gizzard.ui.flows.command_line import command_prompt
from gizzard.ui.flows.prompts import Target, numbered, with_default
from gizzard.ui.flows.questions import Abandoned, Ask, Flow, Item, Menu, Option, Pick
from gizzard.ui.flows.targeting import Targeting
from gizzard.ui.flows.wrong_numbers import has_numbers

_MOST_NUMBERED = 9  # Each of so many characters can have a digit for a key.
_JOB_OF_VERB = {"wait": "skip", "drink": "eat", "dose": "effect", "set": "override", "move": "go"}
_NOT_AIMED = "This entry names nobody."


def what_can_be_done(timeline: Timeline, entry: Entry, keymap: Mapping[str, str]) -> Pick:
    """Each answer is the name of an action."""
    strike = ("Strike it out", "It never happened.")
    if entry.void == STRUCK:
        strike = ("Restore it", "It happened after all.")
    choices = {
        "roll": ("Change a number or a roll", "The other numbers stay as they are."),
        "who": ("Change who", "It was someone else."),
        "edit": ("Replace it", "Something else happened instead."),
        "strike": strike,
        "insert": ("Add something before it", "It was forgotten."),
        "insert_after": ("Add something after it", "It was forgotten."),
        "replay": ("See how things stood", "It only shows the past, and changes nothing."),
    }
    fits = {"roll": has_numbers(entry), "who": bool(_aimed(timeline, entry))}
    bound = board_keys.bound(keymap, "log")
    options = [
        Option(bound.get(name, ""), label, name, about)
        for name, (label, about) in choices.items()
        if fits.get(name, True)
    ]
    return Pick(f"What is to be done with entry {entry.n}?", with_default(options))


def strike_or_restore(entry: Entry) -> str:
    return f"amend {entry.n} {entry.command}" if entry.void == STRUCK else f"strike {entry.n}"


def _aimed(timeline: Timeline, entry: Entry) -> Parsed | None:
    """The entry's command, if it names someone who could be exchanged for another."""
    with suppress(Refusal):
        recall = Recall(entry.who, nobody_will_do=True)
        parsed = parse(entry.command, timeline.state_before(entry.n), recall)
        return None if parsed.who_at is None else parsed
    return None


def other_character(timeline: Timeline, entry: Entry) -> Flow[str]:
    parsed, state = _aimed(timeline, entry), timeline.state_before(entry.n)
    if parsed is None:
        raise Refusal(_NOT_AIMED)
    names = [character.name for character in state.characters.values()]
    spelt = [*map(Names(state).spelt, names)]
    question = "Who should it have been?"
    if len(names) <= _MOST_NUMBERED:
        who = yield Pick(question, [*numbered(names, spelt), Option("a", "Everyone", "all")])
    else:
        items = [Item("", name, answer) for name, answer in zip(names, spelt, strict=True)]
        who = yield Menu(question, [*items, Item("", "Everyone", "all", "all")])
    line = f"amend {entry.n} {parsed.aimed_at(who)}"
    # The roll was made, only for the wrong name, so it moves too if it fits.
    rolled = ", ".join(roll.answer for roll in entry.dice)
    if len({roll.who for roll in entry.dice}) == 1:
        with suppress(Refusal):
            decide(state, parse(f"{parsed.aimed_at(who)} = {rolled}", state), 0, entry.n)
            line += f" = {rolled}"
    return line


def rewording(timeline: Timeline, entry: Entry) -> Ask:
    state = timeline.state_before(entry.n)
    return command_prompt(f"Change entry {entry.n} to:", state, entry.command)


def insertion(
    timeline: Timeline, position: int, where: str, aim: Targeting, keymap: Mapping[str, str]
) -> Flow[list[str]]:
    """The board's own keys build the commands, as things stood at that position."""
    target = Target(timeline.state_at(position), deepcopy(aim))
    action = yield from _which_job(target, f"What was forgotten {where}", keymap)
    if action == "command":
        return [(yield command_prompt(f"Add {where}:", target.state, ""))]
    return (yield from builders.build(action, target))


def replacement(
    timeline: Timeline, entry: Entry, aim: Targeting, keymap: Mapping[str, str]
) -> Flow[list[str]]:
    """Asks the board's own questions again. No commands come back if the GM would rather type."""
    target = Target(timeline.state_before(entry.n), deepcopy(aim))
    touched = (each.who for each in entry.own_events if isinstance(each, Personal))
    ids = [who for who in dict.fromkeys(touched) if who in target.state.characters]
    if ids and _aimed(timeline, entry):
        target.selection.select(ids[0])
        target.selection.marks = ids if ids[1:] else []
        target.selection.party = bool(ids[1:]) and ids == [c.id for c in target.state.present]
    verb = entry.command.partition(" ")[0]
    question, likely = f"What happened instead in entry {entry.n}", _JOB_OF_VERB.get(verb, verb)
    action = yield from _which_job(target, question, keymap, likely)
    if action == "command":
        return []
    if lines := (yield from builders.build(action, target)):
        return lines
    raise Abandoned


def _which_job(
    target: Target, asking: str, keymap: Mapping[str, str], likely: str = ""
) -> Flow[str]:
    """The likely job comes first, and Enter chooses it."""
    bound = board_keys.bound(keymap)
    usual = (*jobs.FOR_THE_SELECTED, *jobs.WORLD, *jobs.HEAT, *jobs.FIGHT, *jobs.PARTY, *jobs.TABLE)
    options = [
        Option(bound.get(job.action, ""), job.label, job.action)
        for job in sorted(usual, key=lambda job: job.action != likely)
        if job.action in (*bound, likely) and job.action in (*builders.BUILDERS, "command")
    ]
    if options and options[0].answer == likely:
        options = with_default(options)

    def question() -> str:
        return f"{asking}, for {target.name}?" if target.characters else f"{asking}?"

    return board_keys.pick_and_aim(target, question, options)
