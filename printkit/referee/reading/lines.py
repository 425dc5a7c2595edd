"""What importers give: plain lines with their places, and the role of each stretch of them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from printkit.base.spelling import plain
from printkit.referee.faults import Place

SEPARATORS = " \t,;\n\f\v\x85\u2028\u2029"
_LINE_END = re.compile(r"\r\n?|\n")


class Role(Enum):
    """Whatever is not space has exactly one."""

    HEADER = auto()
    STEP = auto()
    NAME = auto()
    NUMBER = auto()
    STAMP = auto()
    """A chat's date and time; also bullets, quote marks, emphasis and a table's headings."""
    COMMENT = auto()
    LEFTOVER = auto()


class Use(Enum):
    """What an importer knows of a line, from its place in a chat or a table."""

    STAMP = auto()
    HEADINGS = auto()
    NEXT_GAME = auto()
    """A row of a table starts a game here."""
    HEADER = auto()
    NUMBER = auto()
    STEPS = auto()
    BRACKET = auto()
    TURN = auto()
    """A cell under a player's name."""
    REMARK = auto()
    RECKONING = auto()
    """A clock or a tally of the player's own."""
    OTHER = auto()


class Message(NamedTuple):
    sender: str
    line: int


class Line(NamedTuple):
    """A line of a file, a message without its stamp, or a cell."""

    number: int
    typed: str
    """All of the file's line, or of a table's row."""
    text: str
    offset: int = 0
    """Where the text starts, once `typed` is made plain."""
    message: Message | None = None
    use: Use | None = None
    heading: str = ""
    name: "Span | None" = None
    """Whose steps a cell holds."""

    def part(self, start: int, end: int, use: Use | None = None) -> "Line":
        return Line(self.number, self.typed, self.text[start:end], self.offset + start, self.message, use)

    def said(self, role: Role = Role.LEFTOVER) -> "Span":
        """All that it says, without the separators and quotes round it."""
        edges = f'{SEPARATORS}"'
        end = len(self.text.rstrip(edges))
        return Span(self, min(end, len(self.text) - len(self.text.lstrip(edges))), end, role)


class Span(NamedTuple):
    """A stretch of a line. Only a fault pays for finding its place."""

    line: Line
    start: int
    end: int
    role: Role

    @property
    def text(self) -> str:
        return self.line.text[self.start : self.end]

    def place(self) -> Place:
        typed = self.line.typed
        first, last = (_typed_index(typed, self.line.offset + at) for at in (self.start, self.end))
        left = typed.rfind("\n", 0, first) + 1
        number = self.line.number + typed.count("\n", 0, first)
        source = typed[left:].partition("\n")[0]
        return Place(number, first - left + 1, typed[first:last].partition("\n")[0], source)


def plain_line(typed: str) -> str:
    if ">" in typed or "<" in typed:
        typed = typed.replace("->", "→ ").replace("<-", "← ")
    return plain(typed)


def plain_lines(text: str) -> Iterator[Line]:
    """The importer for plain text, on which the others build."""
    for number, typed in enumerate(split_lines(text), 1):
        yield Line(number, typed, plain_line(typed))


def split_lines(text: str) -> list[str]:
    """The lines as an editor numbers them."""
    return _LINE_END.split(text) if "\r" in text else text.split("\n")


def without(text: str, spans: Iterable[Span]) -> str:
    """With spaces in place of stretches that have been given their roles, so that columns still count."""
    parts, done = [], 0
    for _, start, end, _ in spans:
        parts += [text[done:start], " " * (end - start)]
        done = end
    return "".join(parts) + text[done:]


def _typed_index(typed: str, at: int) -> int:
    if typed.isascii():
        return at
    return bisect_left(range(len(typed) + 1), at + 1, key=lambda count: len(plain_line(typed[:count]))) - 1
