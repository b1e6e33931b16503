"""The players get the result of a roll that the GM called for, and the working of their own."""

import re

import pytest

from gizzard.present.log.narration import narrated
from gizzard.present.players.audience import Audience
from table import Table

WORKING = re.compile(r"rolled|on \d+d\d+")


def logs(*commands):
    """The last entry as the GM, the table and Al's player read it."""
    timeline = Table("add Al reptile hp=50", *commands).timeline
    last, audience = len(timeline), Audience(timeline)
    readers = (
        narrated(timeline, last, last),
        audience.narrated(last, last),
        audience.narrated(last, last, audience.seat_named("Al")),
    )
    return ["\n".join(line.text for line in lines) for ((_, lines),) in readers]


@pytest.mark.parametrize(
    ("commands", "result"),
    [
        (["stock apple 2d6 = 4 4"], "The larder now holds 8 apples"),
        (["set al reptile=no", "wait 1d4 hours = 4"], "The wait lasts 4 hours"),
        (["effect al curse 1d6 hours = 1"], "Al is affected by curse for 1 hour"),
        (["effect al curse 1d6 turns = 2"], "Al is affected by curse for 2 turns"),
        (["effect al curse 1d6-1 hours = 1"], "Al: it passes at once"),
        (["dose al venom 1d6 hours = 3"], "Al is dosed with venom for 3 hours"),
        (["hurt al 2d6 = 3 4"], "Al takes 7 damage: hit points 50 → 43"),
        (["hurt al 2d6 nonlethal = 3 4"], "Al takes 7 nonlethal damage"),
        (["hurt al 9", "heal al 1d6 = 4"], "Al heals 4: hit points 41 → 45"),
        (["expose al +1d4 = 1"], "Al is exposed to 1 point of heat"),
    ],
)
def test_the_players_get_only_the_result_of_the_gms_roll(commands, result):
    gm, *players = logs(*commands)
    assert WORKING.search(gm)
    for log in players:
        assert result in log
        assert not WORKING.search(log)


@pytest.mark.parametrize(
    "commands",
    [
        ["set al calories=10", "eat al meal"],
        ["hurt al 9", "rule recovery 1d4", "day"],
        ["set al calories=0", "skip 12 force"],
    ],
)
def test_a_player_keeps_the_working_of_their_own_rolls(commands):
    gm, _, seat = logs(*commands)
    with_dice = [line for line in gm.split("\n") if WORKING.search(line)]
    assert with_dice
    assert set(with_dice) <= set(seat.split("\n"))
