"""The Log tab: its entries and their corrections, the replay, the chart and the recap."""

import pytest

from gm import GM

NIGHT = (
    "chapter One",
    "add Bo calories=20",
    "add Mara calories=20",
    "eat bo meal = 7",
    "day = 4, 6",
    "note the well is poisoned",
    "chapter Two",
    "activity mara 4d4 = 14",
    "day = 2, 3",
)


def test_the_wrong_character_is_put_right_in_eight_keys(save):
    gm = GM(save, *NIGHT[:7])
    preview = gm.press("l<up><up><up>w2")
    assert "Bo is now Hungry (not Fed), with 16 Calories (not 23)." in preview
    assert gm.commands[3] == "eat Bo meal"
    gm.press("<enter>")
    assert (gm.commands[3], gm["Bo"]["calories"]) == ("eat Mara meal", 20 - 4)
    assert gm["Mara"]["calories"] == 20 + 7 - 6  # The 7 that was rolled goes with the meal.
    gm.press("u")
    assert (gm["Bo"]["calories"], gm["Mara"]["calories"]) == (23, 14)


def test_an_entry_is_edited_and_new_dice_are_asked_for(save):
    gm = GM(save, *NIGHT[:5])
    assert "Roll 1d4 for the Calories that Bo" in gm.press("pl<up>:<ctrl+u>ambient cold<enter>")
    gm.press("1<enter>2<enter><enter>")
    assert (gm["Bo"]["calories"], gm["Mara"]["calories"]) == (20 - 4 - 1, 20 - 6 - 2)


def test_a_strike_shows_what_it_voids_and_can_be_declined(save):
    gm = GM(save, *NIGHT)
    before = save.read_bytes()
    assert "Entry 4 (eat Bo meal) no longer counts" in gm.press("lg2<enter>s")
    gm.press("<escape>")
    assert save.read_bytes() == before


def test_a_click_cannot_change_which_entry_is_being_edited(save):
    gm = GM(save, "add Bo", "activity bo jog", "eat bo meal")
    gm.press("le:")
    gm.click("Bo jogs")
    gm.press("<ctrl+w>apple<enter><enter>")
    assert gm.commands[1:] == ["activity Bo jog", "eat Bo apple"]


def test_a_forgotten_meal_is_inserted_in_four_keys(save):
    gm = GM(save, "add Bo calories=3 and Al", "day = 5, 2")
    gm.press("l")
    assert "not Starving" in gm.press("ier")
    gm.press("<enter>")
    assert gm.commands == ["add Bo calories=3 and Al", "eat Bo rich", "day"]
    gm.press("<end>a<tab>al<enter>")
    assert gm.commands[-1] == "activity all low"


def test_the_strike_key_restores_a_struck_entry(save):
    gm = GM(save, "add Bo", "activity Bo jog = 5", "strike 2")
    gm.press("ls<enter>")
    assert gm["Bo"]["calories"] == 35


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        ("", 1),
        ("<right><right>", 3),
        ("e<left>", 8),
        ("eb", 1),
        ("<down>", 5),
        ("<down><down><up>", 5),
        ("]", 7),
        ("e[[", 1),
        ("g6<enter>", 6),
        ("/POISON<enter>", 6),
        ("/overnight<enter>n", 9),
        ("/overnight<enter>nn", 5),
        ("m", 8),
        ("fmara<enter><right><right>", 5),
    ],
)
def test_replay_moves(save, keys, entry):
    gm = GM(save, *NIGHT, page="replay")
    before = save.read_bytes()
    assert f"Entry {entry} of 9" in gm.press(keys)
    assert save.read_bytes() == before


def test_replay_shows_the_past_and_marks_milestones(save):
    gm = GM(save, *NIGHT, "kill mara", page="replay")
    assert " 27 " in gm.press("g4<enter>").partition("Log")[0]
    assert "".join(mark for mark in gm.screen.splitlines()[1] if mark in "┃SX") == "┃┃SX"
    assert "Calories" in gm.press("c")


def test_autoplay_runs_to_the_end_at_the_chosen_speed(save):
    gm = GM(save, *NIGHT, page="replay")
    assert "Entries will now play at 30 a second." in gm.press("+++")
    assert "playing 1 every 2 seconds" in gm.press("------ ")
    gm.press("+++++")
    assert "Entry 9 of 9 " in gm.until("Space play")


def active_view(gm):
    return gm.app.screen.KEYS


def test_each_key_opens_its_view_and_each_view_can_be_clicked(save):
    gm = GM(save, *NIGHT)
    for key, view in (("l", "log"), ("v", "replay"), ("<ctrl+r>", "recap"), ("vc", "chart")):
        assert "Entries  Replay  Chart  Recap" in gm.press(key)
        assert active_view(gm) == view
        gm.press("<escape>")
        assert active_view(gm) == "board"
    gm.press("l<up><up>")
    assert "Entry 7 of 9" in gm.click("Replay")
    assert "Starving" in gm.click("Chart")
    assert "The players' copy" in gm.click("Recap")
    assert "Entry 7 ·" in gm.press("<tab>")


def test_a_replay_from_the_shell_has_every_view_and_changes_nothing(save):
    gm = GM(save, *NIGHT, page="replay")
    before = save.read_bytes()
    assert "Bo eats a meal" in gm.press("l")
    for key in ("<enter>", *"dwesiau"):
        assert "A replay changes nothing" in gm.press(key)
    assert "Entry 2 of 9" in gm.press("<down><tab>")
    assert [gm.press("<tab>") and active_view(gm) for _ in range(3)] == ["chart", "recap", "log"]
    gm.press("qq")
    assert (gm.finished, save.read_bytes()) == (True, before)


def test_an_empty_campaign_says_what_to_do_next(save):
    gm = GM(save)
    assert "Nothing has happened yet" in gm.press("l")
    assert "Nothing has happened yet" in gm.press("<enter>s<up>")
    assert "There is nothing to chart" in gm.press("c")


def test_the_entries_are_told_in_words_with_their_day(save):
    gm = GM(save, *NIGHT[:5], "activity all jog = 2, 2", "skip 3 fed", "wait 5h", "strike 4")
    gm.press("l")
    for row in (
        "2 Day 1 Bo joins",
        "4 Day 1 Struck out: have Bo eat a meal",
        "5 Day 1 Day 1 ends · Bo and Mara are Hungry",
        "6 Day 2 Bo and Mara jog",
        "7 Day 2 3 days pass",
        "8 Day 5 5 hours pass",
    ):
        assert row in gm.text


def test_one_roll_is_fixed_from_the_menu_and_the_gm_stays_on_its_entry(save):
    gm = GM(save, *NIGHT[:7], "day = 2, 3")
    gm.press("lg5<enter><enter>")
    for offer in (
        "Change a number or a roll",
        "Replace it",
        "Strike it out",
        "Add something before it",
    ):
        assert offer in gm.screen
    assert "The Calories that Mara loses overnight (2d4): 6" in gm.press("<enter>")
    assert "cannot give '9'" in gm.press("<down><enter>9<enter>")
    assert "Mara now has 14 Calories (not 11)." in gm.press("3<enter>")
    assert "now reads" not in gm.screen
    gm.press("<enter>")
    assert (gm["Bo"]["calories"], gm["Mara"]["calories"]) == (27 - 4 - 2, 20 - 3 - 3)
    assert "▶ 5 Day 1 Day 1 ends (changed)" in gm.text
    gm.press("<up>d2<enter><enter>")  # The meal has one roll, so which is not asked.
    assert gm["Bo"]["calories"] == 20 + 2 - 4 - 2


def test_the_menu_offers_to_restore_a_struck_entry(save):
    gm = GM(save, "add Bo", "activity Bo jog = 5", "strike 2")
    assert "Change a number or a roll" not in gm.press("l<enter>")
    gm.press("s<enter>")
    assert gm["Bo"]["calories"] == 35


def strip_of(gm, name):
    return next(row for row in gm.screen.splitlines()[::-1] if row.startswith(f" {name} "))


def test_the_chart_runs_along_the_days_and_needs_no_colour(save):
    gm = GM(save, "add Bo", "add Villager x8", "skip 90 fed", "set bo calories 15", "wait 23h")
    gm.press(":skip 10 fed<enter>:kill bo<enter>:skip 19 fed<enter>lc")
    strip = strip_of(gm, "Bo")
    fed, hungry, dead = (strip.count(fill) for fill in "▆▄×")
    assert fed / (fed + hungry + dead) == pytest.approx(99 / 120, abs=0.03)
    assert hungry in (1, 2) and strip.rstrip().endswith("Dead")
    assert "▆▆ Fed ▄▄ Hungry ×× Dead" in gm.text
    gm.press("<home>")
    assert strip_of(gm, "Bo").rstrip().endswith("Fed") and "▲ Day 1" in gm.screen
    gm.press("<right><enter>")
    assert "▶ 3 Day 1 90 days pass" in gm.text


def test_a_village_scrolls_under_an_axis_that_stays(save):
    gm = GM(save, "add Villager x30", "skip 2 fed")
    assert "Villager 30" not in gm.press("lc")
    assert "Villager 30" in gm.press("<pagedown>") and "▲ Day 3" in gm.screen


def test_rolls_of_one_kind_are_numbered(save):
    gm = GM(save, "add Bo", "skip 2 = 3, 4")
    assert "overnight (2d4), roll 2 of 2: 4" in gm.press("ld")
    gm.press("<down><enter>8<enter><enter>")
    assert gm["Bo"]["calories"] == 40 - 3 - 8


def test_the_chart_leaves_out_whatever_was_taken_back_before_any_time_passed(save):
    gm = GM(save, "add Bo", "add Typo reptile", "remove Typo", "day")
    chart = gm.press("lc")
    assert "Bo" in chart and "Typo" not in chart and "Body heat" not in chart


def test_an_entry_is_changed_by_the_boards_own_questions(save):
    gm = GM(save, "add Bo and Al", "activity al climb = 2 3 4")
    assert "activity" not in gm.press("l")
    assert "What happened instead in entry 2, for Al?" in gm.press("<enter>e")
    gm.press("<enter>l<enter>")
    assert gm.commands[1:] == ["activity Al low"]
    assert gm["Al"]["calories"] == 40 - 2  # Light work has one die, which keeps the first face.
    assert "Undid the correction of entry 2" in gm.press("u")


def test_a_long_row_loses_whole_clauses(save):
    gm = GM(save, "add Xerxes reptile", "rank xerxes +2 -1")
    assert "▶ 2 Day 1 Xerxes's task is 1 rank easier than usual ─ Entry 2" in (
        " ".join(gm.press("l").split())
    )


@pytest.mark.parametrize(
    ("wrong", "keys", "shown", "right"),
    [
        ("hurt Bo 7", "4", "Damage: the log has 7.", "hurt Bo 4"),
        ("hurt Bo 7 nonlethal", "12", "Damage: the log has 7.", "hurt Bo 12 nonlethal"),
        ("stock apple 3 and meal 4", "meal<enter>6", "Meal: the", "stock apple 3 and meal 6"),
        ("set Bo calories -3", "5", "Calories: the log has -3.", "set Bo calories -5"),
        ("set Bo calories +3", "<backspace>-2", "the log has +3.", "set Bo calories by -2"),
        ("rank Bo +2 -1", "hinder<enter>3", "Things that hinder", "rank Bo +2 -3"),
        ("wait 5h", "2", "Hours: the log has 5.", "wait 2h"),
        ("add Al con=8 and Cy hp=9", "cy<enter>7", "Hit points of Cy", "add Al con=8 and Cy hp=7"),
    ],
)  # fmt: skip
def test_a_number_that_was_typed_is_put_right_by_itself(save, wrong, keys, shown, right):
    gm = GM(save, "add Bo calories=20", wrong)
    assert shown in gm.press(f"ld{keys}")
    gm.press("<enter><enter>")
    assert gm.commands[1] == right


def test_a_corrected_number_is_asked_for_again_until_it_will_do(save):
    gm = GM(save, "add Bo hp=20", "hurt Bo 7", "note 12 wolves")
    assert "no roll or number" in gm.press("ld")
    assert "Type a whole number." in gm.press("<up>dfour<enter>")
    assert "Bo now has 16 hit points left (not 13)." in gm.press("4<enter>")


def test_the_replay_shows_what_each_entry_changed(save):
    gm = GM(save, *NIGHT[:5])
    gm.press("v<end>")
    assert "23 −4" in gm.text and "14 −6" in gm.text
    gm.press("<left>")
    assert "27 +7" in gm.text and "−6" not in gm.text


def test_a_task_is_listed_as_a_task_even_if_heat_was_spent_on_it(save):
    gm = GM(save, "add Liz reptile", "rank liz tap")
    assert "Day 1 Liz's task is 1 rank easier" in " ".join(gm.press("5").split())
