"""The rules, changed without leaving the board."""

from textual import events

from gm import GM


def test_a_new_name_is_defined_on_the_spot_and_is_then_in_the_menu(save):
    gm = GM(save, "add Bo")
    gm.press("aoquarry<enter>3<enter><enter>a1eotruffle<enter>2<enter><enter>e1")
    assert gm.commands[1:] == [
        "define activity quarry calories=3",
        *["activity Bo quarry"] * 2,
        "define food truffle calories=2",
        *["eat Bo truffle"] * 2,
    ]
    assert gm["Bo"]["calories"] == 38


def test_a_likely_slip_is_queried_before_it_is_defined(save):
    gm = GM(save, "add Bo")
    gm.press("aoswimm<enter>")
    assert "Did you mean 'swim'?" in gm.text
    assert "How much energy does swimm take?" in gm.press("n")
    gm.press("<escape>")
    assert gm.commands == ["add Bo"]


def test_a_routines_unknown_step_asks_which_kind_it_is(save):
    gm = GM(save, "add Bo")
    gm.press("s1 quarry<enter>a3<enter><enter>")
    assert gm.commands[1:] == ["define activity quarry calories=3", "skip 1 quarry"]


def test_the_editor_shows_a_mistake_and_adopts_only_what_is_sound(save):
    gm = GM(save, "add Bo")
    gm.press(":rulebook<enter>")
    gm.post(events.Paste("multiplier = 3\r\nheat_dye = 6\r\n"))
    gm.press("<ctrl+s>")
    assert "Line 2" in gm.text and "heat_die" in gm.text and gm.commands == ["add Bo"]
    assert "A character holds up to 3 (not 4) Calories for each point" in gm.press(
        "<ctrl+k><ctrl+s>"
    )
    assert gm.commands == ["add Bo"]
    gm.press("<enter>")
    assert gm["Bo"]["max_calories"] == 30 and "RULEBOOK" not in gm.text
    gm.press("u")
    assert gm["Bo"]["max_calories"] == 40


def test_edits_are_not_lost_to_one_key(save):
    gm = GM(save, "add Bo")
    gm.press(":rulebook<enter># q<escape>")
    assert "not in force yet" in gm.text
    gm.press("<escape><ctrl+q><escape>")
    assert "# q#" in gm.text and not gm.finished
    gm.press("<escape>!")
    assert "RULEBOOK" not in gm.text and gm.commands == ["add Bo"]


def test_a_second_need_can_be_overridden_forecast_and_looked_up(save):
    gm = GM(save, "rulebook thirst", "add Bo")
    gm.press("x65<enter>")
    assert gm["Bo"]["needs"]["water"]["value"] == 5 and "Thirsty" in gm.text
    gm.press("o<tab>")
    assert "Parched" in gm.text
    gm.press("qh<right><right>")
    assert "Watered" in gm.text


def test_four_needs_show_in_every_layout(save):
    need = "{ max = 9, low = 3, dead = -3, upkeep = 1 }"
    needs = ", ".join(f"{name} = {need}" for name in ("air", "water", "power"))
    gm = GM(save, f"rulebook {{ needs = {{ {needs} }} }}", "add Bo air=8 water=7 power=6")
    for _ in range(3):
        gm.press("-")
        assert "Calories Air Water Power ▶ Bo 40 8 7 6" in gm.text


def test_a_new_campaign_offers_the_bundled_rulebooks():
    gm = GM(page="start")
    gm.press("ndunes<enter>r")
    gm.click("Thirst")
    gm.press("<enter>cBo<enter><enter><enter><enter><enter>")
    assert "20/20 Watered" in gm.text


def test_the_chart_has_strips_for_each_need_and_for_heat(save):
    gm = GM(save, "rulebook thirst", "add Ss reptile", "day")
    gm.press("vc")
    assert all(title in gm.text for title in ("Calories", "Water", "Body heat"))


def test_a_rulebook_is_previewed_and_can_be_declined(save):
    gm = GM(save, "add Bo", "define activity trudge 1d4")
    assert "These activities would go: trudge." in gm.press(":rulebook default<enter>")
    gm.press("<escape>")
    assert "Everyone would need Water" in gm.press(":rulebook thirst<enter>")
    assert len(gm.commands) == 2
    assert "Watered" in gm.press("<enter>")
