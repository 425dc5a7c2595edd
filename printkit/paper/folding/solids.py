"""Points in space, flat paper held in space, and a camera that turns both into a drawing."""

from collections.abc import Iterable
from math import cos, hypot, radians, sin
from typing import NamedTuple

from printkit.drawing.geometry import XY, Matrix

XYZ = tuple[float, float, float]


def total(*vectors: XYZ) -> XYZ:
    x = y = z = 0.0
    for across, up, out in vectors:
        x, y, z = x + across, y + up, z + out
    return x, y, z


def times(vector: XYZ, factor: float) -> XYZ:
    return vector[0] * factor, vector[1] * factor, vector[2] * factor


def towards(start: XYZ, end: XYZ) -> XYZ:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def dot(a: XYZ, b: XYZ) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: XYZ, b: XYZ) -> XYZ:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def direction(vector: XYZ) -> XYZ:
    return times(vector, 1 / hypot(*vector))


def middle(points: Iterable[XYZ]) -> XYZ:
    every = list(points)
    return times(total(*every), 1 / len(every))


def turned(vector: XYZ, axis: XYZ, degrees: float) -> XYZ:
    """Anticlockwise, as seen from the tip of an axis of length 1."""
    along, round_ = cos(radians(degrees)), sin(radians(degrees))
    kept = times(axis, dot(axis, vector) * (1 - along))
    return total(times(vector, along), times(cross(axis, vector), round_), kept)


class Tile(NamedTuple):
    """A triangle of one colour in space, with x to the right, y up and z toward the viewer."""

    corners: tuple[XYZ, ...]
    """Anticlockwise, as seen from the front."""
    front: str
    back: str
    letter: str = ""


class Plane(NamedTuple):
    """Where a drawing's origin and axes are, when its paper is held in space."""

    origin: XYZ = (0, 0, 0)
    across: XYZ = (1, 0, 0)
    down: XYZ = (0, -1, 0)

    def __call__(self, point: XY) -> XYZ:
        return total(self.origin, times(self.across, point[0]), times(self.down, point[1]))

    @property
    def normal(self) -> XYZ:
        """Out of the side that is drawn on."""
        return cross(self.down, self.across)

    def moved(self, by: XYZ) -> "Plane":
        return self._replace(origin=total(self.origin, by))

    def bent(self, start: XY, end: XY, degrees: float) -> "Plane":
        """The paper to the left of a line, once it is folded away along that line."""
        pivot = self(start)
        axis = direction(towards(self(end), pivot))
        offset, across, down = (
            turned(vector, axis, degrees) for vector in (towards(pivot, self.origin), self.across, self.down)
        )
        return Plane(total(pivot, offset), across, down)


class Camera(NamedTuple):
    """A view without perspective, so that anything flat is drawn by one matrix."""

    right: XYZ
    up: XYZ
    eye: XYZ

    @classmethod
    def looking_from(cls, eye: XYZ, up: XYZ, scale: float = 1) -> "Camera":
        eye = direction(eye)
        right = direction(cross(up, eye))
        return cls(times(right, scale), times(cross(eye, right), scale), eye)

    def __call__(self, point: XYZ) -> XY:
        return dot(point, self.right), -dot(point, self.up)

    def matrix(self, plane: Plane) -> Matrix:
        return Matrix(*self(plane.across), *self(plane.down), *self(plane.origin))

    def nearness(self, point: XYZ) -> float:
        return dot(point, self.eye)

    def turned(self, axis: XYZ, degrees: float) -> "Camera":
        return Camera(*(turned(vector, axis, degrees) for vector in self))

    def dimness(self, normal: XYZ) -> float:
        """From 0 to about 1. Light falls from above and a little to the left, to tell white faces apart."""
        return max(0, 0.7 - dot(normal, direction(total(self.up, times(self.right, -0.45)))))

    def in_view(self, point: XYZ) -> XYZ:
        """A point by the camera's own axes, unscaled."""
        x, y, z = (dot(point, direction(axis)) for axis in self)
        return x, y, z
