"""Hexapawn's words."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from printkit.model.pieces.points import POINT, Point, read_point
from printkit.model.rules import Unreadable

_WORD = re.compile(f"(?:([a-z])(?:([0-9]+)([-x:]?)|([x:])))?({POINT})[#+!?]*")


class Step(NamedTuple):
    """A move as it was written. The short forms leave out the row that it starts from."""

    column: int
    row: int | None
    end: Point
    says_capture: bool

    def __str__(self) -> str:
        if self.row is None:
            return f"{ascii_lowercase[self.column]}x{self.end}" if self.says_capture else str(self.end)
        return f"{Point(self.column, self.row)}{'x' if self.says_capture else '-'}{self.end}"


def parse(word: str) -> Step:
    match = _WORD.fullmatch(word)
    if not match:
        raise Unreadable
    letter, number, sign, short_sign, end = match.groups()
    column = ascii_lowercase.index(letter or end[0])
    return Step(
        column, int(number) - 1 if number else None, read_point(end), (sign or short_sign) in ("x", ":")
    )
