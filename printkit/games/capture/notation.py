"""Capture's words. A line is the two dots that it joins, or its midpoint as Little Golem writes it."""

import re
from typing import NamedTuple

from printkit.model.pieces.points import POINT, Point, read_points
from printkit.model.rules import Unreadable

_TWO_DOTS = re.compile(f"{POINT}-{POINT}")
_RUN = re.compile(f"(?:{POINT})+")


class Line(NamedTuple):
    """Two dots, the lower or leftmost first."""

    start: Point
    end: Point

    def __str__(self) -> str:
        return f"{self.start}-{self.end}"


Step = str
"""A Line as it is spelled, which is quicker to look up; or a midpoint that is a dot or a box's centre."""


def parse(word: str) -> tuple[Step, ...]:
    if _TWO_DOTS.fullmatch(word):
        return (str(Line(*sorted(read_points(word)))),)
    if not _RUN.fullmatch(word):
        raise Unreadable
    points = read_points(word)
    # Neighbouring midpoints cannot both be lines, so `a2b2` can only mean two dots.
    if len(points) == 2 and are_neighbours(*points):
        return (str(Line(*sorted(points))),)
    return tuple(map(_from_midpoint, points))


def are_neighbours(first: Point, second: Point) -> bool:
    return abs(first.column - second.column) + abs(first.row - second.row) == 1


def _from_midpoint(middle: Point) -> Step:
    column, across = divmod(middle.column, 2)
    row, up = divmod(middle.row, 2)
    return str(middle if across == up else Line(Point(column, row), Point(column + across, row + up)))
