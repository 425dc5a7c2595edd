"""Points on a board: a column letter and a row number."""

import re
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

POINT = r"[a-z][0-9]+"
"""The form of a point, for building a game's word patterns."""


class Point(NamedTuple):
    """Counted from 0, so `a1` is (0, 0). A point that was read may lie off any board."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{ascii_lowercase[self.column]}{self.row + 1}"

    def moved(self, across: int, up: int) -> "Point":
        return Point(self.column + across, self.row + up)


@lru_cache(maxsize=1024)
def read_point(word: str) -> Point:
    """The point for a word that matches POINT."""
    return Point(ord(word[0]) - ord("a"), int(word[1:]) - 1)


def read_points(word: str) -> list[Point]:
    """Every point in a word, in order, whatever joins them."""
    return [read_point(found) for found in re.findall(POINT, word)]
