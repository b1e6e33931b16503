"""Naming a campaign to start or to open."""

import os
from pathlib import Path

from gizzard import home
from gizzard.campaign.campaign import Campaign
from gizzard.refusal import Refusal
from gizzard.rules.heat import SYSTEMS
from gizzard.store.folders import campaign_folders
from gizzard.store.paths import need_folder
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist


def _unused(typed: str) -> Path:
    path = home.path_for(typed)
    # A bare name must not come to mean two campaigns.
    folders = campaign_folders() if path.parent == home.campaign_folder() else [path.parent]
    for taken in (folder / path.name for folder in folders):
        if os.path.lexists(taken):
            raise Refusal(f"{taken} already exists. Pick another name.")
    need_folder(path)
    return path


def new_campaign() -> Flow[Campaign]:
    hint = f"It is kept in {home.campaign_folder()}, unless you type a path."
    path = yield from insist(lambda: Ask("Name of the campaign:", hint), _unused)
    systems = [
        Option(f"{at} enter" if at == 1 else str(at), f"{system.title}: {system.summary}", name)
        for at, (name, system) in enumerate(SYSTEMS.items(), 1)
    ]
    heat = yield Pick("Heat system (Enter takes the first; it can change later):", systems)
    return Campaign.new(path, heat)
