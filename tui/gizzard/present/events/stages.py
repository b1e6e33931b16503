"""The moments that the GM must say aloud, found by comparing a character before and after."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gizzard.present.events.moment import Moment
from gizzard.present.extras import health_word
from gizzard.present.line import Line, Tone, secret_mark
from gizzard.present.recap_facts import GRAVE, HIT_POINTS, Fact, Happening, Tallied
from gizzard.rules.events import (
    Added,
    Bruised,
    Event,
    HeatSet,
    LevelChange,
    Overridden,
    Relieved,
    Revived,
    Starved,
    Wounded,
)
from gizzard.rules.heat import collapse, sealed
from gizzard.rules.rulebook.model import CALORIES, STAGES, Need, Stage
from gizzard.rules.state import Character, State


class StageChange(NamedTuple):
    word: str
    tone: Tone


def stage_change(
    state: State, event: Event, before: Character, after: Character
) -> StageChange | None:
    """A change of hunger or of consciousness, short enough to end a line of the log."""
    if isinstance(event, LevelChange | Revived) and before.levels != after.levels:
        need = state.rules.all_needs[CALORIES if isinstance(event, Revived) else event.need]
        stage = after.stage(need)
        if stage == before.stage(need) or after.dead or need not in state.rules.needs:
            return None
        if stage == "empty":
            return StageChange(need.word(stage), "alarm")
        return StageChange(need.word(stage), "warn" if after.levels < before.levels else "good")
    if before.heat != after.heat and not (isinstance(event, HeatSet) and event.converted):
        was, now = collapse(state, before), collapse(state, after)
        if now != was:
            return StageChange(now, "alarm") if now else StageChange("awake again", "good")
    return None


def turning_points(moment: Moment[Any]) -> Iterator[Fact]:
    """What the recap makes of a change of hunger, of consciousness or of hit points."""
    state, event, before, after = moment.state, moment.event, moment.before, moment.after
    if after.extra:
        if not _has_fallen(before) and _has_fallen(after):
            yield Tallied("fallen")
        return
    if isinstance(event, Wounded | Bruised) and event.by:
        kind = "damage" if isinstance(event, Wounded) else "nonlethal"
        if amount := getattr(after, kind) - getattr(before, kind):
            harm = "damage" if kind == "damage" else "nonlethal damage"
            yield Tallied("harm", f"{harm} from {event.by}", amount)
    elif after.damage > before.damage and not isinstance(event, Overridden):
        yield Tallied("damage", amount=after.damage - before.damage)
    if after.out_of_hit_points and not before.out_of_hit_points:
        yield Happening("is out of hit points", "alarm", HIT_POINTS, GRAVE)
    elif before.out_of_hit_points and not (after.out_of_hit_points or after.dead):
        yield Happening("has hit points again", "good", HIT_POINTS, was=GRAVE)
    change = stage_change(state, event, before, after)
    if change and isinstance(event, LevelChange):
        yield _new_stage(moment.need, before.stage(moment.need), after.stage(moment.need))
    elif change and not isinstance(event, Revived):
        day = moment.times[-1] // 24 + 1 if moment.times else 0
        if fallen := collapse(state, after):
            yield Happening(f"collapses, {fallen}", "alarm", f"heat {fallen}", GRAVE, day=day)
        else:
            topic = f"heat {collapse(state, before)}"
            yield Happening("comes round", "good", topic, was=GRAVE, day=day)


def _new_stage(need: Need, was: Stage, now: Stage) -> Happening:
    place = f"need {need.name}", STAGES.index(now), STAGES.index(was)
    if now == "empty":
        return Happening(f"is {need.word(now)}", "alarm", *place)
    if now == "fine":
        return Happening(f"is {need.word(now).lower()} again", "good", *place)
    if was == "fine":
        return Happening(f"goes {need.word(now)}", "warn", *place)
    return Happening(f"is no longer {need.word(was)}", "good", *place)


def stages_by_a_new_rule(moment: Moment[Any]) -> Iterator[tuple[Character, Happening]]:
    """A rule that moves a mark changes someone's stage, though their numbers stay as they were."""
    state, earlier = moment.state, {need.name: need for need in moment.was.rules.needs}
    for character in state.characters.values():
        for need in () if character.dead else state.needs_of(character):
            if need.name not in earlier:
                continue
            now = character.stage(need)
            was = moment.was.characters[character.id].stage(earlier[need.name])
            if was != now:
                words = f"counts as {need.word(now)}, under a new rule"
                yield character, _new_stage(need, was, now)._replace(one=words)


def for_want_of(moment: Moment[Any]) -> str:
    """Words to follow "organ failure", if a need's table has just brought it on.

    An effect can do so too, and its event then names a need that had no part in it.
    """
    own = (each for each in moment.earlier if getattr(each, "who", "") == moment.after.id)
    roll, need = next((e for e in own if isinstance(e, Starved | Relieved)), None), moment.need
    row = need.row(roll.row).effects if isinstance(roll, Starved) and roll.need == need.name else ()
    if all(each.kind != "organ" for each in row):
        return ""
    is_named = not need.table_name.endswith(" table")
    return f" from {need.table_name}" if is_named else f" for want of {need.title.lower()}"


def _has_fallen(extra: Character) -> bool:
    return extra.dead or extra.out_of_hit_points


def new_health(moment: Moment[Any]) -> str:
    """What the players read of an extra in place of a number that has changed."""
    word = health_word(moment.after)
    return f"{moment.name} is now {word}" if word != health_word(moment.before) else ""


def alerts(moment: Moment[Any]) -> Iterator[Line]:
    """Warnings of what the rules leave to the GM. Each is given once, when it becomes true."""
    state, after = moment.state, moment.after
    said = () if isinstance(moment.event, Added) else {*_standing_alerts(state, moment.before)}
    secret = secret_mark(after)
    for alert in _standing_alerts(state, after):
        if alert not in said:
            yield Line(f"{after.name} {alert}{secret}", "warn", after.id, name=after.name)


def _standing_alerts(state: State, character: Character) -> Iterator[str]:
    for ability, score in character.abilities.items():
        if not score:
            yield f"has {ability.title()} 0: the GM decides what follows"
    if character.extra and character.out_of_hit_points:
        yield "is Down, and takes no more turns"
    for kind in () if character.extra else ("damage", "nonlethal"):
        if 0 < character.hp <= getattr(character, kind):
            lost = "is out of hit points" + ("" if kind == "damage" else ", by nonlethal damage")
            yield f"{lost}: the GM decides what follows"
    yield from rule_alerts(state, character)


def rule_alerts(state: State, character: Character) -> Iterator[str]:
    for need in state.needs_of(character):
        if character.most(need) <= need.low:
            yield f"is {need.word('low')} even when full, as their maximum is {need.low} or less"
    if sealed(state, character):
        yield f"has insulation that lets no heat through on a d{state.rules.heat_die}"
