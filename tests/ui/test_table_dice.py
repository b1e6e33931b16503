from gm import GM


def test_each_roll_is_asked_for_with_its_follow_ups(save):
    gm = GM(save, "add Bo", "add Mara calories=0", "ambient cold")
    assert "Bo, upkeep, 3d4:" in gm.press("pd")
    assert "cannot give '13'" in gm.press("13<enter>")
    assert "Mara, starvation, 1d6:" in gm.press("1 2 4<enter>")
    assert "Mara, Wis and Int drain, 1d4:" in gm.press("2<enter>")
    assert gm.commands[-1] == "ambient cold"
    gm.press("3<enter>")
    assert gm["Bo"]["calories"] == 40 - 7
    assert gm["Mara"]["abilities"]["wis"] == 10 - 3


def test_heat_takes_hits(save):
    gm = GM(save, "add Edna reptile heat=3 insulation=5", "ambient scorching")
    assert "Edna, 4d10 over 5:" in gm.press("pn")
    gm.press("3h<enter>")
    assert gm["Edna"]["heat"]["points"] == 6


def test_enter_alone_and_tab_leave_rolls_to_the_program(save):
    gm = GM(save, "add A", "add B", "add C", "add D")
    assert "C, upkeep" in gm.press("pd<enter>8<enter>")
    gm.press("<tab>")
    assert gm["B"]["calories"] == 32
    assert all(32 <= gm[name]["calories"] <= 38 for name in "ACD")


def test_the_choice_is_per_character_and_remembered(save):
    GM(save, "add Bo", "add Mara").press("<down>y")
    gm = GM(save)
    assert "own dice" in gm.screen
    assert "Mara, upkeep, 2d4:" in gm.press("d")
    gm.press("2<enter>")
    assert gm["Mara"]["calories"] == 38
    assert gm.commands == ["add Bo", "add Mara", "day"]


def test_an_answer_is_not_reused_for_a_different_roll(save, gizzard):
    gm = GM(save, "add Bo", "add Mara")
    gm.press("pd5<enter>")
    gizzard("do", save, "ambient cold")
    assert "Bo, upkeep, 3d4:" in gm.press("5<enter>")
