"""Keeps a figure's lettering large enough to read, whatever is done to the figure."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import hypot, inf

from printkit.drawing.geometry import placing
from printkit.drawing.shapes import Drawing, Group, Shape, Symbol, Text

LEAST_POINTS = 7.0


def smallest_type(shapes: Iterable[Shape]) -> float:
    """In points. Infinite where there is none."""
    least = inf
    for shape in shapes:
        if isinstance(shape, Group):
            least = min(least, smallest_type(shape.shapes) * _scale_of(shape))
        elif isinstance(shape, Symbol):
            least = min(least, _smallest_in(shape))
        elif isinstance(shape, Text) and shape.text.strip():
            least = min(least, shape.font.points)
    return least


def scaled_legibly(drawing: Drawing, scale: float, points: float) -> Drawing:
    """Scaled, but any lettering that would fall below `points` keeps that size, about its own centre."""
    return drawing._replace(shapes=tuple(_held(drawing.shapes, points / scale))).scaled(scale)


@lru_cache(maxsize=1024)
def _smallest_in(symbol: Symbol) -> float:
    return smallest_type(symbol.shapes)


def _held(shapes: Iterable[Shape], points: float) -> Iterator[Shape]:
    for shape in shapes:
        if smallest_type([shape]) >= points:
            yield shape
        elif isinstance(shape, Group):
            yield shape._replace(shapes=tuple(_held(shape.shapes, points / _scale_of(shape))))
        elif isinstance(shape, Symbol):
            yield from _held(shape.shapes, points)
        elif isinstance(shape, Text):
            x, y = shape.box.centre
            yield Group((shape,), placing(-x, -y).then(placing(x, y, scale=points / shape.font.points)))


def _scale_of(group: Group) -> float:
    return hypot(group.matrix.c, group.matrix.d)
