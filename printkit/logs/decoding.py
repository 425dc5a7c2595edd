"""From a log's bytes to its text."""

from math import inf
from typing import BinaryIO

from printkit.errors import PrintkitError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
MOST_MEGABYTES = 50
_MOST_BYTES = MOST_MEGABYTES * 1024 * 1024


def read_text(stream: BinaryIO) -> str:
    """The text of a file as Notepad, Excel or any other editor saves it."""
    from charset_normalizer import from_bytes

    data = stream.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise PrintkitError(
            f"This file is over the limit of {MOST_MEGABYTES} MB: split it into smaller ones."
        )
    # Its own scores can prefer Windows-1252 to valid UTF-8, as for `d2→d4`, so our order decides.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if best is None or "\0" in str(best):
        raise PrintkitError("This is a workbook or some other file that is not text: save it as text or CSV.")
    return str(best)
