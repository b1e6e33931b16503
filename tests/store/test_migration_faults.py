"""Raising a save's format loses nothing, wherever it is cut short."""

import errno
import itertools
import os
from pathlib import Path

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.store import savefile
from gizzard.store.savefile import Unwritable

FIXTURES = Path(__file__).parents[1] / "fixtures"
COMMAND = "note on we go"


@pytest.fixture(params=[1, 2])
def old(request, tmp_path):
    path = tmp_path / "old.toml"
    path.write_bytes((FIXTURES / f"format-{request.param}.toml").read_bytes())
    return path


def test_a_kill_after_any_byte(old, monkeypatch):
    """A kill leaves the number raised or not, and then any start of the entry."""
    monkeypatch.setattr(os, "fsync", lambda file: None)
    before, was = old.read_bytes(), Campaign(old)
    Campaign(old).run(COMMAND)
    after = old.read_bytes()
    assert sum(one != other for one, other in zip(before, after, strict=False)) == 1
    for cut in range(len(before), len(after) - 1, 5):
        for head in (before, after[: len(before)]):  # A power cut may reorder the two writes.
            old.write_bytes(head + after[len(before) : cut])
            campaign = Campaign(old)
            assert (campaign.file.entries, campaign.state) == (was.file.entries, was.state)
            campaign.run(COMMAND)
            assert Campaign(old).file.entries[:-1] == was.file.entries


@pytest.mark.parametrize("failing", [0, 1])
def test_a_disk_that_fails_at_either_sync(old, monkeypatch, failing):
    campaign, calls, was = Campaign(old), itertools.count(), list(Campaign(old).file.entries)

    def sync(descriptor):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(savefile, "sync", sync)
    with pytest.raises(Unwritable, match="No space"):
        campaign.run(COMMAND)
    assert Campaign(old).file.entries == was
    campaign.run(COMMAND)
    assert [each.command for each in Campaign(old).file.entries[len(was) :]] == [COMMAND]
