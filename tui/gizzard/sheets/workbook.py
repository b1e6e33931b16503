"""Reads Excel and OpenDocument workbooks."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.sheets.grid import Grid, check_size

_ZIP = b"PK\x03\x04"
STARTS = (_ZIP, b"\xd0\xcf\x11\xe0")


class Workbook:
    def __init__(self, title: str, data: bytes) -> None:
        self._title = title
        if len(data) > limits.WORKBOOK_BYTES:
            raise self._too_large(f"is larger than the {limits.WORKBOOK_BYTES >> 20} MB limit")
        with self._refusing_damage():
            if data.startswith(_ZIP):
                parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
                if sum(part.file_size for part in parts) > limits.UNPACKED_WORKBOOK_BYTES:
                    raise self._too_large(
                        f"unpacks past the {limits.UNPACKED_WORKBOOK_BYTES >> 20} MB limit"
                    )
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            each for each in self._book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet
        ]
        self.sheets = [each.name for each in sheets]
        self.visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]

    def grid(self, name: str, title: str) -> Grid:
        with self._refusing_damage():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            check_size(title, last_row + 1, last_column + 1)
            # With the empty area kept, rows have the numbers that the GM sees.
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        return [[_as_text(cell) for cell in row] for row in rows]

    def _too_large(self, how: str) -> Refusal:
        return Refusal(f"{self._title} {how} for a workbook. Save the party's sheet as CSV.")

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except (Refusal, KeyboardInterrupt, SystemExit):
            raise
        except BaseException:  # Damage can make calamine panic, and a panic is no Exception.
            raise Refusal(
                f"{self._title} cannot be read as a workbook: it is damaged, has a password, is "
                "far too large, or is another kind of document. Save the party's sheet as CSV."
            ) from None


def _as_text(cell: object) -> str:
    match cell:
        case bool():
            return "TRUE" if cell else "FALSE"
        case float():
            return f"{cell:.15g}"  # As spreadsheets show it: a formula's 12.000000000000002 is 12.
        case CellError():
            return cell.value
    return str(cell).strip()
