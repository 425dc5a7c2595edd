"""An .xlsx workbook as text: a line for each row, with tabs between its cells."""

import re
import warnings
from collections import defaultdict
from datetime import datetime, time
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils import coordinate_to_tuple, escape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import COMMENTS_NS
from openpyxl.xml.functions import fromstring

from printkit.base.errors import PrintkitError
from printkit.referee.reading.asides import NO_VALUE, STRUCK

MOST_COLUMNS = 100
_COMMENT = re.compile(r"(?<!\S)#([^{}\n]*+)(?=\n)")
_Rows = dict[int, dict[int, str]]


class _Parser(WorkSheetParser):
    """openpyxl's own rows are padded to the last column that has a style, and hide unsaved formulas."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["value"] = NO_VALUE
        return cell


def read_workbook(archive: ZipFile, data: bytes) -> tuple[dict[str, str], dict[str, str]]:
    """The text of each sheet that has any, and the sheets that are left out; both by name."""
    if b"purl.oclc.org/ooxml" in archive.read("xl/workbook.xml"):
        raise PrintkitError("This is a Strict Open XML workbook: save it as an ordinary .xlsx, or as CSV.")
    # Its warnings are of styles and extensions, which a log does not need.
    warnings.filterwarnings("ignore", module="openpyxl")
    texts, left_out = {}, {}
    for sheet in load_workbook(BytesIO(data), read_only=True, rich_text=True).worksheets:
        if sheet.sheet_state != "visible":
            left_out[sheet.title] = "It is a hidden sheet."
        elif rows := _rows(sheet, archive):
            texts[sheet.title] = f"{_text(rows)}Sheet: {sheet.title}\n"
    return texts or {"": ""}, left_out


def _rows(sheet: Any, archive: ZipFile) -> _Rows:
    rows: _Rows = defaultdict(dict)
    book = sheet.parent
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats, rich_text=True)
        for _, cells in parser.parse():
            for cell in cells:
                if cell["value"] is not None and (text := _cell(ReadOnlyCell(sheet, **cell))):
                    rows[cell["row"]][cell["column"]] = text
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        if text := rows.get(merged.min_row, {}).get(merged.min_col, ""):
            for number in rows.keys() & range(merged.min_row, min(merged.max_row, max(rows)) + 1):
                rows[number][merged.min_col] = text
    links = re.sub(r"[^/]+$", r"_rels/\g<0>.rels", sheet._worksheet_path)
    for link in get_dependents(archive, links).find(COMMENTS_NS) if links in archive.namelist() else ():
        for comment in fromstring(archive.read(link.target)).iterfind(".//{*}comment"):
            number, column = coordinate_to_tuple(comment.attrib["ref"])
            words = " ".join(re.sub(r'[{}"]', " ", "".join(comment.itertext())).split())
            rows[number][column] = f"{rows[number].get(column, '')} {{{words}}}"
    return rows


def _text(rows: _Rows) -> str:
    columns = sorted({column for cells in rows.values() for column in cells})
    if len(columns) > MOST_COLUMNS:
        raise PrintkitError(f"A sheet is over the limit of {MOST_COLUMNS} columns: copy the games out.")
    lines = [""] * max(rows)
    for number, cells in rows.items():
        texts = (cells.get(column, "") for column in columns)
        lines[number - 1] = "\t".join(_quoted(text) for text in texts)
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""')) if re.search('[,;"]', text) else text


def _cell(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        value = value.date() if value.time() == time() else value.isoformat(" ", "minutes")
    # A cell's lines become one, so a comment must end where its own line did.
    text = " ".join(_COMMENT.sub(r"{\1}", escape.unescape(str(value))).split())
    fonts = [getattr(run, "font", None) for run in value] if isinstance(value, list) else []
    is_struck = any(font and font.strike for font in (cell.font, *fonts))
    return f"{STRUCK}{text}{STRUCK}" if is_struck and text else text
