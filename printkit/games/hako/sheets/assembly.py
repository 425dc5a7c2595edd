"""Pictures of a die as it is put together, from the folded units themselves."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from printkit.drawing.geometry import XY, between, centroid
from printkit.drawing.theme import Theme
from printkit.games.hako.die import JOIN_NUMBERS, Face, Join
from printkit.games.hako.sheets.unit import CENTRE, SQUARE, Rim, on_cube, stages
from printkit.paper.facets import Facet
from printkit.paper.solids import XYZ, Camera, Plane, direction, dot, times, total

_LOOSE = 68
"""How far a tab is bent, in degrees, while nothing holds it."""
_INSIDE_SHADE = 0.22


class Assembly(NamedTuple):
    """Some units, with the first few joins made."""

    units: Sequence[Face]
    made: int
    coming: Face | None = None
    """A unit that is held just off its place."""
    away: XYZ = (0, 0, 0)
    """How far off."""
    bends: Mapping[Join, float] = {}
    """For loose tabs that are held at some other angle."""

    def plane(self, unit: Face) -> Plane:
        return on_cube(unit).moved(self.away) if unit == self.coming else on_cube(unit)

    def is_made(self, join: Join) -> bool:
        return JOIN_NUMBERS[join] <= self.made

    def tab_plane(self, join: Join) -> Plane:
        bend = 90 if self.is_made(join) else self.bends.get(join, _LOOSE)
        return self.plane(join.tab).bent(*Rim.of(*join), bend)

    def tip(self, join: Join) -> XYZ:
        rim = Rim.of(*join)
        return self.tab_plane(join)(between(rim.point, centroid(rim.tab), 0.12))

    def landing(self, join: Join) -> XYZ:
        return self.plane(join.pocket)(centroid(Rim.of(join.pocket, join.tab).inner))

    def mouth(self, join: Join) -> list[XYZ]:
        return [self.plane(join.pocket)(end) for end in Rim.of(join.pocket, join.tab).mouth]

    def facets(self, camera: Camera, theme: Theme) -> list[Facet]:
        """From back to front."""
        parts = [part for unit in self.units for part in self._parts(unit, camera, theme)]
        return [facet for _, facet in sorted(parts, key=lambda part: part[0])]

    def _parts(self, unit: Face, camera: Camera, theme: Theme) -> Iterator[tuple[float, Facet]]:
        def part(outline: tuple[XY, ...], plane: Plane, anchor: XY) -> tuple[float, Facet]:
            is_outside = dot(plane.normal, camera.eye) > 0
            shade = _shade(plane, camera) if is_outside else _INSIDE_SHADE
            facet = (
                _surface(unit, outline, is_outside, theme).moved(camera.matrix(plane))._replace(shade=shade)
            )
            return camera.nearness(plane(anchor)), facet

        plane = self.plane(unit)
        if dot(plane.normal, camera.eye) > 0:
            covered = [near for near in unit.neighbours[1::2] if self.is_made(Join(near, unit))]
            yield from (
                part(Rim.of(unit, near).inner, plane, CENTRE)
                for near in unit.neighbours
                if near not in covered
            )
        else:
            yield part(SQUARE, plane, CENTRE)
        for near in unit.neighbours[::2]:
            join, rim = Join(unit, near), Rim.of(unit, near)
            if not self.is_made(join):
                yield part(rim.tab, self.tab_plane(join), centroid(rim.tab))
            elif dot(near.normal, camera.eye) > 0:
                yield part(rim.root, self.tab_plane(join), rim.root[1])


@cache
def _surface(unit: Face, outline: tuple[XY, ...], is_outside: bool, theme: Theme) -> Facet:
    """The top or the bottom layer of part of a flat unit."""
    # The very middle of a part may lie on the edge of a layer.
    pin = between(centroid(outline), outline[0], 0.1)
    return stages(unit, theme).finished.under(pin)[-1 if is_outside else 0].part(outline)


def _shade(plane: Plane, camera: Camera) -> float:
    """Light falls from above and a little to the left, so that white faces can be told apart."""
    light = direction(total(camera.up, times(camera.right, -0.45)))
    return max(0, 0.075 * (0.7 - dot(plane.normal, light)))
