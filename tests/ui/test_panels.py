"""What the heading, the roster's rows and the selected character's card show."""

import re

import pytest

from gizzard.present.panels.rows import Level
from gizzard.ui.widgets.gauges import Scale, axis, need_bar
from gm import GM

WATER = "rule needs.water { max = 20, low = 8, dead = -6, upkeep = '1d2' }"


def roster(gm):
    """The lines from the columns' titles to the first section under them."""
    return gm.screen.split("\n─ ")[0].splitlines()[2:]


def row(gm, name):
    return next(line for line in roster(gm) if line[2:].startswith(name))


def heading(gm):
    return " ".join(gm.screen.splitlines()[1].split())


# Of 20 cells, 2 are below zero and 2 are marks. That leaves 16 for 32 Calories, or 2 to a cell.
SCALE = Scale(dead=-20, low=16, top=32, width=20)


@pytest.mark.parametrize(
    ("value", "most", "bar"),
    [
        (32, 32, "  │▆▆▆▆▆▆▆▆╎▆▆▆▆▆▆▆▆"),
        (17, 32, "  │▆▆▆▆▆▆▆▆╎▆·······"),
        (16, 32, "  │▆▆▆▆▆▆▆▆╎········"),
        (20, 24, "  │▆▆▆▆▆▆▆▆╎▆▆··    "),
        (1, 12, "  │▆·····  ╎        "),
        (0, 32, "  │········╎········"),
        (-8, 32, " ▆│········╎········"),
        (-11, 32, "▆▆│········╎········"),
    ],
)
def test_a_bar_marks_zero_the_low_level_and_the_characters_own_most(value, most, bar):
    assert need_bar(Level(value, most, "fine"), SCALE, "").plain == bar


def test_the_axis_puts_its_numbers_under_the_marks():
    assert axis(SCALE, "Hungry").plain == "  0 Hungry 16     32"


def test_all_the_bars_of_a_need_share_one_scale(save):
    gm = GM(save, "add Al con=6 calories=20", "add Bartholomew con=18 calories=20")
    small, large = row(gm, "Al"), row(gm, "Bartholomew")
    assert [small.index(mark) for mark in "│╎"] == [large.index(mark) for mark in "│╎"]
    assert small.count("▆") == large.count("▆")
    assert small.count("·") < large.count("·")


def test_no_column_moves_when_conditions_grow(save):
    gm = GM(save, "add Al reptile hp=9 and Bo reptile")
    before = roster(gm)[0], row(gm, "Bo")
    for command in ("set Al calories 0", "effect Al stunned", "hurt Al 3", "set Al heat 12"):
        gm.press(f":{command}<enter>")
    assert "stunned" in "".join(roster(gm))
    assert (roster(gm)[0], row(gm, "Bo")) == before


def test_nothing_normal_is_put_into_words(save):
    gm = GM(save, "add Al hp=9 and Bo reptile")
    shown = " ".join([heading(gm), *roster(gm)])
    for normal in ("Fed", "air", "rank", "metabolism", "Str", "Dicepool", "party", "9/9", "days"):
        assert normal not in shown
    assert heading(gm) == "Day 1, 06:00"


def test_there_is_a_column_for_each_need_and_for_heat_only_with_a_reptile(save):
    gm = GM(save, WATER, "add Al")
    assert roster(gm)[0].split() == ["Calories", "Water"]
    assert re.search(r"│.*╎.* 40 .*│.*╎.* 20", row(gm, "Al"))
    gm.press(":add Bo reptile<enter>")
    assert roster(gm)[0].split() == ["Calories", "Water", "Heat"]


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_card_has_the_rest_and_follows_the_selection(save, size):
    party = ("add Al", "add Bo reptile str=14 insulation=5", "routine Bo low meal*2")
    gm = GM(save, *party, size=size)
    assert "Insulation" not in gm.screen
    gm.press("<down>")
    for fact in ("Str 14", "Insulation:? 5", "Metabolism:? normal", "light work, then 2 meals"):
        assert re.search(fact, gm.text)


@pytest.mark.parametrize(
    ("command", "change"),
    [
        ("activity Bo jog = 3 1", " 14 −4"),
        ("set Bo calories 25", " 25 +7"),
        ("set Bo calories to -2", " −2 (−20)"),
        ("set Bo heat 7", "Warm 7 ▲2"),
        ("set Bo heat 4", "Chilly 4 ▼1"),
        ("hurt Bo 3", "6/9 hit points −3"),
    ],
)
def test_a_change_shows_beside_its_number_until_the_next_key(save, command, change):
    gm = GM(save, "add Bo reptile calories=18 hp=9")
    gm.press(f":{command}<enter>")
    assert change in row(gm, "Bo")
    gm.press("<down>")
    assert change not in row(gm, "Bo")


def test_an_undo_shows_what_it_gave_back(save):
    gm = GM(save, "add Bo calories=18", "activity Bo jog = 3 1")
    gm.press("u")
    assert " 18 +4" in row(gm, "Bo")


def test_a_fight_of_ten_is_in_turn_order_with_everyones_hit_points(save):
    bandits = [f"add Bandit{n} extra hp=8" for n in range(8)]
    gm = GM(save, "add Al hp=20 reptile", "add Bo", *bandits, "fight Bandit3,Bo,all", "turn")
    gm.press(":hurt Bandit3,Bo 5<enter>")
    names = [line[2:].split()[0] for line in roster(gm)[1:11]]
    assert names == ["Bandit3", "Bo", "Al", *(f"Bandit{n}" for n in (0, 1, 2, 4, 5, 6, 7))]
    assert "Round 1: Bo's turn" in heading(gm)
    assert "3/8 −5" in row(gm, "Bandit3") and "20/20" in row(gm, "Al")
    assert "TURN 5 damage +5" in row(gm, "Bo")
    assert "…" not in "".join(roster(gm))


def test_the_players_see_an_enemys_health_only_as_a_word(save):
    gm = GM(save, "add Al and Thug extra hp=37", "fight all", "hurt Thug 24", page="watch")
    for keys in ("", "-"):
        screen = gm.press(keys)
        assert "Badly hurt" in screen and not re.search("37|24|13", screen)


def test_places_and_temperatures_are_said_plainly(save):
    gm = GM(save, "add Al and Bo", "ambient hot", "move Bo @cellar", "ambient cold @cellar")
    assert heading(gm) == "Day 1, 06:00 Hot Cold at the cellar"
    assert "at the cellar" in row(gm, "Bo") and "@" not in "".join(roster(gm))


@pytest.mark.parametrize(
    ("hours", "clock"),
    [(17, "Day 1, 23:00"), (18, "Night of day 1, 00:00"), (23, "Night of day 1, 05:00")],
)
def test_the_hours_after_midnight_belong_to_the_night(save, hours, clock):
    assert heading(GM(save, "add Al", f"wait {hours}h")) == clock


def test_the_heading_says_how_long_food_lasts_and_empty_foods_are_left_out(save):
    stock = ("stock meal 6", "stock apple 1", "eat Al apple")
    gm = GM(save, "add Al calories=20 and Bo", *stock, "routine all meal")
    assert "Food for 3 days" in heading(gm)  # Two people eat six portions in three days.
    assert "meal ×6" in gm.screen and "apple ×0" not in gm.screen


def test_notes_with_no_room_are_counted_and_are_on_the_card(save):
    crowd = "add " + " and ".join(f"V{n:02}" for n in range(30))
    effects = [f"effect V00 {name}" for name in ("bewildered", "frightened", "waterlogged")]
    gm = GM(save, crowd, *effects)
    assert re.search(r"bewildered.* \+\d more", row(gm, "V00"))
    assert "Conditions: bewildered, frightened, waterlogged" in gm.screen


def test_the_roster_says_how_many_are_out_of_view(save):
    gm = GM(save, "add " + " and ".join(f"V{n:02}" for n in range(30)))
    hidden = 30 - len(re.findall(r"V\d\d", "".join(roster(gm))))
    assert f"↓ {hidden} more" in roster(gm)[-1]
    gm.press("<end>")
    assert f"↑ {hidden} more" in roster(gm)[0] and "↓" not in roster(gm)[-1]


def test_the_layout_key_shows_everyones_details_and_then_one_row_each(save):
    gm = GM(save, "add " + " and ".join(f"V{n} str={11 + n}" for n in range(9)))
    plain = roster(gm)
    gm.press("-")
    assert "Str 11" in "".join(roster(gm)) and "Str 12" in "".join(roster(gm))
    assert "▶ V8" in gm.press("<end>") and "Str 19" in "".join(roster(gm))
    gm.press("<home>-")
    assert roster(gm) == plain


def test_the_log_says_that_an_effect_ended_in_the_night(save):
    gm = GM(save, "add Al", "effect Al fever 20h", "day")
    assert "at 02:00 on the night of day 1" in gm.text


def test_only_the_gm_reads_on_a_card_what_an_effect_will_do(save):
    curse = "define effect curse every 1d does damage 3d8", "effect Al curse"
    board = GM(save, "add Al", *curse, "effect Al venom 3h damage 2d12", size=(120, 36)).text
    assert "Curse 3d8 damage each day" in board and "Venom 2d12 damage each hour" in board
    players = GM(save, page="watch", size=(120, 36)).press("-")
    assert "curse" in players and "3d8" not in players and "2d12" not in players


def test_extras_who_share_a_turn_are_all_marked(save):
    gm = GM(save, "add Al and Thug x3 extra", "fight thug,al")
    assert "Round 1: Thug 1 and two others share a turn" in heading(gm)
    marked = [name for name in ("Thug 1", "Thug 2", "Thug 3", "Al") if "TURN" in row(gm, name)]
    assert marked == ["Thug 1", "Thug 2", "Thug 3"]


def test_the_greatest_change_leaves_a_space_before_the_notes(save):
    gm = GM(save, "add Bo calories=37", size=(120, 30))
    assert "−2/40 (−39) Starving" in gm.press(":set bo calories -2<enter>")


def test_a_change_is_shown_though_the_same_key_added_an_activity_to_the_rules(save):
    gm = GM(save, "add Bo")
    gm.press("aodig<enter>3<enter><enter>")
    assert gm.commands[-1] == "activity Bo dig"
    assert "37 −3" in row(gm, "Bo")


def test_the_card_says_what_its_forecast_assumes(save):
    gm = GM(save, "rule calories.upkeep 10", "add Bo")
    assert "Starving in ~4 days without food" in gm.screen
