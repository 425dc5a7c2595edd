"""Rows of cells as a file for a spreadsheet, in which text stays text."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from io import BytesIO, StringIO

FORMATS = ("csv", "xlsx")
Rows = Iterable[Sequence[str | float]]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_TEXT = "@"
_WIDTHS = (12, 26, 26, 16, 16, 16)
_NO_DATE = datetime(1980, 1, 1)


def to_csv(rows: Rows) -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    text = StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell for cell in row]
        for row in rows
    )
    # Without the signature, Excel takes UTF-8 for the local code page.
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(
    rows: Rows,
    title: str,
    widths: Sequence[int] = _WIDTHS,
    choices: Mapping[tuple[int, int], Sequence[str]] | None = None,
) -> bytes:
    """Every cell is typed as text, empty ones too, so that `1-2` never becomes a date.

    `choices` gives cells a menu, by row and column from 0. Anything else can still be typed there.
    """
    from zipfile import ZipFile

    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    book.properties.creator = "printkit"
    book.properties.created = book.properties.modified = _NO_DATE
    sheet = book.worksheets[0]
    sheet.title = title
    for row in rows:
        sheet.append([cell or None for cell in row])
    for number, width in enumerate(widths, 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = width
        column.number_format = _TEXT
    for cells in sheet.iter_rows():
        for cell in cells:
            cell.number_format = _TEXT
            if cell.data_type == "f":
                cell.data_type = "s"
    for (down, across), words in (choices or {}).items():
        menu = ",".join(words).replace('"', '""')
        place = f"{get_column_letter(across + 1)}{down + 1}"
        sheet.add_data_validation(DataValidation("list", f'"{menu}"', allow_blank=True, sqref=place))
    dated = BytesIO()
    ExcelWriter(book, ZipFile(dated, "w")).save()
    return _undated(dated)


def _undated(archive: BytesIO) -> bytes:
    """So that the same rows always give the same bytes."""
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    output = BytesIO()
    with ZipFile(archive) as old, ZipFile(output, "w") as new:
        for name in old.namelist():
            new.writestr(ZipInfo(name), old.read(name), ZIP_DEFLATED)
    return output.getvalue()
