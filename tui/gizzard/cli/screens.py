"""The calls that open the app."""

import os
import sys
from argparse import Namespace

from gizzard.campaign.campaign import Campaign
from gizzard.cli.opening import read_only
from gizzard.cli.output import clear_meter, say
from gizzard.paths import need_folder
from gizzard.refusal import Refusal


def _screen(page: str, campaign: Campaign | None, seat: str = "") -> None:
    from gizzard.ui.launch import run

    clear_meter()
    if save := run(page, campaign, seat):
        say([f"The campaign is saved in {save}."])


def _need_terminal() -> None:
    if not sys.stdin or not sys.stdin.isatty():
        raise Refusal("That needs a terminal. From a script, use 'gizzard do' or 'gizzard show'.")


def board(arguments: Namespace) -> None:
    path = arguments.save
    campaign = Campaign(path) if path and os.path.lexists(path) else None
    if path and not campaign:
        need_folder(path)
    _need_terminal()
    _screen("board" if path else "start", campaign or (path and Campaign.new(path)))


def demo(arguments: Namespace) -> None:
    _need_terminal()
    from gizzard.ui.demo import demo_campaign

    _screen("demo", demo_campaign(arguments.which))


def replay(arguments: Namespace) -> None:
    campaign = read_only(arguments.save)
    _need_terminal()
    _screen("replay", campaign)
    campaign.keep_digests()


def watch(arguments: Namespace) -> None:
    from gizzard.present.players.audience import Audience

    campaign = Campaign(arguments.save)
    seat = Audience(campaign.timeline).seat_named(arguments.seat) if arguments.seat else ""
    _need_terminal()
    _screen("watch", campaign, seat)
