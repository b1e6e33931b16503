"""Every other feature, on the board and from the shell."""

import shutil

from campaigns import build
from terminal import GIZZARD, Terminal
from timing import SIZE, first_paint, settle, shell, to_last_byte

LEFT, RIGHT, UP, DOWN = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[B"


def on_the_board(save, sheet, entries):
    with Terminal(GIZZARD, save, size=SIZE) as board:
        yield "open", first_paint(board, "Scout000")

        def timed(lead_in, keys, marker=""):
            board.type(lead_in)
            settle(board)
            return to_last_byte(board, keys, 0.3, marker)

        yield "end the day", timed("", "d")
        yield "undo", timed("", "u", "Undid")
        yield "amend 10 entries back", timed("l" + UP * 10, "s", "Make this change?")
        yield "amend entry 1", timed("ng1\re hp=9", "\r", "Make this change?")
        yield "open the replay", timed("nq", "v", "REPLAY")
        yield "replay, a step back", timed("", LEFT)
        yield "replay, a step on", timed("", RIGHT)
        yield "replay, a day back", timed("", UP)
        yield "replay, a jump", timed(f"g{entries // 2}", "\r", f"Entry {entries // 2:,}")
        yield "search, no match", timed("/dragon", "\r", "Nothing in the log")
        yield "charts", timed("", "c", "Calories")
        yield "odds", timed("q", "o", "What if")
        yield "plan", timed("q:plan", "\r", "Meals a day")
        with Terminal(GIZZARD, "watch", save, size=SIZE) as watch:
            first_paint(watch, "Scout")
            board.type("q")
            settle(watch), settle(board)
            board.type("w5")
            yield "watch follows", to_last_byte(watch, "", 0.3, "It is Hot")
        yield "import", timed(f":remove scout001\r:import {sheet}\r", "\r", "joins")


def in_the_shell(save, sheet, entries):
    calls = {
        "do": ("do", save, "day"),
        "undo": ("do", save, "undo"),
        "amend 10 entries back": ("do", save, f"strike {entries - 10}"),
        "show --at": ("show", save, "--at", entries // 2),
        "log": ("log", save),
        "verify": ("verify", save),
        "recap, last chapter": ("recap", save, "--html", "--chapter", "last"),
        "recap, all": ("recap", save, "--html"),
        "odds, 90 days": ("odds", save, "scout000", "--days", 90, "--routine", "walk meal"),
        "plan, 30 days": ("plan", save, "--days", 30, "--routine", "walk"),
    }
    for name, words in calls.items():
        yield name, shell(GIZZARD, *words)
    shell(GIZZARD, "do", save, "remove scout001")
    yield "import", shell(GIZZARD, "import", save, sheet)


def measure(folder, roster, entries):
    # Party-wide entries for 200 would pass the size limit long before 100,000.
    share = 0.5 if roster < 10 else min(0.5, 1000 / entries)
    save = build(folder / f"{roster}-{entries}.toml", roster, entries, share)
    sheet = folder / "party.csv"
    sheet.write_text("Character,Constitution\nGrükuk,13\n", encoding="utf-8")
    found = {"The file, in MB": save.stat().st_size / 2**20}
    for where, run in (("Board", on_the_board), ("Shell", in_the_shell)):
        copy = shutil.copy(save, folder / f"{where}-{save.name}")
        found |= {f"{where}: {name}": seconds for name, seconds in run(copy, sheet, entries)}
    return found
