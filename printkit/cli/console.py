"""The terminal: what it can show, and whether it wants colour."""

import codecs
import os
import sys
import unicodedata
from pathlib import Path
from typing import Any, TextIO

import click

from printkit.base.output import printable

_PLAIN = dict(zip("♥♦♣♠←→↑↓◊·×–—’‘“”", "HDCS<>^v*-x--''\"\"", strict=True))
_COLOURS = {"legal": "green", "reported": "cyan", "illegal": "red", "unreadable": "yellow"}


def prepare_streams() -> None:
    """Let any stream be closed, and let one that cannot show `♥` print `H`."""
    codecs.register_error("printkit", _plainer)
    sys.stdin = _forgiving(sys.stdin, "r", "replace")
    sys.stdout = _forgiving(sys.stdout, "w", "printkit")
    sys.stderr = _forgiving(sys.stderr, "w", "printkit")


def say(text: str) -> None:
    """A line of a verdict. A reader such as `head` may leave early, and the exit code must still be true."""
    try:
        click.echo(text)
    except BrokenPipeError:
        discard(sys.stdout)


def discard(stream: TextIO) -> None:
    """Drop what a failed stream still holds, or Python would try it again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def warn(message: str) -> None:
    """One line on standard error."""
    try:
        click.echo(f"printkit: {printable(message)}", err=True)
    except OSError:
        discard(sys.stderr)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def paint(text: str, status: str) -> str:
    return click.style(text, fg=_COLOURS[status], bold=True)


def _forgiving(stream: Any, mode: str, errors: str) -> Any:
    stream = stream or Path(os.devnull).open(mode)  # noqa: SIM115
    stream.reconfigure(errors=errors)
    return stream


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    chars = error.object[error.start : error.end]
    bare = (_PLAIN.get(char, unicodedata.normalize("NFKD", char)[0]) for char in chars)
    return "".join(char if char.isascii() else "?" for char in bare), error.end
