"""Keeps a figure's lettering large enough to read, whatever is done to the figure."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import hypot, inf

from printkit.drawing.geometry import IDENTITY, Matrix, placing
from printkit.drawing.shapes import Drawing, Group, Shape, Symbol, Text

LEAST_POINTS = 7.0


def smallest_type(shapes: Iterable[Shape], matrix: Matrix = IDENTITY) -> float:
    """In points. Infinite where there is none."""
    least = inf
    for shape in shapes:
        if isinstance(shape, Group):
            least = min(least, smallest_type(shape.shapes, shape.matrix.then(matrix)))
        elif isinstance(shape, Symbol) and _is_lettered(shape):
            least = min(least, smallest_type(shape.shapes, matrix))
        elif isinstance(shape, Text) and shape.text.strip():
            least = min(least, shape.font.points * hypot(matrix.c, matrix.d))
    return least


def scaled_legibly(drawing: Drawing, scale: float, points: float) -> Drawing:
    """Scaled, but any lettering that would fall below `points` keeps that size, about its own centre."""
    return drawing._replace(shapes=tuple(_held(drawing.shapes, placing(scale=scale), points))).scaled(scale)


@lru_cache(maxsize=1024)
def _is_lettered(symbol: Symbol) -> bool:
    return smallest_type(symbol.shapes) < inf


def _held(shapes: Iterable[Shape], matrix: Matrix, points: float) -> Iterator[Shape]:
    for shape in shapes:
        smallest = smallest_type([shape], matrix)
        if smallest >= points:
            yield shape
        elif isinstance(shape, Group):
            yield shape._replace(shapes=tuple(_held(shape.shapes, shape.matrix.then(matrix), points)))
        elif isinstance(shape, Symbol):
            yield from _held(shape.shapes, matrix, points)
        elif isinstance(shape, Text):
            x, y = shape.box.centre
            yield Group((shape,), placing(-x, -y).then(placing(x, y, scale=points / smallest)))
