"""The Forecast tab: its topics, its what-ifs and its chart."""

from gizzard.ui.keymap import keymap_of
from gizzard.ui.widgets.day_axis import Mark
from gizzard.ui.widgets.share_chart import Amount, Layer, ShareChart
from gm import GM

FLAT = ("rule calories.upkeep 4", "define food grain 2", "add Ann and Bo and Cy")
FED = (*FLAT, "stock grain 60", "routine all grain*2", "set all calories 30")


def test_heat_tries_a_what_if_and_changes_nothing(save):
    gm = GM(save, "add Edna reptile insulation=5", "ambient scorching", "fight all", size=(160, 50))
    before = save.read_bytes()
    gm.press("oiiii")
    assert "after 6.9 turns" in gm.text and "after 36.3 turns" in gm.text  # The rules' table.
    assert "Meals a day" in gm.press("<tab>")
    assert save.read_bytes() == before


def test_the_suggested_ration_is_tried_and_adopted(save):
    gm = GM(save, *FED)
    gm.press("3d20<enter>")
    assert "The grain will be gone by day 11." in gm.text  # Six portions a day, for ten days.
    assert "▲ no grain" in gm.screen and "60 grain" in gm.screen
    assert "One portion a day each would last the next 20 days" in gm.text
    before = gm.commands
    assert "Daily ration for everyone: 1 portion of grain." in gm.press("s")
    assert gm.commands == before
    gm.press("a")
    assert gm.commands == [*before, "routine all grain"]


def test_a_what_if_is_made_of_any_commands(save):
    gm = GM(save, *FLAT, "stock grain 6", "routine all grain")
    gm.press("3d9<enter>:stock grain 99<enter><down>++-:ambient cold<enter>")
    assert "passes no time" in gm.press(":day<enter>")
    gm.press("a")
    assert gm.commands[-3:] == ["stock grain 99", "ambient cold", "routine Ann grain*2"]


def test_a_what_if_leaves_the_campaign_as_it_is(save):
    gm = GM(save, *FED)
    gm.press("3d9<enter>:stock grain 40<enter>")
    assert "60 grain" in gm.screen and "100 grain" in gm.screen
    assert gm.app.board.state.larder == {"grain": 60}


def test_the_forecast_keeps_its_day_and_its_what_if(save):
    gm = GM(save, *FLAT, "stock grain 99", "routine all grain")
    assert "104 portions of grain" in gm.press("3dday 11<enter>:stock grain 5<enter><escape>3")
    assert "Looks 9 days ahead" in gm.press("<escape>d3")
    assert "What if" not in gm.screen


def test_the_weather_stops_at_its_extreme(save):
    gm = GM(save, "add Edna reptile", "ambient hot", "fight all")
    assert "It cannot get warmer" in gm.press("oww")


def test_food_that_nobody_eats_is_not_said_to_last(save):
    gm = GM(save, *FED, "stock apple 5")
    assert "apple" not in gm.press("3d9<enter>")


def test_with_no_routine_it_says_that_nobody_eats(save):
    gm = GM(save, *FLAT, "stock grain 60")
    gm.press("3")
    assert "They have no routine, so this assumes that they eat nothing." in gm.text


def test_a_config_that_rebinds_the_odds_keys_still_works():
    keymap = keymap_of({"odds_shade": "z", "odds_view": "y", "outlook_charts": "v"})
    assert (keymap["outlook_shade"], keymap["outlook_next_view"]) == ("z", "y")


def test_the_chart_stacks_its_shares_over_a_marked_axis_and_the_stores():
    chart = ShareChart(
        [Layer("Well and fed", "green"), Layer("Going hungry", "yellow")],
        [(1, 0), (0.5, 0.5), (0, 1)],
        first=8,
        amounts=[Amount("rice", [2, 1, 0], 2)],
        marks=[Mark(9, "A")],
    )
    # Each day has four columns, which leaves no room for the layers' names.
    top, bottom, rule, days, rice = (row.plain for row in chart.rows(17, 5, plain=True))
    assert top == "100% ████▓▓▓▓▓▓▓▓"
    assert bottom == "  0% ████████▓▓▓▓"
    assert rule == "     ─┬───▲ A─┬──"
    assert days.split() == ["Day", "8", "10"]
    assert rice == "rice ▆▆▆▆▃▃▃▃····"


def test_plans_are_marked_and_a_what_if_drops_or_adds_one(save):
    gm = GM(save, *FED, "at day 8: stock grain 600; say Harvest", size=(120, 36))
    assert "Food for 110 days" in gm.text
    gm.press("3d20<enter>")
    assert "▲ Harvest" in gm.screen and "The grain will last." in gm.text
    assert "▲ no grain" not in gm.screen
    gm.press("x1")
    assert "▲ no grain" in gm.screen
    before = gm.commands
    gm.press(":at day 9: stock grain 6<enter>a")
    assert gm.commands == [*before, "cancel 7", "at day 9: stock grain 6"]


def test_a_supply_is_in_the_heading_and_on_the_chart(save):
    ship = ("add Al hp=4", "define supply air", "stock air 16", "every 1h: use air 1 each")
    gm = GM(save, *ship, "when air runs out: effect all choking 5h damage 1")
    assert "Air until 22:00" in gm.text
    assert "Al will run out of hit points, at 02:00 on the night of day 1." in gm.press("3")
    assert "16 air" in gm.screen and "No hp" in gm.screen


def test_a_what_if_makes_plans_by_the_boards_keys_and_drops_its_own(save):
    gm = GM(save, *FED)
    before = gm.commands
    gm.press("3d9<enter>pd3<enter>w1<enter>pd5<enter>sRiders<enter><enter>")
    assert "cold ▲" in gm.screen and "▲ Riders" in gm.screen and gm.commands == before
    assert "cold ▲" not in gm.press("x1")
    gm.press("a")
    assert [plan.commands for plan in gm.app.board.state.calendar] == [("say Riders",)]


def test_a_what_if_keeps_all_that_a_plan_does_when_it_sets_that_off(save):
    gm = GM(save, *FED, "when grain runs out: stock apple 7; routine all apple")
    gm.press("3d9<enter>:stock grain -100%<enter>a")
    assert gm.app.board.state.larder == {"grain": 0, "apple": 7}


def test_the_chart_ends_soon_after_the_last_death_unless_a_what_if_saves_them(save):
    gm = GM(save, *FED, "at day 10: kill all", size=(120, 36))
    assert "Chance at day 12:" in gm.press("3") and "Looks 90 days ahead" in gm.text
    assert "Chance at day 12:" not in gm.press("x1:stock grain 900<enter>")


def test_a_ration_that_changes_at_the_harvest_is_adopted_with_its_plan(save):
    lean = ("rule calories.table.1-12 death", "stock grain -30", "at day 11: stock grain 900")
    gm = GM(save, *FED, *lean)
    gm.press("3d30<enter>sa")
    assert gm.commands[-2:] == ["at day 11: routine all grain as needed", "routine all grain"]
