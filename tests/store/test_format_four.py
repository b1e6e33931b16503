"""fixtures/format-4.toml is frozen: every later Gizzard must read it as these tests do."""

import json
import tomllib
from pathlib import Path
from typing import get_args

from forgery import forge

from gizzard.campaign.campaign import Campaign
from gizzard.rules.events import AnyEvent
from gizzard.rules.rulebook import versions
from gizzard.store.records import FORMAT

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIXTURE = FIXTURES / "format-4.toml"


def test_the_present_format_is_frozen_with_every_kind_of_event():
    frozen = tomllib.loads((FIXTURES / f"format-{FORMAT}.toml").read_text("utf-8"))
    used = {event["event"] for table in frozen["entry"] for event in table.get("events", ())}
    assert used == {event.__struct_config__.tag for event in get_args(AnyEvent)}


def test_todays_rules_play_the_present_format_as_it_was_frozen(gizzard):
    """If this fails, a rule has changed. Raise FORMAT, and freeze a new save."""
    said = gizzard("verify", FIXTURES / f"format-{FORMAT}.toml").out
    assert said.endswith("entries. Every result follows from its dice.\n")


def test_the_bundled_rulebooks_are_as_this_format_was_released_with():
    """An entry holds only how a rulebook differs from these. To change one, raise FORMAT."""
    frozen = json.loads((FIXTURES / f"rulebooks-{FORMAT}.json").read_text("utf-8"))
    assert {name: tomllib.loads(versions.bundled_text(name)) for name in frozen} == frozen


def test_its_state_is_the_one_worked_by_hand(gizzard):
    state = json.loads(gizzard("show", FIXTURE, "--json", "--at", 15).out)
    bo, _ = state["characters"]
    # The sequel's 30, less 2 for angling, an apple's 3, upkeep's 5, and the player's apple of 3.
    # He is hurt by the amended 6, and healed of 2.
    assert (bo["calories"], bo["damage"], bo["pack"]) == (29, 4, {})
    assert state["larder"] == {"apple": 3, "fish": 1}


def test_it_is_written_again_with_the_same_values_and_checks(tmp_path):
    Campaign(FIXTURE).save_as(again := tmp_path / "again.toml")
    assert tomllib.loads(again.read_text("utf-8")) == tomllib.loads(FIXTURE.read_text("utf-8"))


def test_an_unknown_event_asks_for_a_newer_gizzard(gizzard, tmp_path):
    document = tomllib.loads(FIXTURE.read_text("utf-8"))
    document["entry"][3]["events"].append({"event": "eclipsed"})
    (tmp_path / "new.toml").write_bytes(forge(document))
    said = gizzard("show", tmp_path / "new.toml").err
    assert "'eclipsed'" in said and "newer Gizzard" in said and "damaged" not in said
