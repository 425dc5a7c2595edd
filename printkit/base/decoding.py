"""From bytes to text."""

from typing import BinaryIO

from printkit.base.errors import BadOption, PrintkitError, quoted

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
TOO_LARGE = f"This file is over the limit of {MOST_MEGABYTES} MB: split it into smaller ones."
_USUAL = ["utf-8", "windows-1252"]


def read_text(stream: BinaryIO) -> str:
    """The text of a file as Notepad or any other editor saves it."""
    return decoded(read_bytes(stream))


def read_bytes(stream: BinaryIO) -> bytes:
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise PrintkitError(TOO_LARGE)
    return data


def decoded(data: bytes, encoding: str | None = None, other_cure: str = "") -> str:
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeError:
            raise PrintkitError(
                f"This is not {encoding} text: name another encoding, or save it as UTF-8."
            ) from None
    if data.isascii() and b"\0" not in data:
        return data.decode()  # The library would say the same, but takes as long to load as all of `check`.
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=_USUAL)
    text = found.unicode_markup or ""
    if "\0" in text:
        raise PrintkitError("This is not text, nor an .xlsx workbook: save it as UTF-8 text, CSV or .xlsx.")
    if text and found.original_encoding not in (*_USUAL, found.detector.sniffed_encoding):
        raise PrintkitError(f"This is not UTF-8, UTF-16 or Windows-1252 text: save it as UTF-8{other_cure}.")
    return text


def check_encoding(name: str | None) -> None:
    try:
        "".encode(name or "utf-8"), b" ".decode(name or "utf-8", "ignore")
    except (LookupError, ValueError):
        problem = f"cannot be {quoted(str(name))}: use a name such as utf-8, cp1250 or shift-jis."
        raise BadOption("encoding", problem) from None
