"""What is said of changes to the roster, and of the GM's overrides."""

from collections.abc import Iterator

from gizzard.present import describe
from gizzard.present.events.description import Description, Fold, Phrase
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import by_the_gm, if_known
from gizzard.present.events.stages import alerts, new_health
from gizzard.present.extras import health_word
from gizzard.present.line import Line
from gizzard.present.recap_facts import LIFE, Happening, News
from gizzard.rules import events
from gizzard.rules.rulebook.model import ABILITIES, Rulebook
from gizzard.rules.state import State
from gizzard.store.records import Entry
from gizzard.wording.grammar import listed, some_of


def _without_a_routine(state: State, entry: Entry) -> Iterator[Line]:
    """Warns of a newcomer who would go hungry among others who are fed each day."""
    added = {each.who for each in entry.events if isinstance(each, events.Added)}
    if any(each.routine for each in state.eaters if each.id not in added):
        names = [each.name for each in state.eaters if each.id in added and not each.routine]
        if names:
            have = "has" if len(names) == 1 else "have"
            yield Line(f"{some_of(names, 4)} {have} no routine, unlike the others", "note")


@Description(
    events.Added,
    seen=if_known,
    fold=Fold("joins", "Already unwell on joining"),
    recap=Happening("joins the story"),
    more=alerts,
    closing=_without_a_routine,
)
def _added(moment: Moment[events.Added]) -> Phrase:
    state, after = moment.state, moment.after
    facts = [f"{need.title} {describe.figures(after, need)}" for need in state.needs_of(after)]
    if after.reptile:
        facts.append(f"heat {after.heat}")
    troubles = describe.troubles(state, after)
    text = f"{moment.name} joins" + (" in secret" if after.hidden else "")
    text += f", with {listed(facts)}" if facts else ""
    return (f"{text}: {', '.join(troubles)}", "warn") if troubles else text


Description(
    events.Removed,
    lambda moment: f"{moment.name} is removed",
    seen=if_known,
    fold=Fold("is removed"),
    recap=Happening("leaves the story"),
)
Description(
    events.Renamed,
    lambda moment: f"{moment.name} is now called {moment.event.name}",
    seen=by_the_gm,  # The earlier name may be the secret.
    recap=lambda moment: News(f"{moment.name} is now called {moment.event.name}."),
)


def _field_name(field: str) -> str:
    if field in ABILITIES:
        return field.title()
    return {"hp": "hit points", "nonlethal": "nonlethal damage"}.get(field, field.replace("_", " "))


@Description(
    events.Overridden,
    seen=if_known,
    fold=lambda event, _: Fold(f"has their {_field_name(event.field)} set"),
    of_an_extra=new_health,
    more=alerts,
)
def _overridden(moment: Moment[events.Overridden]) -> str:
    field, value, need = moment.event.field, moment.event.value, moment.need
    sets = f"The GM sets {moment.name}'s"
    if field in ABILITIES:
        was, now = moment.before.abilities[field], moment.after.abilities[field]
        drained = f" ({value} before the drain)" if now != value else ""
        return f"{sets} {_field_name(field)} {was} → {now}{drained}"
    if field == "starving_days":
        days = moment.before.empty_days[need.slot]
        return f"{sets} days spent {need.word('empty')} {days} → {value}"
    return f"{sets} {_field_name(field)} {getattr(moment.before, field)} → {value}"


def _missing_numbers(state: State, entry: Entry) -> Iterator[Line]:
    """Warns the GM when a gap in the visible copies' numbers would give away a hidden copy."""
    changed = {each.who for each in entry.events if isinstance(each, events.Added | events.Flagged)}
    for group, members in state.groups.items():
        everyone = (state.characters[who] for who in members)
        copies = [each for each in everyone if describe.is_named_for(each, group)]
        hidden = [each.hidden for each in copies]
        if hidden != sorted(hidden) and any(each.id in changed for each in copies):
            yield Line("The players may notice a gap in the numbers, where one is hidden", "note")


_FLAG_OFF_AND_ON = {
    "away": ("is back", "is away"),
    "hidden": ("is revealed to the players", "is hidden from the players"),
    "reptile": ("is not a reptile", "is a reptile"),
    "extra": ("is no longer an extra", "is an extra, who needs no food"),
    "heavy": ("is no longer in heavy gear", "is in heavy gear"),
}
_FLAG_HAPPENINGS = {
    ("away", True): Happening("leaves for a time", topic="away"),
    ("away", False): Happening("comes back", topic="away"),
    ("hidden", True): Happening("goes into hiding", topic="hidden"),
    ("hidden", False): Happening("is revealed", topic="hidden"),
}
Description(
    events.Flagged,
    lambda moment: f"{moment.name} {_FLAG_OFF_AND_ON[moment.event.flag][moment.event.on]}",
    seen=if_known,
    fold=lambda event, _: Fold(_FLAG_OFF_AND_ON[event.flag][event.on].partition(",")[0]),
    recap=lambda moment: _FLAG_HAPPENINGS.get((moment.event.flag, moment.event.on)),
    more=alerts,
    closing=_missing_numbers,
)


def _how_they_die(event: events.Died, rules: Rulebook, by_the_gms_word: str) -> str:
    causes = {
        "gm": by_the_gms_word,
        "organs": "dies of organ failure",
        "effect": f"dies of {event.by}",
    }
    return causes.get(event.cause) or rules.all_needs[event.need].death


def _death(moment: Moment[events.Died]) -> Happening:
    return Happening(_how_they_die(moment.event, moment.state.rules, "dies"), "alarm", LIFE)


Description(
    events.Died,
    lambda moment: f"{moment.name} {_how_they_die(moment.event, moment.state.rules, 'is dead')}",
    seen=if_known,
    tone="alarm",
    recap=_death,
    of_an_extra=lambda moment: f"{moment.name} is dead",
)


@Description(
    events.Revived,
    seen=if_known,
    tone="good",
    fold=Fold("is revived"),
    recap=Happening("is brought back to life", "good", LIFE),
    of_an_extra=lambda moment: f"{moment.name} is revived: {health_word(moment.after)}",
)
def _revived(moment: Moment[events.Revived]) -> str:
    return f"{moment.name} is revived" + (f": {moment.levels}" if moment.need_is_in_play else "")


def _passed_over_together(event: events.PassedOver, rules: Rulebook) -> Fold:
    if event.why.startswith("no turn"):
        return Fold(heading=f"Passed over ({event.why})")
    return Fold(heading=f"Missed work while {event.why.removesuffix(' earlier today')}")


@Description(events.PassedOver, seen=if_known, tone="warn", fold=_passed_over_together)
def _passed_over(moment: Moment[events.PassedOver]) -> str:
    """A routine is played as its day ends, and by then the reason may be over."""
    starts = (e for e in moment.earlier if isinstance(e, events.TimePassed | events.PlanHappened))
    if isinstance(next(starts, None), events.TimePassed):
        why = moment.event.why.removesuffix(" earlier today")
        return f"{moment.name} was {why}, and so missed the day's work"
    return f"{moment.name} is passed over: {moment.event.why}"


@Description(events.Grouped, seen=by_the_gm, closing=_missing_numbers)
def _grouped(moment: Moment[events.Grouped]) -> str:
    group, names = moment.event.group, listed(describe.members(moment.state, moment.event.group))
    if not names:
        return f"The group {group} is disbanded"
    members = (moment.state.characters[who] for who in moment.state.groups[group])
    are_new = any(isinstance(each, events.Added) for each in moment.earlier)
    if are_new and all(describe.is_named_for(each, group) for each in members):
        return ""  # Their names say it already.
    return f"{names} {'form' if moment.state.groups[group][1:] else 'forms'} a group called {group}"
