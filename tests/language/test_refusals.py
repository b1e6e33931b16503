"""A refusal says what was wrong or what would be right, and `refuses` checks nothing changed."""

import pytest

from gizzard.language.commands import COMMANDS
from table import Table

REFUSALS = [
    ("hurt bo 0", "from 1 to"),
    ("heal all 3", "no damage to heal"),
    ("effect bo dazed 3", "3t, 6h or 2d"),
    ("effect bo 3t", "name comes before"),
    ("effect bo damage", "already means"),
    ("dose bo venom", "How long is missing"),
    ("ambient hot/", "ambient is missing"),
    ("routine bo", "steps are missing"),
    ("routine bo meal|", "Each step is"),
    ("routine bo meal*21", "from 1 to 20"),
    ("routine bo 3*meal", "grain|pork*3"),
    ("group work nobody", "not on the roster"),
    ("ungroup work", "no groups"),
    ("", "empty"),
    ("eatt bo meal", "Did you mean 'eat'"),
    ("add", "Usage: add NAME"),
    ("add BO", "already"),
    ("add Al and al", "already"),
    ("add all", "another name"),
    ("add @x", "another name"),
    ('add ""', "at least one letter"),
    ("add \u200b", "at least one letter"),
    ("add Al, Jo", "reads as a list"),
    ("add con=12", "name comes first"),
    ("add = 3", "missing"),
    ('add "Old Al', "left open"),
    ("add Old al", '"Old al"'),
    ("add Al con=12.5", "whole number"),
    ("add Al con=", "missing"),
    ("add Al con=1 con=2", "twice"),
    ("add Al reptle", "Did you mean 'reptile'"),
    ("add Al heavy=maybe", "yes or no"),
    ("add Al heat=3", "Only reptiles"),
    ("add Al con=5 calories=21", "-20 to 20"),
    ("activity bo", "Usage: activity WHO KIND"),
    ("activity bo jgo", "jog"),
    ("activity bo 1d0", "from 1 to 100"),
    ("activity bo 0d4", "from 1 to 100"),
    ("activity bo 2d", "2d6"),
    ("activity bo 1.5", "2d6"),
    ("activity bo -3", "2d6"),
    ("activity bo run fast", "not expected"),
    ("activity zed run", "not on the roster"),
    ("activity ghost run", "revive"),
    ("eat bo", "Usage: eat WHO FOOD"),
    ("eat bo jerky", "define food jerky"),
    ('eat "" meal', "WHO is empty"),
    ("eat @moon meal", "@party"),
    ("day 2", "Usage: day"),
    ("wait", "Usage: wait"),
    ("wait 5", "5h or 2d"),
    ("wait 0h", "5h or 2d"),
    ("wait 1 2h", "5h or 2d"),
    ("skip 0", "from 1 to"),
    ("skip 2 2d6", "by name"),
    ("skip 2 fed walk", "not expected"),
    ("ambient 7", "from 0 to 6"),
    ("ambient freezin", "Did you mean 'freezing'"),
    ("ambient hot @moon", "move WHO @place"),
    ("ambient hot @party = 3", "rolls no dice"),
    ("bask bo -1", "from 0 to 6"),
    ("shade bo lots", "whole number"),
    ("turn bo", "Only reptiles"),
    ("turn ss 0", "from 1 to"),
    ("tap bo", "Only reptiles"),
    ("tap ss 4", "3 points left"),
    ("tap ss 0", "from 1 to"),
    ("expose ss 0", "+N for heat"),
    ("expose bo +1", "Only reptiles"),
    ("rank bo 2 1", "+2 for bonuses"),
    ("rank bo +1 -1 tap", "Only reptiles"),
    ("fight end", "no fight"),
    ("fight bo,tam", "away"),
    ("fight bo; fight ss", "on already"),
    ("fight bo; kill bo; turn", "fight end"),
    ("join bo", "no fight"),
    ("fight bo; join bo", "already"),
    ("move bo", "Usage: move"),
    ("move bo @", "at least one letter"),
    ("move bo @cave,@pit", "reads as a list"),
    ("stock jerky 2", "add dice"),
    ("stock jerky 2 tasty", "another food, or dice"),
    ("stock apple 2; stock apple -3", "at most 2"),
    ("stock Walk 2 rich", "something else"),
    ("stock ſwim 2 rich", "something else"),
    ("stock 2d6 2 rich", "something else"),
    ("unstock apple", "empty"),
    ("stock apple 1; unstock meal", "apple"),
    ("set bo luck 3", "not a field"),
    ("set bo con", "missing"),
    ("set bo heat 3", "Only reptiles"),
    ("set ss heat 7", "from 0 to 6"),
    ("away ss; set all heat 3", "Only reptiles"),
    ("cure bo", "to cure"),
    ("cure bo flu", "coma"),
    ("kill ghost", "is dead"),
    ("revive bo", "alive"),
    ("set ghost con 0; revive ghost", "Con"),
    ("revive all; revive all", "Nobody is dead"),
    ("rename bo ss", "already"),
    ("rename all Al", "one character"),
    ("remove", "Usage: remove"),
    ("away tam", "Already away"),
    ("back bo", "Already here"),
    ("hide zed", "not on the roster"),
    ("reveal", "Usage: reveal"),
    ("rule luck on", "not a house rule"),
    ("drink bo tea", "define food tea"),
    ("give larder bo apple", "'stock' it first"),
    ("define spell nap 1", "activity or food"),
    ("define activity nap", "dice are missing"),
    ("rulebook thrist", "thirst"),
    ("rule multiplier 0", "from 1 to"),
    ("rule heat_die 7", "4, 6, 8, 10, 12 or 20"),
    ("rule heat_cap 6", "from 0 to 5"),
    ("note", "Usage: note"),
    ("chapter \x07", "U+0007"),
    ("dice mine", "table or program"),
    ("undo 2", "Usage: undo"),
    ("redo", "nothing to redo"),
    ("amend 1", "Usage: amend"),
    ("insert 1", "Usage: insert"),
    ("insert 99 day", "no entry 99"),
    ("insert 1 undo", "cannot be an entry"),
    ("strike one", "whole number"),
]


@pytest.mark.parametrize(("commands", "message"), REFUSALS)
def test_refusal(commands, message):
    *before, command = commands.split("; ")
    roster = "add Bo and Ss reptile and Tam and Ghost"
    table = Table(roster, "away tam", "kill ghost", *before, heat="die-tap")
    assert message in table.refuses(command)


def test_every_command_has_a_refusal_above():
    assert set(COMMANDS) <= {commands.split("; ")[-1].split(" ")[0] for commands, _ in REFUSALS}


@pytest.mark.parametrize(
    ("command", "most", "limit"),
    [
        (lambda n: "add " + " and ".join(f"n{at}" for at in range(n - 1)), 200, "200"),
        (lambda n: "add " + "é" * n, 60, "60"),
        (lambda n: "rename ss " + "蜥" * n, 60, "60"),
        (lambda n: "move ss @" + "x" * n, 60, "60"),
        (lambda n: f"stock {'x' * n} 1 rich", 60, "60"),
        (lambda n: "note " + "x" * n, 2000, "2,000"),
        (lambda n: "chapter " + "x" * n, 2000, "2,000"),
        (lambda n: f"eat ss {n}d100", 100, "100"),
        (lambda n: f"eat ss 100d{n}", 100, "100"),
        (lambda n: f"skip {n} fed", 3650, "3,650"),
        (lambda n: f"wait {n}d", 3650, "3,650"),
        (lambda n: f"wait {n}h", 3650 * 24, "3,650"),
        (lambda n: f"turn {n}", 1000, "1,000"),
        (lambda n: "skip 1" + " celery" * n, 20, "20"),
        (lambda n: f"stock apple {n}", 1_000_000, "1,000,000"),
        (lambda n: "day".ljust(n), 100_000, "100,000"),
    ],
)
def test_a_limit_is_reached_and_then_named(command, most, limit):
    table = Table("add Ss reptile")
    assert limit in table.refuses(command(most + 1))
    table.do(command(most))
    assert table.json["entries"] == 2


def test_a_skip_too_long_to_save_is_refused_before_it_rolls():
    table = Table("add " + " and ".join(f"n{at}" for at in range(200)))
    assert "shorter stretches" in table.refuses("skip 3650 walk hunt meal")
