"""`gizzard import`."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path

from gizzard.campaign.campaign import Campaign
from gizzard.cli.output import marked, run_line, say
from gizzard.present.outcome import outcome
from gizzard.refusal import Refusal, unknown
from gizzard.wording.grammar import counted

ABOUT = "Add a party from a CSV file or a workbook"

_HOW_TO_CHOOSE = {
    "sheet": "Choose with --sheet NAME.",
    "encoding": "Save it as CSV UTF-8, or pass --encoding, as in --encoding cp1250.",
    "sideways": "Pass --sideways if each character has a column, or else --no-sideways.",
    "headings": "Give their row with --headings N, or 0 if there are none.",
    "columns": "Choose with --column FIELD=HEADING, as in name=Who or name=#2.",
}


def add_arguments(call: ArgumentParser) -> None:
    add = call.add_argument
    add("file", type=Path, metavar="FILE", help="a .csv, .xlsx, .xls or .ods file")
    add("--preview", action="store_true", help="show who would be added, and add nobody")
    add("--sheet", metavar="NAME", help="which sheet of a workbook")
    add(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="FIELD=HEADING",
        help="where a field is, as in name=Who or hp=#3; hp= leaves it out; may be repeated",
    )
    add("--headings", type=int, metavar="N", help="the row of headings; 0 if there is none")
    add("--sideways", action=BooleanOptionalAction, help="whether each character has a column")
    add("--encoding", metavar="NAME", help="if names come out garbled, as in gbk")


def _column(text: str) -> tuple[str, str]:
    from gizzard.sheets.headings import FIELDS

    field, equals, heading = (part.strip() for part in text.partition("="))
    if not equals:
        raise ArgumentTypeError("must be FIELD=HEADING, as in name=Who")
    if field.lower() not in FIELDS:
        raise ArgumentTypeError(str(unknown("a field", field, FIELDS)))
    return field.lower(), heading


def import_party(arguments: Namespace) -> None:
    # Imported late, so that other calls do not wait for chardet and calamine to load.
    from gizzard.sheets.choices import Choices, NeedsChoice
    from gizzard.sheets.reading import read
    from gizzard.sheets.report import described, party_of
    from gizzard.sheets.source import open_source

    columns = dict(arguments.column)
    if len(columns) < len(arguments.column):
        arguments.wrong_call("argument --column: give each field once")
    choices = Choices(
        arguments.sheet, arguments.encoding, arguments.sideways, arguments.headings, columns
    )
    campaign = Campaign(arguments.save)
    reading = read(open_source(arguments.file), campaign.state, choices)
    try:
        party = party_of(reading)
    except NeedsChoice as need:
        raise Refusal(f"{need} {_HOW_TO_CHOOSE[need.choice]}") from None
    if arguments.preview:
        count = counted(len(reading.recruits), "character")
        say([party.columns, *map(described, reading.recruits), f"Would add {count}."])
    else:
        say([party.columns, *map(marked, outcome(run_line(campaign, party.command)))])
