"""Naming a campaign to start or to open."""

import os
from collections.abc import Sequence
from pathlib import Path

from gizzard.campaign.campaign import Campaign
from gizzard.paths import need_folder
from gizzard.refusal import Refusal
from gizzard.rules import house
from gizzard.rules.heat import SYSTEMS
from gizzard.rules.rulebook import versions
from gizzard.rules.rulebook.model import Document
from gizzard.store.folders import campaign_folder, campaign_folders, path_for, path_to_open
from gizzard.ui.flows.prompts import OTHER, numbered
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist


def _unused(typed: str) -> Path:
    path = path_for(typed)
    # A bare name must not come to mean two campaigns.
    folders = campaign_folders() if path.parent == campaign_folder() else [path.parent]
    for taken in (folder / path.name for folder in folders):
        if os.path.lexists(taken):
            raise Refusal(f"{taken} already exists. Pick another name.")
    need_folder(path)
    return path


def new_path() -> Flow[Path]:
    hint = f"Everything is saved as you play, in {campaign_folder()}."
    return insist(lambda: Ask("What is the campaign called?", hint), _unused)


def earlier_campaign(recent: Sequence[Path]) -> Flow[Path]:
    options = numbered([each.stem for each in recent], [str(each) for each in recent])
    question = "Take the party, stores and rules from:"
    if options and (chosen := (yield Pick(question, [*options, OTHER]))):
        return Path(chosen)
    return path_to_open((yield Ask(question, "A campaign's name, or the path of its file")))


def _gist(words: str) -> str:
    """The first sentence, which is as much as fits beside a choice."""
    return words.partition(". ")[0].removesuffix(".")


def new_campaign() -> Flow[Campaign]:
    path = yield from new_path()
    systems = [
        Option(f"{at} enter" if at == 1 else str(at), system.title, name, system.gist)
        for at, (name, system) in enumerate(SYSTEMS.items(), 1)
    ]
    rules = versions.default()
    question = "Which body heat rules for reptiles? If unsure, press Enter."
    while True:
        about = "Such as thirst. You can add them later, too."
        if rules != versions.default():
            about = f"You have chosen {rules.name}."
        other = Option("r", "Start with other rules…", "", about)
        heat = yield Pick(question, [*systems, other])
        if heat:
            return Campaign.new(path, heat, rules=rules)
        rules = house.adopted(versions.default(), (yield from _rulebook()))
        # The rulebook may have answered the question, or have no use for it.
        if rules.heat != versions.default().heat or not rules.reptiles:
            return Campaign.new(path, rules.heat, rules=rules)


def _rulebook() -> Flow[Document]:
    from gizzard.language.rulebook_file import read_rulebook, read_text

    options = [
        Option(str(at), versions.bundled_title(name), name, versions.bundled_purpose(name))
        for at, name in enumerate(versions.BUNDLED, 1)
    ]
    own = Option("f", "A file of your own…", "")
    if chosen := (yield Pick("Which rulebook?", [*options, own])):
        return read_text(versions.bundled_text(chosen))
    return (yield from insist(lambda: Ask("Path of the rulebook:"), read_rulebook, keep=True))
