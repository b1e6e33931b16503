"""The rules in brief, drawn from the same tables that play the game."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gizzard.language.commands import COMMANDS, HOW_TO_READ
from gizzard.present.describe import capital, number, signed
from gizzard.present.effect_words import definition
from gizzard.present.line import Tone
from gizzard.present.rulebook import changes
from gizzard.present.rulebook.statements import or_in_harsh_weather
from gizzard.rules.body import need_tables
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.rulebook.build import rows_of
from gizzard.rules.rulebook.model import Document, Need, Rulebook, TableRow
from gizzard.rules.state import AMBIENTS
from gizzard.wording.grammar import counted, listed

_ABOUT_HEAT = re.compile(r"(?i)\b(reptile|heat|bask|shade|insulation)")


class Term(NamedTuple):
    term: str
    meaning: str
    tone: Tone = "heading"
    band: int | None = None  # The term takes the colour of this heat band.


class Section(NamedTuple):
    title: str
    terms: Sequence[Term]
    note: str = ""


def _need(need: Need) -> Section:
    most = need.max_formula or need.flat_max or f"Con × {need.per_con}"
    low, empty = (
        f"{signed(each)} on physical and social rolls" if each else "no modifier"
        for each in need.modifiers
    )
    cost = " Each effort and each night takes only 1." if need.deadly else ""
    roll = f" Roll on the {need.table_name} table each day." if need.table else ""
    instead = or_in_harsh_weather(need)
    terms = [Term(need.word("fine"), f"Above {need.low}. The most is {most}.", "good")]
    if need.low:
        terms.append(Term(need.word("low"), f"From 1 to {need.low}: {low}.", "warn"))
    at_zero = "At 0 or less" if need.lowest else "At 0"
    terms.append(Term(need.word("empty"), f"{at_zero}: {empty}.{cost}{roll}", "alarm"))
    if need.deadly:
        terms.append(Term("Dead", f"At {number(need.dead)}.", "quiet"))
    terms.append(Term("Each night", f"Everyone loses {need.upkeep}{instead}.", "warn"))
    return Section(need.title, terms)


def _by_words(
    rules: Rulebook, names: Iterable[str], words: Callable[[Rulebook, str], str], tone: Tone
) -> list[Term]:
    """The name that a command takes follows the one that the screens use, if they differ."""
    alike: dict[str, list[str]] = {}
    for name in names:
        called = rules.called(name)
        label = name if called == name else f"{called} ({name})"
        alike.setdefault(words(rules, name), []).append(label)
    return [
        Term(first, f"{said}. The same goes for {listed(others)}" if others else said, tone)
        for said, (first, *others) in alike.items()
    ]


def needs(rules: Rulebook) -> list[Section]:
    work, foods = (filter(rules.matters, each) for each in (rules.activities, rules.foods))
    costs = _by_words(rules, work, changes.activity_words, "warn")
    worths = _by_words(rules, foods, changes.food_words, "good")
    effects = [Term(name, capital(definition(rules, name)), "warn") for name in rules.effects]
    sections = [
        *map(_need, rules.needs),
        Section("What each activity costs", costs),
        Section("What a portion gives", worths),
        Section("What each effect does", effects),
    ]
    return [each for each in sections if each.terms]


def _needs_table(rules: Rulebook, need: Need) -> Section:
    ending = "that ends with someone" if need.table_at_once else "spent"
    when = f"after each day {ending} {need.word('empty')}"
    if len(need.table) == 1:
        return Section(capital(when), [Term("", capital(_row(need.table[0], need)), "warn")])
    return Section(
        f"Roll {need_tables.first_roll(rules, need)} {when}, {need_tables.EACH_DAY_ADDS}",
        [
            Term(f"{need_tables.rolls_of(row, need):>2}", _row(row, need), "warn")
            for row in need.table
        ],
    )


def tables(rules: Rulebook) -> list[Section]:
    sections = [_needs_table(rules, need) for need in rules.needs if need.table]
    hours = counted(rules.organ_hours, "hour")
    ruling = f" If you tell time to carry on instead, Gizzard rules that they kill after {hours}."
    deadline = ruling if rules.organ_hours else ""
    after = (
        f"Failing organs deal {rules.organ_die} damage in the first hour, twice that in the "
        f"second, and so on. Meanwhile time passes an hour at a time.{deadline} Getting back "
        "above 0 ends organ failure, brings back drained scores, and starts the count of days "
        "again."
    )
    random = [_random_table(name, table) for name, table in rules.document["tables"].items()]
    return [*sections, *([Section("", [], after)] if rules.has_organ_failure else []), *random]


def _random_table(name: str, table: Document) -> Section:
    rows = rows_of(table).items()
    terms = [Term(f"{rolls:>2}", "; ".join(each) or "nothing", "warn") for rolls, each in rows]
    return Section(f"For {name}, roll {table['die']}", terms)


def _row(row: TableRow, need: Need) -> str:
    said = "".join(f" “{each.text}”" for each in row.effects if each.kind == "say")
    return need_tables.row_words(row, need) + said


def heat(rules: Rulebook) -> list[Section]:
    """The bands under the system in force, and how each system works."""
    system = SYSTEMS[rules.heat]
    in_dicepool = "Ranks     Actions and metabolism" if system.banded else ""
    bands = [Term(" Body", f"Air        Heat   {in_dicepool}")]
    for at, band in enumerate(rules.bands):
        held = "–".join(
            str(points) for points in range(system.top + 1) if system.band(points) == at
        )
        meaning = f"{AMBIENTS[at].title():<11}{held:<7}"
        if system.banded:
            way = "easier" if band.ranks > 0 else "harder"
            ranks = f"{abs(band.ranks)} {way}" if band.ranks else ""
            meaning += f"{ranks:<10}{band.actions}; {band.metabolism}"
        bands.append(Term(f" {capital(band.name):<9}", meaning, band=at))
    tapping = "A reptile can tap a point of heat to make a task one rank easier."
    terms = [
        Term("Each turn", system.summary),
        Term("The dice", f"Each is a d{rules.heat_die}, and must show more than the insulation."),
        Term("Tapping", tapping if system.taps else f"{tapping} The point is then lost."),
    ]
    if system.banded:
        terms.append(Term("Ranks", "They apply to skills and to speed."))
    others = [Term(each.title, each.summary) for each in SYSTEMS.values() if each is not system]
    return [
        Section(f"A reptile's body heat, in the {system.title} system", bands),
        Section("", terms),
        Section("The other systems, which you can choose on the Rules tab", others),
    ]


def commands() -> list[Section]:
    terms = [Term(each.usage, each.summary) for each in COMMANDS.values()]
    return [Section("Typed commands", [], HOW_TO_READ), Section("", terms)]


def without_heat(section: Section) -> Section:
    """For a campaign with no reptiles. A term goes whole if its first sentence is about them."""
    terms = []
    for each in section.terms:
        term, sentences = each.term.replace(" [reptile]", ""), re.split("[.;] ", each.meaning)
        if not _ABOUT_HEAT.search(f"{term} {sentences[0]}"):
            kept = [words for words in sentences if not _ABOUT_HEAT.search(words)]
            meaning = each.meaning if kept == sentences else ". ".join(map(capital, kept))
            terms.append(each._replace(term=term, meaning=meaning))
    return section._replace(terms=terms)
