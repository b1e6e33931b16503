"""Prints the tables of docs/performance.md. Linux only: it uses a pty and /proc."""

import argparse
import compileall
import os
import sys
import tempfile
from pathlib import Path

import gizzard

TESTS = Path(__file__).resolve().parent.parent / "tests"
sys.path += [str(TESTS), str(TESTS / "odds")]

import features  # noqa: E402
import goals  # noqa: E402
import growth  # noqa: E402
import phones  # noqa: E402
from timing import shown  # noqa: E402

GOALS = (*goals.GOALS, *growth.GOALS, phones.sharing)


def table(heads, rows):
    print("| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)
    print()


def main():
    parts = [goal.__name__ for goal in GOALS] + ["features"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--long", type=int, default=100_000, help="entries in a long campaign")
    arguments = parser.parse_args()
    # As pip does on installing; an editable install may have no bytecode yet.
    compileall.compile_dir(Path(gizzard.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["GIZZARD_HOME"] = str(folder / "home")
        chosen = [goal for goal in GOALS if goal.__name__ in arguments.only]
        rows = (row for goal in chosen for row in goal(folder, arguments.long))
        table(["Work", "Gizzard", "Peer", "Ratio", "Goal", ""], rows)
        if "features" in arguments.only:
            sizes = [(roster, entries) for entries in (100, arguments.long) for roster in (5, 200)]
            columns = [features.measure(folder, *size) for size in sizes]
            table(
                ["Characters × entries", *(f"{roster} × {entries:,}" for roster, entries in sizes)],
                (
                    [work, *(f"{c[work]:.1f}" if "MB" in work else shown(c[work]) for c in columns)]
                    for work in columns[0]
                ),
            )


if __name__ == "__main__":
    main()
