import pytest

from gizzard.present.players import Audience
from gizzard.rules.fight import active
from table import Table


@pytest.mark.parametrize(
    ("commands", "left"),
    [
        (["eat all meal"], 8),
        (["eat ann,spy meal"], 9),
        (["skip 1 meal"], 8),
        (["eat spy meal"], 9),
        (["rule stowaways on", "eat all meal"], 7),
    ],
)
def test_a_hidden_diner_takes_no_portion_from_a_shared_meal(commands, left):
    table = Table("add Ann and Bo and Spy hidden calories=10", "stock meal 10", *commands)
    assert table.json["larder"] == {"meal": left}
    assert "Spy eats meal" in table.do("undo", "redo", commands[-1])


def turn_shown(table):
    turn = active(Audience(table.timeline).view(table.state))
    return turn and (turn[0].name, turn[1])


@pytest.mark.parametrize(
    ("order", "shown"),
    [
        ("oda,spy,pim", [("Oda", 1), ("Oda", 1), ("Pim", 1), ("Oda", 2)]),
        ("spy,oda,pim", [None, ("Oda", 1), ("Pim", 1), ("Pim", 1)]),
        ("oda,pim,spy", [("Oda", 1), ("Pim", 1), ("Pim", 1), ("Oda", 2)]),
    ],
)
def test_a_turn_shows_when_it_comes(order, shown):
    table = Table("add Oda and Spy hidden and Pim", f"fight {order}")
    for expected in shown:
        assert turn_shown(table) == expected
        table.do("turn")


def test_a_void_part_names_no_hidden_character():
    table = Table("add Ann and Spy hidden", "activity ann,spy jog", "insert 1 kill spy")
    told = [line.text for _, lines in Audience(table.timeline).narrated(1, 3) for line in lines]
    assert len(told) == 2
    assert "Spy" not in "".join(told)
