"""Dice on the table: where one may be set, and which are surrounded."""

from collections.abc import Iterable, Mapping
from functools import cache

from printkit.games.hako.faces import SIDES
from printkit.model.pieces.points import Point

CELLS_EACH_WAY = 26
MIDDLE = Point(12, 12)

Table = Mapping[Point, int]
"""The face on each cell that holds a die."""


def is_cell(point: Point) -> bool:
    return 0 <= point.column < CELLS_EACH_WAY and 0 <= point.row < CELLS_EACH_WAY


@cache
def beside(cell: Point) -> tuple[Point, ...]:
    """The four cells that share an edge with one, in the order of SIDES."""
    return tuple(cell.moved(side.across, side.up) for side in SIDES)


def has_neighbour(table: Table, cell: Point) -> bool:
    return not table.keys().isdisjoint(beside(cell))


def without(table: Table, lifted: Point | None) -> dict[Point, int]:
    return {cell: face for cell, face in table.items() if cell != lifted}


def stranded(table: Table, lifted: Point) -> list[Point]:
    """The dice whose only neighbour is this one."""
    rest = without(table, lifted)
    return [cell for cell in beside(lifted) if cell in rest and not has_neighbour(rest, cell)]


def open_cells(table: Table) -> list[Point]:
    """Where a die may be set."""
    if not table:
        cells = (Point(column, row) for column in range(CELLS_EACH_WAY) for row in range(CELLS_EACH_WAY))
        return sorted(cells, key=lambda cell: abs(cell.column - MIDDLE.column) + abs(cell.row - MIDDLE.row))
    return sorted({near for cell in table for near in beside(cell) if near not in table and is_cell(near)})


def touching(table: Table, cell: Point) -> list[bool | None]:
    """Whether the triangle that touches each side of a cell is painted; None where there is no die."""
    return [
        bool(table[near] & side.facing) if near in table else None
        for side, near in zip(SIDES, beside(cell), strict=True)
    ]


def surrounds(table: Table, cells: Iterable[Point]) -> tuple[tuple[Point, bool], ...]:
    """The surrounded dice among these cells, each with whether it is paint that surrounds it."""
    hemmed_in = [cell for cell in cells if cell in table and all(map(table.__contains__, beside(cell)))]
    colours = ((cell, set(touching(table, cell))) for cell in hemmed_in)
    return tuple((cell, True in colour) for cell, colour in colours if len(colour) == 1)
