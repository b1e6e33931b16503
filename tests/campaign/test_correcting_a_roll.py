"""`correct` changes one roll, and a correction says first who lives or dies."""

import pytest

from table import Table


def calories(table):
    return [each.calories for each in table.state.characters.values()]


def test_every_other_roll_is_kept_and_undo_takes_it_back():
    table = Table("add Ann and Bo and Cy", "day = 2, 3, 4", "day = 5, 6, 7")
    assert "Calories that Bo loses overnight (2d4) is now 4 and 4, not 3." in table.do(
        "correct 2 2 4 4"
    )
    assert calories(table) == [40 - 2 - 5, 40 - 8 - 6, 40 - 4 - 7]
    table.do("undo")
    assert calories(table) == [33, 40 - 3 - 6, 29]


def test_a_corrected_roll_outlasts_later_corrections():
    table = Table("add Ann and Bo", "activity Bo jog = 2", "day = 2, 3", "correct 3 2 8")
    table.do("correct 3 1 5")
    table.do("strike 2")
    assert calories(table) == [40 - 5, 40 - 8]
    table.do("strike 3")
    table.do("amend 3 day")
    assert calories(table) == [40 - 5, 40 - 8]


def test_a_roll_that_leads_to_another_moves_nobody_elses_dice():
    table = Table("add Ann calories=5 and Bo", "skip 2 force = 2, 3, 2, 6")
    said = table.do("correct 2 1 8")
    assert "new dice, for what starvation does to Ann" in said
    assert calories(table)[1] == 40 - 3 - 6


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("correct 2 2 5", "There is no roll 2. The entry has 1 roll."),
        ("correct 2 1 9", "cannot give '9'"),
        ("correct 2 1", "value is missing"),
        ("correct 3 1 4", "does not count"),
        ("correct 9 1 4", "There is no entry 9"),
    ],
)
def test_what_cannot_be_corrected_is_refused(command, why):
    assert why in Table("add Bo", "day = 4", "day = 4", "strike 3").refuses(command)


def test_life_and_death_come_first_and_a_corpse_has_no_numbers():
    table = Table("add Ann and Bo", "hurt Ann,Bo 9", "kill Ann")
    said = table.do("amend 3 kill Bo")
    assert said.startswith("Bo now dies.\nAnn now lives.\n")
    said = table.do("amend 2 hurt Ann,Bo 7")
    assert "Ann now has 7 damage (not 9)." in said and "Bo now has" not in said


def test_an_entry_with_only_other_dice_is_not_said_to_become_itself():
    said = Table("add Bo", "day = 4").do("amend 2 day = 6")
    assert said.startswith("Entry 2 has other dice: Day 1 ends.")


def test_only_the_stocks_that_differ_are_named():
    said = Table("add Bo", "stock apple 3", "stock meal 2", "eat Bo apple = 1").do("strike 4")
    assert said.splitlines()[1:] == ["The larder now holds 3 apples (not 2)."]


def test_one_sentence_holds_all_of_a_characters_numbers():
    table = Table("add Ss reptile", "set ss calories 10", "set ss str 7", "set ss heat 0")
    assert "Ss is now Fed (not Hungry), with 40 Calories (not 10)." in table.do("strike 2")
    assert "Ss now has Str 10 (not 7)." in table.do("strike 3")
    said = table.do("strike 4")
    assert "Ss is now moderate (not torpid), with heat 5 (not 0). Ss can now act." in said
