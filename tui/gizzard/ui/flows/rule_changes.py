"""Asking for a change to the rules: a house rule, a new name, or a rulebook to start with."""

from gizzard.campaign.proposal import Proposal
from gizzard.present.outcome import outcome
from gizzard.present.rulebook.changes import summary
from gizzard.present.rulebook.statements import statement
from gizzard.rules import house
from gizzard.rules.events import RuleChanged
from gizzard.rules.state import State
from gizzard.ui.flows.prompts import Target, numbered, rest_of
from gizzard.ui.flows.questions import Abandoned, Flow, Option, Pick

_MOST_CHOICES = 6


def rule(target: Target) -> Flow[str]:
    rules = target.state.rules
    now = house.in_play(target.state)
    options = numbered([statement(rules, name, value) for name, value in now.items()], [*now])
    name = yield Pick(
        "Which rule do you want to change?",
        [*options, Option("o", "Any other value in the rulebook…", "")],
    )
    if not name:
        example = f"{rules.first_need.name}.low {rules.first_need.low}"
        hint = f"A name and a value, as in {example}. :rulebook shows them all."
        return (yield from rest_of(target, "rule ", "Rule:", hint))
    return (yield from value(target, name))


def from_a_file(target: Target) -> Flow[str]:
    hint = "What the file names is changed or added, and your other rules stay."
    return rest_of(target, "rulebook ", "Path of the rulebook:", hint)


def value(target: Target, name: str) -> Flow[str]:
    """Asks for one house rule's new value."""
    key, now = house.keys(target.state.rules)[name], house.in_force(target.state.rules)[name]
    question, about, values = f"Change it from {now} to:", f"{key.about}.", key.kind.choices
    if not 0 < len(values) <= _MOST_CHOICES:
        return (yield from rest_of(target, f"rule {name} ", question, about))
    # A digit is its own key where it can be, and counting from 1 beside digits would mislead.
    digits = [word for word in values if word.isdecimal() and len(word) == 1]
    spare = iter("abcdef" if digits else "123456")
    options = [
        Option(
            word if word in digits else next(spare),
            word if word not in digits else f"Make it {word}",
            word,
        )
        for word in values
    ]
    return f"rule {name} {(yield Pick(question, options, [about]))}"


def confirm(proposal: Proposal) -> Flow[None]:
    """Shows what a whole rulebook would change, and to whom, before it does."""
    whole = any(isinstance(each, RuleChanged) and not each.rule for each in proposal.record.events)
    if whole and proposal.after:
        personal = [line for line in outcome(proposal) if line.who]
        details = [
            *(line.text for line in personal if line.loud),
            *(summary(proposal.before.rules, proposal.after.rules) or ["No rule would change."]),
            *_unmet_needs(proposal.before, proposal.after),
            *(line.text for line in personal if not line.loud),
        ]
        options = [
            Option("y enter", "Yes, change them", "yes", "You can undo it afterwards."),
            Option("n", "No, leave them as they are", ""),
        ]
        points = [f"• {each}" for each in details]
        if not (yield Pick("Change the rules like this?", options, points)):
            raise Abandoned


def _unmet_needs(before: State, after: State) -> list[str]:
    """A party that lives on its routines would otherwise die of a new need, with full stores."""
    if not any(each.routine for each in after.eaters):
        return []
    return [
        f"No routine includes {need.title} yet. Add it afterwards, on the Routines tab."
        for need in after.rules.needs
        if need.name not in before.rules.all_needs
    ]
