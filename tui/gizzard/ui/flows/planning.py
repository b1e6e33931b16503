"""Asking what a plan is to do, with the board's own questions, and how to change one."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy

from gizzard import limits
from gizzard.language import later
from gizzard.language.timings import spelt_timing
from gizzard.present import plan_words
from gizzard.present.command_words import all_in_words, in_words
from gizzard.present.describe import capital
from gizzard.refusal import Refusal
from gizzard.rules.state import Plan, State
from gizzard.ui.flows import board_keys, builders, daily_routine, timing
from gizzard.ui.flows.command_line import command_prompt
from gizzard.ui.flows.going_back import esc_goes_back
from gizzard.ui.flows.prompts import Target, after, choose
from gizzard.ui.flows.questions import Flow, Option, Pick, insist

# Those with no key on the board borrow the key of something that cannot be planned.
_DEEDS = (
    ("say", "s", "Tell the players something"),
    ("note", "", "Remind yourself"),
    ("stock", "", "Stock food or a supply"),
    ("use", "u", "Use a supply"),
    ("lose", "l", "Lose some of the stores"),
    ("ambient", "", "Set the temperature"),
    ("roll_table", "t", "Roll on a table"),
    ("add", "", "Add characters"),
    ("enemies", "f", "Add enemies or NPCs"),
    ("routine", "r", "Set daily rations"),
    ("effect", "", "Give an effect"),
    ("hurt", "", "Hurt"),
    ("heal", "", "Heal"),
    ("activity", "", "March or work"),
    ("eat", "", "Eat or drink"),
    ("go", "", "Go somewhere"),
    ("override", "", "Change, kill or reveal"),
    ("command", "", "Type a command"),
)
_DONE, _TAKE_BACK = "done", "take back"


def _supposing(state: State, commands: Sequence[str]) -> State:
    """The state for the next questions. A command may be refused now, and still work later."""
    state = state.copy()
    state.fight, state.plans = None, {}
    for command in commands:
        with suppress(Refusal):
            state = after(state, command)
    return state


def _checked(state: State, commands: Sequence[str]) -> list[str]:
    if len(commands) > limits.PLANNED_COMMANDS:
        raise Refusal(f"At most {limits.PLANNED_COMMANDS} things can happen at once.")
    return later.checked(commands, state, {})[0]


def _one_more(state: State, target: Target, action: str, commands: list[str]) -> Flow[list[str]]:
    """Returns all the commands, with those of this action at their end."""
    if action == "command":
        prompt = command_prompt("Command:", target.state, "")
        return (
            yield from insist(
                lambda: prompt, lambda line: _checked(state, commands + later.separate(line)), True
            )
        )
    built = yield from builders.build(action, target)
    if action == "add":
        joined = target._replace(state=_supposing(target.state, built))
        built += yield from daily_routine.offer_the_others(joined, target.state)
    return _checked(state, commands + built)


def ask_what_happens(
    target: Target, occasion: str, keymap: Mapping[str, str], so_far: Sequence[str] = ()
) -> Flow[list[str]]:
    """Returns the commands, after any `so_far`. They are aimed at everyone to begin with."""
    state, commands, problem = target.state, [*so_far], list[str]()
    selection, bound = deepcopy(target.selection), board_keys.bound(keymap)
    selection.party, selection.marks = True, []
    taken = {key for action, _, _ in _DEEDS for key in bound.get(action, "").split()}
    deeds = [
        Option(bound.get(action) or ("" if spare in taken else spare), label, action)
        for action, spare, label in _DEEDS
    ]
    ends = [
        Option("enter", "Nothing else: that is all", _DONE),
        Option("backspace", "Take the last one back", _TAKE_BACK),
    ]

    def question() -> str:
        whom = "everyone" if selection.party else aimed.name
        aim = f" The keys act on {whom}." if aimed.state.characters else ""
        return f"What {'else ' if commands else ''}happens {occasion}?{aim}"

    while True:
        aimed = Target(_supposing(state, commands), selection)
        told = all_in_words(commands, aimed.state)
        details = [*problem, *([f"So far: {told}"] if commands else [])]
        options = [*ends, *deeds] if commands else deeds
        action, problem = (
            (yield from board_keys.pick_and_aim(aimed, question, options, details)),
            [],
        )
        if action == _DONE:
            return commands
        if action == _TAKE_BACK:
            commands.pop()
            continue
        try:
            commands = yield from _one_more(state, aimed, action, commands)
        except Refusal as refusal:
            problem = [f"That cannot be planned. {refusal}"]


@esc_goes_back
def new_plan(target: Target, keymap: Mapping[str, str]) -> Flow[list[str]]:
    when = yield from timing.when(target.state)
    commands = yield from ask_what_happens(target, "then", keymap)
    return [f"{when}: {'; '.join(commands)}"]


@esc_goes_back
def change(target: Target, plan: Plan, keymap: Mapping[str, str]) -> Flow[list[str]]:
    """A new plan takes the old one's place, so what that has done is left as it was."""
    state = target.state
    when, commands = spelt_timing(plan.timing), later.respelt(plan, state)
    options = [
        Option("w", "When it happens…", "when"),
        Option("a", "Add something for it to do…", "add"),
        Option("r", "Replace something that it does…", "replace"),
        *([Option("l", "Leave out something that it does…", "omit")] if commands[1:] else []),
        Option("e :", "Edit it as text…", "text"),
        Option("x", "Drop the whole plan", "drop"),
    ]
    summary = capital(plan_words.in_full(plan, state))
    answer = yield Pick("What do you want to change?", options, [summary])
    stem = f"cancel {plan.entry}"
    if answer == "drop":
        return [stem]
    if answer == "text":
        prompt = command_prompt("Change it to:", state, f"{when}: {'; '.join(commands)}")

        def read(line: str) -> list[str]:
            after(state, f"{stem} and {line}")
            return [f"{stem} and {line}"]

        return (yield from insist(lambda: prompt, read, keep=True))
    if answer == "when":
        when = yield from timing.when(state)
    elif answer == "add":
        commands = yield from ask_what_happens(target, "then", keymap, commands)
    else:
        at = yield from _which(state, commands)
        kept, rest = commands[:at], commands[at + 1 :]
        if answer == "replace":
            kept = yield from ask_what_happens(target, "in its place", keymap, kept)
        commands = kept + rest
    return [f"{stem} and {when}: {'; '.join(commands)}"]


def _which(state: State, commands: Sequence[str]) -> Flow[int]:
    options = [
        Option(str(at + 1), capital(in_words(command, state)), str(at))
        for at, command in enumerate(commands)
    ]
    return int((yield from choose("Which one?", options))) if commands[1:] else 0
