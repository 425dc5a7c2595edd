"""Paint that can be felt: rows of dots, on a ground that stays flat."""

from collections.abc import Sequence
from math import dist, sqrt

from printkit.drawing.geometry import XY, between
from printkit.drawing.shapes import Colour, Dots
from printkit.drawing.theme import Theme
from printkit.paper.touch import DOT, RISING

_LEAST_RIM, _RIM_SHARE = 2.6, 0.107
"""From a triangle's sides to its nearest dots: a lane that parts it from the next."""
_EDGE_PER_ROW = 7.5


def ground(theme: Theme) -> Colour:
    """Under the dots. It holds no black, so it stays flat."""
    return theme.hue("#8ccbff", "#ffffff")


def inner(triangle: Sequence[XY], margin: float) -> list[XY]:
    """One of a face's triangles, long side first, less a margin all round."""
    inradius = dist(*triangle[:2]) * (sqrt(2) - 1) / 2
    centre = between(between(triangle[0], triangle[1]), triangle[2], sqrt(2) - 1)
    return [between(corner, centre, margin / inradius) for corner in triangle]


def stipple(triangle: Sequence[XY]) -> Dots:
    """Rows of dots that fill one of a face's triangles, given long side first."""
    edge = dist(*triangle[:2])
    left, right, apex = inner(triangle, max(_LEAST_RIM, edge * _RIM_SHARE))
    rows = round(edge / _EDGE_PER_ROW)
    points = [apex]
    for row in range(1, rows):
        ends = [between(apex, corner, row / (rows - 1)) for corner in (left, right)]
        points += (between(ends[0], ends[1], index / row) for index in range(row + 1))
    return Dots(tuple(points), DOT, RISING)
