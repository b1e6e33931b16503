"""Every key that a rulebook may have. Reading, `rule`, the menus and the schema come from here."""

import re
from typing import NamedTuple

from gizzard import limits
from gizzard.refusal import Refusal, within
from gizzard.rules.dice import parse_dice
from gizzard.rules.rulebook import phrases
from gizzard.rules.rulebook.model import EACH_TURN, SPEEDS
from gizzard.rules.rulebook.values import (
    DICE,
    DICE_OR_OFF,
    LENGTH,
    NAME,
    SWITCH,
    SWITCH_WORDS,
    Kind,
    name_of,
    one_of,
    several,
    text,
    whole,
    words,
)


class Key(NamedTuple):
    about: str
    kind: Kind
    # This states the rule. `present/rulebook/statements.py` lists the fields that it may have.
    says: str = ""
    says_if_off: str = ""
    is_off_at_zero: bool = True


def _find(value: object) -> str:
    food, amount = phrases.read_find(words(value, '"rabbit 1d4"'))
    return f"{name_of(food)} {parse_dice(str(amount))}"


def _check(value: object) -> str:
    dice, target = phrases.read_check(words(value, '"d20>=12"'))
    parse_dice(str(dice.dice))
    return f"{dice}>={target}"


def _formula(value: object) -> str:
    formula = phrases.read_formula(words(value, '"1d20+dex"'))
    parse_dice(str(formula.dice))
    return str(formula)


_FLAT_MAX, _DEAD_AT = whole(1, limits.LEVEL), whole(-limits.LEVEL, 0)


def _maximum(value: object) -> int | str:
    written = words(value, "10")
    if not re.search("[a-zA-Z]{3}", written):
        return int(_FLAT_MAX.read(value))
    formula = phrases.read_formula(written)
    if formula.dice.sides:
        raise Refusal("A maximum cannot be rolled. Write a number and abilities, such as 3+con.")
    within("It", formula.dice.bonus, 0, limits.LEVEL // 2)
    return str(formula)


def _dead_at(value: object) -> int | str:
    is_off = SWITCH_WORDS.get(words(value, "-20").lower()) is False
    return "off" if is_off else int(_DEAD_AT.read(value))


def _every(value: object) -> str:
    hours = phrases.read_every(words(value, '"1h"'))
    typed_turn = hours == EACH_TURN and not words(value, "").startswith("0")
    return "turn" if typed_turn else str(LENGTH.read(f"{hours}h"))


def row_effects(value: object) -> list[str]:
    """One thing that is done, or a list of them."""
    said = value if isinstance(value, list) else [value]
    if len(said) > limits.ROW_EFFECTS:
        raise Refusal(f"A row is limited to {limits.ROW_EFFECTS} effects.")
    effects = (phrases.checked_effect(words(each, '"nonlethal 1d6"')) for each in said)
    return [*map(phrases.spelt_effect, effects)] or ["nothing"]


_WORD = text(24)

SETTINGS = {
    "first_starving_roll": Key(
        "The number added to every roll on the starvation table",
        whole(0, 100, choices="01"),
        "A starvation roll adds {}, and 1 for each earlier day in a row spent Starving",
        "A starvation roll adds 1 for each earlier day in a row spent Starving",
    ),
    "calories": Key(
        "Characters need food, which is counted in Calories",
        SWITCH,
        says_if_off="Nobody needs Calories",
    ),
    "heat": Key(
        "The way that reptiles gain and lose body heat",
        Kind(
            lambda value: "-".join(NAME.read(value).replace("_", " ").split()), {"type": "string"}
        ),
        "Reptiles gain and lose body heat by the {} system",
    ),
    "heat_die": Key(
        "The number of sides on the dice that reptiles roll for heat",
        one_of("a heat die", (4, 6, 8, 10, 12, 20)),
        "The dice that reptiles roll for heat have {} sides",
    ),
    "heat_cap": Key(
        "A limit on the heat that a reptile gains or loses in one turn",
        whole(0, 5, True, ("off", *"12345")),
        "A reptile's heat changes by at most {} in one turn",
        "A reptile's heat can change by any amount in one turn",
    ),
    "cold_blooded": Key(
        "Reptiles are spared the extra Calories that a cold day costs",
        SWITCH,
        says_if_off="Reptiles burn food as anyone else does",
    ),
    "heat_interval": Key(
        "Hours between a reptile's heat rolls, when hours or days pass",
        whole(0, 24, True, ("off", *"12346")),
        "When hours or days pass, reptiles roll for heat every {interval}",
        "Reptiles roll for heat only in turns, and not when hours or days pass",
    ),
    "harsh_hours": Key(
        "Hours in the cold or the heat that make it a cold or a hot day",
        whole(0, 24, True),
        "A day counts as cold after {hours} of cold, and likewise for heat",
        "The temperature at dawn decides whether the day was cold or hot",
    ),
    "organ_hours": Key(
        "Hours after which organ failure kills, unless you play it out hour by hour",
        whole(0, 240, True),
        "Organ failure kills after {hours}, unless you play it out hour by hour",
        "Organ failure deals damage, but never kills by itself",
    ),
    "recovery": Key(
        "Hit points healed each night, by whoever is not hungry or thirsty",
        DICE_OR_OFF,
        "Whoever is not hungry or thirsty heals {} damage each night",
        "Nobody heals overnight",
    ),
    "larder_stays": Key(
        "Someone at another place cannot eat from the party's larder",
        SWITCH,
        says_if_off="Everyone can eat from the larder, wherever they are",
    ),
    "reptiles": Key(
        "Characters can be reptiles, with body heat",
        SWITCH,
        says_if_off="New characters cannot be reptiles",
    ),
    "initiative": Key(
        "The roll for initiative, where dex means the Dexterity modifier",
        Kind(_formula, {"type": "string"}),
        "Fighters roll {} for initiative",
    ),
    "name": Key(
        "What the rulebook is called", text(limits.NAME_LETTERS), "The rulebook is called {}"
    ),
    "fight_cost": Key(
        "The activity that a fight counts as, for each fighter",
        NAME,
        "A fight costs each fighter as much as the activity “{}”",
    ),
    "organ_die": Key(
        "Damage from failing organs, which grows by this much each hour",
        DICE,
        "Failing organs deal {} damage in the first hour, and more each hour",
    ),
}
NEED = {
    "words": Key(
        "The words for having enough, running low and having none",
        several(_WORD, 3, "fine, low and empty"),
    ),
    "per_con": Key(
        "How much a character can hold for each point of Con",
        whole(1, limits.LEVEL // 100, choices="345"),
        "A character holds up to {amount} for each point of Constitution",
    ),
    "max": Key(
        "How much anyone can hold, such as 10 or 3+con (in place of per_con)",
        Kind(_maximum, {"anyOf": [_FLAT_MAX.schema, {"type": "string"}]}),
        "The most {need} that a character can hold is {}",
    ),
    "start": Key(
        "How much a new character has (0: they are full)",
        whole(0, limits.LEVEL),
        "A new character has {amount}",
        "A new character has all the {need} that they can hold",
    ),
    "low": Key(
        "A character is running low at this level or below",
        whole(0, limits.LEVEL),
        "A character is {low} at {amount} or less",
    ),
    "dead": Key(
        "A character dies on falling to this level (off: the level stops at 0)",
        Kind(_dead_at, {"anyOf": [_DEAD_AT.schema, {"const": "off"}]}),
        "A character dies at {amount}",
        "{need} cannot fall below 0, and running out is not death by itself",
        is_off_at_zero=False,
    ),
    "modifiers": Key(
        "The modifiers to rolls when running low, and when empty",
        several(whole(-20, 20), 2, "low and empty"),
        "Being {low} and being {empty} change rolls by {}",
    ),
    "upkeep": Key(
        "How much is lost at the end of each day", DICE, "Everyone loses {amount} overnight"
    ),
    "upkeep_cold": Key(
        "How much is lost instead after a Cold or Freezing day",
        DICE,
        "After a Cold or Freezing day, everyone loses {amount} overnight",
    ),
    "upkeep_hot": Key(
        "How much is lost instead after a Hot or Scorching day",
        DICE,
        "After a Hot or Scorching day, everyone loses {amount} overnight",
    ),
    "ration": Key("The food that is packed when a journey is planned", NAME),
    "table_name": Key("What the log calls this need's table, such as starvation", _WORD),
    "table_die": Key("The die rolled on the table after each day spent empty", DICE),
    "table_at_once": Key("The table is first rolled on the day that the need runs out", SWITCH),
    "death": Key("What the log says of someone who dies of it", text(limits.NAME_LETTERS)),
}
ACTIVITY = {
    "like": Key("Another activity that this one costs the same as", NAME),
    "heavy": Key("The activity that this counts as for those in heavy gear", NAME),
    "finds": Key(
        "The food that it finds and how many portions, as in rabbit 1d4",
        Kind(_find, {"type": "string"}),
    ),
    "on": Key(
        "The roll needed to find anything, as in d20+wis>=12", Kind(_check, {"type": "string"})
    ),
}
FOOD = {
    "like": Key("Another food that this one is worth the same as", NAME),
    "keeps": Key("How long until it spoils, as in 2d", LENGTH),
}
SUPPLY = {"keeps": FOOD["keeps"]}
EFFECT = {
    "every": Key("How often it acts: turn, 1h or 1d", Kind(_every, {"type": "string"})),
    "does": Key(
        "What it does when it acts, as in damage 1d6",
        Kind(row_effects, {"type": ["string", "array"], "items": {"type": "string"}}),
    ),
    "modifier": Key("Its modifier to rolls, for each level", whole(-20, 20)),
    "acts": Key("Whoever has it can act", SWITCH),
    "levels": Key("It stacks, and this level kills", whole(0, limits.EFFECT_LEVELS, True)),
    "fades": Key(
        "Levels lost at each day's end with no need empty", whole(0, limits.EFFECT_LEVELS, True)
    ),
}

BAND = {
    "name": Key("What this band of body heat is called", _WORD),
    "collapsed": Key("The word for a reptile that has collapsed in this band", _WORD),
    "ranks": Key("How many ranks easier this band makes a task, in Dicepool", whole(-20, 20)),
    "actions": Key("The actions that a reptile has in a turn, in Dicepool", text(40)),
    "metabolism": Key("The words for a reptile's metabolism in this band, in Dicepool", text(40)),
    "speed": Key("How fast doses and recovery run, in Dicepool", one_of("a speed", SPEEDS)),
}
WORDING = several(text(40, least=0), 2, "the log and the recap")
DEFINITIONS = {"activities": ACTIVITY, "foods": FOOD}
NAMED_WHOLE = (*DEFINITIONS, "supplies", "tables", "effects", "wording")
"""In these sections `rule` replaces a whole entry, whose name may have a dot in it."""
SECTIONS = ("needs", *DEFINITIONS, "supplies", "tables", "effects", "bands", "menus", "wording")
RETIRED = ("stowaways",)
"""Settings that older saves, files and scripts may name, and that no longer do anything."""
MULTIPLIER = "multiplier"
"""The house rule's name for Calories' `per_con`."""
