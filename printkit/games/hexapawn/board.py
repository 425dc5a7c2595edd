"""Pawns on a board, and how they move."""

from collections.abc import Iterator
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
        own, enemy = self.pawns[self.mover], self.pawns[1 - self.mover]
        for pawn in sorted(own):
            for across in (-1, 0, 1):
                end = Point(pawn.column + across, pawn.row + FORWARD[self.mover])
                if end in enemy if across else end not in enemy and end not in own:
                    yield pawn, end

    def after(self, move: Move) -> "Board":
        own, enemy = self.pawns[self.mover] - {move[0]} | {move[1]}, self.pawns[1 - self.mover] - {move[1]}
        return Board(self.size, (enemy, own) if self.mover else (own, enemy), 1 - self.mover)

    @property
    def has_breakthrough(self) -> bool:
        """Whether the last mover has a pawn on the far row."""
        far = self.size.rows - 1 if self.mover == BLACK else 0
        return any(pawn.row == far for pawn in self.pawns[1 - self.mover])

    @property
    def is_over(self) -> bool:
        """Whoever moved last has then won."""
        return self.has_breakthrough or next(self.moves(), None) is None

    def flip(self, point: Point) -> Point:
        return Point(self.size.columns - 1 - point.column, point.row)

    def mirrored(self) -> "Board":
        white, black = (frozenset(map(self.flip, side)) for side in self.pawns)
        return self._replace(pawns=(white, black))


def spell_move(move: Move) -> str:
    return f"{move[0]}{'-' if move[0].column == move[1].column else 'x'}{move[1]}"
