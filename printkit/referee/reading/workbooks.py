"""An .xlsx workbook as text: a line for each row, with tabs between its cells."""

import re
import warnings
from datetime import datetime, time
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from printkit.base.errors import PrintkitError
from printkit.referee.reading.decoding import MOST_BYTES, TOO_LARGE

_COMMENT = re.compile(r"(?<!\S)#([^{}\n]*)(?=\n)")
_MOST_PADDED = 32


def read_workbook(data: bytes) -> dict[str, str]:
    """Each sheet that has anything on it, by name."""
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MOST_BYTES:
            raise PrintkitError(TOO_LARGE)
        # Its warnings are of styles and extensions, which a log does not need.
        warnings.filterwarnings("ignore", module="openpyxl")
        texts = {}
        for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()
            rows = [list(map(_cell, row)) for row in sheet.iter_rows(values_only=True)]
            width = min(max(map(len, rows), default=0), _MOST_PADDED)
            texts[sheet.title] = "".join("\t".join(row + [""] * (width - len(row))) + "\n" for row in rows)
    except PrintkitError:
        raise
    except Exception:  # A damaged workbook can raise anything that its XML reader can.
        raise PrintkitError("This is not an .xlsx workbook that opens: save it as .xlsx or CSV.") from None
    return {name: text for name, text in texts.items() if text.strip()} or {"": ""}


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        value = value.date() if value.time() == time() else value.isoformat(" ", "minutes")
    text = "" if value is None else str(value).replace('"', "'")
    # A cell's lines become one, so a comment must end where its own line did.
    text = " ".join(_COMMENT.sub(r"{\1}", text).split())
    return f'"{text}"' if "," in text or ";" in text else text
