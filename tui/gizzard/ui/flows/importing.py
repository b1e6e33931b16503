"""Bringing a party in from a sheet, on the board."""

from dataclasses import replace

from gizzard import home
from gizzard.rules.state import State
from gizzard.sheets import text
from gizzard.sheets.choices import Choices, NeedsChoice
from gizzard.sheets.headings import FIELDS
from gizzard.sheets.reading import Reading, read
from gizzard.sheets.report import Party, described, notes, party_of
from gizzard.sheets.source import Source, TextFile, open_source
from gizzard.sheets.table import Table, first_rows
from gizzard.sheets.workbook import Workbook
from gizzard.ui.flows.questions import Ask, Flow, Item, Menu, Option, Pick
from gizzard.wording.grammar import counted, listed
from gizzard.wording.plain_text import printable

_NAMES_SHOWN = 8
_CHANGES = {
    "columns": Option("c", "columns", "columns"),
    "headings": Option("h", "headings", "headings"),
    "sideways": Option("t", "turn", "sideways"),
    "sheet": Option("s", "sheet", "sheet"),
    "encoding": Option("e", "encoding", "encoding"),
}
# Esc ends the whole import, so each list needs a way back. No sheet's name holds a slash.
_BACK = Item("", "Back, with no change", "/back")


def choose_party(state: State, typed: str) -> Flow[Party]:
    hint = "A .csv, .xlsx, .xls or .ods file. You see who is in it before anyone is added."
    typed = typed or (yield Ask("File:", hint))
    source, choices = open_source(home.typed_path(typed)), Choices()
    while True:
        reading = read(source, state, choices)
        match (yield _preview(source, reading)), source.content, reading.table:
            case "add", _, _:
                return party_of(reading)
            case "list", _, _:
                yield Menu("To add:", [Item("", described(each), "") for each in reading.recruits])
            case "sheet", Workbook() as book, _:
                choices = yield from _choose_sheet(book, choices)
            case "encoding", TextFile(data), _:
                choices = yield from _choose_encoding(data, choices)
            case "columns", _, Table() as table:
                choices = yield from _choose_column(table, reading, choices)
            case "headings", _, Table() as table:
                choices = yield from _choose_headings(table, choices)
            case "sideways", _, Table():
                choices = yield from _choose_direction(choices)


def _preview(source: Source, reading: Reading) -> Pick:
    changes = ["columns", "headings", "sideways"] if reading.table else []
    if isinstance(source.content, TextFile):
        changes.append("encoding")
    elif len(source.content.sheets) > 1:
        changes.append("sheet")
    options = [_CHANGES[change] for change in changes]
    if problem := reading.problem:
        if not options:
            raise problem
        details = [printable(str(problem))]
        if isinstance(problem, NeedsChoice):
            details.append(f"Press {_CHANGES[problem.choice].keys} to choose.")
        return Pick("Nobody can be added yet.", options, [*details, *notes(reading)])
    recruits = reading.recruits
    names = [f"  {described(each)}" for each in recruits[:_NAMES_SHOWN]]
    if recruits[_NAMES_SHOWN:]:
        names.append(f"  and {len(recruits) - _NAMES_SHOWN} more")
    return Pick(
        printable(f"Add {counted(len(recruits), 'character')} from {source.name}?"),
        [Option("enter", "add", "add"), *options, Option("l", "list all", "list")],
        [*names, " ".join(notes(reading))],
    )


def _item(mark: str, label: str, answer: str) -> Item:
    return Item(mark, printable(" ".join(label[:200].split())), answer)


def _choose_sheet(book: Workbook, choices: Choices) -> Flow[Choices]:
    items = [_item("" if name in book.visible else "hidden", name, name) for name in book.sheets]
    sheet = yield Menu("Sheet:", [*items, _BACK])
    return choices if sheet == _BACK.answer else Choices(sheet=sheet)


def _choose_encoding(data: bytes, choices: Choices) -> Flow[Choices]:
    items = [
        Item("", f"{name:<10} {script:<20} {text.sample(data, name)}", name)
        for name, script in text.ENCODINGS.items()
    ]
    name = yield Menu("Encoding:", [*items, Item("", "Another, by name", ""), _BACK])
    name = name or (yield Ask("Encoding:", "Such as koi8-r. Leave it empty to have it detected."))
    return choices if name == _BACK.answer else replace(choices, encoding=name.strip() or None)


def _choose_direction(choices: Choices) -> Flow[Choices]:
    answer = yield Pick(
        "Each character has:", [Option("r", "a row", "row"), Option("c", "a column", "column")]
    )
    return Choices(choices.sheet, choices.encoding, sideways=answer == "column")


def _choose_headings(table: Table, choices: Choices) -> Flow[Choices]:
    items = [
        _item(str(number), ", ".join(filter(None, row)), str(number))
        for number, row in first_rows(table.rows)
    ]
    none = Item("", "None: the sheet has no headings", "0")
    answer = yield Menu(f"The {table.row_word} of headings:", [*items, none, _BACK])
    if answer == _BACK.answer:
        return choices
    return replace(choices, sideways=table.sideways, headings=int(answer), columns={})


def _choose_column(table: Table, reading: Reading, choices: Choices) -> Flow[Choices]:
    def now(field: str) -> str:
        return listed(map(table.label, reading.candidates.get(field, [])), "or") or "none"

    fields = [_item("", f"{field}: {now(field)}", field)._replace(name=field) for field in FIELDS]
    field = yield Menu("Change which field?", [*fields, _BACK])
    if field == _BACK.answer:
        return choices
    items = [
        _item(f"#{at + 1}", f"{table.label(at)}: {', '.join(values[:5])}", f"#{at + 1}")
        for at, heading in enumerate(table.headings)
        if (values := table.values(at)) or heading
    ]
    none = [] if field == "name" else [Item("", "None: leave it out", "")]
    position = yield Menu(f"Take {field} from:", [*items, *none, _BACK])
    if position == _BACK.answer:
        return choices
    # A position means something only in the table that the GM was shown, so that is kept too.
    columns = {**choices.columns, field: position}
    return replace(choices, sideways=table.sideways, headings=table.heading_row, columns=columns)
