"""Pawns on a board, and how they move."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printkit.base.units import Size
from printkit.model.pieces.points import Point

WHITE, BLACK = 0, 1
FORWARD = (1, -1)

Move = tuple[Point, Point]


class Board(NamedTuple):
    size: Size
    pawns: tuple[frozenset[Point], frozenset[Point]]
    mover: int = WHITE

    @classmethod
    def set_up(cls, size: Size) -> "Board":
        white, black = (
            frozenset(Point(column, row) for column in range(size.columns)) for row in (0, size.rows - 1)
        )
        return cls(size, (white, black))

    def moves(self) -> Iterator[Move]:
        own = self.pawns[self.mover]
        enemy = self.pawns[1 - self.mover]
        for pawn in sorted(own):
            for across in (-1, 0, 1):
                end = Point(pawn.column + across, pawn.row + FORWARD[self.mover])
                is_capture = across != 0 and end in enemy
                is_step = across == 0 and end not in enemy and end not in own
                if is_capture or is_step:
                    yield pawn, end

    def after(self, move: Move) -> "Board":
        start, end = move
        white, black = self.pawns
        if self.mover == WHITE:
            return Board(self.size, (white - {start} | {end}, black - {end}), BLACK)
        return Board(self.size, (white - {end}, black - {start} | {end}), WHITE)

    @property
    def has_breakthrough(self) -> bool:
        """Whether the last mover has a pawn on the far row."""
        far = self.size.rows - 1 if self.mover == BLACK else 0
        return any(pawn.row == far for pawn in self.pawns[1 - self.mover])

    @property
    def is_over(self) -> bool:
        """Whoever moved last has then won."""
        return _is_over(self)

    def flip(self, point: Point) -> Point:
        return Point(self.size.columns - 1 - point.column, point.row)

    def mirrored(self) -> "Board":
        white, black = (frozenset(map(self.flip, side)) for side in self.pawns)
        return self._replace(pawns=(white, black))


@lru_cache(maxsize=1024)
def _is_over(board: Board) -> bool:
    """Asked several times for each step."""
    return board.has_breakthrough or next(board.moves(), None) is None


def spell_move(move: Move) -> str:
    return f"{move[0]}{'-' if move[0].column == move[1].column else 'x'}{move[1]}"
