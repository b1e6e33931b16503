"""A Mac's drive cache and a Windows virus scanner, both mocked."""

import errno
import os
from pathlib import Path

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.store import retry
from gm import GM

F_FULLFSYNC = 51


@pytest.fixture
def mac(save, monkeypatch):
    """Lists the syncs. Its full sync fails with `mac.error`, if that is set."""
    fcntl = pytest.importorskip("fcntl")

    class Syncs(list):
        error = 0

    def control(descriptor, command):
        syncs.append(command)
        if syncs.error:
            raise OSError(syncs.error, os.strerror(syncs.error))

    syncs = Syncs()
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: syncs.append("fsync"))
    return syncs


def test_every_write_is_flushed_from_the_drive(save, mac, gizzard):
    gizzard("do", save, "add Bo")
    assert mac == [F_FULLFSYNC]
    gizzard("new", save.with_name("other.toml"))
    assert mac == [F_FULLFSYNC] * 3  # The new file, and its folder.


def test_a_share_without_full_sync_gets_fsync(save, mac, gizzard):
    mac.error = errno.ENOTSUP
    assert gizzard("do", save, "add Bo").status == 0
    assert mac == [F_FULLFSYNC, "fsync"]


def test_a_failed_full_sync_is_not_acknowledged(save, mac, gizzard):
    mac.error = errno.EIO
    assert gizzard("do", save, "add Bo")[:2] == (1, "")
    assert len(Campaign(save).timeline) == 0


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(retry.time, "sleep", taken.append)
    return taken


def fail(monkeypatch, owner, name, calls, error=PermissionError):
    """Fails the calls with these numbers, from 0. Returns the list of all calls."""
    real, made = getattr(owner, name), []

    def flaky(*arguments, **options):
        made.append(arguments)
        if len(made) - 1 in calls:
            raise error(errno.EACCES, "Permission denied")
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, flaky)
    return made


@pytest.mark.parametrize(
    ("owner", "name"), [(Path, "stat"), (Path, "open"), (os, "open")], ids=["stat", "open", "lock"]
)
def test_one_denial_at_any_call_goes_unnoticed(save, home, monkeypatch, pauses, owner, name):
    gm = GM(save, "add Bo", "stock apple 1")
    for at in range(100):
        Campaign(save).run("stock apple 1")
        with monkeypatch.context() as patch:
            made = fail(patch, owner, name, [at])
            screen = gm.press(":stock apple 1<enter>") + gm.app.warning
        assert "denied" not in screen and not list(home.glob("*.toml"))
        assert Campaign(save).state.larder["apple"] == 3 + 2 * at
        if len(made) <= at:
            break
    assert pauses == [0.01] * at and at > 0


def test_a_new_file_outlasts_a_scanner(tmp_path, gizzard, monkeypatch, pauses):
    fail(monkeypatch, Path, "replace", [0, 1])
    assert gizzard("new", tmp_path / "new.toml").status == 0
    assert pauses == [0.01, 0.04]


def test_a_file_that_is_away_for_a_moment_is_not_lost(save, monkeypatch, pauses):
    campaign = Campaign(save)
    fail(monkeypatch, Path, "stat", [0], FileNotFoundError)
    assert (campaign.catch_up(), pauses) == (False, [0.01])


def test_a_lasting_denial_is_named_and_waited_for_once(save, monkeypatch, pauses):
    gm, real = GM(save, "add Bo"), Path.stat

    def stat(path, **options):
        if path == save:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", stat)
        assert "Permission denied" in gm.text and "deleted" not in gm.text
    assert sum(pauses) == pytest.approx(0.75)
    assert "Day 2" in gm.press("d")
