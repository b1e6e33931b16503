"""`gizzard import`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gizzard.campaign.campaign import Campaign
from gizzard.shell.output import marked, run_line, say
from gizzard.story.outcome import outcome

ABOUT = "Add a party from a spreadsheet's CSV"


def add_arguments(call: ArgumentParser) -> None:
    call.add_argument("file", type=Path, metavar="FILE", help="a CSV with a Name column")
    call.add_argument("--encoding", metavar="NAME", help="if names come out garbled, as in gbk")


def import_party(arguments: Namespace) -> None:
    from gizzard.party_csv import read_party

    campaign = Campaign(arguments.save)
    party = read_party(arguments.file, campaign.state, arguments.encoding)
    say([party.columns, *map(marked, outcome(run_line(campaign, party.command)))])
