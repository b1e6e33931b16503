"""A food has one worth, and stays known for as long as anything names it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gizzard.campaign.sequel import carried_over
from gizzard.rules.food import batching
from gizzard.rules.state import Batch, State
from table import Table


@pytest.mark.parametrize(
    ("before", "command"),
    [
        ("stock apple 50", "stock apple 1 3d6 for al"),
        ("stock apple 50", "stock apple 1 3d6"),
        ("stock apple 2 1d8 for al", "stock apple 1 3d6"),
        ("stock apple 0", "stock apple 1 3d6 for al"),
        ("hide al", "stock apple 1 3d6 for al"),
    ],
)
def test_new_portions_cannot_change_the_worth_of_others(before, command):
    assert "rule foods.apple.calories 3d6" in Table("add Al", before).refuses(command)


def test_plain_dice_are_of_the_one_need_that_a_food_gives():
    table = Table("add Al", "rulebook thirst", "stock water 5", "stock water 4 3d4")
    assert (table.json["larder"], table.state.worths) == ({"water": 9}, {})
    assert table.refuses("stock sip 1 2d4").endswith("rule foods.sip.water 2d4")
    table.do("define food water 2d4")
    assert table.state.rules.document["foods"]["water"] == {"water": "2d4"}


@pytest.mark.parametrize("food", ["fish", "salt fish"])
def test_the_advice_changes_one_value_of_the_food(food):
    table = Table("rulebook thirst", f'define food "{food}" 1d4 water=1 keeps 2d')
    table.do(f"stock {food} 2")
    table.do(table.refuses(f"stock {food} 1 3d4").rpartition(": ")[2], f"stock {food} 1 3d4")
    assert table.state.rules.document["foods"][food] == {
        "calories": "3d4",
        "water": "1",
        "keeps": "2d",
    }


def test_a_worth_may_be_repeated_or_given_anew_once_none_is_left():
    table = Table("add Al and Bo", "stock jerky 1 1d6 for all", "stock jerky 1 1d6")
    table.do("stock jerky -1 for all", "stock jerky -1", "stock jerky 2 2d4")
    assert "2d4" in table.do("eat al jerky")


def test_a_food_in_a_routine_is_not_unstocked_unless_the_rules_know_it():
    table = Table("add Bo and Cy", "stock jerky 3 1d6", "stock apple 3", "routine bo apple|jerky")
    assert "'jerky' is in the routine of Bo," in table.refuses("unstock jerky")
    table.do("unstock apple", "routine bo apple", "unstock jerky")
    assert table.json["larder"] == {}


def test_a_food_stays_known_when_its_only_holder_is_removed():
    table = Table("add Bo and Cy", "stock jerky 3 1d6 for bo", "routine cy jerky", "remove bo")
    assert "Cy goes without: no jerky left" in table.do("eat cy jerky")
    assert "routine of Cy" in table.refuses("unstock jerky")
    assert (
        table.do("stock jerky 2")
        == "The larder now holds 2 portions of jerky, each worth 1d6 Calories"
    )


def test_a_sequel_keeps_a_food_that_only_a_routine_names():
    table = Table("add Bo and Cy", "stock jerky 3 1d6 for bo", "routine cy jerky", "remove bo")
    sequel = State(table.state.rules)
    for event in carried_over(table.state):
        event.apply(sequel)
    assert str(sequel.worths["jerky"]) == "1d6"


def test_never_short_is_said_only_of_the_routine_that_was_set():
    table = Table("add Ann and Bo", "stock fish 3 1d6")
    assert "keep no count of apples" in table.do("routine ann apple")
    assert "keep no count" not in table.do("routine bo walk fish")
    assert "keep no count" not in table.do("routine bo off")


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 6), st.integers(0, 4))))
def test_batches_behave_as_a_sorted_list_of_single_portions(moves):
    state, never, portions = State(stores={"": {"nut": ()}}), 99, []
    for adding, count, spoils in moves:
        if adding:
            batching.put(state, "", "nut", [Batch(count, spoils)])
            portions = sorted(portions + [spoils or never] * count)
        else:
            assert sum(b.portions for b in batching.take(state, "", "nut", count)) == len(
                portions[:count]
            )
            portions = portions[count:]
        batches = state.stores[""]["nut"]
        assert batches == tuple(
            Batch(portions.count(end), end % never) for end in sorted(set(portions))
        )
        assert batching.spoiled_by(batches, 2) == sum(end <= 2 for end in portions)
        assert batching.count_up_to(batches, 3) == min(len(portions), 3)


def test_giving_from_several_who_have_none_says_so():
    table = Table("add Al and Bo", "stock apple 1")
    assert table.refuses("give all larder apple all") == "None of them has any apple."
    table.do("give larder al apple")
    assert table.refuses("give all al apple all") == "None of the others has any apple."
