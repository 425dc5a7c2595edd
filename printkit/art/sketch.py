"""A brief way to write pictures: one shape a line, painted in order.

A line is a paint's name, then a path. The path takes SVG's absolute M, L, Q, C and Z, and also
`O x y radius` and `R x y width height`; M and L run on through any number of points.
The shape is filled and outlined, unless a word before the path says otherwise:

    both   also draw its mirror image about x = 0
    flat   fill it, with no outline
    line   stroke it in that paint, unfilled; `rope` does so more thickly

A line that starts with the name of a stamp places it instead: `moons x y size`.
One that starts with a capital carries on the path above.
"""

import re
from collections.abc import Callable, Iterator, Mapping

from printkit.drawing.geometry import XY, Box, Matrix, between
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Colour, Group, Path, Segment, Shape, Stroke

Stamp = Callable[[XY, float], Shape]

_COMMAND = re.compile(r"([MLQCZOR])([^A-Z]*)")
_NEW_ROW = re.compile(r"\n\s*(?=[a-z])")
_ROPE = 2.6


def sketch(
    script: str, paints: Mapping[str, Colour], pen: Stroke, stamps: Mapping[str, Stamp] | None = None
) -> tuple[Shape, ...]:
    rows = _NEW_ROW.split(script.strip())
    return tuple(shape for row in rows for shape in _row(row, paints, pen, stamps or {}))


def trace(data: str) -> tuple[Segment, ...]:
    """The segments of one path."""
    segments: list[Segment] = []
    for letter, text in _COMMAND.findall(data):
        numbers = [float(number) for number in text.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        if letter == "O":
            segments += circle(points[0], numbers[2]).segments
        elif letter == "R":
            segments += rect(Box(*numbers)).segments
        elif letter == "Q":
            start, (corner, end) = (segments[-1][-2], segments[-1][-1]), points
            segments.append(("C", *between(start, corner, 2 / 3), *between(end, corner, 2 / 3), *end))
        elif letter in "ML":
            segments += [(letter, *points[0]), *(("L", *point) for point in points[1:])]
        else:
            segments.append((letter, *numbers))
    return tuple(segments)


def _row(row: str, paints: Mapping[str, Colour], pen: Stroke, stamps: Mapping[str, Stamp]) -> Iterator[Shape]:
    name, *words = row.split()
    if name in stamps:
        x, y, size = map(float, words)
        yield stamps[name]((x, y), size)
        return
    paint = paints[name]
    if "line" in words or "rope" in words:
        path = Path(trace(row), None, Stroke(paint, pen.width * (_ROPE if "rope" in words else 1)))
    else:
        path = Path(trace(row), paint, None if "flat" in words else pen)
    yield path
    if "both" in words:
        yield Group((path,), Matrix(a=-1))
