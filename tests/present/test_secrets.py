import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.present.players.audience import Audience
from gizzard.present.players.table import tiles
from gizzard.rules.fight.turn_order import active
from table import Table


@pytest.mark.parametrize(
    ("commands", "left"),
    [
        (["eat all meal"], 8),
        (["eat ann,spy meal"], 9),
        (["skip 1 meal"], 8),
        (["eat spy meal"], 9),
        (["stock meal -10", "eat all meal"], 0),
    ],
)
def test_a_hidden_diner_takes_no_portion_from_a_shared_meal(commands, left):
    table = Table("add Ann and Bo and Spy hidden calories=10", "stock meal 10", *commands)
    assert table.json["larder"] == {"meal": left}
    assert "Spy eats a meal" in table.do("undo", "redo", commands[-1])


def test_sharing_out_passes_over_the_hidden():
    table = Table("add Ann and Bo and Spy hidden", "stock meal 9", "give larder all meal 2")
    assert (table.json["larder"], table["Spy"]["pack"]) == ({"meal": 5}, {})


def turn_shown(table):
    turn = active(Audience(table.timeline).view(table.state))
    return turn and (turn[0].name, turn[1])


@pytest.mark.parametrize(
    ("order", "shown"),
    [
        ("oda,spy,pim", [("Oda", 1), ("Pim", 1), ("Pim", 1), ("Oda", 2)]),
        ("spy,oda,pim", [("Oda", 1), ("Oda", 1), ("Pim", 1), ("Oda", 2)]),
        ("oda,pim,spy", [("Oda", 1), ("Pim", 1), ("Oda", 2), ("Oda", 2)]),
    ],
)
def test_the_marker_passes_over_a_hidden_fighter(order, shown):
    table = Table("add Oda and Spy hidden and Pim", f"fight {order}")
    for expected in shown:
        assert turn_shown(table) == expected
        table.do("turn")


def last_told(table, seat=""):
    ((_, lines),) = Audience(table.timeline).narrated(*[len(table.timeline)] * 2, seat)
    return [line.text for line in lines]


def test_a_fight_that_a_hidden_fighter_leads_is_seen_to_begin():
    table = Table("add Ada and Spy hidden and Bo", "fight spy,ada,bo")
    assert last_told(table) == ["Ada's turn, round 1"]
    table.do("turn")
    assert last_told(table) == []


def test_delaying_past_a_hidden_fighter_shows_no_change():
    table = Table("add Ada and Spy hidden and Bo", "fight ada,spy,bo")
    for command in ("delay ada after spy", "turn"):
        table.do(command)
        assert (last_told(table), turn_shown(table)) == ([], ("Ada", 1))


def test_meals_read_alike_wherever_the_food_came_from():
    table = Table(
        "add Ivo calories=10 and Rue calories=10", "stock apple 9 1d4", "give larder ivo apple 4",
        "eat all apple = 2, 3",
    )  # fmt: skip
    ivo, rue = table.state.characters
    of_ivo, of_rue = "Ivo eats: Calories 10 → 12", "Rue eats: Calories 10 → 13"
    assert last_told(table) == [of_ivo, of_rue]
    assert last_told(table, ivo) == [
        "Ivo eats an apple: Calories 10 → 12 (rolled 2 on 1d4)",
        of_rue,
    ]
    assert last_told(table, rue) == [
        of_ivo,
        "Rue eats an apple: Calories 10 → 13 (rolled 3 on 1d4)",
    ]


@pytest.mark.parametrize(
    ("fields", "harm", "word"),
    [
        ("hp=59", "13", "Hurt"),
        ("hp=59", "29", "Hurt"),
        ("hp=59", "30", "Badly hurt"),
        ("hp=59", "58", "Badly hurt"),
        ("hp=59", "59", "Down"),
        ("hp=59", "59 nonlethal", "Down"),
        ("", "500", "Hurt"),
    ],
)
def test_players_get_a_word_for_an_extras_health(fields, harm, word):
    table = Table(f"add Ogre {fields} extra")
    assert last_told(table) == ["Ogre joins"]
    table.do(f"hurt ogre {harm}")
    view = Audience(table.timeline).view(table.state)
    (tile,) = tiles(view).values()
    assert last_told(table) == [f"Ogre takes damage: {word}"]
    assert (tile.row.health.words, tile.row.health.most) == (word, 0)
    assert tile.bars == tile.row.troubles == ()


def test_the_recap_has_no_prologue_of_secrets_alone(gizzard, save):
    gizzard("do", save, "add Spy hidden", "chapter One", "add Ada")
    assert "Prologue" not in gizzard("recap", save).out
    assert "Prologue" in gizzard("recap", save, "--gm").out


def test_a_void_part_names_no_hidden_character():
    table = Table("add Ann and Spy hidden", "activity ann,spy jog", "insert 1 kill spy")
    told = [line.text for _, lines in Audience(table.timeline).narrated(1, 3) for line in lines]
    assert len(told) == 2
    assert "Spy" not in "".join(told)


def test_a_pack_reaches_neither_the_players_view_nor_their_recap(gizzard, save):
    gizzard(
        "do", save, "add Ann calories=9 and Bo calories=9", "stock apple 1",
        "define food truffle 1d6 keeps 2d", "stock truffle 3 for ann",
        "define activity root 1 finds truffle 1d4",
        "move ann @wood", "routine all root apple|truffle*2", "routine bo apple|truffle*2",
        "give ann bo truffle", "skip 4 force",
    )  # fmt: skip
    timeline = Campaign(save).timeline
    audience = Audience(timeline)
    told = [line.text for _, lines in audience.narrated(1, len(timeline)) for line in lines]
    shared = [gizzard("recap", save, *flag).out for flag in ([], ["--html"])]
    assert "truffle" not in repr([told, shared, audience.view(timeline.state).characters])
    assert "Bo goes without: no apple left" in told
    assert "They find" in gizzard("recap", save, "--gm").out


def test_a_portion_that_meets_two_needs_is_one_line():
    table = Table("rulebook thirst", "add Dee calories=20 water=6 and Al", "stock melon 3")
    said = table.do("eat dee melon = 2")
    assert said == "Dee eats a melon (2 left): Calories 20 → 21; Water 6 → 8 (rolled 2 on 1d4)"
    assert last_told(table) == ["Dee eats: Calories 20 → 21; Water 6 → 8"]
    table.do("eat dee melon = 3")
    assert last_told(table) == ["Dee eats: Calories 21 → 22; Water 8 → 11", "Dee is now Watered"]


def test_a_drink_from_a_pack_is_drunk():
    table = Table(
        "rulebook thirst", "add Dee water=9", "stock water 2 for dee", "eat dee water = 5"
    )
    assert last_told(table) == ["Dee drinks: Water 9 → 14"]


def test_going_without_names_every_choice_that_the_larder_counts():
    table = Table(
        "add Bo calories=20", "stock pork 0 2d4", "stock grain 0 1d6", "stock truffle 0 1 for bo",
        "routine bo truffle|pork|grain", "day",
    )  # fmt: skip
    assert "Bo goes without: no pork or grain left" in last_told(table)


def test_a_secret_plan_makes_no_break_in_a_wait():
    table = Table(
        "add Ada and Spy hidden", "define supply air", "stock air 20", "every 1h: use air 1 each",
        "effect ada dazed 2h", "in 3h: hurt spy 1", "wait 5h force",
    )  # fmt: skip
    assert last_told(table) == [
        "Used from the larder: 5 air, which leaves 15",
        "Day 1, 11:00 (5 hours later)",
        "Ada is no longer dazed, at 08:00 on day 1",
    ]


def test_the_recap_has_the_day_on_which_a_supply_ran_out_in_downtime(gizzard, save):
    gizzard(
        "do", save, "add Ada", "define supply air", "stock air 60", "every 1h: use air 1",
        "skip 9 fed force",
    )  # fmt: skip
    assert "**Day 3.** The larder runs out of air." in gizzard("recap", save).out


@pytest.mark.parametrize("secret", [[], ["every 4h: hurt spy 1"]])
def test_downtime_reads_the_same_with_and_without_a_secret_plan(gizzard, save, secret):
    commands = (
        "add Ada hp=30 and Spy hidden", "define effect rot every 2h does damage 1",
        "effect ada rot", *secret, "skip 4 fed force",
    )  # fmt: skip
    assert sum("damage from rot" in line for line in last_told(Table(*commands))) == 1
    gizzard("do", save, *commands)
    # She takes 12 a day, so her 30 hit points last until the middle of the third.
    assert "**Day 3.** Ada is out of hit points." in gizzard("recap", save).out


@pytest.mark.parametrize("secret", [[], ["every 4h: hurt spy 1"]])
@pytest.mark.parametrize(("hours", "day"), [(12, 2), (24, 3)])
def test_the_recap_has_the_day_on_which_an_effect_ran_out(gizzard, save, secret, hours, day):
    gizzard(
        "do", save, "add Ada and Spy hidden", "define effect rot modifier -1 levels 4",
        "skip 1 fed", f"effect ada rot {hours}h", "effect ada rot +1", *secret, "skip 3 fed force",
    )  # fmt: skip
    told = gizzard("recap", save).out.split("\n\n")
    assert [each[:10] for each in told if "Ada is rid of rot" in each] == [f"**Day {day}.**"]


def test_two_effects_are_not_told_with_each_others_damage():
    effects = "effect bo acid 2h damage 1", "effect bo poison 2h damage 2"
    table = Table("add Bo hp=20", *effects, "wait 2h force")
    ((_, lines),) = Audience(table.timeline).narrated(4, 4)
    assert [line.text for line in lines if " takes " in line.text] == [
        "Bo takes 1 damage from acid: hit points 20 → 19",
        "Bo takes 2 damage from poison: hit points 19 → 17",
        "Bo takes 1 damage from acid: hit points 17 → 16",
        "Bo takes 2 damage from poison: hit points 16 → 14",
    ]
