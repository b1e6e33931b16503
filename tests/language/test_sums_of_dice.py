import pytest
from icepool import d

from gizzard.odds.branch import distribution
from table import Table


@pytest.mark.parametrize(
    ("food", "calories", "working"),
    [
        ("1d4 + -1 = 3", 12, "3 on 1d4, minus 1"),
        ("1d6+1d4 = 6 4", 20, "6+4 on 1d6+1d4"),
        ("1d6 + 1d4 - 1 = 7", 16, "7 on 1d6+1d4, minus 1"),
        ("2+d6+1 = 5", 18, "5 on 1d6, plus 3"),
        ("1d4-3 = 1", 10, "1 on 1d4, minus 3"),
    ],
)
def test_a_sum_is_one_roll_and_the_working_shows_its_bonus(food, calories, working):
    table = Table("add Oda calories=10")
    assert working in table.do(f"eat oda {food}")
    assert table["Oda"]["calories"] == calories


def test_an_activity_shows_its_bonus():
    assert "40 → 32 (rolled 4+3 on 2d4, plus 1)" in Table("add Oda").do("activity oda 2d4+1 = 4 3")


@pytest.mark.parametrize(
    ("food", "said"),
    [
        ("1d6+1d4 = 4 6", "2 numbers, in order"),
        ("2d6-1d4", "takes dice away"),
        ("60d6+60d4", "from 1 to 100, not 120"),
        ("1d6++1", "is not dice"),
    ],
)
def test_a_bad_sum_is_refused(food, said):
    assert said in Table("add Oda").refuses(f"eat oda {food}")


def test_an_amended_sum_keeps_each_face_with_its_die():
    table = Table("add Oda calories=10", "eat oda 1d6+2d4 = 6 1 2", "amend 2 eat oda 1d4+1d6")
    assert table.timeline.entry(2).dice[0].answer == "1 6"


def test_the_odds_of_a_sum_match_icepool():
    expected = d(6) + 2 @ d(4)
    assert dict(distribution((6, 4, 4), None)) == pytest.approx(
        {total: float(expected.probability(total)) for total in expected}
    )


def test_a_question_mark_in_an_amendment_keeps_the_recorded_roll():
    table = Table("add Ann and Bo", "day = 2, 8", "amend 2 day = 3, ?")
    assert (table["Ann"]["calories"], table["Bo"]["calories"]) == (37, 32)


def test_a_question_mark_with_no_recorded_roll_is_flagged():
    table = Table("add Ann and Bo", "activity Ann jog = 2")
    assert "new dice, for the Calories that Bo uses up" in table.do(
        "amend 2 activity all jog = 3, ?"
    )
