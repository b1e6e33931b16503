"""The Stores and Routines tabs, and a survival campaign by keys alone."""

import re
from itertools import permutations

import pytest

from gizzard.campaign.campaign import Campaign
from gm import GM

FLAT = ("rule calories.upkeep 4", "define food grain 2", "add Ann and Bo and Cy")


def test_food_moves_in_four_keys(save):
    gm = GM(save, *FLAT, "stock grain 9 keeps 1d")
    assert re.search("Larder +grain +9 ▆* +tonight +2 Calories +tonight", gm.press("1"))
    assert "Bo grain 4" in " ".join(gm.press("g24<enter>").split())
    gm.press("<down>gla<enter>x<enter>")
    assert gm.commands[-3:] == [
        "give larder Bo grain 4",
        "give Bo larder grain all",
        "stock grain -1",
    ]


def test_stocking_there_asks_where(save):
    gm = GM(save, *FLAT)
    gm.press("1iapple 3<enter>3imeal 2<enter><enter>")
    assert gm.commands[-2:] == ["stock apple 3 for Cy", "stock meal 2"]


def test_the_eat_menu_offers_only_what_can_be_reached(save):
    gm = GM(save, *FLAT, "stock apple 0", "stock pigeon 1", "stock grain 2 for bo")
    menu = gm.press("e").partition("From the stores")[2].partition("Uncounted")[0]
    assert ("Apple" in menu, "Grain" in menu, "2 Pigeon" in menu) == (False, False, True)
    assert "3 Grain" in gm.press("<escape><down>e")


def test_a_group_and_its_routine_are_set_once_and_a_day_is_one_key(save):
    gm = GM(save, *FLAT, "stock grain 12", "set all calories 20")
    gm.press("2<down> <down> gcrew<enter>ewalk grain<enter>+")
    assert gm.commands[-3:] == [
        "group crew Ann,Bo",
        "routine crew walk grain",
        "routine crew walk grain*2",
    ]
    assert "Food for 3 days. The routines take 4 portions of grain a day," in gm.text
    assert "Food for 2 days" in gm.press("<escape>d")


def test_a_portion_less_for_everyone_is_one_entry(save):
    gm = GM(save, *FLAT, "routine ann grain*3 and bo walk grain")
    gm.press("2-")
    assert gm.commands[-1] == "routine Ann grain*2 and Bo walk"


def test_a_new_name_in_a_routine_is_defined_on_the_spot(save):
    gm = GM(save, *FLAT)
    gm.press("2esnare<enter>a1 finds hare 2<enter>3 keeps 2d<enter>1 hare<enter><escape>d")
    assert Campaign(save).state.larder == {"hare": 3}


def test_keys_can_be_aimed_at_a_group(save):
    gm = GM(save, *FLAT)
    gm.press(" <down> ,crew<enter><escape>,1al")
    assert gm.commands[-2:] == ["group crew Ann,Bo", "activity crew low"]


@pytest.mark.parametrize(("key", "taker", "people"), [("c", "1", 5), ("v", "oada<enter>", 24)])
def test_each_demo_runs_three_nights_by_keys(key, taker, people):
    gm = GM(page="start")
    gm.press(f"{key}mOne<enter>dd1g{taker}<enter><escape>mTwo<enter>3d30<enter>-a<escape>s7<enter>")
    gm.press("mThree<enter>2<down>+<escape>d")
    timeline = gm.app.board.game.campaign.timeline
    verbs = [entry.command.split()[0] for entry in timeline.entries[-10:]]
    assert " ".join(verbs) == "chapter day day give chapter routine skip chapter routine day"
    assert len(timeline.state.characters) == people


def test_a_sequel_starts_from_the_start_screen(save, home):
    GM(save, "add Bo calories=9").close()
    gm = GM(page="start")
    assert "9/40" in gm.press("s1Two<enter>")
    assert Campaign(home / "Two.toml").timeline.entries == []


def test_a_season_is_taken_up_again_after_a_halt(save):
    gm = GM(save, *FLAT, "stock grain 6", "routine all grain", "set all calories 30")
    assert "Day 4" in gm.press("suntil day 6<enter>").splitlines()[1]
    assert "Day 6" in gm.press("z").splitlines()[1]
    assert "has begun already" in gm.press("z")


def test_a_redefined_activity_gets_a_digit_and_places_complete_whole(save):
    gm = GM(save, *FLAT, "define activity hunt 2 finds grain 1", "move bo @cave")
    assert "1 Hunt" in gm.press("a")
    assert "Tab:  party  cave" in gm.press("<escape>gn")


def test_the_stores_bars_follow_the_portions(save):
    gm = GM(save, *FLAT, "stock grain 12", "stock apple 6", "routine all grain apple")
    rows = gm.press("1").splitlines()
    grain, apple = (next(row for row in rows if f"Larder   {f}" in row) for f in ("grain", "apple"))
    assert "day 4 or later" in grain and "day 2 or later" in apple
    assert grain.count("▆") == pytest.approx(2 * apple.count("▆"), abs=2)


def test_a_routines_bars_weigh_what_a_day_uses_against_what_it_gives(save):
    gm = GM(save, *FLAT, "routine ann grain")
    row = next(each for each in gm.press("2").splitlines() if " Ann " in each)
    # Ann is too full to eat on the first day, and is 2 short on each of the other 13.
    uses, gets = re.search("4 (▆+)│(▆+)·+ 2 +40 Fed +10 Hungry", row).groups()
    assert len(uses) == pytest.approx(2 * len(gets), abs=1)


def test_every_need_has_its_bars_on_a_small_screen(save):
    gm = GM(save, "rulebook thirst", "add Bo")
    gm.press("2")
    assert re.search("Bo Calories 5 ·*▆+│.* Water 7½ ▆+│", gm.text)  # The means of 2d4 and 3d4.


def test_everyones_row_counts_the_dead_and_does_not_average_them_away(save):
    # Al loses 1 a day from −10, and so is dead on day 11. Bo eats what he loses.
    flat = "rule calories.upkeep 2", "rule calories.table.1-12 nothing", "define food bun 2"
    gm = GM(save, *flat, "add Bo and Al calories=-10", "routine bo bun")
    everyone = next(line for line in gm.press("2").splitlines() if "Everyone (2)" in line)
    assert "100%" in everyone


def test_the_board_and_the_forecast_say_that_no_routine_has_water(save):
    gm = GM(save, "add Bo", "stock ration 90 2d4", "routine bo ration", "rulebook thirst")
    assert "No routine includes water" in gm.text
    gm.press("3")
    assert "No routine includes water. The rations will" in gm.text
    assert "No routine includes" not in gm.press("<escape>:routine bo ration water<enter>")


def test_a_wrong_answer_about_a_new_food_names_no_rule(save):
    gm = GM(save, "add Bo")
    assert "\n 'soon' is not a length of time" in gm.press("i3 figs<enter><enter>soon<enter>")


def test_the_first_days_work_says_that_it_takes_no_time(save):
    gm = GM(save, "add Bo")
    assert "Work does not move the clock. Press d when the day is over." in gm.press("at")
    assert "Work does not move" not in gm.press("dat")


def test_the_log_leaves_out_the_group_that_copies_are_named_for(save):
    gm = GM(save, "add Bo and Guard x2")
    assert "form a group" not in gm.screen
    assert "form a group called watch" in gm.press(":group watch bo,guard<enter>")


@pytest.mark.parametrize("keys", ["wb", "<down>wb", "<tab>wb", "<tab>w<tab><enter>b"])
def test_the_temperature_key_brings_someone_back_whoever_is_selected(save, keys):
    gm = GM(save, "add Bo and Al and Liz reptile", "move liz @freezer")
    gm.press(keys)
    assert gm.commands[-1] == "move Liz @party"


def test_a_new_temperature_for_someone_alone_needs_no_new_place(save):
    gm = GM(save, "add Bo and Liz reptile", "move liz @freezer")
    gm.press("<tab>w<tab><enter>1")
    assert gm.commands[-1] == "ambient cold @freezer"


def test_someone_who_was_elsewhere_comes_back_to_the_party(save):
    gm = GM(save, "add Bo and Ann", "move bo cave", "ambient cold @cave")
    assert "Bo comes back to the party, where it is Moderate" in gm.press("gb")


def test_the_board_names_whoever_alone_has_no_water_in_their_routine(save):
    gm = GM(save, "add Bo and Al", "rulebook thirst", "routine bo meal water", "routine al meal")
    assert "Al has no water in their routine" in gm.text
    assert "no water in" not in gm.press(":every day: eat al water<enter>")


def test_the_key_that_chilled_someone_brings_them_back(save):
    gm = GM(save, "add Liz reptile and Bo")
    assert "skills −1 rank" in gm.press("w<tab>0<enter>:set liz heat 3<enter>")
    assert "Bring Liz back to the party" in gm.press("w")
    assert "Liz comes back to the party" in gm.press("b")
    assert "Liz: Chilly 3" in GM(save).screen


def test_routines_give_the_level_of_only_the_need_that_runs_out(save):
    rules = "rulebook thirst", "rule calories.upkeep 3", "rule calories.table_die 1"
    gm = GM(save, *rules, "add Bo", "routine bo water as needed")
    # Fourteen nights take 42 of his 40 Calories.
    rows = [row for row in gm.press("2").splitlines() if "│" in row]
    assert "−2 Starving" in rows[-2] and "no shortage" in rows[-1]


def test_a_days_draw_is_rough_only_if_a_stored_food_is_eaten_as_needed(save):
    setting = "rulebook thirst", "add Bo", "stock ration 20 2d4"
    gm = GM(save, *setting, "routine bo ration*2 water as needed")
    assert "The routines take 2 rations a day," in gm.press("1")


@pytest.mark.parametrize(
    ("plan", "warns"),
    [
        ("at day 300: add Cy", True),
        ("at day 300: eat bo water", True),
        ("every 100d: eat bo water", True),
        ("every 1d from day 300: eat bo water", True),
        ("every 1d until day 2: eat bo water", True),
        ("every 1d: eat bo meal", True),
        ("every 1d: eat bo 2d6", True),
        ("every 1d: eat all water", False),
        ("every 1d: eat bo water", False),
        ("every 1d: drink bo water", False),
    ],
)
def test_only_water_that_is_planned_again_and_again_takes_away_the_warning(save, plan, warns):
    gm = GM(save, "add Bo", "rulebook thirst", "routine bo meal*2", plan)
    assert ("No routine includes water" in gm.text) == warns


def test_one_persons_forecast_speaks_only_of_their_routine(save):
    gm = GM(save, "add Bo and Al", "rulebook thirst", "routine bo meal water and al meal")
    gm.press("3<down><down>")
    assert "Al has no water in their routine" in gm.text and "No routine" not in gm.text


def test_the_temperature_key_brings_back_no_party_that_is_together_and_no_enemy(save):
    gm = GM(save, "add Bo and Liz reptile and Ogre extra", "move bo,liz @cave", "move ogre @lair")
    assert "back to the party" not in gm.press("w")
    gm.press("<escape>:move bo @party<enter>wb")
    assert gm.commands[-1] == "move Liz @party"


def test_a_chart_does_not_say_that_nobody_lives_when_newcomers_do(save):
    gm = GM(save, "add Bo", "at day 4: kill bo")
    assert "all who are in it have died" in gm.press("3")
    assert "all who are in it have died" not in gm.press("<escape>:at day 5: add Cy<enter>3")


@pytest.mark.parametrize(("first", "second"), permutations(["thirst", "fifth-edition"]))
@pytest.mark.parametrize(
    ("off", "needs"),
    [("Thirst:", {"food": 6, "water": 2}), ("Fifth edition:", {"calories": 40, "water": 20})],
)
def test_either_of_two_mixed_rulebooks_can_be_turned_off(save, first, second, off, needs):
    gm = GM(save, "add Bo", f"rulebook {first}", f"in 1d: rulebook {second}", "day")
    gm.press("7")
    while not re.search(f"▶.* {off}", gm.screen):
        gm.press("<down>")
    gm.press("<enter><enter>")
    state = Campaign(save).state
    assert {need.name: state.present[0].most(need) for need in state.rules.needs} == needs


def test_bringing_everyone_back_leaves_the_enemies_where_they_are(save):
    gm = GM(save, "add Bo and Al and Ogre extra", "move al @cave", "move ogre @lair")
    gm.press("gb")
    assert gm.commands[-1] == "move Al @party"


def test_a_blow_to_an_extra_who_is_down_shows_the_number_typed(save):
    gm = GM(save, "add Ogre extra hp=10", "hurt ogre 30")
    assert "Ogre takes 5 damage" in " ".join(gm.press(":hurt ogre 5<enter>").split())


def test_a_preview_promises_no_roll_where_a_table_has_one_result(save):
    gm = GM(save, "add Bo", size=(120, 36))
    gm.press(":rulebook fifth-edition<enter>")
    assert "Each day spent Parched would have this result" in gm.text
    assert "would bring a roll" not in gm.text


def test_real_dice_do_not_claim_the_heat_rolls_of_passing_hours(save):
    gm = GM(save, "add Liz reptile")
    gm.press("p")
    assert "When hours or days pass, it still rolls for heat itself" in gm.text


def test_real_dice_say_when_a_roll_is_for_the_routine(save):
    gm = GM(save, "add Bo", "routine bo jog", "dice table")
    assert "Now for the daily routine. Roll 2d4" in gm.press("d")
    gm.press("4<enter>")
    assert "loses overnight" in gm.text and "Now for the daily routine" not in gm.text


@pytest.mark.parametrize("food", ["fish", "2d6"])
def test_a_daily_meal_takes_away_the_warning_only_for_whoever_eats_it(save, food):
    setting = "add Bo and Al", "rulebook thirst", "stock fish 30 1d6", "routine all water"
    gm = GM(save, *setting, f"every 1d: eat bo {food}", size=(120, 36))
    assert "Al has no food in their routine" in gm.text


def test_food_that_a_plan_eats_is_not_called_unused(save):
    gm = GM(save, "add Bo", "stock meal 5", "stock apple 5")
    assert gm.press("1").count("not being used") == 2
    assert gm.press("<escape>:every 1d: eat bo meal<enter>1").count("not being used") == 1


def test_a_mule_that_is_away_is_brought_back(save):
    gm = GM(save, "add Bo and Mule extra", "away mule")
    gm.press("gb")
    assert gm.commands[-1] == "back Mule"


def test_the_stores_fit_a_small_screen_with_a_food_for_two_needs(save):
    setting = "rulebook thirst", "stock melon 400 keeps 30d", "stock water 200"
    gm = GM(save, "add Bo and Annabella", *setting, "routine all melon water")
    assert "in 30 days" in gm.press("1") and "…" not in gm.screen


@pytest.mark.parametrize("setting", ["rule heat_interval 0", "remove liz"])
def test_real_dice_say_nothing_of_heat_rolls_that_are_not_made(save, setting):
    assert "rolls for heat itself" not in GM(save, "add Bo and Liz reptile", setting).press("p")


def test_the_party_is_not_offered_a_journey_to_itself(save):
    gm = GM(save, "add Bo and Al", "move al @cave")
    assert "Bring Al back to the party" in gm.press("<tab>g") and "To the party" not in gm.screen


def test_help_gives_the_starvation_roll_with_its_house_rule(save):
    gm = GM(save, "add Bo", "rule first_starving_roll 1")
    assert "Roll 1d6+1 after each day" in gm.press("h<right><right><right>")


def test_a_long_question_is_wrapped_and_not_cut(save):
    gm = GM(save, "add Bartholomew", "routine bart jog", "dice table")
    gm.press("d")
    assert "Roll 2d4 for the Calories that Bartholomew uses up:" in gm.text


@pytest.mark.parametrize("change", ["kill al", "remove al", "rename bo Zed"])
def test_planned_water_still_counts_when_the_party_changes(save, change):
    setting = "add Bo and Al", "rulebook thirst", "routine all meal", "every 1d: eat bo,al water"
    shown = GM(save, *setting, change, size=(120, 36)).text
    assert "drink water" in shown and "No routine" not in shown and "no water" not in shown


def test_a_store_that_is_short_is_not_given_as_what_a_day_takes(save):
    gm = GM(save, "add Bo and Al and Cy", "stock meal 1", "routine all meal")
    gm.press("1")
    assert "Today the routines take at most 1 meal." in gm.text and "a day" not in gm.text


def test_food_cannot_run_out_later_than_it_spoils(save):
    gm = GM(save, "add Bo", "stock pork 30 1d6 keeps 3d", "routine all pork")
    assert re.search("pork +30 ▆* +day 3 +1d6 Calories", gm.press("1"))


def test_a_note_does_not_use_the_food_that_it_names(save):
    gm = GM(save, "add Bo", "stock apple 5", "in 30d: note apple harvest")
    assert "not being used" in gm.press("1")


@pytest.mark.parametrize(
    "setting",
    [
        ("routine bo water*3", "routine al sip"),
        ("routine all water*2", "every 1d: set all water 1"),
        ("rule water.upkeep 7", "routine all water", "in 1h: ambient scorching"),
        ("routine all water",),
    ],
    ids=["one goes short", "a plan takes it", "heat is coming", "the dice break even"],
)
def test_a_row_in_which_anyone_goes_short_does_not_say_no_shortage(save, setting):
    gm = GM(save, "add Bo and Al", "rulebook thirst", *setting)
    everyones_water = next(row for row in gm.press("2").splitlines() if re.search("Water .*│", row))
    assert "no shortage" not in everyones_water


@pytest.mark.parametrize(
    ("setting", "warns"),
    [
        # Two meals of 1d4 give 5 on average, and so does the night's 2d4.
        (["routine bo meal*2"], True),
        (["rulebook thirst", "routine bo water as needed meal*2"], True),
        (["rule calories.upkeep 1", "define food grain 3", "routine bo jog grain*2"], True),
        (["routine bo meal as needed"], False),
        (["rule calories.upkeep 4", "define food grain 2", "routine bo grain*2"], False),
        (["routine bo meal*2", "kill bo"], False),
    ],
)
def test_bad_rolls_are_warned_of_only_where_dice_break_even(save, setting, warns):
    gm = GM(save, "add Bo and Al", "define food meal 1d4", *setting)
    gm.press("2")
    assert ("wastes a good roll" in gm.text) == warns


def test_the_partys_own_are_brought_back_before_an_extra(save):
    gm = GM(save, "add Bo and Al and Ogre extra", "move al @cave", "away ogre")
    assert "Bring Al back to the party" in gm.press("g")


def test_the_rules_tab_names_the_need_that_the_weather_raises(save):
    gm = GM(save, "add Bo", "rulebook thirst", "rule calories off")
    assert "A Hot or Scorching day costs 4d4 Water, and not 3d4." in gm.press("7")
    assert "Cold or Freezing" not in gm.text


def test_help_adds_a_house_rule_to_the_tables_own_bonus(save):
    gm = GM(save, "add Bo", "rule calories.table_die 1d6+1", "rule first_starving_roll 1")
    assert "Roll 1d6+2 after each day" in gm.press("h<right><right><right>")


@pytest.mark.parametrize(
    "more",
    [
        ("every 1d: stock pork 5 keeps 3d", "routine bo pork"),
        ("define activity trap 1 finds pork 2", "routine bo trap"),
        ("every 1d: eat bo pork",),
    ],
)
def test_spoiling_does_not_date_the_end_of_food_that_comes_and_goes(save, more):
    gm = GM(save, "add Bo", "define food pork 1d6 keeps 3d", "stock pork 30", *more)
    assert not re.search("day 3 +1d6 Calories", gm.press("1"))


def test_a_supply_that_ends_by_day_does_not_run_out_tonight(save):
    gm = GM(save, "add Bo", "define supply air", "stock air 3", "every 1h: use air 1")
    assert re.search("air +3 ▆* +today ", gm.press("1"))


def test_the_stores_tab_names_the_food_that_its_days_leave_out(save):
    gm = GM(save, "add Bo", "stock meal 2", "stock apple 6", "routine bo meal")
    gm.press("1")
    assert "Meals for 2 days. That does not count the apples, which no routine includes." in gm.text


def test_the_rules_tab_says_all_that_a_harsh_day_changes(save):
    gm = GM(save, "add Bo", "rulebook thirst", "rule calories.upkeep_cold 1")
    gm.press("7")
    assert "A Cold or Freezing day costs 1 Calorie, and not 2d4. A Hot or Scorching" in gm.text


@pytest.mark.parametrize(
    "eats_them", [["in 1d: routine bo apple"], ["routine al apple", "away al"]]
)
def test_food_that_will_be_eaten_is_not_said_to_be_in_no_routine(save, eats_them):
    gm = GM(save, "add Bo and Al", "stock meal 2", "stock apple 6", "routine bo meal", *eats_them)
    gm.press("1")
    assert "does not count" not in gm.text and "Meals for 7 days" not in gm.text


def test_a_plan_for_long_after_food_spoils_leaves_its_date(save):
    gm = GM(save, "add Bo", "stock pork 30 1d6 keeps 3d", "in 100d: stock pork 5")
    assert re.search("day 3 +1d6 Calories", gm.press("1"))


def test_a_planned_drink_that_is_not_yet_defined_is_still_drunk(save):
    plan = "in 2d: define food beer water=1d4; drink bo beer"
    gm = GM(save, "add Bo", "rulebook thirst", plan, size=(160, 36))
    assert "have Bo drink beer" in gm.press("4")


@pytest.mark.parametrize(
    "plan",
    [
        ["routine bo pork", "away bo", "in 1d: back bo"],
        ["define activity trap 1 finds pork 5", "in 1d: routine bo trap"],
    ],
)
def test_a_plan_that_does_not_name_a_food_can_still_move_its_end(save, plan):
    gm = GM(save, "add Bo and Al", "define food pork 1d6 keeps 9d", "stock pork 2", *plan)
    assert "in 9 days" in gm.press("1") and "day 9" not in gm.text


@pytest.mark.parametrize("nobody_eats", [["routine al apple", "kill al"], ["in 9d: stock apple 1"]])
def test_food_that_nobody_will_eat_is_said_not_to_be_counted(save, nobody_eats):
    gm = GM(save, "add Bo and Al", "stock meal 2", "stock apple 6", "routine bo meal", *nobody_eats)
    gm.press("1")
    assert "That does not count the apples" in gm.text


def test_the_rules_tab_says_what_cold_blooded_reptiles_pay(save):
    gm = GM(save, "add Liz reptile", "rule cold_blooded on", size=(160, 60))
    assert "For a reptile, a cold day costs the usual amount." in gm.press("7")
    assert "torpid at the day's end pays nothing" in gm.text


def test_other_food_is_not_offered_to_someone_who_cannot_reach_any(save):
    stocks = "stock meal 9", "stock apple 6"
    gm = GM(save, "add Bo and Al", *stocks, "routine bo meal", "move bo @cave")
    assert "Bo cannot reach the food" in gm.press("1") and "does not count" not in gm.text
