"""A desert crossing, a poisoning and a fight, by keys alone. Insulation 0 makes every die hit."""

from gm import GM


def counted(gm, keys, most):
    assert len(keys.replace("<enter>", "⏎")) <= most
    return gm.press(keys)


def test_a_crossing_a_poisoning_and_a_fight(save):
    gm = GM(save)

    def heat():
        return gm["Edna"]["heat"]["points"]

    gm.press("cEdna<enter>20<enter>r0<enter><enter>Bo<enter>20<enter><enter><enter>")
    gm.press("Mara<enter>20<enter><enter><enter><enter>")
    gm.press("<enter>daily rations<enter><enter>walk, 2 meals<enter><home>")

    # Hot days and freezing nights. She is at 9 by dusk, then 4, 2, 1 and 0.
    assert "Freezing from 18:00" in gm.press("w/50")
    assert "Torpid at ~22:00" in gm.screen
    assert "Stopped at 22:00 on day 1: Edna has collapsed" in counted(gm, "d", 1)
    assert "Day 1, 22:00" in gm.screen
    assert "Hot from 06:00" in gm.screen
    assert "on 3d4" in gm.press("d")
    # By day she needs no shelter, and by night a fire makes it Cool, which holds her at 4.
    for day in (3, 4, 5):
        gm.press("bnsuntil dusk<enter>")
        assert heat() == 9
        assert f"Day {day}, 06:00" in gm.press("bm2<enter>d")
        assert heat() == 4

    # Six hours of venom. Two hours pass Chilly and the rest Cold, at half speed.
    gm.press("bnw1*dvenom 6h<enter><enter>s5h<enter>")
    assert (heat(), "venom 5 hours (slowed)" in gm.text) == (2, True)
    assert "affected by venom, at 16:00" in gm.press("s6h<enter>w3")

    counted(gm, "cGuard x6<enter>8<enter>e", 15)
    gm.press("p")
    counted(gm, "/r", 3)
    assert "Round 1: Edna's turn" in gm.press("20<enter>20<enter>20<enter>")
    assert gm.commands[-1] == "fight all roll"
    assert "Round 1: Bo's turn" in gm.press("/n")
    gm.press(",1")
    counted(gm, "!5<enter>", 4)
    gm.press("<escape><end>")
    counted(gm, "+5<enter>", 4)
    assert [gm[f"Guard {n}"]["damage"] for n in range(1, 7)] == [5, 5, 5, 5, 5, 0]

    # A heat ray, and then the roof catches fire: four dice from Chilly to Scorching.
    gm.press("nbx+1d4<enter>2<enter>w6")
    assert heat() == 4
    gm.press("n4h<enter>")
    assert heat() == 8
    gm.press("f2<enter>2<enter>2<enter>x")
    assert gm.commands[-2:] == ["fight end", 'remove "guard"']


def test_initiative_can_be_typed_and_latecomers_brought_in(save):
    gm = GM(save, "add Ann and Bo and Guard x2 extra")
    gm.press("/t7<enter><enter>30<enter>")
    assert gm.commands[-1] == 'fight Ann=7,"guard"=30,Bo roll'
    gm.press("/l/jt-9<enter>")
    assert gm.commands[-2:] == ['leave "Guard 1"', 'join "Guard 1"=-9']
    gm.press("/d1")
    assert gm.commands[-1] == 'delay "Guard 2" after "Guard 1"'


def test_effects_count_down_on_the_panel_and_any_dice_are_rolled(save):
    gm = GM(save, "add Ann", "fight all")
    assert "dazed 2 turns" in gm.press("*edazed 2t<enter><enter>")
    assert "dazed 1 turn" in gm.press("n")
    gm.press("*1!a1d4n<enter>#2d6 morale<enter>")
    assert gm.commands[-3:] == ["cure Ann dazed", "hurt Ann 1d4 nonlethal", "roll 2d6 morale"]


def test_a_campaign_left_in_mid_fight_opens_on_whoevers_turn_it_is(save):
    gm = GM(save, "add Ann and Bo", "fight all", "turn")
    gm.press("*edazed<enter><enter>")
    assert gm.commands[-1] == "effect Bo dazed"
