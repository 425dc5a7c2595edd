"""A die as it is put together, from the folded units themselves."""

from collections.abc import Callable, Iterator
from functools import cache
from math import pi, sin
from typing import NamedTuple

from printkit.drawing.geometry import XY, between, centroid
from printkit.drawing.shapes import Colour
from printkit.drawing.theme import WHITE, Theme, mix
from printkit.games.hako.die import JOINS, Face, Join
from printkit.games.hako.face_art import paint
from printkit.games.hako.sheets.unit import SQUARE, Rim, on_cube, stages
from printkit.paper.folding.facets import Facet, holds
from printkit.paper.folding.fold_signs import moving_tab
from printkit.paper.folding.solids import XYZ, Camera, Plane, Tile, dot, times

_HOME, _LOOSE, _STRAIGHT, _PEELED = 90, 72, 0, -80
"""How far a tab is bent, in degrees: in its pocket, left to itself, awaiting a unit, and held back."""
_APART = 1.7
"""How far from its place a new unit is held: a little more than the length of a tab."""
_CURL, _TIP_DOWN = 75, 0.78
"""The degrees by which a tip curls, and the share of its join at which it passes into the slit."""
_NEAREST = 10


@cache
def units_after(count: int) -> tuple[Face, ...]:
    """Those in the first few joins."""
    return tuple(sorted({unit for join in JOINS[:count] for unit in join}))


def corner_of(made: int) -> set[Face]:
    """The three faces round the corner that the next join belongs to."""
    return {join.tab for join in JOINS[made - made % 3 :][:3]}


class Part(NamedTuple):
    """A flat piece of a unit, by its places on the table, and where it is held."""

    unit: Face
    outline: tuple[XY, ...]
    plane: Plane


class Assembly(NamedTuple):
    """The die with some joins made, and the next one under way."""

    made: int
    share: float | None = None
    """How far the next join has gone. With None it is not begun, and any new unit is not here yet."""

    splay: float = 0
    """The degrees by which the first join is short of square, as it is lifted from the table."""

    @property
    def join(self) -> Join | None:
        return None if self.share is None else JOINS[self.made]

    @property
    def units(self) -> tuple[Face, ...]:
        return units_after(self.made + bool(self.join))

    @property
    def coming(self) -> Face | None:
        return next((unit for unit in self.units if unit not in units_after(self.made)), None)

    def plane(self, unit: Face) -> Plane:
        """A new unit slides in along the tab that joins it, whether that is its own or the other's."""
        if self.splay and unit == JOINS[0].pocket:
            return on_cube(unit).bent(*Rim.of(unit, JOINS[0].tab), self.splay)
        if not self.join or unit != self.coming:
            return on_cube(unit)
        way = 1 if unit == self.join.tab else -1
        return on_cube(unit).moved(times(self.join.tab.normal, way * _APART * (1 - (self.share or 0))))

    def tab_plane(self, join: Join) -> Plane:
        return self.plane(join.tab).bent(*Rim.of(*join), self._bend(join))

    def _bend(self, join: Join) -> float:
        share = self.share or 0
        if join in JOINS[: self.made]:
            return _HOME - self.splay
        if join == self.join:
            return _HOME if self.coming else _PEELED + (_HOME - _PEELED) * share
        if not self.join or join.pocket not in corner_of(self.made):
            return _LOOSE * (1 - self.splay / _HOME)
        if join.pocket not in self.units or join.tab not in corner_of(self.made):
            return _STRAIGHT
        return _PEELED * share if join.pocket == self.coming else _PEELED

    def _curl(self, join: Join) -> float:
        """A tab that cannot slide gets into its pocket by bending its tip down, and straightening inside."""
        if join != self.join or self.coming:
            return 0
        return _CURL * sin(pi * max(0, 2 * (self.share or 0) - 1))

    def parts(self) -> Iterator[Part]:
        """The triangles that are not inside a pocket or under a tab."""
        made = JOINS[: self.made]
        for unit in self.units:
            for near in unit.neighbours:
                rim, join = Rim.of(unit, near), Join(unit, near)
                if Join(near, unit) not in made:
                    yield Part(unit, rim.inner, self.plane(unit))
                if join in JOINS:
                    yield Part(unit, rim.root, self.tab_plane(join))
                if join in JOINS and join not in made:
                    yield Part(
                        unit, rim.tip, self.tab_plane(join).bent(rim.tip[0], rim.end, self._curl(join))
                    )

    def facets(self, camera: Camera, theme: Theme) -> list[Facet]:
        """From back to front."""
        in_play = self._in_play()
        is_entering = self.coming or (self.share or 0) > _TIP_DOWN
        placed: list[tuple[float, Facet]] = []
        for unit, outline, plane in self.parts():
            if dot(plane.normal, camera.eye) > 0:
                facet = _surface(unit, outline, theme).moved(camera.matrix(plane))
                depth = camera.nearness(plane(centroid(outline)))
                if (unit, outline) in in_play and is_entering:
                    depth = _NEAREST + in_play.index((unit, outline))
                placed.append((depth, facet._replace(shade=0.06 * camera.dimness(plane.normal))))
        for join, (_, outline, plane) in self._panels():
            if dot(plane.normal, camera.eye) <= 0:
                colour = moving_tab(theme) if join and join == self.join else _inside(theme)
                facet = Facet.plain(colour, outline, camera.matrix(plane))
                placed.append((camera.nearness(plane(centroid(outline))), facet))
        # Rounded, so that facets at one depth keep their order whichever Python does the sums.
        return [facet for _, facet in sorted(placed, key=lambda pair: round(pair[0], 9))]

    def sight(self, camera: Camera) -> Callable[[XYZ], bool]:
        """A test of whether no paper lies between a point and the eye."""
        panels = [
            (plane, [camera(plane(corner)) for corner in outline])
            for _, (_, outline, plane) in self._panels()
        ]

        def is_seen(point: XYZ) -> bool:
            place = camera(point)
            crossings = (
                plane(camera.matrix(plane).inverse()(place)) for plane, seen in panels if holds(seen, place)
            )
            return all(camera.nearness(each) < camera.nearness(point) + 1e-6 for each in crossings)

        return is_seen

    def _in_play(self) -> list[tuple[Face, tuple[XY, ...]]]:
        """From the lowest up: a tab goes in over its landing, and under the triangle beside that."""
        if not self.join:
            return []
        giver, taker = self.join
        tab, landing = Rim.of(giver, taker), Rim.of(taker, giver)
        return [(taker, landing.inner), (giver, tab.root), (giver, tab.tip), (taker, landing.lid.inner)]

    def _panels(self) -> Iterator[tuple[Join | None, Part]]:
        """What can be seen from the inside: whole faces, and loose tabs."""
        yield from ((None, Part(unit, SQUARE, self.plane(unit))) for unit in self.units)
        for join in JOINS[self.made :]:
            if join.tab in self.units:
                rim = Rim.of(*join)
                yield join, Part(join.tab, (rim.start, rim.point, rim.end), self.tab_plane(join))

    def tiles(self, camera: Camera, theme: Theme) -> list[Tile]:
        """In plain colours, turned as the camera sees them."""
        colours = {}
        for unit in self.units:
            for near in unit.neighbours:
                rim = Rim.of(unit, near)
                colours[unit, rim.inner] = unit.is_painted(near)
                colours[unit, rim.root] = colours[unit, rim.tip] = near.is_painted(unit)
        return [
            Tile(
                tuple(camera.in_view(plane(corner)) for corner in reversed(outline)),
                paint(theme) if colours[unit, outline] else WHITE,
                _inside(theme),
                unit.letter if outline == Rim(*SQUARE[:2]).inner else "",
            )
            for unit, outline, plane in self.parts()
        ]


@cache
def _surface(unit: Face, outline: tuple[XY, ...], theme: Theme) -> Facet:
    """The top layer of part of a flat unit."""
    # The very middle of a part may lie on the edge of a layer.
    pin = between(centroid(outline), outline[0], 0.1)
    return stages(unit, theme).finished.under(pin)[-1].part(outline)


def _inside(theme: Theme) -> Colour:
    return mix(WHITE, theme.ink, 0.2)
