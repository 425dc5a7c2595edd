"""A log's lines: made plain, with their headers recognised and their columns kept."""

import re
from bisect import bisect_left
from collections.abc import Container
from typing import NamedTuple

from printkit.spelling import plain, squeezed

FREE_KEYS = frozenset({"date", "event", "place", "note"})
CLAIM_KEYS = frozenset({"result", "winner", "score"})
COMMON_KEYS = frozenset({"game", "players"}) | FREE_KEYS | CLAIM_KEYS
SEPARATORS = " \t,;\f\v\x85\u2028\u2029"

_LINE_END = re.compile(r"\r\n?|\n")
_COMMENT = re.compile(r'^"*#|(?<=\s)#|(?<=[,;"])#(?=[\s",;]|$)')
"""A cell may be a comment too, but only if its `#` stands apart, so that no move is lost."""
_KEY = re.compile(r"[\s,;]*+([^\W\d_][\w.'-]*+(?: ++[\w.'-]++){0,4}+) *+(:|[,;\t]|$)[\s,;]*")
_NUMBERED_GAME = re.compile(r"game(?:no)?\d+")


class Line:
    """One line of a file. `text` is what it says: plain, without quotes or comment."""

    __slots__ = ("folded", "number", "text", "typed")

    def __init__(self, number: int, typed: str) -> None:
        self.number = number
        self.typed = typed
        text = plain(typed)
        if "#" in text and (comment := _COMMENT.search(text)):
            text = text[: comment.start()]
        self.text = text.replace('"', " ").rstrip(SEPARATORS)
        self.folded = self.text.lower()

    @property
    def is_comment(self) -> bool:
        return not self.text and "#" in self.typed

    def place(self, start: int, end: int) -> "Place":
        """Where a stretch of `folded` stands in the line as it was typed."""

        def folded_length(prefix: int) -> int:
            return len(plain(self.typed[:prefix]).lower())

        prefixes = range(len(self.typed) + 1)
        first = bisect_left(prefixes, start + 1, key=folded_length) - 1
        last = bisect_left(prefixes, end + 1, key=folded_length) - 1
        return Place(self.number, first + 1, self.typed[first:last], self.typed)

    def whole(self) -> "Place":
        """The place of all that the line says."""
        return self.place(len(self.folded) - len(self.folded.lstrip(SEPARATORS)), len(self.folded))


class Place(NamedTuple):
    """Some text in a file as it was typed, counted from 1."""

    line: int
    column: int
    text: str
    source: str


class Header(NamedTuple):
    """A `Key: value` line, or a key and its value in two cells."""

    key: str
    value: str
    line: Line
    key_span: tuple[int, int]

    @property
    def typed_key(self) -> str:
        return self.line.text[slice(*self.key_span)]

    def key_place(self) -> Place:
        return self.line.place(*self.key_span)

    def value_place(self) -> Place:
        end = len(self.line.folded)
        return self.line.place(end - len(self.value.lower()), end) if self.value else self.key_place()


def split_lines(text: str) -> list[str]:
    """The lines as an editor numbers them."""
    return _LINE_END.split(text) if "\r" in text else text.split("\n")


def split_key(line: Line) -> tuple[Header, bool] | None:
    """The line read as a key and a value, whatever the key, and whether a colon parts them."""
    match = _KEY.match(line.text)
    if not match:
        return None
    key = squeezed(match[1])
    key = "game" if _NUMBERED_GAME.fullmatch(key) else key
    return Header(key, line.text[match.end() :], line, match.span(1)), match[2] == ":"


def read_header(line: Line, game_keys: Container[str]) -> Header | None:
    """The line as a header, if it has a key that some game knows."""
    split = split_key(line)
    if split is None:
        return None
    header, has_colon = split
    is_known = header.key in COMMON_KEYS or header.key in game_keys
    # A form's row that was left blank has neither colon nor value; but `Game 2` alone is a title.
    may_be_blank = header.key in COMMON_KEYS and header.key != "game"
    return header if is_known and (has_colon or header.value or may_be_blank) else None
