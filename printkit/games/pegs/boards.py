"""The three boards. Rows count from the top, and a set of pegs is a set of bits."""

from functools import cache

from printkit.model.pieces.points import Point

STRIDE = 9
"""Two spare bits end each row, so that a jump cannot wrap round."""
_USUAL_EMPTY = {"english": Point(3, 3), "european": Point(2, 0), "triangle": Point(0, 0)}


class Board:
    def __init__(self, name: str) -> None:
        self.name = name
        self.is_triangle = name == "triangle"
        self.span = 5 if self.is_triangle else 7
        self.usual_empty = _USUAL_EMPTY[name]
        points = (Point(column, row) for row in range(self.span) for column in range(self.span))
        self.holes = [point for point in points if self._has(point)]
        rows = [hole.row for hole in self.holes]
        self.row_lengths = [rows.count(row) for row in range(self.span)]
        self.bit_of = {hole: 1 << hole.row * STRIDE + hole.column for hole in self.holes}
        self.all_holes = sum(self.bit_of.values())
        ways = [(1, 0), (0, 1), *([(1, 1)] if self.is_triangle else [])]
        self.shifts = [across + down * STRIDE for across, down in ways]
        self.jumps = {
            hole: {
                end: hole.moved(sign * across, sign * down)
                for across, down in ways
                for sign in (-1, 1)
                if (end := hole.moved(2 * sign * across, 2 * sign * down)) in self.bit_of
            }
            for hole in self.holes
        }
        """From each hole, each landing and the hole that is jumped on the way."""

    def can_jump(self, pegs: int) -> bool:
        empty = self.all_holes & ~pegs
        return any(
            pegs >> shift & (pegs & empty >> 2 * shift | empty & pegs >> 2 * shift) for shift in self.shifts
        )

    def _has(self, point: Point) -> bool:
        if self.is_triangle:
            return point.column <= point.row
        across, down = abs(point.column - 3), abs(point.row - 3)
        return min(across, down) <= 1 or (self.name == "european" and across == down == 2)


@cache
def board_named(name: str) -> Board:
    return Board(name)
