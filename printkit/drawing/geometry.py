"""Points, boxes and transforms, in millimetres with y running down the page."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

XY = tuple[float, float]


class Box(NamedTuple):
    """An upright rectangle, by its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[XY]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def centred(cls, centre: XY, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> XY:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[XY, XY, XY, XY]:
        """Clockwise from the top left."""
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def holds(self, other: "Box") -> bool:
        across = self.x <= other.x and other.right <= self.right
        return across and self.y <= other.y and other.bottom <= self.bottom

    def meets(self, other: "Box") -> bool:
        return (
            self.x <= other.right
            and other.x <= self.right
            and self.y <= other.bottom
            and other.y <= self.bottom
        )


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG both write it."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __call__(self, point: XY) -> XY:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = outer
        return Matrix(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            *outer((self.e, self.f)),
        )

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        size = a * d - b * c
        return Matrix(
            d / size, -b / size, -c / size, a / size, (c * f - d * e) / size, (b * e - a * f) / size
        )

    def box(self, box: Box) -> Box:
        """The box around a transformed box."""
        a, b, c, d, e, f = self
        x, y, width, height = box
        left = a * x + c * y + e + min(0, a * width) + min(0, c * height)
        top = b * x + d * y + f + min(0, b * width) + min(0, d * height)
        return Box(left, top, abs(a * width) + abs(c * height), abs(b * width) + abs(d * height))


IDENTITY = Matrix()


def placing(x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1) -> Matrix:
    """Scale and turn clockwise by degrees about the origin, then move the origin to (x, y)."""
    if not turn:
        return Matrix(scale, 0, 0, scale, x, y)
    across, down = round(cos(radians(turn)), 12) * scale, round(sin(radians(turn)), 12) * scale
    return Matrix(across, down, -down, across, x, y)


def fitting(start: XY, end: XY, new_start: XY, new_end: XY) -> Matrix:
    """The move, turn and scaling that takes one segment onto another."""
    ratio = (complex(*new_end) - complex(*new_start)) / (complex(*end) - complex(*start))
    shift = complex(*new_start) - ratio * complex(*start)
    return Matrix(ratio.real, ratio.imag, -ratio.imag, ratio.real, shift.real, shift.imag)


def between(start: XY, end: XY, share: float = 0.5) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bowed(start: XY, end: XY, bend: float) -> XY:
    """The corner that a curve aims for, to bow to its left by a share of its length."""
    x, y = between(start, end)
    return x + (end[1] - start[1]) * bend, y - (end[0] - start[0]) * bend


def polar(centre: XY, radius: float, degrees: float) -> XY:
    """The point at a distance from a centre, clockwise from straight up."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def centroid(points: Iterable[XY]) -> XY:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def side_of(start: XY, end: XY, point: XY) -> float:
    """Positive on one side of the line through two points, negative on the other."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
