"""Putting drawings beside and below each other. `align` runs from 0 (top or left) to 1."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from printkit.drawing.shapes import Drawing, Shape

T = TypeVar("T")


def row(drawings: Iterable[Drawing], gap: float, *, align: float = 0.5) -> Drawing:
    parts = list(drawings)
    height = max(part.height for part in parts)
    shapes: list[Shape] = []
    x = 0.0
    for part in parts:
        shapes.append(part.at(x, (height - part.height) * align))
        x += part.width + gap
    return Drawing(x - gap, height, tuple(shapes))


def column(drawings: Iterable[Drawing], gap: float, *, align: float = 0.5) -> Drawing:
    parts = list(drawings)
    width = max(part.width for part in parts)
    shapes: list[Shape] = []
    y = 0.0
    for part in parts:
        shapes.append(part.at((width - part.width) * align, y))
        y += part.height + gap
    return Drawing(width, y - gap, tuple(shapes))


def grid(drawings: Sequence[Drawing], columns: int, across: float, down: float) -> Drawing:
    """Rows of equal columns, with each drawing at the top centre of its cell."""
    width = max(part.width for part in drawings)
    cells = [part.padded((width - part.width) / 2, 0) for part in drawings]
    return column((row(part, across, align=0) for part in batches(cells, columns)), down, align=0)


def boxed(drawing: Drawing, width: float, height: float) -> Drawing:
    """The drawing in the middle of a rectangle of this size."""
    return Drawing(width, height, (drawing.centred_on((width / 2, height / 2)),))


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def how_many_fit(room: float, size: float, gap: float = 0) -> int:
    return max(0, int((room + gap + 1e-6) // (size + gap)))
