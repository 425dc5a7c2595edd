"""The terminal: what it can show, and whether it wants colour."""

import codecs
import os
import sys
import unicodedata
from contextlib import suppress
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import Any, TextIO

import click

from printkit.base.errors import PrintkitError
from printkit.base.output import printable

_PLAIN = dict(zip("♥♦♣♠←→↑↓◊·×–—’‘“”", "HDCS<>^v*-x--''\"\"", strict=True))
_COLOURS = {"legal": "green", "illegal": "red", "unreadable": "yellow"}
_ASCII = "plain_ascii"
"""ASCII under another name: click takes the usual one for a mistake, and sends UTF-8 regardless."""


class _Outlet(FileIO):
    """A pipe or a file, whose failure never passes for a verdict. What follows a failure is dropped."""

    _is_lost = False

    def write(self, data: Any) -> int:
        if not self._is_lost:
            try:
                return super().write(data)
            except OSError as error:
                self._is_lost = True
                # A reader such as `head` has all that it wants, and the exit code must still be true.
                if not isinstance(error, BrokenPipeError) and self.fileno() == sys.stdout.fileno():
                    raise PrintkitError(
                        f"Cannot write the output ({error.strerror}): send it somewhere else."
                    ) from None
        return len(data)


def prepare_streams() -> None:
    """Let any stream be closed or cut off, and let one that cannot show `♥` print `H`."""
    codecs.register_error("printkit", _plainer)
    codecs.register(_find_codec)
    sys.stdin = sys.stdin or _nothing("r")
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    sys.stdout, sys.stderr = (
        _forgiving(each) if each else _nothing("w") for each in (sys.stdout, sys.stderr)
    )


def warn(message: str) -> None:
    """One line on standard error."""
    with suppress(OSError):
        click.echo(f"printkit: {printable(message)}", err=True)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def paint(text: str, status: str) -> str:
    return click.style(text, fg=_COLOURS[status], bold=True)


def _nothing(mode: str) -> TextIO:
    return TextIOWrapper(FileIO(os.devnull, mode), "utf-8", "replace")


def _forgiving(stream: TextIO) -> TextIO:
    if not isinstance(stream, TextIOWrapper):
        return stream
    encoding = _ASCII if codecs.lookup(stream.encoding).name == "ascii" else stream.encoding
    if stream.isatty():
        stream.reconfigure(encoding=encoding, errors="printkit")
        return stream
    outlet = BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    is_prompt = stream.line_buffering or stream.write_through
    return TextIOWrapper(outlet, encoding, "printkit", line_buffering=is_prompt)


def _find_codec(name: str) -> codecs.CodecInfo | None:
    plain = codecs.lookup("ascii")
    renamed = codecs.CodecInfo(
        plain.encode, plain.decode, incrementalencoder=plain.incrementalencoder, name=_ASCII
    )
    return renamed if name == _ASCII else None


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    chars = error.object[error.start : error.end]
    bare = (_PLAIN.get(char, unicodedata.normalize("NFKD", char)[0]) for char in chars)
    return "".join(char if char.isascii() else "?" for char in bare), error.end
