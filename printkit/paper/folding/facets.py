"""Pictures of folded paper. Each flat part shows its own piece of the real print, or its blank back."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.geometry import XY, Box, Matrix, side_of
from printkit.drawing.paths import polygon
from printkit.drawing.shapes import (
    Colour,
    Drawing,
    Group,
    Path,
    Shape,
    Symbol,
    Text,
    flatten,
    framed,
    path_points,
)
from printkit.drawing.theme import WHITE, Theme, mix


class Mark(NamedTuple):
    """Lettering. A picture leaves it out where it cannot be seen, so that no text hides under paper."""

    centre: XY
    shape: Shape


class Print(NamedTuple):
    """What is printed on a piece of paper."""

    ground: Symbol
    marks: tuple[Mark, ...] = ()

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return self.ground, *(mark.shape for mark in self.marks)


class Facet(NamedTuple):
    """A convex part of a print, and the matrix that takes it to where it is seen."""

    print: Print
    outline: tuple[XY, ...]
    matrix: Matrix
    shade: float = 0
    back: Colour | None = None
    """Its other side, where that is not the paper's blank side."""

    @classmethod
    def plain(cls, colour: Colour, outline: tuple[XY, ...], matrix: Matrix) -> "Facet":
        """Paper that is turned away, in one colour."""
        return cls(Print(Symbol((), Box.around(outline))), outline, matrix, back=colour)

    @property
    def seen(self) -> list[XY]:
        return [self.matrix(point) for point in self.outline]

    def part(self, seen: Iterable[XY]) -> "Facet":
        """The part of the print that is seen within an outline."""
        back = self.matrix.inverse()
        return self._replace(outline=tuple(back(point) for point in seen))

    def moved(self, matrix: Matrix) -> "Facet":
        return self._replace(matrix=self.matrix.then(matrix))

    @property
    def shows_print(self) -> bool:
        return self.matrix.a * self.matrix.d > self.matrix.b * self.matrix.c


def edges(outline: Sequence[XY]) -> list[tuple[XY, XY]]:
    return list(zip(outline, [*outline[1:], outline[0]], strict=True))


def holds(outline: Sequence[XY], point: XY) -> bool:
    """Whether a point is inside a convex outline."""
    is_right = side_of(outline[-1], outline[0], point) > 0
    return all((side_of(start, end, point) > 0) == is_right for start, end in pairwise(outline))


def blank_side(theme: Theme) -> Colour:
    return theme.hue("#f6ead0", "#dedede")


def picture(facets: Sequence[Facet], theme: Theme, notes: Iterable[Shape] = ()) -> Drawing:
    """The facets from back to front, under some notes."""
    notes = list(notes)
    return framed(_around(facets, notes), [*_drawn(facets, theme), *notes])


def film(scene: Callable[[float], Sequence[Facet]], theme: Theme) -> Callable[[float], Drawing]:
    """Pictures of moving paper, from a share of 0 to 1, all in one frame."""

    @cache
    def box() -> Box:
        return _around([facet for tick in range(13) for facet in scene(tick / 12)]).inset(-1)

    return lambda share: framed(box(), _drawn(scene(share), theme))


def _around(facets: Iterable[Facet], notes: Iterable[Shape] = ()) -> Box:
    points = [point for facet in facets for point in facet.seen]
    for shape, matrix in flatten(notes):
        if isinstance(shape, Path | Text):
            own = shape.box.corners if isinstance(shape, Text) else path_points(shape.segments)
            points += (matrix(point) for point in own)
    return Box.around(points).inset(-0.5)


def _drawn(facets: Sequence[Facet], theme: Theme) -> list[Shape]:
    outlines = [facet.seen for facet in facets]
    shapes: list[Shape] = []
    for index, (facet, seen) in enumerate(zip(facets, outlines, strict=True)):
        paper = WHITE if facet.shows_print else facet.back or blank_side(theme)
        shapes.append(polygon(seen, mix(paper, theme.ink, facet.shade) if facet.shade else paper))
        if facet.shows_print:
            marks = (mark.shape for mark in facet.print.marks if _is_seen(mark, facet, outlines[index + 1 :]))
            shapes.append(Group((facet.print.ground, *marks), facet.matrix, polygon(facet.outline).segments))
        shapes.append(polygon(seen, None, theme.line.wide(0.25)))
    return shapes


def _is_seen(mark: Mark, facet: Facet, nearer: Sequence[Sequence[XY]]) -> bool:
    if not holds(facet.outline, mark.centre):
        return False
    centre = facet.matrix(mark.centre)
    return not any(holds(outline, centre) for outline in nearer)
