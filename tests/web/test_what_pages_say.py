"""The words on a seat and on the table's view."""

import re
from html import unescape

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.present.players.acts import Declined, Eat, Give
from gizzard.web.links import TABLE
from gizzard.web.pages import Pages
from gm import played

SHIP = ("add Ana and Bo", "define supply air", "stock air 48", "every 1h: use air 1 each")


def pages_after(save, *commands):
    played(save, *commands)
    pages = Pages(Campaign(save))
    return pages, pages.audience.seat_named("Ana")


def words(pages, seat, *names):
    parts = pages.parts(seat)
    markup = " ".join(str(parts[name]) for name in names or parts)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def test_a_supply_is_counted_down_and_its_end_is_not_foretold(save):
    pages, ana = pages_after(save, *SHIP, "wait 4h")
    for seat in (TABLE, ana):
        assert words(pages, seat, "heading") == "Day 1, 10:00 Weather: Moderate 40 air left"
    pages, ana = pages_after(save, "wait 20h")
    assert "No air left" in words(pages, ana, "heading")


def test_a_seat_has_the_weather_of_its_own_place(save):
    pages, ana = pages_after(
        save, "add Ana and Bo", "move ana @ridge", "ambient hot", "ambient cool/cold @ridge"
    )
    assert "Cool at the ridge Cold from 18:00" in words(pages, ana, "heading")
    assert "Hot Weather: Cool at the ridge" in words(pages, TABLE, "heading")


def test_what_is_said_stays_at_the_top_until_time_passes_again(save):
    pages, ana = pages_after(save, "add Ana", "in 2h: say Riders!", "wait 5h", "activity ana 1")
    assert [words(pages, seat, "news") for seat in (TABLE, ana)] == ["“Riders!”"] * 2
    pages, ana = pages_after(save, "wait 1h")
    assert words(pages, ana, "news") == ""


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("give bo ana fig 2", "Bo gives you 2 portions of fig."),
        ("give larder ana air 3", "You are given 3 air from the larder."),
        ("stock fig 1 for ana", "Your pack now holds 1 portion of fig."),
        ("give spy ana fig", ""),
    ],
)
def test_only_the_taker_is_told_of_a_gift(save, command, told):
    pages, ana = pages_after(save, *SHIP, "add Spy hidden", "stock fig 2 1 for bo,spy", command)
    assert (words(pages, ana, "news"), words(pages, TABLE, "news")) == (told, "")


def test_the_fifth_edition_has_its_own_needs_and_none_of_ours(save):
    pages, ana = pages_after(
        save, "rulebook fifth-edition", "add Ana and Bo", "stock ration 2 and gallon 2",
        "skip 2 force",
    )  # fmt: skip
    own = words(pages, ana, "own")
    for fact in ("−4 on rolls", "Food 3/6 Hungry", "Water 0/2 Parched", "exhaustion 2 (−4)"):
        assert fact in own
    assert "Water +2 Drink" in own
    for seat in (TABLE, ana):
        assert not re.search("(?i)calor|reptile|heat|insulation", words(pages, seat))


def test_a_player_away_from_the_party_cannot_reach_the_larder(save):
    pages, ana = pages_after(
        save, "add Ana calories=9 and Bo", "stock apple 5", "stock fig 1 1 for ana",
        "move ana @ridge",
    )  # fmt: skip
    own = words(pages, ana, "own")
    assert ("apple" in own, "The larder is with the main party" in own) == (False, True)
    for act in (Eat(0, "apple"), Eat(0, "apple", source="@"), Give(0, "fig", "@")):
        with pytest.raises(Declined):
            pages.act(ana, act)
    pages, ana = pages_after(save, "rule larder_stays off")
    assert "apple ×5 in the larder" in words(pages, ana, "own")


def test_a_portion_is_never_taken_from_another_source_than_the_one_chosen(save):
    pages, ana = pages_after(save, "add Ana calories=9", "stock apple 5")
    with pytest.raises(Declined, match="no apple left there"):
        pages.act(ana, Eat(0, "apple", source="pack"))


def test_the_gravest_come_first_and_those_with_no_room_are_counted(save):
    pages, _ = pages_after(
        save, "add Hand x38 and Ana calories=9 and Bo and Cy and Di hp=4 and Ed", "kill bo",
        "away cy", "hurt di 4", "effect ed dazed",
    )  # fmt: skip
    names = re.findall("<h3><bdi>(.*?)<", str(pages.parts(TABLE)["party"]))
    assert names[:5] == ["Di", "Ana", "Ed", "Bo", "Hand 1"]
    assert words(pages, TABLE, "party").endswith("And 7 more: 6 well, 1 away")


def test_a_supply_is_not_said_to_be_worth_anything(save):
    pages, _ = pages_after(save, *SHIP)
    assert "The larder now holds 48 air Bo joins" in words(pages, TABLE, "log")


def test_a_meal_from_a_pack_is_one_line_for_the_others_and_a_drink_is_drunk(save):
    pages, _ = pages_after(
        save, "rulebook thirst", "define food melon calories=2 water=3", "define food tea water=5",
        "add Ana calories=20 water=12", "stock melon 1 and tea 1 for ana", "eat ana melon",
        "eat ana tea",
    )  # fmt: skip
    assert words(pages, TABLE, "log").startswith(
        "Lately Ana drinks: Water 15 → 20, full Ana eats: Calories 20 → 22; Water 12 → 15 "
    )


def test_a_crowd_is_shown_worst_first_and_without_small_print(save):
    pages, _ = pages_after(
        save, "add Hand x8 calories=-2 and Ana calories=-9 and Bo calories=-1 and Cy calories=0",
        "effect bo coma 9d", "rule calories.upkeep 0", "rule calories.table.1-12 lose str 1",
        "day force", "away hand,ana,bo", "rule calories.table.1-12 organ failure", "day",
        "back all",
    )  # fmt: skip
    names = re.findall("<h3><bdi>(.*?)<", str(pages.parts(TABLE)["party"]))
    assert names[:4] == ["Cy", "Bo", "Ana", "Hand 1"]
    tiles = words(pages, TABLE, "party")
    assert "Starving · organ failure · weakened Bo" in tiles and "Str" not in tiles


def test_the_television_puts_a_crowds_deaths_before_its_rolls(save):
    pages, ana = pages_after(
        save, "add Ana calories=0 and Hand x9 calories=0", "rule calories.upkeep 0",
        "rule calories.table.1-12 lose str 1", "in 3h: kill hand 2", "day force",
    )  # fmt: skip
    log = words(pages, TABLE, "log")
    assert log.startswith("Lately Dead: Hand 2 Weakened for good: Ana, Hand 1, Hand 3 and 6 others")
    assert "rolls" not in log and "Ana rolls" in words(pages, ana, "log")


def test_a_tile_says_what_its_modifier_is(save):
    pages, _ = pages_after(save, "add Ana calories=-1")
    assert words(pages, TABLE, "party").endswith("Calories −1 Starving · −2 on rolls")


def test_a_folded_entry_says_who_did_what(save):
    pages, ana = pages_after(save, "add Ana and Bo and Cy", "skip 4 walk meal*2 force")
    assert "Ana, Bo and Cy lose Calories overnight" in words(pages, ana, "log")
