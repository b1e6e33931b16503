"""The installed program on a real pty, where Textual's test pilot would hide lost keys."""

import signal
import sys
import time

import pytest

from gm import GM
from terminal import GIZZARD, Terminal

DOWN = "\x1b[B"
BURST = [
    *"cqd Unfed\r12\rr5\r",  # A name made of shortcuts.
    *"c蜥蜴\r\r\r",
    *"w6n",
    *"a\x1bd",
    *"e\x1bf",  # Esc and f is also how terminals send Alt+Right.
    *"f",
    *"x\x1b:eat qd apple = 3\r",
    DOWN,
    *"AL",
    *"j\x1b\rend the day\r",
    *"pd4\r1 2\r",
    *"l\x1b\x1bjdone\r",
]
EXPECTED = [
    'add "qd Unfed" con=12 insulation=5 reptile',
    "add 蜥蜴",
    "ambient scorching",
    "turn",
    "day",
    "fight all",
    "fight end",
    'eat "qd Unfed" apple',
    "activity 蜥蜴 low",
    "day",
    "day",
    "note done",
]


@pytest.mark.parametrize("pause", [None, 0.002, 0.03])
def test_a_burst_does_what_slow_keys_do(save, pause):
    with Terminal(GIZZARD, save) as terminal:
        terminal.see("Nobody is here yet")
        for keys in BURST if pause else ["".join(BURST)]:
            terminal.type(keys)
            terminal.read(0)
            time.sleep(pause or 0)
        terminal.type("q")
        assert terminal.exit_status() == 0
    assert GM(save).commands == EXPECTED


def test_a_paste_fires_no_shortcut(save):
    GM(save, "add Bo")
    with Terminal(GIZZARD, save) as terminal:
        terminal.see("Bo")
        terminal.type("\x1b[200~dddq\x1b[201~j\x1b[200~two\ndays\x1b[201~\rq")
        assert terminal.exit_status() == 0
    assert GM(save).commands == ["add Bo", "note two days"]


def test_what_was_on_screen_survives_a_kill_and_reaches_the_players(save):
    GM(save, "add Bo con=30")
    with Terminal(GIZZARD, "watch", save) as players:
        with Terminal(GIZZARD, save, NO_COLOR="1") as board:
            board.see("120/120 Fed")
            board.type("d" * 10)
            board.see("Day 11")
        players.see("Day 11")
    assert GM(save).commands.count("day") == 10


@pytest.mark.parametrize("stop", ["escape", "signal"])
def test_long_work_shows_progress_and_can_be_stopped(save, stop):
    GM(save, "add " + " and ".join(f"N{number}" for number in range(200)))
    with Terminal(GIZZARD, save) as terminal:
        terminal.see("N1")
        terminal.type("s2000 meal meal\r")
        terminal.see("Passing time")
        terminal.type("d")  # A key pressed in impatience neither blocks Esc nor runs later.
        if stop == "escape":
            terminal.type("\x1b")
            terminal.see("Cancelled")
        else:
            terminal.process.terminate()
            assert terminal.exit_status() == 128 + signal.SIGTERM
    assert len(GM(save).commands) == 1


@pytest.mark.parametrize(
    "broken", ["pages.board.Board.do_mark", "canvas.Canvas.show"], ids=["worker", "painter"]
)
def test_an_unexpected_error_restores_the_terminal(save, broken):
    GM(save, "add Bo")
    module, owner, method = broken.rsplit(".", 2)
    program = f"""
import sys
from gizzard.ui.{module} import {owner} as owner
from gizzard.cli.main import main
real = owner.{method}
def fails(self, *rows):
    return real(self, *rows) if rows and "Day 2" not in str(rows) else 1 / 0
owner.{method} = fails
sys.exit(main([{str(save)!r}]))
"""
    with Terminal(sys.executable, "-c", program) as terminal:
        terminal.see("Bo")
        terminal.type("d ")
        assert terminal.exit_status() == 1
        after_leaving = terminal.output.rsplit(b"\x1b[?1049l", 1)[1]
    assert b"The campaign is safe" in after_leaving
    assert b"Traceback" not in terminal.output
    assert GM(save).commands == ["add Bo", "day"]


def test_the_demo_opens_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Terminal(GIZZARD, "demo", size=(160, 50)) as terminal:
        terminal.see("Doc Edna")
        terminal.type("q")
        assert terminal.exit_status() == 0


def test_word_keys_edit_a_note_and_fire_no_shortcut(save):
    GM(save, "add Bo")
    with Terminal(GIZZARD, save) as terminal:
        terminal.see("Bo")
        terminal.type("jthe fiend")
        terminal.see("the fiend")
        terminal.type("\x1b\x7f")  # Option+Backspace.
        terminal.until(lambda: "fiend" not in terminal.screen)
        terminal.type("lich\x1b[1;3Ddead \rq")  # Alt+←.
        assert terminal.exit_status() == 0
    assert GM(save).commands == ["add Bo", "note the dead lich"]


def test_a_file_lost_just_before_leaving_is_still_rescued(save, home):
    GM(save, "add Bo")
    with Terminal(GIZZARD, save) as terminal:
        terminal.see("Bo")
        save.unlink()
        terminal.type("q")
        assert terminal.exit_status() == 1
        assert b"rescued 1" in terminal.output.rsplit(b"\x1b[?1049l", 1)[1]
    assert GM(home / "campaign (rescued 1).toml").commands == ["add Bo"]


def test_an_error_does_not_call_a_lost_campaign_safe(save):
    GM(save, "add Bo")
    blocked = save.with_name("blocked")
    blocked.write_text("a file where a folder should be")
    program = f"""
import sys
from gizzard.ui.pages.board import Board
from gizzard.cli.main import main
Board.do_mark = lambda self: 1 / 0
sys.exit(main([{str(save)!r}]))
"""
    with Terminal(sys.executable, "-c", program, GIZZARD_HOME=str(blocked)) as terminal:
        terminal.see("Bo")
        save.unlink()
        terminal.until(lambda: "NOT" in terminal.screen)
        terminal.type(" ")
        assert terminal.exit_status() == 1
        after_leaving = terminal.output.rsplit(b"\x1b[?1049l", 1)[1]
    assert b"NOT on disk" in after_leaving and b"is safe" not in after_leaving
