"""Playing by a GM's own rules. Every value is worked by hand."""

import shutil
from itertools import permutations
from pathlib import Path

import pytest

from gizzard.campaign.verify import verify
from gizzard.odds import hunger
from gizzard.rules.food import stores
from gizzard.rules.rulebook import stored, switching
from table import Table

SALT_ROAD = Path(__file__).parent.parent / "examples" / "salt-road.toml"


@pytest.fixture
def road():
    return Table(f"rulebook {SALT_ROAD}", "add Bo")


def levels(table, name="Bo"):
    return tuple(need["value"] for need in table[name]["needs"].values())


def test_each_need_is_paid_and_restored_in_rulebook_order(road):
    assert levels(road) == (30, 20)
    road.do("activity bo march = 5, 3")
    assert levels(road) == (25, 17)
    road.do("activity bo row = 4", "eat bo melon = 2")
    assert levels(road) == (21, 19)
    road.do("day = 8, 6", "drink bo water = 8")
    assert levels(road) == (13, 20)


def test_modifiers_add_up_and_bear_on_a_find(road):
    road.do("set bo calories 12", "set bo water 0")
    assert road["Bo"]["modifier"] == -3
    road.do("activity bo trap = 1, 14")
    assert not road.json["larder"].get("rabbit")
    road.do("activity bo trap = 1, 15, 3")
    assert road.json["larder"] == {"rabbit": 3}
    road.do("skip 1 fed")
    assert road.json["larder"] == {"rabbit": 3}
    road.do("skip 1 fed")
    assert (road.json["larder"], levels(road)) == ({"rabbit": 0}, (30, 20))


def test_each_need_has_its_own_table_and_count(road):
    road.do("set bo water 0", "day = 2, 1, 3")  # Row 1 drains 3 Wis.
    assert (levels(road), road["Bo"]["abilities"]["wis"]) == ((28, -1), 7)
    road.do("day = 2, 2, 4")  # 2 + 1 is row 3, which spends 4 in full.
    assert (levels(road), road["Bo"]["starving_days"]) == ((26, -6), 0)
    road.do("eat bo jerky = 1")
    assert road["Bo"]["abilities"]["wis"] == 7
    road.do("drink bo water = 7")
    assert (levels(road), road["Bo"]["abilities"]["wis"]) == ((27, 1), 10)


def test_harsh_hours_count_over_the_whole_day(road):
    road.do("ambient hot", "wait 6h", "ambient moderate", "day = 2, 12")
    assert levels(road) == (28, 8)
    road.do("ambient hot", "wait 5h", "ambient moderate")
    assert "2d4" in road.refuses("day = 2, 12")


def test_a_pack_is_eaten_before_the_larder(road):
    road.do("stock jerky 3", "give larder bo jerky", "eat bo jerky")
    assert (road.json["larder"], road["Bo"]["pack"].get("jerky", 0)) == ({"jerky": 2}, 0)
    road.do("eat bo jerky")
    assert road.json["larder"] == {"jerky": 1}


def test_a_new_need_starts_full_and_undo_takes_it_away():
    table = Table("add Bo con=8 calories=20", "rulebook thirst")
    assert levels(table) == (20, 16)
    table.do("undo")
    assert levels(table) == (20,)


def test_amending_a_definition_changes_what_followed():
    table = Table("add Bo", "define activity dig 3", "activity bo dig", "activity bo dig")
    assert levels(table) == (34,)
    table.do("amend 2 define activity dig 5")
    assert levels(table) == (30,)


def test_the_past_keeps_its_words_and_the_save_needs_no_other_file(gizzard, tmp_path):
    save, book = tmp_path / "road.toml", shutil.copy(SALT_ROAD, tmp_path / "book.toml")
    gizzard("new", save, "--rulebook", book)
    gizzard("do", save, "add Bo water=9", "activity bo march = 2, 1", f"rulebook {book}")
    before = gizzard("log", save).out
    assert "Thirsty" in before
    Path(book).unlink()
    assert not gizzard("do", save, "rule water.low 1", "rulebook gentle", "strike 3").status
    assert gizzard("log", save).out.splitlines()[:4] == before.splitlines()[:4]
    assert not gizzard("verify", save).status


def test_the_players_see_neither_a_pack_nor_a_hidden_finder(gizzard, tmp_path):
    save = tmp_path / "road.toml"
    gizzard("new", save, "--rulebook", SALT_ROAD)
    commands = ("add Bo and Spy hidden", "stock melon 7 for bo", "activity spy trap = 1, 20, 4")
    assert not gizzard("do", save, *commands).status
    recap = gizzard("recap", save).out
    assert "Bo" in recap and not any(word in recap for word in ("melon", "rabbit", "Spy"))


def test_thirst_kills_in_about_five_days_and_gentle_hunger_seldom_does():
    def dead_by_day(rulebook, days):
        state = Table(f"rulebook {rulebook}", "add Bo").state
        return [day.dead for day in hunger.forecast(state, state.present[0], days, ())]

    mean = 1 + sum(1 - dead for dead in dead_by_day("thirst", 20))
    assert 4.5 < mean < 5.5
    assert dead_by_day("gentle", 30)[-1] == 0


def test_one_value_of_a_definition_changes_and_the_others_stay(road):
    assert "now it cost 2d4 Calories and 1d4 Water" in road.do("rule activities.march.water 3")
    road.do("activity bo march = 5")
    assert levels(road) == (25, 17)
    assert "'march'" in road.refuses("rule activities.marhc.water 3")


@pytest.mark.parametrize(
    "commands",
    [
        "rule water modifiers -1 -3",
        "rule needs.air { max = 9, low = 3, dead = -3, upkeep = 1 }",
        "rule calories.death = = x",
        'rule calories.death "= x"',
        "rule water.table.1 say One; damage 1",
        "rule water.table.1 ['say One; two']",
        'rulebook { needs.calories.table.1 = "say Cafe\\u0301" }',
        'define food "big 2" 1 | define activity net 1 finds "big 2" 1d4 + 1 | activity bo net',
    ],
)
def test_a_change_means_the_same_when_read_from_the_log(road, commands):
    road.do(*commands.split(" | "))
    verify(road.timeline)
    assert len(road.timeline) == 3 + commands.count("|")


def test_an_effect_of_no_length_keeps_its_roll_to_itself():
    table = Table("add Spy hidden calories=0 and Bo", "rule calories.table.1-12 coma 1d4-4 days")
    *_, spy, bo = table.do("day force = 1, 3, 5").splitlines()
    assert spy.startswith("Spy") and "3 on 1d4" in spy
    assert bo == "Bo loses 5 overnight: Calories 40 → 35 (rolled 5 on 2d4)"


def test_a_pack_leaves_with_its_owner():
    table = Table("add Bo calories=9 and Al", "stock meal 3 for al", "remove al", "eat bo meal = 4")
    assert levels(table) == (13,)


def test_revival_says_the_stage():
    assert "1, now Hungry" in Table("add Bo calories=-15", "kill bo").do("revive bo")


@pytest.mark.parametrize(
    ("own", "calories"),
    [
        ("define food melon 1d6", "1d6"),
        ("stock melon 5 1d6", "1d6"),
        ("rule foods.melon rich", "2d4"),
    ],
)
def test_a_bundled_rulebook_only_adds_to_the_gms_own_food(own, calories):
    table = Table("add Bo", own, "rulebook thirst")
    gives = stores.worth_of(table.state, "melon")
    assert {need: str(dice) for need, dice in gives.items()} == {
        "calories": calories,
        "water": "1d4",
    }
    rules = switching.taken_off(table.state.rules, switching.bundled("thirst"))
    table.do(f"rulebook {stored.inline(rules)} only")
    assert [*map(str, stores.worth_of(table.state, "melon").values())] == [calories]


def test_a_bundled_rulebook_leaves_the_gms_tables_effects_and_work():
    own = ('rule tables.winter {die="1d2", 1-2="note Mild"}', "define effect exhaustion levels 3")
    table = Table(*own, "define activity high 5d4")
    table.do("rulebook seasons", "rulebook fifth-edition")
    rules = table.state.rules
    assert (str(rules.tables["winter"].die), str(rules.tables["summer"].die)) == ("1d2", "1d20")
    assert rules.effect("exhaustion").levels == 3
    work = Table("define activity high 5d4", "rulebook thirst").state.rules.activities["high"]
    assert [*map(str, work.costs.values())] == ["5d4", "1d4"]


def test_a_food_that_is_corrected_in_before_a_bundled_rulebook_is_spared_too():
    table = Table("add Bo", "rulebook thirst", "insert 1 define food melon 1d6")
    assert str(table.state.rules.foods["melon"].gives["calories"]) == "1d6"


def test_the_gms_own_rulebook_still_replaces_a_food():
    table = Table("define food melon 1d6", 'rulebook {foods={melon="3"}}')
    assert str(table.state.rules.foods["melon"].gives["calories"]) == "3"


def test_a_bundled_rulebook_keeps_the_gms_own_need():
    own = Table("rule needs.water { max = 30, low = 5, dead = -3, upkeep = '2' }", "add Bo")
    own.do("rulebook thirst")
    own.do("day = 2")
    assert own.state.present[0].levels[1] == 28


@pytest.mark.parametrize("changes", [(), ("rule name Mine",)])
def test_a_plan_that_mixes_them_says_so_when_it_happens(changes):
    table = Table("add Bo", "rulebook thirst", *changes, "in 1d: rulebook fifth-edition")
    assert "count water in different ways, so turn one of them off" in table.do("day")


def test_one_that_replaces_the_other_is_no_mix():
    assert "different ways" not in Table("rulebook thirst").do("rulebook fifth-edition only")


@pytest.mark.parametrize("changes", [(), ("rule water.upkeep 2d4",), ("rule name Mine",)])
@pytest.mark.parametrize(("first", "second"), permutations(["thirst", "fifth-edition"]))
def test_two_bundled_rulebooks_that_count_water_are_not_mixed(first, second, changes):
    table = Table(f"rulebook {first}", *changes)
    assert "count water in different ways" in table.refuses(f"rulebook {second}")
    table.do(f"rulebook {first}", "rulebook seasons", f"rulebook {second} only", "add Bo")
    water = table.state.rules.all_needs["water"]
    assert table.state.present[0].most(water) == {"thirst": 20, "fifth-edition": 2}[second]


@pytest.mark.parametrize(("changes", "most"), [((), 2), (("rule water.upkeep 2d4",), 20)])
def test_a_save_that_already_mixes_them_still_verifies(monkeypatch, changes, most):
    with monkeypatch.context() as as_released:
        as_released.setattr(switching, "check_needs_do_not_clash", lambda *_: None)
        mixing = "in 1d: rulebook fifth-edition", "rulebook fifth-edition"
        table = Table("rulebook thirst", *changes, *mixing, "add Bo", "day")
    verify(table.timeline)
    table.do("insert 0 add Al")
    assert table.state.present[0].most(table.state.rules.all_needs["water"]) == most
