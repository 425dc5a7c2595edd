"""A Peg Solitaire position as a drawing."""

from collections.abc import Iterable
from itertools import pairwise
from math import sqrt

from printkit.art.grids import Grid
from printkit.art.look import Look
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, between
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle, lines, polygon
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.pegs.boards import Board
from printkit.games.pegs.rules import Pegs, State
from printkit.pieces.points import Point


class Plan:
    """Where a board's holes lie. The triangle's rows are centred, so that its three ways look alike."""

    def __init__(self, board: Board, pitch: float) -> None:
        self.board = board
        self.pitch = pitch
        self._grid = Grid(board.span, board.span, pitch, counts_down=True)

    def at(self, hole: Point) -> XY:
        x, y = self._grid.at(hole)
        return (x - y / 2, y * sqrt(3) / 2) if self.board.is_triangle else (x, y)

    def ground(self, theme: Theme, radius: float) -> list[Shape]:
        """The board with its lines and empty holes."""
        board, edge = self.board, self.pitch * 1.04
        pairs = [
            (self.at(hole), self.at(over)) for hole in board.holes for over in board.jumps[hole].values()
        ]
        strands = list(dict.fromkeys(tuple(sorted(pair)) for pair in pairs))
        corners = [self.at(Point(*corner)) for corner in _OUTLINES[board.name]]
        return [
            polygon(corners, None, Stroke(theme.faint, edge + 0.5)),
            polygon(corners, theme.wash, Stroke(theme.wash, edge)),
            lines(strands, theme.hairline.wide(0.1 + self.pitch / 80)),
            *(
                circle(self.at(hole), radius, WHITE, theme.hairline.wide(0.3)._replace(colour=theme.soft))
                for hole in board.holes
            ),
        ]

    def marks(self, kind: str) -> list[Shape]:
        """Unprinted notes of where each hole lies."""
        side = self.pitch * sqrt(3) / 2 if self.board.is_triangle else self.pitch
        return [Piece(f"{kind}:{hole}", Box.centred(self.at(hole), side, side)) for hole in self.board.holes]

    def labelled(self, shapes: Iterable[Shape], theme: Theme) -> Drawing:
        gap = self.pitch * 0.55 + 0.5
        if not self.board.is_triangle:
            return self._grid.labelled(shapes, theme, gap=gap)
        font, last, out = Font("sans", min(10, self.pitch)), self.board.span - 1, 0.7 + 2 / self.pitch
        labels = []
        for index in range(self.board.span):
            x, y = self.at(Point(0, index))
            labels.append(label((x - out * self.pitch, y), str(index + 1), font, theme.soft))
            # A column slants down to the left, so its letter stands beyond its top end.
            top = between(self.at(Point(index, index)), self.at(Point(index, index - 1)), out)
            labels.append(
                label(
                    (top[0] + self.pitch * 0.2, top[1] + self.pitch * 0.15), "abcde"[index], font, theme.soft
                )
            )
        box = Box.around([self.at(Point(0, 0)), self.at(Point(0, last)), self.at(Point(last, last))])
        return framed(box.inset(-out * self.pitch - 2), [*shapes, *labels])


_OUTLINES = {
    "triangle": [(0, 0), (4, 4), (0, 4)],
    "european": [(2, 0), (4, 0), (6, 2), (6, 4), (4, 6), (2, 6), (0, 4), (0, 2)],
    "english": [
        (2, 0),
        (4, 0),
        (4, 2),
        (6, 2),
        (6, 4),
        (4, 4),
        (4, 6),
        (2, 6),
        (2, 4),
        (0, 4),
        (0, 2),
        (2, 2),
    ],
}


def figure(rules: Pegs, state: State, look: Look) -> Drawing:
    theme, plan = look.theme, Plan(rules.board, 7.5 if rules.board.is_triangle else 6.2)
    path = [plan.at(hole) for hole in look.step or () if hole in rules.board.bit_of]
    shapes = plan.ground(theme, 1.1)
    shapes += [circle(path[-1], plan.pitch * 0.48, look.glow)] if path else []
    shapes += [circle(plan.at(hole), plan.pitch * 0.33, theme.blue) for hole in rules.pegs(state)]
    shapes += [arrow(a, b, look.stroke.wide(0.55), bend=0.3, gap=1.9) for a, b in pairwise(path) if a != b]
    shapes += [look.ring(path[0], plan.pitch * 0.45)] if path and look.is_fault else []
    return plan.labelled([*shapes, *plan.marks("tap")], theme)
