"""What the builders of commands share: whom a key is aimed at, and how to ask for the rest."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from itertools import chain, repeat
from string import ascii_lowercase
from typing import NamedTuple, TypeVar, cast

from gizzard.language.words import clean, quote, split
from gizzard.refusal import Refusal
from gizzard.rules.fight.turn_order import active
from gizzard.rules.rulebook.written import Mistake
from gizzard.rules.state import Character, State
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, Question, insist
from gizzard.ui.flows.targeting import Targeting
from gizzard.wording.grammar import listed

T = TypeVar("T")

OTHER = Option("o", "Something else…", "")
_MOST_NAMED = 2
_DIGITS = "123456789"
_SWITCH = "\t"


class Target(NamedTuple):
    state: State
    selection: Targeting
    real_dice: bool = False

    @property
    def who(self) -> str:
        return self.selection.who(self.state)

    @property
    def label(self) -> str:
        return self.selection.label(self.state)

    @property
    def name(self) -> str:
        """Whom a question is about, as it would stand in the middle of a sentence."""
        if self.selection.party:
            return "the party"
        names = [each.name for each in self.characters]
        return f"the {self.label}" if len(names) > _MOST_NAMED else listed(names)

    @property
    def must_ask_who_is_hurt(self) -> bool:
        """A fight selects whoever's turn it is, and they are the least likely to be hit."""
        chosen = self.selection.on_purpose or self.selection.marks or self.selection.party
        return bool(active(self.state)) and not chosen

    def at(self, who: str) -> "Target":
        """Another target, which leaves the board's selection as it is."""
        selection = Targeting()
        selection.select(who)
        return self._replace(selection=selection)

    @property
    def characters(self) -> list[Character]:
        return self.selection.characters(self.state)


def numbered(labels: Sequence[str], answers: Sequence[str]) -> list[Option]:
    """Those after the ninth have no key, and are chosen by the arrows or by a click."""
    keys = chain(_DIGITS, repeat(""))
    return [Option(*each) for each in zip(keys, labels, answers, strict=False)]


def keyed_by_name(options: Sequence[Option]) -> list[Option]:
    """Gives Bandit 2 the key 2 and Mira the key m, or else other letters that are free."""
    taken: list[str] = []
    for each in options:
        number = each.label.rpartition(" ")[2]
        letters = (one for one in each.label.lower() + ascii_lowercase if one in ascii_lowercase)
        wanted = chain([number] if number in [*_DIGITS] else [], letters)
        taken.append(next((key for key in wanted if key not in taken), ""))
    return [each._replace(keys=key) for each, key in zip(options, taken, strict=True)]


def with_default(options: Sequence[Option], at: int = 0) -> list[Option]:
    """Has Enter choose one of them."""
    return [
        each._replace(keys=f"{each.keys} enter") if place == at else each
        for place, each in enumerate(options)
    ]


def as_name(text: str) -> str:
    """A name typed into a prompt of its own needs no quotes, but may have been given them."""
    words = split(clean(text))
    return quote(words[0].text if len(words) == 1 and words[0].raw != '"' else text.strip())


def after(state: State, *commands: str) -> State:
    """The state that these commands would lead to, with any dice. It refuses as they would."""
    from gizzard.campaign.decide import decide
    from gizzard.language.parse import parse

    for command in commands:
        try:
            state = decide(state, parse(command, state), seed=0, number=0).after
        except Mistake as mistake:  # The GM was asked a question, and typed no rule's name.
            raise Refusal(mistake.cause) from None
    return state


def rest_of(
    target: Target,
    stem: str,
    question: str,
    hint: str,
    mend: Callable[[str], str] = str,
) -> Flow[str]:
    """Asks for the end of a command, with completion, until the rules would take it."""
    from gizzard.campaign.decide import decide
    from gizzard.language.arguments import Undefined
    from gizzard.language.parse import completions, parse

    doubted: list[str] = []

    def complete(text: str) -> list[str]:
        line = stem + mend(text)
        head = len(line) - len(text)  # Completing is no use once mending has changed the end.
        found = completions(line, target.state) if line.endswith(text) else []
        return [each[head:] for each in found if each.startswith(line[:head])]

    def read(text: str) -> str:
        line = stem + mend(text)
        try:
            parsed = parse(line, target.state)
        except Undefined as undefined:
            if not undefined.near_another or line in doubted:
                return line  # Running it offers to define the name.
            doubted.append(line)
            raise Refusal(f"{undefined.doubt} Enter again defines it.") from None
        if callable(parsed.meaning) and not parsed.may_halt and parsed.answers is None:
            decide(target.state, parsed, seed=0, number=0)
        return line

    return insist(lambda: Ask(question, hint, complete=complete), read, keep=True)


def choose(question: str, options: Sequence[Option], *others: Option) -> Flow[str]:
    """Each option's key is a number. Those after the ninth get a letter instead."""
    letters = iter(ascii_lowercase)
    keyed = []
    for each in options:
        number, _, default = each.keys.partition(" ")
        key = number if len(number) == 1 else next(letters, "")
        keyed.append(each._replace(keys=f"{key} {default}".strip()))
    return (yield Pick(question, [*keyed, *others]))


def for_one_or_all(build: Callable[[Target], Flow[T]]) -> Callable[[Target], Flow[T]]:
    """Lets Tab, at a flow's first question, switch to the whole party as it does on the board."""

    def switchable(target: Target) -> Flow[T]:
        selection, typed = target.selection, ""
        while True:
            flow = build(target)
            try:
                question = next(flow)
                if len(target.state.present) > 1:
                    question = _with_tab(question, target, typed)
                answer = yield question
                while answer != _SWITCH:
                    question = flow.send(answer)
                    answer = yield question
            except StopIteration as done:
                return cast(T, done.value)
            typed = question.text if isinstance(question, Ask) else ""
            selection.party = not selection.party

    return switchable


def _with_tab(question: Question, target: Target, typed: str) -> Question:
    if target.selection.party:
        alone = deepcopy(target.selection)
        alone.party = False
        label = f"Only {target._replace(selection=alone).name}, not the whole party"
    else:
        label = f"The whole party, not only {target.name}"
    if isinstance(question, Pick):
        return question._replace(options=[Option("tab", label, _SWITCH), *question.options])
    if isinstance(question, Ask):
        question.on_tab, question.complete, question.text = _SWITCH, None, typed
        question.keys = [Option("Tab", label[0].lower() + label[1:], _SWITCH)]
    return question
