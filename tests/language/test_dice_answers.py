import pytest

from gizzard.language.answers import read_answer
from gizzard.refusal import Refusal
from gizzard.rules.dice import Request
from table import Table


def roll(count, sides, over=None):
    return Request("bo", "Bo", "test", (sides,) * count, over)


@pytest.mark.parametrize(
    ("asked", "answer", "value", "kept"),
    [
        (roll(2, 4), "2", 2, "2"),
        (roll(2, 4), "8", 8, "8"),
        (roll(2, 4), " 3  4 ", 7, "3 4"),
        (roll(2, 4), "3+4", 7, "3 4"),
        (roll(2, 10), "0 1", 11, "10 1"),
        (roll(3, 10, 5), "5 6 0", 2, "5 6 10"),
        (roll(3, 10, 5), "0h", 0, "0h"),
        (roll(3, 10, 5), "3 HITS", 3, "3h"),
        (roll(1, 10, 5), "1", 0, "1"),
        (roll(1, 10, 5), "0", 1, "10"),
    ],
)
def test_totals_faces_and_hits(asked, answer, value, kept):
    assert read_answer(asked, answer) == (value, kept)


@pytest.mark.parametrize(
    ("asked", "answers", "right"),
    [
        (roll(2, 4), ["1", "9", "0 4", "5 1", "1 1 1", "2h", "", "-3", "3.0", "x"], "from 2 to 8"),
        (roll(1, 6), ["0", "7", "9" * 5000], "from 1 to 6"),
        (roll(3, 10, 5), ["2", "4h", "1 2", "11 1 1"], "0h to 3h"),
        (roll(2, 10, 10), ["1h"], "0h"),
        (roll(2, 10, 0), ["1h"], "2h"),
    ],
)
def test_an_impossible_answer_is_told_what_is_possible(asked, answers, right):
    for answer in answers:
        with pytest.raises(Refusal, match=right):
            read_answer(asked, answer)


def test_there_is_one_answer_to_each_roll():
    table = Table("add Bo and Mara")
    assert "Too few" in table.refuses("activity all jog = 3 4")
    assert "Too many" in table.refuses("activity all jog = 3, 4, 5")
    table.do("activity all jog = ?, 3 4")
    assert 32 <= table["Bo"]["calories"] <= 38
    assert table["Mara"]["calories"] == 33
