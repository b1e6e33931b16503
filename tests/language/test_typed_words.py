"""Words as people type them, and how the log spells them."""

import pytest

from gizzard.language.parse import completions, parse
from gizzard.language.steps import parse_routine
from gizzard.language.who import Recall
from gizzard.refusal import Refusal
from gizzard.rules.events import Noted
from table import Table


@pytest.fixture
def table():
    return Table('add Bo and Bob and "Doc Edna" reptile and "Doc Oz" and "Rex, Jr."')


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("ACTIVITY BO HIGH", "activity Bo high"),
        ("  activity \t bo\u00a0  2D4 \r\n", "activity Bo 2d4"),
        ("\ufeffactivity bo d4", "activity Bo 1d4"),
        ("activity bo d4 + 1", "activity Bo 1d4+1"),
        ("activity bo d4 −1", "activity Bo 1d4-1"),
        ("eat “doc  edna” “Peanut Butter”", 'eat "Doc Edna" "peanut butter"'),
        ("eat doc edna peanut butter", 'eat "Doc Edna" "peanut butter"'),
        ("eat edna , oz,BO meal=2,2,2", 'eat "Doc Edna","Doc Oz",Bo meal'),
        ('eat "bo, edna" meal', 'eat Bo,"Doc Edna" meal'),
        ('eat "rex, jr.",bob meal', 'eat "Rex, Jr.",Bob meal'),
        ("eat jr meal", 'eat "Rex, Jr." meal'),
        ("eat ALL,@Party meal", "eat all,@party meal"),
        ("add Al HEAVY Con = 12 reptile=no", "add Al con=12 heavy"),
        ("set bo Starving-Days = +2", "set Bo starving_days +2"),
        ("set bo calories −3", "set Bo calories -3"),
        ("wait 48H FORCE", "wait 2d force"),
        ("wait 1 day 2 hours", "wait 26h"),
        ("skip 3 walk, hunt,peanut butter, force", 'skip 3 walk hunt "peanut butter" force'),
        ("ambient 0 party", "ambient freezing @party"),
        ("move bo @“Dark Cave”", 'move Bo @"Dark Cave"'),
        ('move bo @" PARTY"', "move Bo @party"),
        ("expose edna 2", 'expose "Doc Edna" +2'),
        ("rank bo −1 +2", "rank Bo +2 -1"),
        ("rule HEAT die tap", "rule heat die-tap"),
        ("cure bo organ failure", "cure Bo organ_failure"),
    ],
)
def test_the_log_spells_a_command_in_full(table, typed, spelt):
    assert parse(typed, table.state).text == spelt


def test_an_ambiguous_name_lists_its_matches(table):
    assert "Doc Edna or Doc Oz" in table.refuses("kill doc")
    assert "not on the roster" in table.refuses("kill dna")


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Grükuk", "GRÜK"),
        ("Grükuk", "gru\u0308kuk"),
        ("K'ssa", "k’ssa"),
        ("蜥蜴", "蜥"),
        ("[b]Rex", "[B]rex"),
        ("Straße", "STRASSE"),
        ("#1", "#1"),
        ("E-nd", "e-nd"),
    ],
)
def test_odd_names_are_kept_whole_and_found(name, typed):
    table = Table(f"add {name}", f"fight {typed}")
    assert table.json["fight"]["active"] == name


def test_a_character_called_by_a_number_is_told_from_rounds():
    state = Table("add 2 reptile").state
    assert parse("turn 2", state).text == 'turn "2"'
    assert parse('turn "2"', state, Recall()).who_at == 1
    assert parse(parse("turn +2", state).text, state, Recall()).who_at is None


def test_a_command_can_be_aimed_at_someone_else(table):
    assert parse("eat bo meal = 3", table.state).aimed_at("all") == "eat all meal"
    assert parse("day", table.state).aimed_at("all") == "day"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        *(
            (text, text)
            for text in ('He said "no", x = 3 # twice', 'a 5" nail', "= 3", "“a” or “b”")
        ),
        ('"in quotes"', "in quotes"),
        ("two\nlines", "two lines"),
    ],
)
def test_a_note_is_kept_as_typed(typed, kept):
    assert Table(f"note {typed}").timeline.entries[0].events == (Noted(kept),)


@pytest.mark.parametrize("letter", ["\x00", "\x1b", "\x7f", "\x9b", "\u2028", "\u202e", "\udc80"])
@pytest.mark.parametrize("command", ["add A{}", "note {}", "move bo @{}", "eat bo meal = {}", "{}"])
def test_control_characters_are_refused_and_never_echoed(table, command, letter):
    message = table.refuses(command.format(letter))
    assert f"U+{ord(letter):04X}" in message
    assert message.isprintable()


def test_a_routine_may_have_commas_between_steps_and_within_them():
    state = Table('stock "salt, fish" 1 rich').state
    assert parse_routine('WALK,hunt, "salt, fish"', state) == (
        ("walk",),
        ("hunt",),
        ("salt, fish",),
    )
    assert parse_routine("", state) == ()


@pytest.mark.parametrize("letters", [" ", "\u00a0", "x", '"', '" ', ",", "bo,", "1", "+"])
@pytest.mark.parametrize("start", ["note ", "eat ", "eat bo d4", "wait "])
def test_the_longest_lines_are_read_in_one_pass(table, start, letters):
    # A pattern that went back over the line would take minutes here.
    line = f"{start}x{letters * (99_980 // len(letters))} ?"
    with pytest.raises(Refusal):
        parse(line, table.state)
    assert completions(line, table.state) == []
