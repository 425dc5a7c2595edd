"""Ways to make a path."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, ceil, degrees, dist, radians, tan

from printkit.drawing.geometry import XY, Box, between, bowed, polar
from printkit.drawing.shapes import Colour, Group, Path, Segment, Stroke

_QUARTER_REACH = 4 / 3 * tan(radians(90) / 4)
"""How far a quarter circle's control points stand from its ends, in radii."""


def line(start: XY, end: XY, stroke: Stroke) -> Path:
    return lines([(start, end)], stroke)


def lines(strands: Iterable[Sequence[XY]], stroke: Stroke) -> Path:
    """Several separate lines, each through its points, as one path."""
    return Path(tuple(segment for strand in strands for segment in _through(strand)), None, stroke)


def polygon(points: Sequence[XY], fill: Colour | None = None, stroke: Stroke | None = None) -> Path:
    return Path((*_through(points), ("Z",)), fill, stroke)


def rect(box: Box, fill: Colour | None = None, stroke: Stroke | None = None, *, radius: float = 0) -> Path:
    if not radius:
        return polygon(box.corners, fill, stroke)
    left, top, right, bottom, near = box.x, box.y, box.right, box.bottom, radius * (1 - _QUARTER_REACH)
    segments = (
        ("M", left, top + radius),
        ("C", left, top + near, left + near, top, left + radius, top),
        ("L", right - radius, top),
        ("C", right - near, top, right, top + near, right, top + radius),
        ("L", right, bottom - radius),
        ("C", right, bottom - near, right - near, bottom, right - radius, bottom),
        ("L", left + radius, bottom),
        ("C", left + near, bottom, left, bottom - near, left, bottom - radius),
        ("Z",),
    )
    return Path(segments, fill, stroke)


def circle(centre: XY, radius: float, fill: Colour | None = None, stroke: Stroke | None = None) -> Path:
    (x, y), reach = centre, radius * _QUARTER_REACH
    left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
    segments = (
        ("M", x, top),
        ("C", x + reach, top, right, y - reach, right, y),
        ("C", right, y + reach, x + reach, bottom, x, bottom),
        ("C", x - reach, bottom, left, y + reach, left, y),
        ("C", left, y - reach, x - reach, top, x, top),
        ("Z",),
    )
    return Path(segments, fill, stroke)


def arc(centre: XY, radius: float, start: float, end: float, stroke: Stroke | None) -> Path:
    """Part of a circle, between angles in degrees clockwise from straight up."""
    first, *rest = _arc(centre, radius, start, end)
    return Path((("M", *first[1:]), *rest), None, stroke)


def star(centre: XY, outer: float, inner: float, points: int) -> list[XY]:
    return [polar(centre, inner if index % 2 else outer, 180 * index / points) for index in range(2 * points)]


def outline(data: str, fill: Colour | None = None, stroke: Stroke | None = None) -> Path:
    """A path from SVG's absolute M, L, C and Z commands, which is the briefest way to write art."""
    commands = re.findall(r"([MLCZ])([^MLCZ]*)", data)
    return Path(tuple((letter, *map(float, numbers.split())) for letter, numbers in commands), fill, stroke)


def smooth(points: Sequence[XY], stroke: Stroke | None, fill: Colour | None = None) -> Path:
    """A curve from the first point to the last, rounding the corner at each point between."""
    segments: list[Segment] = [("M", *points[0])]
    stops = [points[0], *(between(*pair) for pair in pairwise(points[1:-1])), points[-1]]
    for corner, (start, end) in zip(points[1:-1], pairwise(stops), strict=False):
        segments.append(("C", *between(start, corner, 2 / 3), *between(end, corner, 2 / 3), *end))
    return Path(tuple(segments) if len(points) > 2 else _through(points), fill, stroke)


def arrow(start: XY, end: XY, stroke: Stroke, *, bend: float = 0, head: float = 0, gap: float = 0) -> Group:
    """An arrow that stops `gap` short of both points, and bows to its left by a share of its length."""
    head = head or 1.2 + 3 * stroke.width
    corner = bowed(start, end, bend)
    start, end = (
        between(start, corner, gap / dist(start, corner)),
        between(end, corner, gap / dist(end, corner)),
    )
    back = degrees(atan2(corner[0] - end[0], end[1] - corner[1]))
    barbs = [end, polar(end, head, back - 24), polar(end, head * 0.75, back), polar(end, head, back + 24)]
    return Group(
        (smooth([start, corner, polar(end, head * 0.7, back)], stroke), polygon(barbs, stroke.colour))
    )


def cross(centre: XY, reach: float, stroke: Stroke, *, turn: float = 45) -> Path:
    """An x, or with no turn a +."""
    ends = [polar(centre, reach, turn + 90 * quarter) for quarter in range(4)]
    return lines([ends[::2], ends[1::2]], stroke)


def _through(points: Sequence[XY]) -> tuple[Segment, ...]:
    return tuple([("L" if index else "M", x, y) for index, (x, y) in enumerate(points)])


def _arc(centre: XY, radius: float, start: float, end: float) -> list[Segment]:
    count = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    reach = radius * 4 / 3 * tan(radians(sweep) / 4)
    segments: list[Segment] = [("L", *polar(centre, radius, start))]
    for angle in (start + sweep * index for index in range(count)):
        here, there = polar(centre, radius, angle), polar(centre, radius, angle + sweep)
        segments.append(
            ("C", *polar(here, reach, angle + 90), *polar(there, reach, angle + sweep - 90), *there)
        )
    return segments
