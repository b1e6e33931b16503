"""A character or a state, as short phrases."""

from gizzard.rules.calories import incapacity
from gizzard.rules.heat import band_of, collapse, sealed, system_of
from gizzard.rules.state import ABILITIES, AMBIENTS, HOME, Character, State
from gizzard.wording.grammar import counted


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def clock(state: State) -> str:
    return f"Day {state.day}, {state.hour:02}:00"


def duration(hours: int) -> str:
    days, hours = divmod(hours, 24)
    return " ".join([f"{days}d"] * bool(days) + [f"{hours}h"] * bool(hours or not days))


def ambient_name(level: int) -> str:
    return AMBIENTS[level].title()


def chapter(state: State) -> str:
    return f"Chapter {state.chapter}" + (f": {state.chapter_title}" if state.chapter_title else "")


def occupied(state: State) -> dict[str, int]:
    """The ambient of each place that someone is in, by its label: none while all are at home."""
    used = {character.place for character in state.present} or {HOME}
    if used == {HOME}:
        return {"": state.places[HOME]}
    return {f"@{place} ": level for place, level in state.places.items() if place in used}


def ambients(state: State) -> str:
    return ", ".join(label + ambient_name(level) for label, level in occupied(state).items())


def larder(state: State) -> str:
    return ", ".join(f"{food} ×{stock.portions}" for food, stock in state.larder.items())


def hunger(state: State, character: Character) -> str:
    modifier = state.modifier(character)
    return state.hunger(character).title() + (f" {signed(modifier)}" if modifier else "")


def calories(state: State, character: Character) -> str:
    return f"{number(character.calories)}/{state.max_calories(character)}"


def heat(state: State, character: Character) -> str:
    return f"{band_of(state, character).title()} {character.heat}"


def heat_facts(state: State, character: Character) -> list[str]:
    return system_of(state).facts(character, state.ambient(character))


def surroundings(state: State, character: Character) -> list[str]:
    own = ambient_name(state.ambient(character))
    if character.bask:
        own += f" ({'basking' if character.bask > 0 else 'shade'} {signed(character.bask)})"
    facts = [f"{own} air" if not character.bask else own]
    if character.place != HOME:
        facts.append(f"@{character.place}")
    if character.reptile:
        blocked = ", no heat gets through" if sealed(state, character) else ""
        facts.append(f"insulation {character.insulation}{blocked}")
    return facts


def tally(character: Character, kind: str) -> str:
    return f"{kind} {getattr(character, kind)}" + (f"/{character.hp}" if character.hp else "")


def afflictions(state: State, character: Character) -> list[str]:
    return effects(state, character) + injuries(character) + days_starved(state, character)


def effects(state: State, character: Character) -> list[str]:
    facts = []
    if not character.dead and incapacity(state, character):
        facts.append("cannot act")
    if character.organ_hour:
        facts.append(f"organ failure, next {character.organ_hour}d6")
    if character.coma_until:
        facts.append(f"coma {duration(character.coma_until - state.now)}")
    if character.hallucinating_until:
        facts.append(f"hallucinating {duration(character.hallucinating_until - state.now)}")
    return facts


def injuries(character: Character) -> list[str]:
    facts = []
    for (ability, score), base, lost in zip(
        character.abilities.items(), character.scores, character.lost, strict=True
    ):
        if (loss := lost + base - score) or not score:
            facts.append(f"{ability.title()} {score}" + (f" ({signed(-loss)})" if loss else ""))
    facts += [
        tally(character, kind) for kind in ("damage", "nonlethal") if getattr(character, kind)
    ]
    return facts


def days_starved(state: State, character: Character) -> list[str]:
    starved = character.starving_days and state.hunger(character) == "starving"
    return [f"starved {counted(character.starving_days, 'day')}"] if starved else []


def scores(character: Character) -> list[str]:
    abilities = character.abilities
    hp = [f"hp {character.hp}"] if character.hp else []
    return [f"{ability.title()} {abilities[ability]}" for ability in ABILITIES] + hp


def tags(character: Character) -> list[str]:
    return [tag for tag in ("away", "hidden", "heavy") if getattr(character, tag)]


def condition(state: State, character: Character) -> list[str]:
    """How someone is, in brief."""
    facts = []
    if state.rules.calories:
        facts.append(f"{calories(state, character)} {hunger(state, character)}")
    elif character.dead:
        facts.append("Dead")
    if character.reptile and not character.dead:
        facts.append(f"heat {heat(state, character)}")
    return facts + afflictions(state, character)


def introduction(state: State, character: Character) -> list[str]:
    """The condition, and whether it is a secret."""
    return condition(state, character) + ["hidden"] * character.hidden


def everything(state: State, character: Character) -> list[str]:
    in_play = character.reptile and not character.dead
    return [
        *condition(state, character),
        *(heat_facts(state, character) if in_play else ()),
        *surroundings(state, character),
        *tags(character),
    ]


def troubles(state: State, character: Character) -> list[str]:
    """What still afflicts someone, if anything does."""
    if character.dead:
        return ["Dead"]
    hungry = "" if state.hunger(character) == "fed" else hunger(state, character)
    return [*filter(None, (hungry, collapse(state, character))), *afflictions(state, character)]
