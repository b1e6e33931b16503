"""Three campaigns that run on plans, each played to its end by the board's keys."""

import shutil

from gizzard.ui.demo import DEMOS
from gm import GM


def state_of(gm):
    return gm.app.board.state


def test_the_starship_runs_out_of_fuel_and_then_air_before_the_tug_comes(tmp_path):
    gm = GM(tmp_path / shutil.copy(DEMOS / "adrift.toml", tmp_path))
    assert "Air until 18:00 on day 3" in gm.screen  # Four share 240 for 60 hours.
    assert "▲ Fuel until 22:00 on day 2" in gm.press("4")
    assert "All four will run out of hit points" in gm.press("3")
    assert "The heaters tick" in gm.press("<escape>s5 days<enter>")
    assert state_of(gm).now == 40
    gm.press("<enter>briskly<enter>5 days<enter>")
    assert (state_of(gm).now, state_of(gm).larder["air"]) == (60, 0)
    assert "A tug answers" in gm.press("s12 hours force<enter>")
    assert gm["Kane"]["damage"] >= 12


def test_a_starship_is_set_up_by_keys_and_rescued_with_air_to_spare(save):
    gm = GM(save, "add Kane hp=9 and Ilo hp=9")
    gm.press("<enter>count a supply<enter>air<enter>40<enter>h<enter>e")
    gm.press("4ar<enter>!9<enter><enter>aa18 hours<enter>sA tug answers.<enter><enter>")
    assert "▲ Air until 02:00" in gm.screen
    assert "A tug answers." in gm.press("<escape>s2 days<enter>")
    assert (state_of(gm).now, state_of(gm).larder, gm["Kane"]["damage"]) == (18, {"air": 4}, 0)
    gm.press("s2 days<enter>")  # If the tug sails on, two hours bring the last breath.
    assert (state_of(gm).now, gm["Kane"]["damage"], gm["Ilo"]["damage"]) == (20, 9, 9)


def test_the_village_lives_through_its_year_on_the_ration_that_the_forecast_suggests(save):
    rules = ("rule calories.upkeep 8", "rule calories.upkeep_cold 9", "define food grain 4")
    village = ("add Villager x4 con=20 calories=40", "stock grain 60", "routine all grain*3")
    gm = GM(save, *rules, *village, size=(120, 36))
    gm.press("4ad8<enter>:stock grain 150<enter>sHarvest<enter><enter>")
    gm.press("ad10<enter>cRefugee x2<enter><enter>f<enter><enter>")
    gm.press("ad12<enter>l20<enter>f3 bandits<enter><enter><enter>")
    gm.press("w414<enter>17<enter>3dday 18<enter>")
    for mark in ("Harvest", "Refugee", "winter"):
        assert mark in gm.screen
    # Three portions each would be 84 by the harvest, and two are 56.
    assert "Two portions a day each would last the next 17 days." in gm.text
    gm.press("sa<escape>")
    assert "Harvest" in gm.press("suntil day 18<enter>")
    for day in (10, 12):
        gm.press("suntil day 18<enter>")
        assert state_of(gm).day == day
    gm.press("suntil day 18 force<enter>")
    end = state_of(gm)
    assert (end.day, len(end.eaters), gm["Bandit 3"]["extra"]) == (18, 6, True)
    assert not any(each.went_without for each in end.eaters)
    assert end.ambient_at("party") <= 2  # No row of the winter table is warmer than Cool.


def test_split_castaways_share_the_rolled_weather_and_not_the_larder(save):
    camp = ("define food biscuit 1", "stock biscuit 40", "routine all biscuit")
    gm = GM(save, "add Rue and Tobin and Pike", *camp, "set all calories 30")
    # On a d6, 1 to 3 is Cold and the rest is Hot.
    gm.press("4w5<enter><enter>3<enter>1<enter>6<enter>5<enter><enter><enter><escape>")
    gm.press("gnlagoon<enter>3<enter>")
    seen = set()
    for _ in range(3):
        gm.press("d")
        (weather,) = set(state_of(gm).places.values())
        seen.add(weather)
    assert seen == {1, 5}
    assert (state_of(gm).larder, gm["Rue"]["pack"]) == ({"biscuit": 31}, {})
    gm.press("d")
    assert "Rue goes without" in gm.text and state_of(gm).larder == {"biscuit": 29}


def test_the_starships_last_hours_fold_and_leave_the_tug_in_view(tmp_path):
    gm = GM(tmp_path / shutil.copy(DEMOS / "adrift.toml", tmp_path), "wait 60h force")
    while state_of(gm).now < 72:
        gm.press("d")
        assert gm.text.count("damage from choking") <= 8
        assert state_of(gm).now == 72 or "Stopped" in gm.text
    assert "A tug answers the beacon." in gm.text


def test_a_plans_words_and_why_time_stopped_outrank_a_screenful_of_alarms(save):
    crew = ("add Al x8 hp=1", "in 1h: note Air the cabin; say Crash!; hurt all 2")
    gm = GM(save, *crew)
    gm.press("d")
    for words in ("Air the cabin", "Crash!", "Stopped at 07:00", "more lines in the log"):
        assert words in gm.text
