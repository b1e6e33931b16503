"""What is said of rules, notes and chapters."""

from collections.abc import Iterator

from gizzard.present import describe, effect_words
from gizzard.present.events.description import Description, Fold
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import by_everyone, by_the_gm
from gizzard.present.events.stages import rule_alerts
from gizzard.present.line import Line, secret_mark
from gizzard.present.recap_facts import News
from gizzard.present.rulebook import changes
from gizzard.rules import events
from gizzard.rules.rulebook import layout, stored, switching, versions
from gizzard.rules.rulebook.model import Rulebook
from gizzard.wording.grammar import a_portion_of, as_a_sentence, listed

# The players are not told of a food's definition, since that food may be in one pack only.
_OPEN_RULES = (
    "multiplier",
    "first_starving_roll",
    "calories",
    "heat_die",
    "heat_cap",
    "cold_blooded",
)


def _what_else_changed(moment: Moment[events.RuleChanged]) -> Iterator[Line]:
    was, state = moment.was, moment.state
    section, _, name = moment.event.rule.partition(".")
    if section == "activities" and name in was.rules.activities:
        yield Line(f"Until now it cost {changes.activity_words(was.rules, name)}", "quiet")
    if section == "foods" and name in was.rules.foods:
        yield Line(f"Until now it gave {changes.food_words(was.rules, name)}", "quiet")
    if not moment.event.rule:
        yield from (Line(each, "quiet") for each in changes.what_is_added(was.rules, state.rules))
        for clash in switching.mixes(was.rules, state.rules):
            yield Line(f"{clash}, so turn one of them off in the Rules tab", "warn")
    for who, character in state.characters.items():
        said = {*rule_alerts(was, was.characters[who])}
        for alert in rule_alerts(state, character):
            if alert not in said:
                yield Line(f"{character.name} {alert}{secret_mark(character)}", "warn", who)


def _new_rulebook(old: Rulebook, new: Rulebook) -> str:
    """A rulebook's name lists those that it is made of, so it tells which came or went."""
    had, has = versions.parts_of(old), versions.parts_of(new)
    come, gone = (
        [each for each in has if each not in had],
        [each for each in had if each not in has],
    )
    if come and gone:
        told = f"The rules are now {listed(has)}, in place of {listed(had)}"
    elif come or gone:
        verb = "are" if (come or gone)[1:] else "is"
        told = f"{listed(come or gone)} {verb} {'added to' if come else 'taken out of'} the rules"
    else:
        told = "The rules are as they were" if old == new else "The rules are changed"
    before, after = ([need.title for need in each.needs] for each in (old, new))
    return told if before == after else f"{told}: everyone now needs {listed(after) or 'nothing'}"


@Description(
    events.RuleChanged, seen=lambda _, event: event.rule in _OPEN_RULES, more=_what_else_changed
)
def _rule_changed(moment: Moment[events.RuleChanged]) -> str:
    event, rules = moment.event, moment.state.rules
    section, _, name = event.rule.partition(".")
    if not event.rule:
        return _new_rulebook(moment.was.rules, rules)
    if event.rule in layout.RETIRED:
        return f"The house rule {event.rule} no longer does anything"
    if section == "activities":
        cost = changes.activity_words(rules, name)
        if name in moment.was.rules.activities:
            return f"{describe.capital(rules.called(name))} now costs {cost}"
        if like := rules.activities[name].like:
            return f"{describe.capital(name)} counts as {rules.called(like)}, so it costs {cost}"
        return f"{describe.capital(name)} is added to the activities, and costs {cost}"
    if section == "foods":
        return f"Each {a_portion_of(rules.called(name))} gives {changes.food_words(rules, name)}"
    if section == "supplies":
        return f"{describe.capital(name)} is a supply, which is counted and never eaten"
    if section == "effects":
        return f"The effect {name}: {effect_words.definition(rules, name)}"
    if section == "tables":
        return f"The table {name} is rolled on {rules.tables[name].die}"
    value = stored.from_inline(str(event.value)) if event.toml else event.value
    return _house_rule(rules, event.rule, value)


def _house_rule(rules: Rulebook, rule: str, value: object) -> str:
    return f"House rule: {describe.uncapital(changes.now_is(rules, rule, value))}"


Description(
    events.HeatSystemChanged,
    lambda moment: _house_rule(moment.state.rules, "heat", moment.state.rules.heat),
    seen=by_everyone,
)
Description(
    events.Noted,
    lambda moment: f"Note: {moment.event.text}",
    seen=by_the_gm,
    tone="note",
    fold=lambda event, _: Fold(topic=f"note {event.text}"),
    recap=lambda moment: News(f"Note: {as_a_sentence(moment.event.text)}"),
)
Description(
    events.ChapterBegan,
    lambda moment: describe.chapter(moment.state),
    seen=by_everyone,
    tone="heading",
)
