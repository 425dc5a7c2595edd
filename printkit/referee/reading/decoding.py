"""From a file's bytes to its text."""

from math import inf
from typing import BinaryIO

from printkit.base.errors import BadOption, PrintkitError, quoted

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_WORKBOOK = b"PK\x03\x04"
MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
TOO_LARGE = f"This file is over the limit of {MOST_MEGABYTES} MB: split it into smaller ones."


def read_text(stream: BinaryIO) -> str:
    """The text of a file as Notepad or any other editor saves it."""
    return _decoded(_read(stream), None, "")


def read_sheets(stream: BinaryIO, encoding: str | None = None) -> dict[str, str]:
    """A log's text, under an empty name; or that of each sheet of a workbook, with rows as lines."""
    data = _read(stream)
    if not data.startswith(_WORKBOOK):
        return {"": _decoded(data, encoding, ", or name its encoding with --encoding")}
    from printkit.referee.reading.workbooks import read_workbook

    return read_workbook(data)


def read_log(stream: BinaryIO, encoding: str | None = None) -> str:
    """The same as one text."""
    return "\n".join(read_sheets(stream, encoding).values())


def check_encoding(name: str | None) -> None:
    try:
        "".encode(name or "utf-8"), b" ".decode(name or "utf-8", "ignore")
    except (LookupError, ValueError):
        problem = f"cannot be {quoted(str(name))}: use a name such as utf-8, cp1250 or shift-jis."
        raise BadOption("encoding", problem) from None


def _read(stream: BinaryIO) -> bytes:
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise PrintkitError(TOO_LARGE)
    return data


def _decoded(data: bytes, encoding: str | None, other_cure: str) -> str:
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeError:
            raise PrintkitError(
                f"This is not {encoding} text: name another encoding, or save it as UTF-8."
            ) from None
    from charset_normalizer import from_bytes

    # Its own scores can prefer Windows-1252 to valid UTF-8, as for `d2→d4`, so our order decides.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, steps=1, chunk_size=64)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if b"\0" in data and (best is None or "\0" in str(best)):
        raise PrintkitError("This is not text, nor an .xlsx workbook: save it as UTF-8 text, CSV or .xlsx.")
    if best is None:
        raise PrintkitError(f"This is not UTF-8, UTF-16 or Windows-1252 text: save it as UTF-8{other_cure}.")
    return str(best)
