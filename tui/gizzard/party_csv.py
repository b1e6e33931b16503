"""Reads a party from the sheet that a GM already has, as one `add` command."""

import csv
import io
import re
import unicodedata
from functools import partial
from pathlib import Path
from typing import NamedTuple

import chardet

from gizzard import limits
from gizzard.language.arguments import spell_recruit
from gizzard.language.words import YES_NO, clean, quote, split, whole_number
from gizzard.refusal import Refusal, did_you_mean, listed, printable, quoted
from gizzard.rules import roster
from gizzard.rules.scene import Scene
from gizzard.rules.state import State

_SYNONYMS = {
    "name": ("charactername", "name", "character", "charname", "pcname", "pc", "char", "hero"),
    "str": ("str", "strength"),
    "dex": ("dex", "dexterity"),
    "con": ("con", "constitution"),
    "int": ("int", "intelligence"),
    "wis": ("wis", "wisdom"),
    "hp": ("maxhp", "hpmax", "maxhitpoints", "hp", "hitpoints", "health"),
    "calories": ("calories", "currentcalories", "cal", "cals", "kcal"),
    "heat": ("heat", "heatpoints", "bodyheat"),
    "insulation": ("insulation", "insul", "ins"),
    "reptile": ("reptile", "isreptile", "reptilian"),
    "heavy": ("heavy", "isheavy", "heavilyequipped", "heavyarmour", "heavyarmor"),
    "hidden": ("hidden", "ishidden", "secret", "hide"),
}  # fmt: skip
_TICKS = YES_NO | dict.fromkeys(("x", "t", "✓", "✔", "☑", "✅"), True) | {"f": False, "☐": False}
_BLANKS = ("", "-", "–", "—", "n/a", "na", "none", "null")
_NOT_A_CHARACTER = re.compile(
    r"((grand|party|sub) ?)?(totals?|sum|average|avg|mean):?|```\w*", re.I
)
_LAST_LINE = "the end of the sheet"
_SPREADSHEET_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

# A sheet has too few letters to tell Western Windows text from its obsolete or Latin look-alikes.
_detect = partial(
    chardet.detect,
    encoding_era=chardet.EncodingEra.MODERN_WEB,
    exclude_encodings=("cp1250", "cp1254", "cp1257", "cp1258"),
    max_bytes=limits.CSV_BYTES,
)


class Party(NamedTuple):
    command: str
    columns: str  # Which were used and which were not, in words.


class _Sheet(NamedTuple):
    rows: list[list[str]]
    header: int
    columns: dict[str, int]


def read_party(path: Path, state: State, encoding: str | None = None) -> Party:
    text, read_as = _read_text(path, encoding)
    sheet = _find_sheet(text, path)
    titles = [title.strip() for title in sheet.rows[sheet.header]]
    trial = Scene(state, lambda request: 0, lambda name: f"{name}#")
    recruits, passed, blanks = [], [], []
    for number, row in enumerate(sheet.rows[sheet.header + 1 :], sheet.header + 2):
        cells = {field: "".join(row[at : at + 1]).strip() for field, at in sheet.columns.items()}
        if not any(cells.values()) or [cell.strip() for cell in row] == titles:
            continue
        if _NOT_A_CHARACTER.fullmatch(cells["name"]):
            passed.append(f"row {number} ({cells['name']})")
            continue
        try:
            if any(cell.strip() for cell in row[len(titles) :]):
                raise Refusal("It has more cells than the header. Quote any that hold a comma.")
            name, fields = _recruit(cells)
            if len(cells) == 1 and _key(name) in _SYNONYMS["con"]:
                raise Refusal("The sheet looks sideways. Give each character a row, not a column.")
            roster.add(trial, name, fields)
        except Refusal as refusal:
            where = f"row {number}"
            if isinstance(refusal, roster.BadField):
                where += f", column {quoted(titles[sheet.columns[refusal.field]])}"
            raise Refusal(f"{path.name}, {where}: {refusal} Nobody was added.") from None
        blanks += [name] if "con" in cells and "con" not in fields else []
        recruits.append(spell_recruit(name, fields))
    if not recruits:
        raise Refusal(f"{path.name} has a header and no characters. Put one on each row below it.")
    used = [
        titles[at] if titles[at].lower() == field else f"{titles[at]} (as {field})"
        for field, at in sorted(sheet.columns.items(), key=lambda column: column[1])
    ]
    unused = [
        title for at, title in enumerate(titles) if title and at not in sheet.columns.values()
    ]
    ignored = f" Ignored: {listed(unused + passed)}." if unused or passed else ""
    said = f"Columns used: {listed(used)}.{ignored}"
    for title in unused:
        hint = did_you_mean(title, _SYNONYMS.keys() - sheet.columns.keys(), 0.8)
        said += f" About {quoted(title)}:{hint}" if hint else ""
    said += f" Con is blank for {listed(blanks)}, and so is 10." if blanks else ""
    if not (encoding or text.isascii() or read_as.lower().startswith("utf")):
        said += f" Read as {read_as}: if a name is garbled, undo, and save the sheet as CSV UTF-8."
    return Party("add " + " and ".join(recruits), printable(" ".join(said.split())))


def _read_text(path: Path, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.CSV_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    if data.startswith(_SPREADSHEET_STARTS):
        raise Refusal(f"{path.name} is a workbook. Save the sheet as CSV, and import that.")
    if len(data) > limits.CSV_BYTES:
        raise Refusal(f"{path.name} is larger than the 1 MB limit for a CSV.")
    guess = encoding or _detect(data)["encoding"] or "utf-8"
    try:
        return data.decode(guess), guess
    except LookupError:
        raise Refusal(f"{quoted(guess)} is not an encoding. Try utf-8 or cp1252.") from None
    except UnicodeError:
        raise Refusal(
            f"{path.name} is not text in {encoding or 'a known encoding'}. Save it as CSV UTF-8."
        ) from None


def _find_sheet(text: str, path: Path) -> _Sheet:
    """The header is whichever row, cut by whichever separator, names the most of our columns."""
    csv.field_size_limit(2 * limits.CSV_BYTES)
    best: _Sheet | None = None
    for separator in ",;\t|":
        lines = io.StringIO(text.removeprefix("\ufeff") + f"\n{_LAST_LINE}", newline="")
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        filled = (number for number, row in enumerate(rows) if any(row))
        for number, _ in zip(filled, range(50), strict=False):
            columns = _columns(rows[number])
            score = (len(columns), len(rows[number]))
            if "name" in columns and (
                best is None or score > (len(best.columns), len(best.rows[best.header]))
            ):
                best = _Sheet(rows, number, columns)
    if best is None:
        raise Refusal(
            f"{path.name} has no Name column. It needs a header row with Name (or Character), and "
            f"any of {listed(list(_SYNONYMS)[1:])}."
        )
    if best.rows.pop() != [_LAST_LINE]:  # An open quote swallows every row after it.
        raise Refusal(
            f"{path.name}, row {len(best.rows) + 1}: a quote is left open. Close or delete it. "
            "Nobody was added."
        )
    keys = [_key(title) for title in best.rows[best.header]]
    for at in best.columns.values():
        if keys.count(keys[at]) > 1:
            title = quoted(best.rows[best.header][at])
            raise Refusal(f"{path.name} has two columns called {title}. Rename or delete one.")
    return best


def _key(title: str) -> str:
    return re.sub(r"\((?!mod|bonus|save).*?\)|[\W_]|score", "", title[:100].casefold())


def _columns(row: list[str]) -> dict[str, int]:
    keys = [_key(title) for title in row]
    found = {
        field: [keys.index(synonym) for synonym in synonyms if synonym in keys]
        for field, synonyms in _SYNONYMS.items()
    }
    return {field: places[0] for field, places in found.items() if places}


def _recruit(cells: dict[str, str]) -> tuple[str, dict[str, int]]:
    name, fields = "", {}
    for field, cell in cells.items():
        try:
            if field == "name":
                name = split(quote(clean(cell)))[0].text
            elif cell.casefold() not in _BLANKS:
                fields[field] = _value(field, cell)
        except Refusal as refusal:
            raise roster.BadField(field, str(refusal)) from None
    if "reptile" in cells and not fields.get("reptile") and fields.get("heat") == 0:
        del fields["heat"]  # A sheet's way of saying that it does not apply.
    return name, fields


def _value(field: str, cell: str) -> int:
    if field not in roster.FLAGS:
        cell = re.sub(r"(?<=\d) ?\([-+−]\d+\)$", "", cell)  # A score with its modifier: 14 (+2).
        # Spreadsheets write whole numbers as 12.0 or 12,00 once a column has a number format.
        digits = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), cell)
        return whole_number(field, re.sub(r"(?<=\d)[.,]0{1,2}$", "", digits))
    if cell.casefold() not in _TICKS:
        raise Refusal(f"{quoted(cell)} is neither yes nor no. Write yes or no.")
    return _TICKS[cell.casefold()]
