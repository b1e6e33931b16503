"""A character or a state, as short phrases."""

from collections.abc import Collection, Mapping
from math import ceil

from gizzard.present.extras import SeenExtra
from gizzard.present.routine_words import routine_words
from gizzard.rules.body.conditions import NORMAL, metabolism
from gizzard.rules.dice import Dice
from gizzard.rules.fight.turn_order import acting_together
from gizzard.rules.food.activities import incapacity
from gizzard.rules.food.stores import holder_name
from gizzard.rules.heat import band_of, collapse, sealed, system_of
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.rulebook.phrases import TALLIES
from gizzard.rules.state import (
    AMBIENTS,
    DAWN,
    DAYLIGHT,
    DUSK,
    HOME,
    LARDER,
    Character,
    Effect,
    State,
    place_name,
)
from gizzard.wording.grammar import counted, listed, portions_of, with_others


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def _day_and_hour(now: int) -> tuple[str, str]:
    """A day runs from dawn to dawn, so the hours after midnight are called its night."""
    day, hour = now // 24 + 1, (now + DAWN) % 24
    return f"night of day {day}" if hour < DAWN else f"day {day}", f"{hour:02}:00"


def clock(state: State) -> str:
    return capital(", ".join(_day_and_hour(state.now)))


def at_time(now: int) -> str:
    """A time as a sentence has it, such as "at 02:00 on the night of day 1"."""
    day, hour = _day_and_hour(now)
    return f"at {hour} on {day}" if day.startswith("day") else f"at {hour} on the {day}"


def duration(hours: int) -> str:
    days, hours = divmod(hours, 24)
    parts = [counted(days, "day")] if days else []
    if hours or not days:
        parts.append(counted(hours, "hour"))
    return " ".join(parts)


def ambient_name(level: int) -> str:
    return AMBIENTS[level].title()


def chapter(state: State) -> str:
    return f"Chapter {state.chapter}" + (f": {state.chapter_title}" if state.chapter_title else "")


def whose_turn(state: State) -> str:
    """Call this only while it is someone's turn."""
    first, *others = acting_together(state)
    name = state.characters[first].name
    if len(others) == 1:
        return f"{name} and {state.characters[others[0]].name} share a turn"
    return f"{with_others(name, len(others))} share a turn" if others else f"{name}'s turn"


def is_named_for(character: Character, group: str) -> bool:
    """Whether they are one of the group's numbered copies, as Guard 2 is."""
    name, _, number = character.name.rpartition(" ")
    return name.casefold() == group.casefold() and number.isdecimal()


def occupied(state: State) -> set[str]:
    """The places where anyone is. With nobody present, that is where the party began."""
    return {character.place for character in state.present} or {HOME}


def climate(level: int, night: int | None) -> str:
    by_night = "" if night is None else f" by day and {ambient_name(night)} by night"
    return ambient_name(level) + by_night


def day_or_night(state: State) -> str:
    """When day or night ends, or nothing if no occupied place has another ambient by night."""
    used = occupied(state)
    if used.isdisjoint(state.nights):
        return ""
    part, turn = ("night", DAWN) if state.now % 24 >= DAYLIGHT else ("day", DUSK)
    until, then = f"{part} until {turn:02}:00", state.ambient_at(min(used), turn - DAWN)
    return f"{until}, then {ambient_name(then)}" if len(used) == 1 else until


def ambients(state: State) -> str:
    """The ambient of each occupied place, which is named only if someone has left the party."""
    if (used := occupied(state)) == {HOME}:
        return ambient_name(state.ambient_at(HOME))
    places = (place for place in state.places if place in used)
    return ", ".join(f"{capital(each)}: {ambient_name(state.ambient_at(each))}" for each in places)


def store(state: State, holder: str = LARDER) -> str:
    held = state.held(holder)
    left = ", ".join(f"{food} ×{count:,}" for food, count in held.items() if count)
    return left or ("empty" if held and holder == LARDER else "")


def portions(amounts: Mapping[str, int], supplies: Collection[str] = ()) -> str:
    """A food is counted in portions, and a supply by a bare number."""

    def amount(name: str, count: int) -> str:
        return f"{count:,} {name}" if name in supplies else portions_of(count, name)

    return listed(amount(name, count) if count else f"no {name}" for name, count in amounts.items())


def stores(state: State, packs: bool = False) -> list[str]:
    """What is held outside the larder, a line for each holder."""
    holders = (each for each in state.stores if each.startswith("@") or (each and packs))
    named = ((capital(holder_name(state, each).removeprefix("the ")), each) for each in holders)
    return [f"{name}: {held}" for name, each in named if (held := store(state, each))]


def pack(state: State, character: Character) -> list[str]:
    held = store(state, character.id)
    return [f"pack: {held}"] if held else []


def routine(state: State, character: Character) -> list[str]:
    words = routine_words(state.rules, character.routine)
    return [f"each day: {words}"] if words else []


def members(state: State, group: str) -> list[str]:
    return [state.characters[who].name for who in state.groups.get(group, ())]


def consuming(needs: Collection[str]) -> str:
    """The verb for taking a food that meets these needs."""
    return (
        "eat" if CALORIES in needs or "food" in needs else "drink" if "water" in needs else "take"
    )


def stage(character: Character, need: Need) -> str:
    if character.dead:
        return "Dead"
    modifier = need.modifier(character.levels[need.slot])
    return need.word(character.stage(need)) + (f" {signed(modifier)}" if modifier else "")


def figures(character: Character, need: Need) -> str:
    return f"{number(character.levels[need.slot])}/{character.most(need)}"


def in_all(state: State, character: Character) -> list[str]:
    """The total modifier, if more than one need or effect adds to it."""
    if sum(map(bool, state.modifiers(character))) < 2:
        return []
    return [f"{signed(state.modifier(character))} in all"]


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def uncapital(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def heat(state: State, character: Character) -> str:
    return f"{capital(band_of(state, character).name)} {character.heat}"


def ranks(shift: int) -> str:
    """A change in a task's difficulty, such as "1 rank harder"."""
    return f"{counted(abs(shift), 'rank')} {'easier' if shift > 0 else 'harder'}"


def heat_facts(state: State, character: Character) -> list[str]:
    system, band = system_of(state), band_of(state, character)
    facts = system.facts(character, state.ambient(character))
    if not system.banded:
        return facts
    usual = state.rules.bands[AMBIENTS.index("moderate")]
    if band.ranks and not collapse(state, character):
        facts.append(f"tasks {ranks(band.ranks)}")
    if band.actions != usual.actions:
        facts.append(band.actions if "action" in band.actions else f"actions: {band.actions}")
    if band.metabolism != usual.metabolism:
        facts.append(band.metabolism)
    return facts


def surroundings(state: State, character: Character) -> list[str]:
    air = "ambient" if "air" in state.rules.all_needs else "air"
    shared = f"{ambient_name(state.ambient(character))} {air}"
    return ([] if character.bask else [shared]) + own_setting(state, character)


def own_setting(state: State, character: Character) -> list[str]:
    """What sets this character's surroundings apart from the party's."""
    facts = []
    if character.bask:
        where = "sun" if character.bask > 0 else "shade"
        facts.append(f"{ambient_name(state.ambient(character))} in the {where}")
    if character.place != HOME:
        facts.append(f"at {place_name(character.place)}")
    if character.reptile:
        blocked = ", no heat gets through" if sealed(state, character) else ""
        facts.append(f"insulation {character.insulation}{blocked}")
    return facts


def tally(character: Character, kind: str) -> str:
    if kind == "damage" and character.hp:
        return f"{number(character.hp - character.damage)} of {character.hp} hit points left"
    return f"{kind} {getattr(character, kind)}" + (f" of {character.hp} hp" if character.hp else "")


def afflictions(state: State, character: Character) -> list[str]:
    if character.dead:
        return []
    harm = effects(state, character) + injuries(character)
    return harm + days_starved(state, character) + in_all(state, character)


def effects(state: State, character: Character) -> list[str]:
    stopped = not character.dead and incapacity(state, character)
    return (["cannot act"] if stopped else []) + ailments(state, character)


def ailments(state: State, character: Character) -> list[str]:
    facts = []
    if character.organ_hour:
        die, hour = state.rules.organ_die, character.organ_hour
        dice = Dice(tuple(sorted(die.sides * hour)), die.bonus * hour)
        facts.append(f"organ failure, next {dice}")
    return facts + [_effect(state, character, each) for each in character.effects]


def _effect(state: State, character: Character, effect: Effect) -> str:
    """For example, "venom 4 hours" or "exhaustion 2 (−4)"."""
    level, modifier = state.level_of(effect), state.modifier_from(effect)
    parts = effect.name, level, modifier and f"({signed(modifier)})"
    return " ".join(str(each) for each in (*parts, time_left(state, character, effect)) if each)


def _length(effect: Effect, speed: int) -> str:
    """How long an effect that is counted in turns or hours will take at this speed."""
    count = ceil(effect.halves / speed)
    return counted(count, "turn") if effect.unit == "turns" else duration(count)


def time_left(state: State, character: Character, effect: Effect) -> str:
    """How long an effect has left. A dose assumes today's metabolism."""
    if effect.until:
        return duration(effect.until - state.now)
    if not effect.unit:
        return ""
    speed = metabolism(state, character) if effect.dose else NORMAL
    left = _length(effect, speed or NORMAL)
    if speed == NORMAL:
        return left
    return f"{left} ({'quickened' if speed > NORMAL else 'slowed' if speed else 'halted'})"


def pace_of(state: State, character: Character, effect: Effect) -> str:
    """What a reptile's body heat does to a dose, or would do. It is empty for anything else."""
    if not (effect.dose and effect.unit and character.reptile):
        return ""
    speed = metabolism(state, character)
    if not speed:
        return "It is halted until they warm up"
    if speed != NORMAL:
        left = _length(effect, speed)
        return f"Their body {'slows' if speed < NORMAL else 'speeds'} it, so it will take {left}"
    slow = [band.name.title() for band in state.rules.bands if 0 < band.speed < NORMAL]
    return f"It slows if they become {slow[-1]}" if slow and system_of(state).banded else ""


def injuries(character: Character) -> list[str]:
    facts = []
    for (ability, score), base, lost in zip(
        character.abilities.items(), character.scores, character.lost, strict=True
    ):
        if (loss := lost + base - score) or not score:
            facts.append(f"{ability.title()} {score}" + (f" ({signed(-loss)})" if loss else ""))
    return facts + [tally(character, kind) for kind in TALLIES if getattr(character, kind)]


def scores_regained(before: Character, after: Character) -> list[str]:
    ended = (drain for drain in before.drains if drain not in after.drains)
    return [*dict.fromkeys(ability.title() for _, abilities, _ in ended for ability in abilities)]


def days_starved(state: State, character: Character) -> list[str]:
    return [
        f"{'starved' if need.name == CALORIES else need.word('empty').lower()} "
        + counted(days, "day")
        for need in (() if character.dead else state.needs_of(character))
        if (days := character.empty_days[need.slot]) and character.stage(need) == "empty"
    ]


def scores(character: Character) -> list[str]:
    if isinstance(character, SeenExtra):
        return []
    return [f"{ability.title()} {score}" for ability, score in character.abilities.items()]


def tags(character: Character) -> list[str]:
    return [tag for tag in ("away", "hidden", "heavy", "extra") if getattr(character, tag)]


def _condition(state: State, character: Character) -> list[str]:
    needs = state.needs_of(character)[: 1 if character.dead else None]
    facts = [f"{need.title} {figures(character, need)}, {stage(character, need)}" for need in needs]
    if character.dead and not needs:
        facts.append("Dead")
    if character.reptile and not character.dead:
        facts.append(f"heat {character.heat}, {band_of(state, character).name}")
    return facts + afflictions(state, character)


def everything(state: State, character: Character) -> list[str]:
    in_play = character.reptile and not character.dead
    return [
        *_condition(state, character),
        *(heat_facts(state, character) if in_play else ()),
        *own_setting(state, character),
        *tags(character),
        *pack(state, character),
        *routine(state, character),
    ]


def troubles(state: State, character: Character) -> list[str]:
    """What still afflicts someone, if anything does."""
    if character.dead:
        return ["Dead"]
    needs = state.needs_of(character)
    wanting = [stage(character, need) for need in needs if character.stage(need) != "fine"]
    return [*wanting, *filter(None, [collapse(state, character)]), *afflictions(state, character)]


def of_a_need(amount: str, title: str) -> str:
    """For example, "2d4 Water", or "1 Calorie"."""
    return "1 Calorie" if (amount, title) == ("1", "Calories") else f"{amount} {title}"
