"""A sonobe unit: its stages of folding, and its parts once it is bent round a cube."""

from functools import cache
from math import sqrt
from typing import NamedTuple

from printkit.drawing.geometry import XY
from printkit.drawing.theme import Theme
from printkit.games.hako.die import Face
from printkit.games.hako.sheets.layers import Layers, source
from printkit.games.hako.sheets.square import printed, side_for
from printkit.paper.folding.solids import Plane, times, total

EDGE = sqrt(2)
"""Of the die, in the quarters that places on the table are given in."""
CENTRE: XY = (2, 2)
SQUARE: tuple[XY, ...] = (2, 1), (3, 2), (2, 3), (1, 2)
"""The unit's face on the table. Its edges lead to the neighbours above, right, below and left."""
_PICTURED_SIDE = side_for(30)


Fold = tuple[XY, XY]
"""A line. What lies to the left of it moves."""
CORNERS: tuple[Fold, ...] = ((3, 0), (4, 1)), ((1, 4), (0, 3))
ROWS: tuple[Fold, ...] = ((0, 1), (4, 1)), ((4, 3), (0, 3))


class Tuck(NamedTuple):
    """A corner of the strip that is folded across it, and goes under a flap."""

    fold: Fold
    flap_row: int
    """Of the printed square, from 0 at the top."""
    hinge: Fold
    free: Fold
    """To the left of this, the flap can lift. On a finished unit each flap lies over the next, in a ring."""

    def made(self, strip: Layers, share: float = 1, opening: float = 0) -> Layers:
        """With the corner folded by a share of the way, under a flap that is opened by another."""
        flap, rest = strip.folded(*self.fold, share, _FROM_ABOVE).parted(
            lambda facet: int(source(facet)[1]) == self.flap_row, *self.free
        )
        return Layers(rest.facets + flap.folded(*self.hinge, opening, _FROM_ABOVE).facets)

    def lifted(self, strip: Layers, share: float) -> Layers:
        """With the corner over the flap instead."""
        return strip.folded(*self.fold, share, _FROM_ABOVE)


_FROM_ABOVE = 0, 0
RIGHT = Tuck(((4, 1), (2, 3)), 0, ((4, 1), (0, 1)), ((0, 2), (4, 2)))
LEFT = Tuck(((0, 3), (2, 1)), 3, ((0, 3), (4, 3)), ((2, 4), (2, 0)))


class Stages(NamedTuple):
    """The paper after each fold."""

    flat: Layers
    turned_over: Layers
    corners_in: Layers
    rows_in: Layers
    right_tucked: Layers
    finished: Layers


@cache
def stages(unit: Face | None, theme: Theme) -> Stages:
    """Of a unit of the die, or with none, of the practice square."""
    flat = Layers.flat(printed(unit, _PICTURED_SIDE, theme))
    turned_over = flat.turned_over()
    corners_in = turned_over.folded(*CORNERS[0]).folded(*CORNERS[1])
    rows_in = corners_in.folded(*ROWS[0]).folded(*ROWS[1])
    right_tucked = RIGHT.made(rows_in)
    return Stages(flat, turned_over, corners_in, rows_in, right_tucked, LEFT.made(right_tucked))


@cache
def on_cube(unit: Face) -> Plane:
    """Where the table's plane lies when the unit is in its place on a die round the origin."""
    across = times(total(unit.right, unit.up), 1 / EDGE)
    down = times(total(unit.right, times(unit.up, -1)), 1 / EDGE)
    return Plane(total(times(unit.normal, EDGE / 2), times(across, -2), times(down, -2)), across, down)


class Rim(NamedTuple):
    """One edge of a unit's face, and the triangles on either side of it, as places on the table."""

    start: XY
    end: XY

    @classmethod
    def of(cls, unit: Face, neighbour: Face) -> "Rim":
        index = unit.neighbours.index(neighbour)
        return cls(SQUARE[index], SQUARE[(index + 1) % 4])

    @property
    def inner(self) -> tuple[XY, ...]:
        """Part of the face. Beside a pocket, it is the landing."""
        return self.start, self.end, CENTRE

    @property
    def root(self) -> tuple[XY, ...]:
        """The part of a tab that stays in sight."""
        return self.start, self._beyond(1), self.end

    @property
    def tip(self) -> tuple[XY, ...]:
        """The part that goes into the pocket."""
        return self._beyond(1), self.point, self.end

    @property
    def point(self) -> XY:
        """The sharp end of a tab."""
        return self._beyond(2)

    @property
    def mouth(self) -> tuple[XY, XY]:
        """The slit beside a landing, where a tab goes in."""
        return CENTRE, self.start

    @property
    def lid(self) -> "Rim":
        """Beside a landing, the rim whose triangle lies over a tab that is home."""
        return Rim(SQUARE[SQUARE.index(self.start) - 1], self.start)

    def _beyond(self, steps: int) -> XY:
        (x, y), (to_x, to_y) = CENTRE, self.end
        return self.start[0] + steps * (to_x - x), self.start[1] + steps * (to_y - y)
