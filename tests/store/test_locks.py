"""The writer's lock, against Gizzard 1.0.0 and between threads."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.store import lock
from gizzard.store.disk import Unwritable, writing

# The calls that 1.0.0 makes, on the file that it uses.
OLD_WRITER = """
import sys
file = open(sys.argv[1], "a")
try:
    if sys.platform == "win32":
        import msvcrt
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
except OSError:
    sys.exit(print("shut out"))
print("locked", flush=True)
sys.stdin.read()
"""


def old_writer(save):
    command = [sys.executable, "-c", OLD_WRITER, save.with_name(".campaign.toml.lock")]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_the_old_lock_is_waited_for(save, gizzard, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0.1)
    with old_writer(save) as old:
        assert old.stdout.readline() == "locked\n"
        assert "Another Gizzard has been writing" in gizzard("do", save, "add Bo").err
    assert gizzard("do", save, "add Bo").out == "Bo joins: 40/40 Fed\n"


def test_an_old_writer_is_shut_out_for_one_turn(save):
    with writing(save), old_writer(save) as old:
        assert old.stdout.readline() == "shut out\n"
    with old_writer(save) as old:
        assert old.stdout.readline() == "locked\n"


def test_a_second_thread_waits_and_leaves_the_lock_held(save, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0.1)
    with writing(save), ThreadPoolExecutor() as pool:
        with pytest.raises(Unwritable, match="Another Gizzard"):
            pool.submit(Campaign(save).run, "add Bo").result()
        with old_writer(save) as old:
            assert old.stdout.readline() == "shut out\n"


def test_a_folder_that_cannot_lock(save, gizzard, monkeypatch):
    def refuse(*_):
        raise OSError("No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "lockf", refuse)
    assert "does not allow file locks" in gizzard("do", save, "add Bo").err
