"""Pipes that close, and streams that were never open."""

import os
import subprocess
import sys
from subprocess import PIPE

import pytest

from gizzard.campaign.campaign import Campaign

PROGRAM = [sys.executable, "-m", "gizzard"]


@pytest.mark.parametrize("errors", [PIPE, subprocess.STDOUT], ids=["apart", "same pipe"])
def test_do_says_where_a_closed_pipe_stopped_it(save, errors):
    command = [*PROGRAM, "do", save, "-"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=errors, bufsize=0) as do:
        do.stdin.write(b"add Al\n")
        assert do.stdout.readline().startswith(b"Al joins")
        do.stdout.close()
        do.stdin.write(b"add Bo\nadd Cy\n")
        do.stdin.close()
        if do.stderr:
            assert do.stderr.read().decode().strip() == (
                "gizzard: Line 2: Standard output was closed. 'add Bo' is saved, with all before "
                "it; nothing after it was run."
            )
    assert (do.returncode, len(Campaign(save).timeline)) == (1, 2)


@pytest.mark.parametrize(("call", "said"), [("show", b""), ("repair", b"done and saved.")])
def test_only_a_call_that_writes_mentions_a_closed_pipe(save, call, said):
    reader, writer = os.pipe()
    os.close(reader)
    copy = [save.with_name("copy.toml")] * (call == "repair")
    done = subprocess.run([*PROGRAM, call, save, *copy], stdout=writer, stderr=PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr.strip()[-15:]) == (1, said)


@pytest.mark.skipif(os.name != "posix", reason="needs sh to close a stream")
@pytest.mark.parametrize(
    ("rest", "status", "said", "entries"),
    [
        ('do "$0" "add Bo" - <&-', 1, "Standard input is closed", 0),
        ('do "$0" - 0>/dev/null', 1, "Cannot read standard input", 0),
        ('do "$0" "add Bo" <&-', 0, "", 1),
        ('do "$0" "add Bo" >&-', 1, "Standard output is closed", 0),
        ('do "$0" "add Bo" 2>&-', 0, "", 1),
        ('do "$0" - - </dev/null', 0, "", 0),
        ('show "$0" 1</dev/null', 1, "Standard output failed", 0),
        ('"$0" <&-', 1, "needs a terminal", 0),
    ],
)
def test_a_closed_stream(save, rest, status, said, entries):
    done = subprocess.run(["sh", "-c", f'"$@" {rest}', save, *PROGRAM], capture_output=True)
    assert (done.returncode, len(Campaign(save).timeline)) == (status, entries)
    assert said in done.stderr.decode() and b"Traceback" not in done.stderr
