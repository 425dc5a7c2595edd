"""A sonobe unit: its stages of folding, and its parts once it is bent round a cube."""

from functools import cache
from math import sqrt
from typing import NamedTuple

from printkit.drawing.geometry import XY
from printkit.drawing.theme import Theme
from printkit.games.hako.die import Face
from printkit.games.hako.sheets.layers import Layers
from printkit.games.hako.sheets.square import printed, side_for
from printkit.paper.solids import Plane, times, total

EDGE = sqrt(2)
"""Of the die, in the quarters that places on the table are given in."""
CENTRE: XY = (2, 2)
SQUARE = (2, 1), (3, 2), (2, 3), (1, 2)
"""The unit's face on the table. Its edges lead to the neighbours above, right, below and left."""
_PICTURED_SIDE = side_for(30)


class Stages(NamedTuple):
    """The paper after each fold."""

    flat: Layers
    turned_over: Layers
    corners_in: Layers
    rows_in: Layers
    right_up: Layers
    right_tucked: Layers
    left_down: Layers
    finished: Layers


@cache
def stages(unit: Face, theme: Theme) -> Stages:
    flat = Layers.flat(printed(unit, _PICTURED_SIDE, theme))
    turned_over = flat.turned_over()
    corners_in = turned_over.folded((3, 0), (4, 1)).folded((1, 4), (0, 3))
    rows_in = corners_in.folded((0, 1), (4, 1)).folded((4, 3), (0, 3))
    right_up = rows_in.folded((4, 1), (2, 3))
    right_tucked = right_up.tucked_under(lambda place: place[1] < 1, (0, 2), (4, 2))
    left_down = right_tucked.folded((0, 3), (2, 1))
    finished = left_down.tucked_under(lambda place: place[1] > 3, (2, 4), (2, 0))
    return Stages(flat, turned_over, corners_in, rows_in, right_up, right_tucked, left_down, finished)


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
    def tab(self) -> tuple[XY, ...]:
        return self.start, self.point, self.end

    @property
    def point(self) -> XY:
        """The sharp end of a tab."""
        return self._beyond(2)

    @property
    def mouth(self) -> tuple[XY, XY]:
        """The slit beside a landing, where a tab goes in."""
        return CENTRE, self.start

    def _beyond(self, steps: int) -> XY:
        return self.start[0] + steps * (self.end[0] - CENTRE[0]), self.start[1] + steps * (
            self.end[1] - CENTRE[1]
        )
