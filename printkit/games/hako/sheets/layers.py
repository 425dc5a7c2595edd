"""Flat folding: a printed square as layers on the table, from the lowest up."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.drawing.geometry import XY, Matrix, between, centroid, mirroring, side_of
from printkit.paper.facets import Facet, Print, edges, holds

_TINY = 1e-6


class Layers(NamedTuple):
    """Places on the table are in quarters of the square's side, from its top left."""

    facets: tuple[Facet, ...]

    @classmethod
    def flat(cls, art: Print) -> "Layers":
        box = art.ground.box
        return cls((Facet(art, box.corners, Matrix(a=4 / box.width, d=4 / box.height)),))

    def turned_over(self) -> "Layers":
        return Layers(_flipped(self.facets, (2, 0), (2, 4)))

    def folded(self, start: XY, end: XY) -> "Layers":
        """With all that lies to the left of a line folded over it, toward the viewer."""
        return Layers(
            _left_of(self.facets, end, start) + _flipped(_left_of(self.facets, start, end), start, end)
        )

    def tucked_under(self, is_flap: Callable[[XY], bool], start: XY, end: XY) -> "Layers":
        """With a flap brought to the top, to the left of a line. It is known by its place on the square.

        Only part of it can come up, since on a finished unit each flap lies over the next, in a ring.
        """

        def place(facet: Facet) -> XY:
            x, y = centroid(facet.outline)
            return 4 * x / facet.print.ground.box.width, 4 * y / facet.print.ground.box.height

        flap = [facet for facet in self.facets if is_flap(place(facet))]
        return Layers(self.facets + _left_of(flap, start, end))

    def under(self, point: XY) -> list[Facet]:
        """The layers that a pin would go through there."""
        return [facet for facet in self.facets if holds(facet.seen, point)]

    def shown(self, matrix: Matrix) -> list[Facet]:
        return [facet.moved(matrix) for facet in self.facets]


def _flipped(facets: Sequence[Facet], start: XY, end: XY) -> tuple[Facet, ...]:
    mirror = mirroring(start, end)
    return tuple(facet.moved(mirror) for facet in reversed(facets))


def _left_of(facets: Sequence[Facet], start: XY, end: XY) -> tuple[Facet, ...]:
    parts = []
    for facet in facets:
        outline = []
        for here, there in edges(facet.outline):
            near, far = (-side_of(start, end, facet.matrix(point)) for point in (here, there))
            if near > -_TINY:
                outline.append(here)
            if min(near, far) < -_TINY and max(near, far) > _TINY:
                outline.append(between(here, there, near / (near - far)))
        if len(outline) > 2:
            parts.append(facet._replace(outline=tuple(outline)))
    return tuple(parts)
