"""What is said of harm, healing and effects."""

import re
from typing import Any

from msgspec.structs import replace

from gizzard.present import describe
from gizzard.present.effect_words import workings
from gizzard.present.events.description import Description, Fold, Phrase, without_dice
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import Sight, if_known
from gizzard.present.events.stages import alerts, for_want_of, new_health
from gizzard.present.extras import health_word
from gizzard.present.recap_facts import Happening
from gizzard.rules import events
from gizzard.rules.body.need_tables import row_words
from gizzard.rules.rulebook.model import Rulebook
from gizzard.rules.rulebook.phrases import TALLIES, read_effect
from gizzard.wording.grammar import as_a_state, counted, listed


def _only_a_tables_dice(sight: Sight, moment: Moment[Any]) -> Moment[Any]:
    """The players see the dice of a need's table, and not those of the GM, a plan or an effect."""
    event, starved = moment.event, events.Starved
    rolled = any(isinstance(e, starved) and e.who == event.who for e in sight.entry.events)
    planned = any(roll.purpose.startswith("planned ") for roll in moment.rolls)
    if rolled and not planned and not getattr(event, "by", ""):
        return moment
    return without_dice(sight, moment)


def _without_its_workings(sight: Sight, moment: Moment[Any]) -> Moment[Any]:
    """The players learn what an effect does only as it does it."""
    return _only_a_tables_dice(sight, moment)._replace(event=replace(moment.event, does=()))


def _source(moment: Moment[Any]) -> str:
    return f" from {moment.event.by}" if moment.event.by else ""


def _harmed(event: Any, rules: Rulebook) -> Fold:
    if event.by:
        return Fold(heading=f"Hurt by {event.by}")
    return Fold(earlier="Hurt by going without")


@Description(
    events.Starved, seen=if_known, tone="alarm", fold=Fold(earlier=""), of_an_extra=new_health
)
def _starved(moment: Moment[events.Starved]) -> str:
    need, row, plus = moment.need, moment.event.row, moment.event.plus
    if not need.rolls_for_harm:
        return ""  # Nothing is rolled, and the next line tells what follows.
    rolled = listed(roll.answer.replace(" ", "+") for roll in moment.rolls) or need.table_die
    total = f"{rolled} + {plus}" if plus else rolled
    new = " (new dice)" if any(roll.new for roll in moment.rolls) else ""
    result = row_words(need.row(row), need)
    return f"{moment.name} rolls {total} for {need.table_name}, row {row}: {result}{new}"


@Description(
    events.Said,
    seen=if_known,
    tone="warn",
    with_dice=True,
    fold=Fold(earlier=""),
    disguise=_only_a_tables_dice,
)
def _said(moment: Moment[events.Said]) -> str:
    return f"{moment.name}: {moment.event.text}"


_HARM = {"damage": "damage", "nonlethal": "nonlethal damage"}


def _hit_points(moment: Moment[Any]) -> str:
    before, after = (describe.number(c.hp - c.damage) for c in (moment.before, moment.after))
    return f"hit points {before} → {after}"


def _takes(moment: Moment[Any]) -> str:
    kind = "damage" if isinstance(moment.event, events.Wounded) else "nonlethal"
    before, after = getattr(moment.before, kind), getattr(moment.after, kind)
    # An extra's damage stops at its hit points, so the event does not say how hard the blow was.
    is_capped = moment.after.extra and 0 < moment.after.hp <= after
    if kind == "damage" and is_capped:
        if typed := re.fullmatch(r"hurt .* (\d+)", moment.command):
            return f"{moment.name} takes {typed[1]} damage: {_hit_points(moment)}"
        if (left := moment.after.hp - before) > 0:
            lost = f"their last {counted(left, 'hit point')}" if before else "all their hit points"
            return f"{moment.name} takes enough damage{_source(moment)} to lose {lost}: {left} → 0"
    amount = "" if is_capped else f"{after - before} "
    taken = f"{moment.name} takes {amount}{_HARM[kind]}{_source(moment)}"
    if kind == "damage" and moment.after.hp:
        return f"{taken}: {_hit_points(moment)}"
    return f"{taken}, {after} in all" if before or is_capped else taken


for _harm in (events.Wounded, events.Bruised):
    Description(
        _harm,
        _takes,
        seen=if_known,
        tone="warn",
        with_dice=True,
        fold=_harmed,
        disguise=_only_a_tables_dice,
        of_an_extra=lambda moment: (
            f"{moment.name} takes damage{_source(moment)}: {health_word(moment.after)}"
        ),
        more=alerts,
    )


@Description(
    events.Drained,
    seen=if_known,
    with_dice=True,
    tone="warn",
    fold=_harmed,
    disguise=_only_a_tables_dice,
    of_an_extra=new_health,
    more=alerts,
)
def _drained(moment: Moment[events.Drained]) -> str:
    scores = (f"{each.title()} {moment.after.abilities[each]}" for each in moment.event.abilities)
    return f"{moment.name} is drained to {listed(scores)}{_source(moment)}"


@Description(
    events.Weakened,
    seen=if_known,
    with_dice=True,
    tone="warn",
    fold=Fold(earlier="Weakened for good"),
    recap=Happening("is weakened for good", "warn"),
    disguise=_only_a_tables_dice,
    of_an_extra=new_health,
    more=alerts,
)
def _weakened(moment: Moment[events.Weakened]) -> str:
    ability, was = moment.event.ability, moment.before.abilities[moment.event.ability]
    weakened = f"{moment.name} is weakened for good{_source(moment)}"
    return f"{weakened}: {ability.title()} {was} → {moment.event.score}"


def _having(effect: str) -> str:
    return f"is {as_a_state(effect)}"


def _affliction(moment: Moment[events.Afflicted]) -> Happening | None:
    event = moment.event
    if moment.before.effect(event.effect).name:
        return None
    words = {"coma": "falls into a coma", "hallucinating": "hallucinates"}.get(event.effect)
    return Happening(words or _having(event.effect), "alarm" if event.effect == "coma" else "warn")


@Description(
    events.Afflicted,
    seen=if_known,
    with_dice=True,
    tone="warn",
    fold=lambda event, _: Fold(earlier="Fell into a coma" if event.effect == "coma" else ""),
    recap=_affliction,
    disguise=_without_its_workings,
)
def _afflicted(moment: Moment[events.Afflicted]) -> str:
    event = moment.event
    left = describe.duration(event.until - (event.at or moment.state.now))
    doing = {"coma": "is in a coma", "hallucinating": "hallucinates"}.get(event.effect)
    return f"{moment.name} {doing or _having(event.effect)} for {left}{_what_it_does(moment)}"


def _what_it_does(moment: Moment[Any]) -> str:
    does, rules = [*map(read_effect, moment.event.does)], moment.state.rules
    return f": {workings(rules, moment.event.every, does)}" if does else ""


def _gaining(event: events.Affected) -> str:
    return f"is dosed with {event.effect}" if event.dose else _having(event.effect)


def _new_effect(moment: Moment[events.Affected]) -> Happening | None:
    event = moment.event
    return None if event.running or event.unit == "turns" else Happening(_gaining(event), "warn")


@Description(
    events.Affected,
    seen=if_known,
    with_dice=True,
    fold=lambda event, _: Fold(_having(event.effect), describe.capital(event.effect)),
    recap=_new_effect,
    disguise=lambda sight, moment: without_dice(sight, _without_its_workings(sight, moment)),
)
def _affected(moment: Moment[events.Affected]) -> Phrase:
    event, after = moment.event, moment.after
    left = describe.time_left(moment.state, after, after.effect(event.effect))
    if event.running:
        return f"{moment.name} {_having(event.effect)} for another {left}", "quiet"
    effect = after.effect(event.effect)
    # A dose is told as it was given, since its pace changes how long it takes and not what it does.
    given = describe.time_left(moment.state, after, replace(effect, dose=False))
    lasting = f"for {given}" if given else "until cured"
    pace = describe.pace_of(moment.state, after, effect) if given != left else ""
    told = f"{moment.name} {_gaining(event)} {lasting}{_what_it_does(moment)}"
    return f"{told}. {pace}" if pace else told, "warn"


def _new_level(moment: Moment[events.Stacked]) -> Happening | None:
    name, level = moment.event.effect, moment.event.level
    if level <= moment.before.effect(name).level:
        return None
    return Happening(f"reaches level {level} of {name}", "warn", f"level {name}", level)


@Description(
    events.Stacked,
    seen=if_known,
    with_dice=True,
    fold=lambda event, _: Fold(topic=f"level {event.who} {event.effect}"),
    recap=_new_level,
    disguise=_only_a_tables_dice,
)
def _stacked(moment: Moment[events.Stacked]) -> Phrase:
    event, was = moment.event, moment.before.effect(moment.event.effect)
    change = event.level - (was.level or int(bool(was.name)))
    levels = "a level" if abs(change) == 1 else counted(abs(change), "level")
    modifier = moment.state.modifier_from(moment.after.effect(event.effect))
    now = f"now {event.level}" + (f", {describe.signed(modifier)} on rolls" if modifier else "")
    if change < 0:
        return f"{moment.name} loses {levels} of {event.effect}: {now}", "good"
    return f"{moment.name} gains {levels} of {event.effect}: {now}", "warn"


def _an_extra_recovers(moment: Moment[Any]) -> str:
    return f"{moment.name} recovers: {health_word(moment.after)}"


@Description(
    events.Healed,
    seen=if_known,
    with_dice=True,
    tone="good",
    fold=Fold("heals"),
    disguise=lambda sight, moment: moment if moment.event.by_rest else without_dice(sight, moment),
    of_an_extra=_an_extra_recovers,
)
def _healed(moment: Moment[events.Healed]) -> str:
    before, after = moment.before, moment.after
    amount = before.damage + before.nonlethal - after.damage - after.nonlethal
    left = [
        f"{getattr(after, kind)} {_HARM[kind]} left" for kind in TALLIES if getattr(after, kind)
    ]
    if after.hp and after.damage:
        left[0] = _hit_points(moment)
    verb = "rests and heals" if moment.event.by_rest else "heals"
    return f"{moment.name} {verb} {amount}: {', '.join(left) or 'now unhurt'}"


@Description(
    events.OrgansFailing,
    seen=if_known,
    with_dice=True,
    tone="alarm",
    fold=lambda event, _: Fold(
        heading="Organs failing" if event.next_hour > 1 else "", earlier="Organs failing"
    ),
    recap=lambda moment: (
        None
        if moment.before.organ_hour
        else Happening(f"suffers organ failure{for_want_of(moment)}", "alarm")
    ),
    of_an_extra=new_health,
    more=alerts,
)
def _organs_failing(moment: Moment[events.OrgansFailing]) -> str:
    name, before, after = moment.name, moment.before, moment.after
    if not before.organ_hour:
        die = moment.state.rules.organ_die
        return f"{name}'s organs are failing: {die} damage next hour, then more"
    if before.organ_hour == after.organ_hour:
        return f"{name}'s organs are failing already"
    taken = f"{after.damage - before.damage} damage, {after.damage} in all"
    return f"{name}'s failing organs deal {taken}"


_RELIEFS = {
    "coma": "wakes from the coma",
    "hallucinating": "stops hallucinating",
    "organ_failure": "is cured of organ failure",
    "damage": "is healed of all damage",
    "nonlethal": "is healed of all nonlethal damage",
}


def _no_longer(effect: str) -> str:
    return _having(effect).replace("is ", "is no longer ", 1)


def _relief(moment: Moment[events.Relieved]) -> Happening | None:
    name = moment.event.of
    if moment.before.effect(name).level:
        return Happening(f"is rid of {name}", "good", f"level {name}")
    return Happening(_RELIEFS[name], "good") if name == "organ_failure" else None


def _an_extra_is_relieved(moment: Moment[events.Relieved]) -> str:
    if moment.event.of in TALLIES:
        return _an_extra_recovers(moment)
    return new_health(moment) if moment.event.of == "drain" else _relieved(moment)


@Description(
    events.Relieved,
    seen=if_known,
    tone="good",
    fold=lambda event, _: Fold("", f"No more {event.of.replace('_', ' ')}"),
    recap=_relief,
    of_an_extra=_an_extra_is_relieved,
)
def _relieved(moment: Moment[events.Relieved]) -> str:
    ailment, now = moment.event.of, moment.state.now
    if ailment == "drain":
        scores = describe.scores_regained(moment.before, moment.after)
        return f"{moment.name} regains the drained {listed(scores)}"
    ended = moment.event.at or min(now, moment.before.effect(ailment).until or now)
    when = f", {describe.at_time(ended)}" if ended != now else ""
    return f"{moment.name} {_RELIEFS.get(ailment, _no_longer(ailment))}{when}"
