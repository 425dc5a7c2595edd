"""Opens a file of any kind as its texts, or raises an error that says what it is."""

import re
from collections.abc import Iterable
from io import BytesIO
from typing import BinaryIO, NamedTuple

from printkit.base.decoding import MOST_BYTES, TOO_LARGE, decoded, read_bytes
from printkit.base.errors import PrintkitError
from printkit.referee.reading.phrases import phrases

ENDINGS = (".log", ".txt", ".csv", ".tsv", ".xlsx", ".eml", ".zip")

_MAIL = rb"(?i)(?:(?:[\w-]+:|From |[ \t])[^\n]*\n)*?(?:MIME-Version|Message-ID|Received):"
_DEEPEST = 3


class Opened(NamedTuple):
    texts: dict[str, str]
    """By the name of the sheet or the attachment; or one, with no name."""
    left_out: dict[str, str]
    """The parts that were not read, each with the reason."""


def open_log(stream: BinaryIO, encoding: str | None = None) -> Opened:
    return _open(read_bytes(stream), encoding, 0)


def _open(data: bytes, encoding: str | None, depth: int) -> Opened:
    start = data[:50_000]
    for pattern, kind in phrases()["starts"].items() if not re.match(rb"[A-Za-z#][\w ]*:", start) else ():
        if re.match(pattern.encode(), start, re.DOTALL):
            raise PrintkitError(f"This is {kind}.")
    if data.startswith(b"PK\x03\x04"):
        return _open_zip(data, encoding, depth)
    if b"@" in start and re.match(_MAIL, start):
        return _open_mail(data, encoding, depth)
    return Opened({"": decoded(data, encoding, ", or name its encoding with --encoding")}, {})


def _open_zip(data: bytes, encoding: str | None, depth: int) -> Opened:
    from zipfile import ZipFile

    try:
        archive = ZipFile(BytesIO(data))
        names = [name for name in archive.namelist() if not re.search(r"/$|(^|/)(\.|__MACOSX)", name)]
        is_workbook = "xl/workbook.xml" in names
        wanted = [name for name in names if is_workbook or name.lower().endswith(ENDINGS)]
        if sum(archive.getinfo(name).file_size for name in wanted) > MOST_BYTES:
            raise PrintkitError(TOO_LARGE)
        if kinds := [kind for part, kind in phrases()["parts"].items() if part in names]:
            raise PrintkitError(f"This is {kinds[0]}.")
        if is_workbook:
            from printkit.referee.reading.workbooks import read_workbook

            return Opened(*read_workbook(archive, data))
        parts = [(name, archive.read(name) if name.lower().endswith(ENDINGS) else b"") for name in names]
    except PrintkitError:
        raise
    except Exception:  # A damaged file can raise anything that a zip or XML reader can.
        raise PrintkitError("This is not an .xlsx workbook that opens, nor a .zip: save it again.") from None
    opened = _open_parts(parts, encoding, depth)
    if not opened.texts:
        raise PrintkitError("This .zip holds no chat or log that can be read: export the chat as text.")
    return opened


def _open_mail(data: bytes, encoding: str | None, depth: int) -> Opened:
    import email.policy

    mail = email.message_from_bytes(data, policy=email.policy.default)
    body, text = mail.get_body(("plain", "html")), ""
    if body is not None:
        content = body.get_payload(decode=True)
        assert isinstance(content, bytes)
        try:
            text = decoded(content, encoding or body.get_content_charset())
        except LookupError:
            raise PrintkitError("This mail is in an unknown encoding: save it as plain text.") from None
        if body.get_content_subtype() == "html":
            text = _web_text(text)
    # As many lines as the mail's own head, so that a fault's line counts in the file.
    head = re.split(rb"\n\r?\n", data, maxsplit=1)[0].count(b"\n") + 2
    subject = " ".join(str(mail.get("subject", "")).split())
    attached = [part for part in mail.walk() if part is not body and part.get_filename()]
    parts = ((str(part.get_filename()), part.get_payload(decode=True)) for part in attached)
    opened = _open_parts([(name, each) for name, each in parts if isinstance(each, bytes)], encoding, depth)
    if opened.texts and not re.search(r"(?i)game\W*[:,]|\d\W?\w\d", text):
        return opened
    return Opened({"": f"Subject: {subject}" + "\n" * head + text} | opened.texts, opened.left_out)


def _web_text(page: str) -> str:
    from bs4 import BeautifulSoup

    lined = re.sub(r"(?i)<(?:br|/?div|/p|/li|/tr)\b", r"\n\g<0>", " ".join(page.split()))
    return BeautifulSoup(re.sub(r"(?i)</t[dh]>", "\t", lined), "html.parser").get_text()


def _open_parts(parts: Iterable[tuple[str, bytes]], encoding: str | None, depth: int) -> Opened:
    texts, left_out = dict[str, str](), dict[str, str]()
    for name, data in parts:
        try:
            if depth == _DEEPEST or not name.lower().endswith(ENDINGS):
                raise PrintkitError("It is not a log.")
            inner = _open(data, encoding, depth + 1)
        except PrintkitError as error:
            left_out[name] = str(error)
            continue
        texts |= {f"{name} {sheet}".strip(): text for sheet, text in inner.texts.items()}
        left_out |= {f"{name} {sheet}": reason for sheet, reason in inner.left_out.items()}
        if sum(map(len, texts.values())) > MOST_BYTES:
            raise PrintkitError(TOO_LARGE)
    return Opened(texts, left_out)
