"""Flat folding: a printed square as layers on the table, from the lowest up."""

from collections.abc import Callable, Sequence
from itertools import chain
from math import cos, dist, pi, sin
from typing import NamedTuple

from printkit.drawing.geometry import XY, Matrix, between, centroid, fitting, side_of
from printkit.paper.folding.facets import Facet, Print, edges, holds

_TINY = 1e-6
_LEAN = 0.12, -0.3


class Layers(NamedTuple):
    """Places on the table are in quarters of the square's side, from its top left."""

    facets: tuple[Facet, ...]

    @classmethod
    def flat(cls, art: Print) -> "Layers":
        box = art.ground.box
        return cls((Facet(art, box.corners, Matrix(a=4 / box.width, d=4 / box.height)),))

    def turned_over(self, share: float = 1) -> "Layers":
        return Layers(_swung(self.facets, (2, 4), (2, 0), share, _LEAN))

    def folded(self, start: XY, end: XY, share: float = 1, lean: XY = _LEAN) -> "Layers":
        """With all that lies to the left of a line folded toward the viewer, by a share of the way over."""
        moving = _swung(_left_of(self.facets, start, end), start, end, share, lean)
        return Layers(_left_of(self.facets, end, start) + moving)

    def parted(self, is_flap: Callable[[Facet], bool], start: XY, end: XY) -> tuple["Layers", "Layers"]:
        """The part of a flap that lies to the left of a line, and all the rest."""
        flap = _left_of(list(filter(is_flap, self.facets)), start, end)
        rest = (_left_of([facet], end, start) if is_flap(facet) else [facet] for facet in self.facets)
        return Layers(flap), Layers(tuple(chain.from_iterable(rest)))

    def under(self, point: XY) -> list[Facet]:
        """The layers that a pin would go through there."""
        return [facet for facet in self.facets if holds(facet.seen, point)]

    def shown(self, matrix: Matrix) -> list[Facet]:
        return [facet.moved(matrix) for facet in self.facets]


def source(facet: Facet) -> XY:
    """Where on the printed square the middle of a facet is."""
    x, y = centroid(facet.outline)
    return 4 * x / facet.print.ground.box.width, 4 * y / facet.print.ground.box.height


def _swung(facets: Sequence[Facet], start: XY, end: XY, share: float, lean: XY) -> tuple[Facet, ...]:
    """Turned about a line by a share of a half turn. What is off the table is shifted by the lean."""
    along, height = cos(pi * share), sin(pi * share)
    onto_line = fitting((0, 0), (dist(start, end), 0), start, end)
    x, y = onto_line._replace(e=0, f=0).inverse()(lean)
    swing = onto_line.inverse().then(Matrix(c=-x * height, d=along - y * height)).then(onto_line)
    swung = [facet.moved(swing)._replace(shade=0.06 * height) for facet in facets]
    return tuple(swung if along > y * height else reversed(swung))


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
