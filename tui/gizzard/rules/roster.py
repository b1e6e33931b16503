"""Adding and naming characters, and the GM's overrides."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, cast, get_args

from gizzard import limits
from gizzard.refusal import Refusal, listed, quoted, within
from gizzard.rules import calories, events
from gizzard.rules.heat import system_of
from gizzard.rules.scene import Scene, Who
from gizzard.rules.state import ABILITIES, DEAD_AT, Character, State

NUMBERS = (*ABILITIES, "hp", "calories", "heat", "insulation")
FLAGS = ("reptile", "heavy", "hidden")
TALLIES = ("damage", "nonlethal", "starving_days")
MAY_BE_NEGATIVE = ("calories",)
AILMENTS: tuple[events.Ailment, ...] = get_args(events.Ailment)

HIGHEST = dict.fromkeys(ABILITIES, 100) | {"insulation": 10, "starving_days": 100}
_HIGHEST_TALLY = 99_999


class BadField(Refusal):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@lru_cache(maxsize=1024)
def folded(words: str) -> str:
    """The form in which names are compared."""
    return unicodedata.normalize("NFC", words).casefold().replace("’", "'").replace("‘", "'")


def check_label(what: str, label: str) -> None:
    # Joiners and accents alone would show as nothing.
    if all(unicodedata.category(letter) in ("Cf", "Mn", "Zs") for letter in label):
        raise BadField("name", f"{what} needs at least one letter.")
    if len(label) > limits.NAME_LETTERS:
        raise BadField(
            "name", f"{what} is limited to {limits.NAME_LETTERS} letters; this has {len(label):,}."
        )


def check_name(state: State, name: str, owner: str = "") -> None:
    check_label("A name", name)
    key = folded(name)
    if key in ("all", "end") or name.startswith("@"):
        raise BadField(
            "name", f"{quoted(name)} would read as part of a command. Pick another name."
        )
    for other in state.characters.values():
        if other.id != owner and folded(other.name) == key:
            raise BadField("name", f"{other.name} is already on the roster. Pick another name.")


def _range_of(state: State, field: str, con: int) -> tuple[int, int]:
    if field == "calories":
        return DEAD_AT, con * state.rules.multiplier
    return 0, system_of(state).top if field == "heat" else HIGHEST.get(field, _HIGHEST_TALLY)


def _check_field(state: State, field: str, value: int, con: int, reptile: bool) -> None:
    if field == "heat" and not reptile:
        raise BadField(field, "Only reptiles have heat. Make them a reptile, or leave it out.")
    try:
        within(field, value, *_range_of(state, field, con))
    except Refusal as refusal:
        raise BadField(field, str(refusal)) from None


def add(scene: Scene, name: str, fields: Mapping[str, int]) -> None:
    who = scene.new_id(name)
    with scene.part_of(who):
        _add(scene, who, name, fields)


def _add(scene: Scene, who: str, name: str, fields: Mapping[str, int]) -> None:
    state = scene.state
    if who in state.characters and scene.again:
        raise Refusal(f"{state.characters[who].name} is already on the roster.")
    if len(state.characters) >= limits.ROSTER:
        raise Refusal(f"The roster is limited to {limits.ROSTER}. Remove someone first.")
    check_name(state, name)
    con, reptile = fields.get("con", 10), bool(fields.get("reptile"))
    for field in NUMBERS:
        if field in fields:
            _check_field(state, field, fields[field], con, reptile)
    strength, dexterity, _, intelligence, wisdom = (fields.get(each, 10) for each in ABILITIES)
    added = events.Added(
        who,
        name,
        fields.get("calories", con * state.rules.multiplier),
        strength,
        dexterity,
        con,
        intelligence,
        wisdom,
        hp=fields.get("hp", 0),
        reptile=reptile,
        heavy=bool(fields.get("heavy")),
        hidden=bool(fields.get("hidden")),
        heat=fields.get("heat", system_of(state).start if reptile else 0),
        insulation=fields.get("insulation", 3),
    )
    scene.emit(added)
    if added.calories <= DEAD_AT:
        scene.emit(events.Died(added.who, "starvation"))


def override(scene: Scene, who: Who, field: str, value: int, by: bool = False) -> None:
    """With `by`, the value is added to what each has, as far as the field's range goes."""
    system = system_of(scene.state)
    for character in scene.each(who):
        if field in FLAGS:
            scene.emit(events.Flagged(character.id, cast(Any, field), bool(value)))
            if field == "reptile" and bool(value) != character.reptile:
                scene.emit(events.HeatSet(character.id, system.start * value, converted=True))
        elif field != "heat" or character.reptile or character.id in who.by_name:
            try:
                _override(scene, character, field, value, by)
            except BadField as refusal:
                scene.refuse(character.id, f"{character.name}: {refusal}")
    if not (scene.events or scene.left_out):
        raise Refusal("Only reptiles have heat, and there is none among them.")


def _override(scene: Scene, character: Character, field: str, value: int, by: bool) -> None:
    con = character.abilities["con"]
    if by:
        lowest, highest = _range_of(scene.state, field, con)
        scores = dict(zip(ABILITIES, character.scores, strict=True))
        now = scores[field] if field in scores else getattr(character, field)
        value = max(lowest, min(highest, now + value))
    _check_field(scene.state, field, value, con, character.reptile)
    if field == "calories":
        calories.change(scene, events.CaloriesSet(character.id, value, "gm"))
    elif field == "heat":
        tapped = min(character.tapped, value)
        chilled = min(character.chilled, value - tapped)
        scene.emit(events.HeatSet(character.id, value, tapped, chilled, character.cold_coins))
    else:
        scene.emit(events.Overridden(character.id, cast(Any, field), value))
        calories.drop_to_max(scene, character.id)


def _suffers(character: Character, ailment: str) -> bool:
    return ailment in character.effects or bool(getattr(character, ailment, 0))


def cure(scene: Scene, who: Who, ailment: events.Ailment | None) -> None:
    """Without an ailment, ends every effect and the drain; tallies are cured only by name."""
    ailments = [ailment] if ailment else [each for each in AILMENTS if each not in TALLIES]
    for character in scene.each(who):
        for each in ailments:
            if _suffers(character, each):
                scene.emit(events.Relieved(character.id, each))
    if not scene.events:
        raise Refusal(
            f"There is no {listed(ailments, 'or')} to cure for "
            f"{listed(character.name for character in scene.each(who))}."
        )


def kill(scene: Scene, who: Who) -> None:
    for one in who.ids:
        scene.emit(events.Died(one, "gm"))


def revive(scene: Scene, who: Who) -> None:
    for character in scene.each(who):
        name = character.name
        if not character.dead:
            scene.refuse(character.id, f"{name} is alive. Only the dead can be revived.")
        elif not scene.state.max_calories(character):
            why = f"{name} has Con 0, and so holds no Calories. Set Con first."
            scene.refuse(character.id, why)
        else:
            scene.emit(events.Revived(character.id, max(1, character.calories)))


def rename(scene: Scene, who: Who, name: str) -> None:
    if len(who.ids) != 1:
        raise Refusal("Rename one character at a time.")
    check_name(scene.state, name, owner=who.ids[0])
    scene.emit(events.Renamed(who.ids[0], name))


def remove(scene: Scene, who: Who) -> None:
    for one in who.ids:
        scene.emit(events.Removed(one))


def set_away(scene: Scene, who: Who, away: bool) -> None:
    for character in scene.each(who):
        if character.away != away:
            scene.emit(events.Flagged(character.id, "away", away))
    if not scene.events:
        names = listed(character.name for character in scene.each(who))
        state, other = ("away", "back") if away else ("here", "away")
        raise Refusal(f"Already {state}: {names}. Did you mean '{other}'?")
