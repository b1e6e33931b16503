import pytest
from msgspec.structs import replace

from gizzard.rules.events import Spent
from gizzard.store.records import FORMAT, Header
from gizzard.store.savefile import create
from table import Table


@pytest.mark.parametrize(
    "forged",
    [
        lambda entry: replace(entry, events=(Spent("Bo#1", 36, "jog"),)),
        lambda entry: replace(entry, events=()),
        lambda entry: replace(entry, dice=(replace(entry.dice[0], answer="4"),)),
        lambda entry: replace(entry, dice=(replace(entry.dice[0], answer="9"),)),
        lambda entry: replace(entry, dice=()),
        lambda entry: replace(entry, dice=entry.dice * 2),
        lambda entry: replace(entry, command="activity Al jog"),
        lambda entry: replace(entry, command=""),
    ],
)
def test_verify_names_the_first_entry_that_differs(tmp_path, gizzard, forged):
    add, note, *jogs = Table("add Bo", "note x", *["activity Bo jog = 5"] * 2).timeline.entries
    create(tmp_path / "forged.toml", Header(FORMAT, 1, "dicepool"), [add, note, *map(forged, jogs)])
    status, _, err = gizzard("verify", tmp_path / "forged.toml")
    assert (status, err.startswith("gizzard: Entry 3 ")) == (1, True)


def test_verify_passes_a_campaign_with_a_past(save, gizzard):
    gizzard("do", save, "add Bo", "note x", "eat Bo meal", "day", "amend 2 kill Bo", "day", "undo")
    assert "Verified 4 entries" in gizzard("verify", save).out
