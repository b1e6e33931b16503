"""Effects that act, scores and fights that keep moving, by the board's keys alone."""

from gm import GM


def test_a_poisoned_reptile_who_is_carried_into_the_cold_is_hurt_more_slowly(save):
    gm = GM(save, "add Edna reptile insulation=0 and Bo")
    gm.press("<enter>poison<enter>dvenom 8 hours<enter>d1<enter>s2 hours<enter>")
    assert gm.commands[1] == "dose Edna venom 8h damage 1" and gm["Edna"]["damage"] == 2
    # With no insulation every die hits. Her heat goes 5, 3, 2, so two hours pass at full speed.
    gm.press("wl1<enter>s2 hours<enter>")
    assert (gm["Edna"]["heat"]["points"], gm["Edna"]["damage"]) == (2, 4)
    # Four Cold hours run two of the dose. The last two will take four more.
    assert "venom 4 hours (slowed)" in gm.press("s4 hours<enter>")
    assert gm["Edna"]["damage"] == 6
    gm.press("s9 hours<enter>")
    assert (gm["Edna"]["damage"], gm["Edna"]["effects"]) == (8, [])


def test_a_round_against_six_guards_takes_a_key_for_each_player_and_one_for_the_guards(save):
    gm = GM(save, "add Ann and Bo and Cy")
    gm.press("f6 guards<enter>2d4+6<enter>t")
    assert "Round 1: Ann's turn" in gm.press("20<enter>15<enter>5<enter>10<enter>")
    assert gm.commands[1] == "add Guard x6 hp=2d4+6 extra"
    assert all(8 <= gm[f"Guard {number}"]["hp"] <= 14 for number in range(1, 7))
    assert "Round 2: Ann's turn" in gm.press("nnnn")
    # The first guard falls, and is passed over. The new order waits for the next round.
    assert "Guard 1 is Down" in gm.press("!114<enter>")
    gm.press("n/rt1<enter>2<enter>3<enter>4<enter>")
    assert "Round 2: Guard 2 and four others share a turn" in gm.press("n")
    assert "Round 3: Cy's turn" in gm.press("nn")


def test_an_effect_can_hurt_each_turn_each_hour_or_each_day(save):
    gm = GM(save, "add Bo")
    gm.press("*eburning 3 turns<enter>d2<enter>*ebleeding<enter>d1<enter>h")
    gm.press("*efever 2 days<enter>b5<enter><enter>dd")
    # Burning deals 3 × 2, bleeding 1 in each of 48 hours, and the fever 5 on each of two days.
    assert (gm["Bo"]["damage"], gm["Bo"]["nonlethal"]) == (54, 10)


def test_an_effect_is_defined_by_questions_and_its_level_goes_up_and_down(save):
    gm = GM(save, "add Bo")
    gm.press("<enter>new effect<enter>dread<enter><enter>-1<enter>l4<enter>1<enter>*+*+*+*-")
    assert (gm["Bo"]["levels"], gm["Bo"]["modifier"]) == ({"dread": 2}, -2)
    gm.press("<enter>exhaustion<enter>oexhaustion<enter>d")
    assert gm["Bo"]["levels"] == {"dread": 1, "exhaustion": 1}


def test_a_good_hunters_score_counts_and_a_mule_eats_more(save):
    gm = GM(save, "add Bo", "stock apple 9")
    gm.press("x550<enter>aotrap<enter>1<enter>yapple<enter>3<enter>21<enter>5")
    assert "on 1d20+wis>=21" in gm.commands[-2]  # Wisdom 50 gives +20, so it cannot fail.
    assert "8 left" in gm.press("<enter>appetite<enter>4<enter>e1")
