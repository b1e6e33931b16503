"""Typed words mean what a GM means, or are refused."""

import pytest

from gizzard.language.parse import parse
from table import Table


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ("damage +3", "damage", 8),
        ("damage + 3", "damage", 8),
        ("damage -3", "damage", 2),
        ("damage by −3", "damage", 2),
        ("damage -9", "damage", 0),
        ("damage 3", "damage", 3),
        ("calories +3", "calories", 33),
        ("calories +30", "calories", 40),
        ("calories by -3", "calories", 27),
        ("calories -3", "calories", -3),
        ("calories to -3", "calories", -3),
        ("con -5", "calories", 20),
    ],
)
def test_a_sign_adjusts(typed, field, value):
    table = Table("add Oda calories=30", "set oda damage 5", f"set oda {typed}")
    assert table["Oda"][field] == value
    table.do("amend 1 add Oda calories=30 hp=9")  # The log's spelling must mean the same.
    assert table["Oda"][field] == value


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("1d4 hours = 3", 3),
        ("d4+1 h = 1", 2),
        ("1d2 days = 2, 2, 2", 48),
        ("1d 4h", 28),
        ("1 day and 4 hours", 28),
        ("1 week force", 168),
        ("an hour", 1),
        ("until 18:00", 12),
        ("until 5pm", 11),
        ("until 12 am", 18),
        ("until dawn", 24),
        ("until noon force", 6),
    ],
)
def test_lengths_of_time(typed, hours):
    assert Table("add Oda", f"wait {typed}").state.now == hours


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("wait 1d4h", "'1d4 hours' to roll, or '1d 4h'"),
        ("wait 2d6", "'2d6 hours' or '2d6 days'"),
        ("wait 90 minutes", "whole hours"),
        ("wait until 18:30", "not a whole hour"),
        ("wait 99d99 days", "limited"),
        ("ambient +1", "a level or a change"),
        ("add Al con=+2", "the score itself"),
        ("add Al reptle", "reptile"),
        ("add al reptle", "reptile"),
        ("add Al and reptile", "Leave out the 'and'"),
        ("move oda pim @Cave", "not expected"),
        ("stock for 5 light", "means something else"),
        ("add Al cha=12", "not a field"),
        ("fight oda,pim,oda", "Oda is named twice"),
        ("eat oda,od meal", "Oda is named twice"),
        ("skip 3 fed for oda", "feeds everyone"),
    ],
)
def test_what_could_mean_two_things_is_refused(command, said):
    assert said in Table("add Oda and Pim").refuses(command)


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("bask skink 2", 'bask "Skink 2"'),
        ("bask skink 3", 'bask "Skink" 3'),
        ('bask "skink" 2', 'bask "Skink" 2'),
        ("bask skink 2 2", 'bask "Skink 2" 2'),
        ("bask doc edna,skink 2", 'bask "Doc Edna","Skink 2"'),
        ("turn skink 2", 'turn "Skink 2"'),
        ("fight skink 2, skink, doc edna", 'fight "Skink 2","Skink","Doc Edna"'),
        ("eat skink 2 meal", 'eat "Skink 2" meal'),
        ("eat skink 2", 'eat "Skink" 2'),
        ("bask @room 2", 'bask @"room 2"'),
        ("bask @room 3", 'bask @"room" 3'),
        ("ambient hot @room 2", 'ambient hot @"room 2"'),
        ("move doc edna @north gate", 'move "Doc Edna" @"north gate"'),
        ("rename skink 2 to Big Al", 'rename "Skink 2" "Big Al"'),
        ("add Skink 3 heavy and Kel the Red con 9", 'add "Skink 3" heavy and "Kel the Red" con=9'),
        ("stock apple pie 3 1d6", 'stock "apple pie" 3 1d6'),
        ("stock salt fish 2", 'stock "salt fish" 2'),
        ("skip 1 salt,fish", 'skip 1 "salt" fish'),
        ("skip 2 weeks salt fish", 'skip 14 "salt fish"'),
        ('skip 2 "salt" fish for skink 2 force', 'skip 2 "salt" fish for "Skink 2" force'),
    ],
)  # fmt: skip
def test_names_with_spaces_and_numbers_need_no_quotes(typed, spelt):
    table = Table("add Skink reptile and Skink 2 reptile and Doc Edna", "move doc @room")
    table.do("move skink 2 @room 2", "stock salt 1 1", "stock fish 1 1", "stock salt fish 1 1")
    assert parse(typed, table.state).text == spelt
    assert parse(spelt, table.state).text == spelt


def test_a_routine_for_some_leaves_the_rest_at_rest():
    table = Table("add Oda and Pim", "skip 1 chop for pim = 7, 2, 3")
    assert (table["Oda"]["calories"], table["Pim"]["calories"]) == (38, 30)
