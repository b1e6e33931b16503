import pytest

from gizzard.ui.flows.wrong_numbers import typed_numbers
from table import Table


@pytest.mark.parametrize(
    ("command", "offered"),
    [
        ("stock jerky 3 4", ["Jerky: 3", "What a portion gives: 4"]),
        ("stock jerky 3 1d6 keeps 2d", ["Jerky: 3", "Days that it keeps: 2"]),
        ("stock b12 3 4", ["B12: 3", "What a portion gives: 4"]),
        ("stock apple -50%", ["Percentage: -50"]),
        ("set bo starving_days 2", ["Starving days: 2"]),
        ("effect bo rot 3h say take 2 steps", ["Hours: 3"]),
        (
            "effect bo poison 3h damage 2 every 1h",
            ["Hours: 3", "Damage: 2", "Hours between each time: 1"],
        ),
        ("eat bo 5", ["Amount gained: 5"]),
        ("activity bo 4", ["Amount used up: 4"]),
        ("turn 3", ["Turns: 3"]),
        ("add Al con=8", ["Constitution of Al: 8"]),
    ],
)
def test_each_typed_number_is_offered_by_name(command, offered):
    table = Table("add Bo and Liz reptile", "stock apple 8", command)
    numbers = typed_numbers(table.timeline.entries[-1])
    assert [f"{each.label}: {each.number}" for each in numbers] == offered
