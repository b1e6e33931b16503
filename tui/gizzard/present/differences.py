"""How two states differ, in sentences. A correction is shown by them."""

from collections.abc import Iterator

from gizzard.present import describe
from gizzard.present.line import Line
from gizzard.present.log.narration import new_turn
from gizzard.present.panels.overview import fighters
from gizzard.present.routine_words import routine_words
from gizzard.present.rulebook import changes
from gizzard.present.rulebook.statements import statement
from gizzard.rules.fight.turn_order import active
from gizzard.rules.food.activities import incapacity
from gizzard.rules.food.stores import holder_name
from gizzard.rules.heat import band_of
from gizzard.rules.rulebook.model import Rulebook
from gizzard.rules.state import LARDER, Character, State, place_name
from gizzard.wording.grammar import counted, listed

Fact = tuple[str, str, str]
"""The start of a sentence, and the words that would end it before and after."""


def fates(before: State, after: State) -> Iterator[Line]:
    """Who dies only in the later state, and who lives only in it."""
    in_both = [each for who, each in after.characters.items() if who in before.characters]
    changed = [each for each in in_both if each.dead != before.characters[each.id].dead]
    if dead := [each.name for each in changed if each.dead]:
        yield Line(f"{listed(dead)} now {'dies' if len(dead) == 1 else 'die'}.", "alarm")
    if living := [each.name for each in changed if not each.dead]:
        yield Line(f"{listed(living)} now {'lives' if len(living) == 1 else 'live'}.", "good")


def differences(before: State, after: State) -> Iterator[Line]:
    """All that differs but life and death. Of the dead, only their belongings matter."""
    for who, character in (before.characters | after.characters).items():
        if who not in after.characters:
            yield Line(f"{character.name} is no longer in the campaign.", "warn", who)
        elif who not in before.characters:
            fate = ", and dead" if character.dead else ""
            yield Line(f"{character.name} is now in the campaign{fate}.", "warn", who)
        elif sentences := [*_of_a_character(before, after, who)]:
            yield Line(" ".join(sentences), who=who)
    yield from map(Line, _stocks(before, after))
    yield from map(Line, _contrasted(_shared_facts(before, after)))
    yield from map(Line, _rules(before.rules, after.rules))
    for turn in new_turn(active(before), after):
        yield Line(f"It is now {turn.text}.", turn.tone, turn.who)


def _contrasted(facts: Iterator[Fact]) -> Iterator[str]:
    return (f"{start} now {new}, not {old}." for start, old, new in facts if old != new)


def _of_a_character(before: State, after: State, who: str) -> Iterator[str]:
    was, now = before.characters[who], after.characters[who]
    name = now.name
    if was.name != name:
        yield f"{was.name} is now called {name}."
    if not now.dead:
        yield from _how_a_survivor_is(after, now) if was.dead else _fares(before, after, who)
    old_labels, new_labels = _labels(was), _labels(now)
    if gained := [each for each in new_labels if each not in old_labels]:
        yield f"{name} is now {listed(gained)}."
    if lost := [each for each in old_labels if each not in new_labels]:
        yield f"{name} is no longer {listed(lost, 'or')}."
    old_pack, new_pack = (describe.store(state, who) for state in (before, after))
    if old_pack != new_pack:
        instead = f" (not {old_pack})" if old_pack else ""
        yield f"{name} now carries {new_pack or 'nothing'}{instead}."


def _how_a_survivor_is(state: State, character: Character) -> Iterator[str]:
    for need in state.needs_of(character):
        level = describe.of_a_need(describe.number(character.levels[need.slot]), need.title)
        yield f"{character.name} is {need.word(character.stage(need))}, with {level}."
    if afflictions := describe.afflictions(state, character):
        yield f"{character.name}'s condition is “{', '.join(afflictions)}”."


def _fares(before: State, after: State, who: str) -> Iterator[str]:
    """How someone who lives in both states differs. One sentence holds all their numbers."""
    was, now = before.characters[who], after.characters[who]
    old_words, old_numbers = _words(before, was), _numbers(before, was)
    words = listed(
        f"{word} (not {old_words[key]})"
        for key, word in _words(after, now).items()
        if old_words.get(key, word) != word
    )
    numbers = listed(
        f"{said} (not {describe.number(old_numbers[key][0])})"
        for key, (value, said) in _numbers(after, now).items()
        if key in old_numbers and old_numbers[key][0] != value
    )
    if words:
        yield f"{now.name} is now {words}{f', with {numbers}' if numbers else ''}."
    elif numbers:
        yield f"{now.name} now has {numbers}."
    stopped = bool(incapacity(after, now))
    if stopped != bool(incapacity(before, was)):
        yield f"{now.name} can {'no longer' if stopped else 'now'} act."
    if now.out_of_hit_points != was.out_of_hit_points:
        yield f"{now.name} is {'now' if now.out_of_hit_points else 'no longer'} out of hit points."
    if (old := _ailments(before, was)) != (new := _ailments(after, now)):
        if old and new:
            yield f"{now.name}'s condition is now {new}, not {old}."
        else:
            yield f"{now.name} {'now has' if new else 'no longer has'} the condition {new or old}."
    if (old := _routine(before, was)) != (new := _routine(after, now)):
        yield f"{now.name}'s daily routine is now {new}, not {old}."


def _labels(character: Character) -> list[str]:
    labels = ["an extra" if tag == "extra" else tag for tag in describe.tags(character)]
    return [*labels, "a reptile"] if character.reptile else labels


def _words(state: State, character: Character) -> dict[tuple[str, str], str]:
    """What the character is, by the kind of fact and the need that it is about."""
    needs = state.needs_of(character)
    words = {("stage", need.name): need.word(character.stage(need)) for need in needs}
    if character.reptile:
        words["band", ""] = band_of(state, character).name
    words["place", ""] = f"at {place_name(character.place)}"
    words["air", ""] = f"in {describe.ambient_name(state.ambient(character))} air"
    return words


def _numbers(state: State, character: Character) -> dict[tuple[str, str], tuple[int, str]]:
    """Each of the character's numbers, and the words for having it."""
    numbers = {}
    for need in state.needs_of(character):
        level, days = character.levels[need.slot], character.empty_days[need.slot]
        numbers["level", need.name] = level, describe.of_a_need(describe.number(level), need.title)
        if character.stage(need) == "empty":
            numbers["days", need.name] = days, f"{counted(days, 'day')} spent {need.word('empty')}"
    sheet = {ability.title(): score for ability, score in character.abilities.items()}
    if character.reptile:
        sheet = {"heat": character.heat, **sheet, "insulation": character.insulation}
    for title, value in sheet.items():
        numbers[title, ""] = value, f"{title} {value}"
    damage = "damage", character.damage
    for title, value in (
        ("hit points in all", character.hp),
        ("hit points left", character.hp - character.damage) if character.hp else damage,
        ("nonlethal damage", character.nonlethal),
        ("heat tapped", character.tapped),
    ):
        numbers[title, ""] = value, f"{describe.number(value)} {title}"
    return numbers


def _ailments(state: State, character: Character) -> str:
    ailments = describe.ailments(state, character)
    return f"“{', '.join(ailments)}”" if ailments else ""


def _routine(state: State, character: Character) -> str:
    routine = routine_words(state.rules, character.routine)
    return f"“{routine}”" if routine else "nothing"


def _stocks(before: State, after: State) -> Iterator[str]:
    places = [holder for holder in before.stores | after.stores if holder.startswith("@")]
    for holder in [LARDER, *places]:
        had, has = before.held(holder), after.held(holder)
        for food in had | has:
            if (old := had.get(food, 0)) != (new := has.get(food, 0)):
                store = describe.capital(holder_name(after, holder))
                held = describe.portions({food: new}, after.rules.supplies)
                yield f"{store} now holds {held} (not {old:,})."


def _turn_order(state: State) -> str:
    return listed(each.name for each in fighters(state)) or "empty"


def _shared_facts(before: State, after: State) -> Iterator[Fact]:
    """The facts that belong to no one character."""
    states = before, after
    yield "It is", describe.clock(before), describe.clock(after)
    if before.fight and after.fight:
        yield "The turn order is", _turn_order(before), _turn_order(after)
    else:
        old, new = ("on" if state.fight else "over" for state in states)
        yield "The fight is", old, new
    for name in {**before.groups, **after.groups}:
        old, new = (listed(describe.members(state, name)) or "empty" for state in states)
        yield f"The group {name} is", old, new


def _rules(before: Rulebook, after: Rulebook) -> Iterator[str]:
    come_or_go = before.all_needs.keys() ^ after.all_needs.keys()
    for name in sorted(come_or_go):
        need, has_come = {**before.all_needs, **after.all_needs}[name], name in after.all_needs
        yield f"Characters {'now' if has_come else 'no longer'} need {need.title}."
    tables: dict[str, None] = {}
    for rule, old, new in changes.differences(before, after):
        section, _, name = rule.partition(".")
        if section in changes.BY_NAME and not (old and new):
            yield f"The {section} {'now' if new else 'no longer'} include {name}."
        elif section == "activities":
            cost = changes.activity_words(after, name)
            yield f"{describe.capital(after.called(name))} now costs {cost}."
        elif section == "foods":
            worth = changes.food_words(after, name)
            yield f"{describe.capital(after.called(name))} now gives {worth}."
        elif section in changes.BY_NAME:
            yield f"Among the {section}, {name} is defined differently."
        elif section in come_or_go or section in changes.ONLY_WORDS:
            continue
        elif name.startswith("table."):
            tables[after.all_needs[section].table_name] = None
        else:
            yield f"{statement(after, rule, new, old)}."
    yield from (f"The {name} table is different." for name in tables)
