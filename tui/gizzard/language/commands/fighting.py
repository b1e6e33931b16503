"""Commands for a fight."""

from gizzard.language.commands.table import (
    command,
)
from gizzard.language.reader import Reader
from gizzard.rules import fight
from gizzard.rules.transaction import Order


@command("fight WHO|end", "Start a fight in the order named, or end it and pay", rolls=True)
def _fight(reader: Reader) -> Order:
    if reader.flag("end"):
        return fight.end
    who = reader.who()
    return lambda game: fight.start(game, who)


@command("join WHO", "Bring latecomers into the fight, last in the order")
def _join(reader: Reader) -> Order:
    who = reader.who()
    return lambda game: fight.join(game, who)
