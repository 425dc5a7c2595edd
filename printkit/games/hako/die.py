"""The one model of a Hako die. The folded die and the glued one are both derived from it."""

from typing import NamedTuple

from printkit.games.hako.faces import DAY, NIGHT, SIDES, name_of
from printkit.paper.folding.solids import XYZ, cross, times, total

_PAINTED = {"A": "", "B": "CEF", "C": "BF", "D": "A", "E": "BD", "F": "BCDE"}
"""For each face, the neighbours along whose edges its triangles are painted."""


class Face(NamedTuple):
    """A face of the cube, and the unit that makes it."""

    letter: str
    normal: XYZ

    @property
    def up(self) -> XYZ:
        """The next axis round. Each unit's tabs lie along it, so that every edge has exactly one tab."""
        x, y, z = map(abs, self.normal)
        return z, x, y

    @property
    def right(self) -> XYZ:
        return cross(self.up, self.normal)

    @property
    def neighbours(self) -> tuple["Face", ...]:
        """Above, to the right, below and to the left, as seen from outside."""
        return _NEIGHBOURS[self.letter]

    @property
    def pattern(self) -> int:
        return sum(
            side.bit for side, near in zip(SIDES, self.neighbours, strict=True) if self.is_painted(near)
        )

    @property
    def name(self) -> str:
        return name_of(self.pattern)

    @property
    def has_hole(self) -> bool:
        """Whether the cord runs through it."""
        return self.pattern in (DAY, NIGHT)

    def is_painted(self, beside: "Face") -> bool:
        """Whether the triangle along the edge with that face is painted."""
        return beside.letter in _PAINTED[self.letter]

    def corners(self, edge: float) -> list[XYZ]:
        """Clockwise from the top left, on a cube round the origin."""
        signs = (-1, 1), (1, 1), (1, -1), (-1, -1)
        return [
            times(total(self.normal, times(self.right, x), times(self.up, y)), edge / 2) for x, y in signs
        ]


_NORMALS = (0, 0, 1), (1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, -1)
DIE = {letter: Face(letter, normal) for letter, normal in zip(_PAINTED, _NORMALS, strict=True)}
_FACING = {face.normal: face for face in DIE.values()}
_NEIGHBOURS = {
    letter: tuple(_FACING[times(way, sign)] for sign in (1, -1) for way in (face.up, face.right))
    for letter, face in DIE.items()
}


class Join(NamedTuple):
    """One unit's tab in another's pocket."""

    tab: Face
    pocket: Face


JOINS = tuple(
    Join(DIE[pair[0]], DIE[pair[1]])
    for corner in ("AB CA BC", "AD EA DE", "DC FD CF", "BE FB EF")
    for pair in corner.split()
)
"""In the order of making. Four corners of a cube touch all twelve edges, so a die is four like rounds."""
JOIN_NUMBERS = {join: number for number, join in enumerate(JOINS, 1)}
