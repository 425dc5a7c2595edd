"""Pictures of folded paper. Each flat part shows its own piece of the real print, or its blank back."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.geometry import XY, Box, Matrix, side_of
from printkit.drawing.paths import polygon
from printkit.drawing.shapes import Colour, Drawing, Group, Shape, Symbol, framed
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
    return theme.hue("#efe6d2", "#e2e2e2")


def picture(
    facets: Sequence[Facet], theme: Theme, notes: Iterable[Shape] = (), *, reach: Iterable[XY] = ()
) -> Drawing:
    """The facets from back to front, under some notes. `reach` holds any points of those that stick out."""
    outlines = [facet.seen for facet in facets]
    shapes: list[Shape] = []
    for index, (facet, seen) in enumerate(zip(facets, outlines, strict=True)):
        paper = WHITE if facet.shows_print else blank_side(theme)
        shapes.append(polygon(seen, mix(paper, theme.ink, facet.shade) if facet.shade else paper))
        if facet.shows_print:
            marks = (mark.shape for mark in facet.print.marks if _is_seen(mark, facet, outlines[index + 1 :]))
            shapes.append(Group((facet.print.ground, *marks), facet.matrix, polygon(facet.outline).segments))
        shapes.append(polygon(seen, None, theme.line.wide(0.25)))
    box = Box.around([*(point for seen in outlines for point in seen), *reach])
    return framed(box.inset(-0.5), [*shapes, *notes])


def _is_seen(mark: Mark, facet: Facet, nearer: Sequence[Sequence[XY]]) -> bool:
    if not holds(facet.outline, mark.centre):
        return False
    centre = facet.matrix(mark.centre)
    return not any(holds(outline, centre) for outline in nearer)
