"""A log's lines: made plain and unwrapped, with their columns kept."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterator
from typing import NamedTuple

from printkit.base.spelling import plain
from printkit.referee.reading.wrapping import blank, undecorated, unwrap

SEPARATORS = " \t,;\n\f\v\x85\u2028\u2029"

_LINE_END = re.compile(r"\r\n?|\n")
_CHUNK = 1 << 16
_COMMENT = re.compile(r'(?:^"*#|(?<=\s)#|(?<=[,;"])#(?=[\s",;]|$))(?!NAME\?|VALUE!|REF!|N/A)(.*)')
"""A cell may be a comment too, but only if its `#` stands apart, so that no step is lost."""


class Place(NamedTuple):
    """Some text in a file as it was typed, counted from 1."""

    line: int
    column: int
    text: str
    source: str


class Line:
    """One line of a file, or one row of a spreadsheet, in forms whose characters all stay in step.

    `whole` is plain and unwrapped. `text` also has no quotes or comment. `folded` is in lower case, and
    also has no emoji or remarks in braces.
    """

    __slots__ = ("comment", "folded", "number", "sender", "text", "typed", "whole")

    def __init__(self, number: int, typed: str, whole: str, sender: str | None = None) -> None:
        self.number = number
        self.typed = typed
        self.sender = sender
        self.whole = text = whole
        self.comment: str | None = None
        if "#" in text and (mark := _COMMENT.search(text)):
            text, self.comment = _COMMENT.sub(blank, text), mark[1].strip(f'{SEPARATORS}"#')
        self.text = text = text.replace('"', " ").rstrip(SEPARATORS)
        # The dotted capital is the one letter that grows when it is lowered.
        self.folded = undecorated(text).replace("İ", "I").lower()

    @classmethod
    def bare(cls, number: int, typed: str, text: str, folded: str) -> "Line":
        """A line that is known to have nothing on it to remove."""
        line = cls.__new__(cls)
        line.number, line.typed, line.whole, line.text, line.folded = number, typed, text, text, folded
        line.sender = line.comment = None
        return line

    def only(self, *spans: tuple[int, int]) -> "Line":
        """The same line with nothing on it but these stretches."""
        whole = ""
        for start, end in spans:
            whole = whole.ljust(start) + self.whole[start:end]
        return Line(self.number, self.typed, whole, self.sender)

    def place(self, start: int, end: int) -> Place:
        """Where a stretch stands in the file as it was typed."""
        typed, prefixes = self.typed, range(len(self.typed) + 1)
        first, last = (
            bisect_left(prefixes, at + 1, key=lambda prefix: len(plain(typed[:prefix]))) - 1
            for at in (start, end)
        )
        above, left = typed.count("\n", 0, first), typed.rfind("\n", 0, first) + 1
        source = typed[left:].partition("\n")[0]
        return Place(self.number + above, first - left + 1, typed[first:last].partition("\n")[0], source)

    def said(self) -> "Span":
        """All that the line says."""
        return Span(self, len(self.text) - len(self.text.lstrip(SEPARATORS)), len(self.text))


class Span(NamedTuple):
    """A stretch of a line. Only a fault pays for finding its place."""

    line: Line
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.line.text[self.start : self.end]

    def place(self) -> Place:
        return self.line.place(self.start, self.end)


def read_line(number: int, typed: str, keys: Container[str] = ()) -> Line:
    """`keys` are the headers' keys, which are never a sender's name."""
    if typed.startswith("->"):
        return Line(number, typed, plain(typed))  # An arrow, though it is made plain as a bullet is.
    return Line(number, typed, *unwrap(plain(typed), keys))


def split_lines(text: str) -> list[str]:
    """The lines as an editor numbers them."""
    return _LINE_END.split(text) if "\r" in text else text.split("\n")


def each_line(text: str) -> Iterator[str]:
    """The same, but split only as they are needed."""
    start = 0
    while end := _LINE_END.search(text, start + _CHUNK):
        yield from split_lines(text[start : end.start()].removesuffix("\r" if end[0] == "\n" else ""))
        start = end.end()
    yield from split_lines(text[start:])
