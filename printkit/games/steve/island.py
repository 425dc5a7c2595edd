"""The island's shape, and how its land holds together."""

from collections.abc import Set

from printkit.model.pieces.buttons import DIRECTIONS
from printkit.model.pieces.points import Point

SPAN = 7
CENTRE = Point(SPAN // 2, SPAN // 2)
CELLS = tuple(
    Point(column, row)
    for row in reversed(range(SPAN))
    for column in range(SPAN)
    if abs(column - CENTRE.column) + abs(row - CENTRE.row) <= SPAN // 2
)
"""In reading order."""
NEIGHBOURS = {cell: [cell.moved(*way) for way in DIRECTIONS.values()] for cell in CELLS}
"""Up, left, right and down, in the order that a wyrm tries them."""


def distances(start: Point, land: Set[Point]) -> dict[Point, int]:
    """How many steps by land each cell that can be reached lies from a start."""
    found = {start: 0}
    queue = [start]
    for cell in queue:
        for beside in NEIGHBOURS[cell]:
            if beside in land and beside not in found:
                found[beside] = found[cell] + 1
                queue.append(beside)
    return found


def pieces_of(land: Set[Point]) -> list[frozenset[Point]]:
    """The parts that are joined across edges, in reading order."""
    pieces: list[frozenset[Point]] = []
    for cell in CELLS:
        if cell in land and not any(cell in piece for piece in pieces):
            pieces.append(frozenset(distances(cell, land)))
    return pieces
