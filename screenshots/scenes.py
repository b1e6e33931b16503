"""The screens that the snapshot tests hold still. The docs show some of them."""

import asyncio
import shutil
from pathlib import Path
from typing import NamedTuple

from gizzard.campaign.campaign import Campaign
from gizzard.ui.app import GizzardApp

SAVES = Path(__file__).resolve().parent.parent / "saves"
SMALL, LARGE = (80, 24), (160, 50)


class Scene(NamedTuple):
    save: str = "three-nights"
    keys: str = ""  # Separated by spaces.
    size: tuple[int, int] = SMALL
    page: str = "board"

    def app(self, folder):
        if not self.save:
            return GizzardApp(self.page, None)
        return GizzardApp(
            self.page, Campaign(Path(shutil.copy(SAVES / f"{self.save}.toml", folder)))
        )

    async def play(self, pilot):
        await pilot.press(*self.keys.split())
        worker = pilot.app.worker
        while worker.is_alive() and (worker.jobs.unfinished_tasks or not worker.settled):
            await asyncio.sleep(0.01)
        await pilot.pause()
        if pilot.app.error:
            raise pilot.app.error


SCENES = {
    "board": Scene(keys="escape down down", size=(140, 38)),
    **{
        f"{save}-{size[0]}x{size[1]}": Scene(save, "escape", size)
        for save in ("dicepool", "die-tap", "flip-tap")
        for size in (SMALL, LARGE)
    },
    "previously": Scene(),
    "light": Scene(keys="enter t h e m e enter escape"),
    "menu": Scene(keys="enter"),
    "table-dice": Scene(keys="p tab a m 9 enter"),
    "log": Scene(keys="l up up"),
    "amend": Scene(keys="l g 3 6 enter s"),
    "replay": Scene(keys="m m", page="replay"),
    "charts": Scene(keys="v c", size=LARGE),
    "odds": Scene(keys="down down o c c c", size=(120, 32)),
    "hunger-odds": Scene(keys="down o r r"),
    "planner": Scene(keys="colon p l a n enter"),
    "watch": Scene(size=LARGE, page="watch"),
    "help": Scene(keys="h right right right"),
    "start": Scene("", page="start"),
}
