"""Tapping before and after the attempt."""

import pytest

from table import Table


def test_the_articles_xerxes():
    table = Table("add Xerxes reptile")
    why = "2 things help, 2 things hinder and 1 spent point of heat helps"
    assert f"1 rank easier than usual: {why}" in table.do("rank xerxes +2 -2 tap")
    assert table["Xerxes"]["heat"]["points"] == 4


@pytest.mark.parametrize(("heat", "chills"), [(5, True), (6, False)])
def test_a_tap_that_chills_says_that_only_later_tasks_are_harder(heat, chills):
    said = Table(f"add Xerxes reptile heat={heat}").do("rank xerxes tap")
    assert ("Being chilly counts only for later tasks" in said) == chills


def test_the_last_point_cannot_be_spent():
    table = Table("add Xerxes reptile heat=3", "tap xerxes 2")
    assert "last point" in table.refuses("tap xerxes")


@pytest.mark.parametrize("heat", ["dicepool", "die-tap", "flip-tap"])
def test_a_tap_after_the_check_reads_it_out_again(heat):
    table = Table("add Xerxes reptile and Edna reptile", "rank all +1 -2", heat=heat)
    used = "spent" if heat == "dicepool" else "tapped"
    evens = f"task is as hard as usual: 1 thing helps, 2 things hinder and 1 {used} point of heat"
    assert f"Xerxes's {evens}" in table.do("tap xerxes")
    assert f"Edna's {evens}" in table.do("tap edna")
    assert f"1 rank easier than usual: 1 thing helps, 2 things hinder and 2 {used}" in table.do(
        "tap xerxes"
    )


def test_the_band_is_the_one_in_which_the_attempt_was_made():
    table = Table("add Xerxes reptile heat=7", "rank xerxes")
    why = "1 spent point of heat helps and having been warm helps"
    assert f"2 ranks easier than usual: {why}" in table.do("tap xerxes")


@pytest.mark.parametrize("between", ["turn", "wait 1h", "activity xerxes walk", "fight all"])
def test_a_later_tap_is_for_the_next_task(between):
    table = Table("add Xerxes reptile", "rank xerxes +1", between, heat="die-tap")
    assert "check is" not in table.do("tap xerxes")


def test_exposure_may_be_dice():
    table = Table("add Xerxes reptile and Edna reptile", "expose all -1d4 = 1, 3")
    assert [each["heat"]["points"] for each in table.json["characters"]] == [4, 2]
