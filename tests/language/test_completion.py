import pytest

from gizzard.language.commands import COMMANDS
from gizzard.language.parse import completions
from table import Table

STATE = Table(
    'add Bo and "Doc Edna" reptile and Ed', 'move bo @"Dark Cave"', "stock jerky 2 rich"
).state


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("AC", ["activity "]),
        ("eat b", ["eat Bo "]),
        ("eat ed", ["eat Ed ", 'eat "Doc Edna" ']),
        ('eat "Doc E', ['eat "Doc Edna" ']),
        ("eat “Doc E", ['eat "Doc Edna" ']),
        ('eat "Doc Edna"', ['eat "Doc Edna" ']),
        ("eat bo,do", ['eat bo,"Doc Edna" ']),
        ("eat @", ["eat @party ", 'eat @"Dark Cave" ']),
        ('move ed @"Dark C', ['move ed @"Dark Cave" ']),
        ("eat bo j", ["eat bo jerky "]),
        ("eat bo pea", ['eat bo "peanut butter" ']),
        ("add Al in", ["add Al int=", "add Al insulation="]),
        ("add Al heavy=", ["add Al heavy=yes ", "add Al heavy=no "]),
        ("skip 2 f", ["skip 2 fed ", "skip 2 force ", "skip 2 for "]),
        ("skip 2 walk,hu", ["skip 2 walk,hunt "]),
        ("wait 2d f", ["wait 2d force "]),
        ("rule multiplier ", [f"rule multiplier {times} " for times in (3, 4, 5)]),
        ("fight en", ["fight end "]),
        ("turn d", ['turn "Doc Edna" ']),
        ("eat bo meal = ", []),
        ("eat nobody m", []),
        ("add Al con=", []),
        ("note e", []),
        ("frobnicate ", []),
    ],
)
def test_completions(line, whole):
    assert completions(line, STATE) == whole


def test_an_empty_line_offers_every_command():
    assert completions("", STATE) == [f"{verb} " for verb in COMMANDS]
