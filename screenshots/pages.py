"""Pictures of the players' pages."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))

from gm import played  # noqa: E402
from serving import PHONE, Server, browser  # noqa: E402

TELEVISION = {"width": 1600, "height": 900}
MOMENT = (
    "rule heat flip-tap", "set xerxes calories 14", "stock dates 3 1d4 keeps 4d for xerxes",
    "tap xerxes", "delay xerxes after guard 1", "dice table",
)  # fmt: skip


def shoot(target):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GIZZARD_HOME"] = folder
        save = Path(shutil.copy(HERE.parent / "saves" / "crossing.toml", folder))
        played(save, *MOMENT)
        with Server(save) as server, browser() as chromium:
            for name, link, size, scheme in (
                ("phone", server.seats["Xerxes"], PHONE, "dark"),
                ("phone-light", server.seats["Doc Edna"], PHONE, "light"),
                ("television", server.table, TELEVISION, "dark"),
            ):
                page = chromium.new_page(viewport=size, color_scheme=scheme)
                page.goto(link)
                page.screenshot(path=target / f"{name}.png")
                print(f"{target.name}/{name}.png")


if __name__ == "__main__":
    shoot(HERE)
