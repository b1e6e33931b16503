"""fixtures/format-3.toml is frozen: every later Gizzard must read it as these tests do."""

import json
import tomllib
from pathlib import Path
from typing import get_args

from gizzard.campaign.campaign import Campaign
from gizzard.rules.events import AnyEvent
from gizzard.store.records import FORMAT

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIXTURE = FIXTURES / "format-3.toml"


def test_the_present_format_is_frozen_with_every_kind_of_event():
    frozen = tomllib.loads((FIXTURES / f"format-{FORMAT}.toml").read_text("utf-8"))
    used = {event["event"] for table in frozen["entry"] for event in table.get("events", ())}
    assert used == {event.__struct_config__.tag for event in get_args(AnyEvent)}


def test_its_state_is_the_one_worked_by_hand(gizzard):
    state = json.loads(gizzard("show", FIXTURE, "--json", "--at", 15).out)
    bo, edna = state["characters"]
    # The sequel's 30, less 2 for angling, an apple's 3, upkeep's 5, and the player's apple of 3.
    # Hurt by the amended 6, and healed of 2.
    assert (bo["calories"], bo["damage"], bo["pack"]) == (29, 4, {})
    # Of two fish, the one that was stocked has spoiled.
    assert (edna["calories"], edna["pack"]) == (36, {"apple": 1})
    assert state["larder"] == {"apple": 3, "fish": 1}
    odo = json.loads(gizzard("show", FIXTURE, "--json", "--at", 52).out)["characters"][3]
    assert (odo["calories"], odo["damage"], odo["nonlethal"]) == (-2, 1, 1)
    assert (odo["abilities"]["str"], odo["abilities"]["wis"]) == (9, 9)
    assert odo["effects"] == ["coma", "organ_failure"]


def test_it_verifies_and_is_written_again_with_the_same_values_and_checks(gizzard, tmp_path):
    assert gizzard("verify", FIXTURE).status == 0
    Campaign(FIXTURE).save_as(again := tmp_path / "again.toml")
    assert tomllib.loads(again.read_text("utf-8")) == tomllib.loads(FIXTURE.read_text("utf-8"))
