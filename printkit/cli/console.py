"""The terminal: what it can show, and whether it wants colour."""

import codecs
import os
import sys
import unicodedata
from io import TextIOWrapper

import click

_PLAIN = dict(zip("♥♦♣♠←→↑↓◊·×–—’‘“”", "HDCS<>^v*-x--''\"\"", strict=True))
_COLOURS = {"legal": "green", "illegal": "red", "unreadable": "yellow"}


def prepare_streams() -> None:
    """Let a console that cannot show `♥` print `H`, rather than fail."""
    codecs.register_error("printkit", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="printkit")
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def paint(text: str, status: str) -> str:
    return click.style(text, fg=_COLOURS[status], bold=True)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    chars = error.object[error.start : error.end]
    bare = (_PLAIN.get(char, unicodedata.normalize("NFKD", char)[0]) for char in chars)
    return "".join(char if char.isascii() else "?" for char in bare), error.end
