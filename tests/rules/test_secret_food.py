"""What the hidden hold, find and lack changes nothing for anyone else."""

import pytest

from table import Table

TRAP = "define activity trap 1d4 finds pigeon 1d4"


@pytest.mark.parametrize(
    ("secret", "meal"),
    [
        ("activity spy trap", "eat ada pigeon"),
        ("stock pigeon 2 for spy", "skip 1 pigeon"),
        ("routine spy trap", "day"),
    ],
)
def test_a_secret_stock_leaves_a_food_unlimited_for_others(secret, meal):
    table = Table("add Ada calories=20 and Spy hidden", TRAP, "routine ada pigeon", secret)
    assert "Ada eats a pigeon" in table.do(meal)


def test_a_secret_stock_is_counted_for_its_owner():
    table = Table("add Ada and Spy hidden calories=5", "stock pigeon 1 for spy", "eat spy pigeon")
    assert "Spy goes without" in table.do("eat spy pigeon")


def test_a_food_known_only_from_a_secret_pack_is_not_free_for_others():
    table = Table("add Ada and Spy hidden", "stock truffle 2 1d6 for spy")
    assert "Ada goes without" in table.do("eat ada truffle")


def test_all_passes_over_hidden_givers():
    table = Table("add Ada and Spy hidden", "stock rabbit 3 1d6 for spy")
    assert table.refuses("give all larder rabbit all") == "There is no rabbit in Ada's pack."
    table.do("stock rabbit 2 1d6 for ada", "give all larder rabbit all")
    assert (table.json["larder"], table["Spy"]["pack"]) == ({"rabbit": 2}, {"rabbit": 3})


@pytest.mark.parametrize("givers", ["spy", "cabal"])
def test_the_hidden_give_when_they_are_named(givers):
    table = Table("add Ada and Spy hidden", "group cabal spy", "stock rabbit 3 1d6 for spy")
    table.do(f"give {givers} larder rabbit all")
    assert table.json["larder"] == {"rabbit": 3}


def test_all_is_refused_when_it_holds_only_the_hidden():
    table = Table("add Spy hidden", "stock rabbit 3 1d6 for spy")
    assert "Name them" in table.refuses("give all larder rabbit all")


@pytest.mark.parametrize("command", ["skip 2", "skip 2 meal", "skip 2 fed", "wait 48h"])
@pytest.mark.parametrize("trouble", ["set spy calories 0", "ambient freezing"])
def test_the_trouble_of_the_hidden_does_not_stop_time(trouble, command):
    assert Table("add Ada and Spy hidden reptile", trouble, command).state.day == 3


def test_time_goes_on_when_only_the_hidden_go_without():
    table = Table("add Ada and Spy hidden calories=30", "stock apple 0", "routine spy apple")
    assert "Spy goes without" in table.do("skip 2")
    assert table.state.day == 3


def test_a_store_where_only_the_hidden_are_is_as_secret_as_their_packs():
    table = Table("add Al calories=10 and Spy hidden", "move spy @cave", "stock apple 3 for @cave")
    assert "Al eats an apple" in table.do("eat al apple")
    assert "wherever it is" in table.refuses("stock pigeon 1 3d6 for @cave")
    table.do("give @cave spy apple 1", "reveal spy")
    assert "Al goes without" in table.do("eat al apple")
