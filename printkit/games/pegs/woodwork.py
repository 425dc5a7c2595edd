"""The board as a piece of turned wood, and the pegs as glass marbles."""

from cmath import phase
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from math import degrees, dist, exp, sin, sqrt

from printkit.art.pencil.grids import Grid
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import arc, arrow, circle, lines, outline, polygon, smooth, star
from printkit.drawing.shapes import (
    Colour,
    Drawing,
    Group,
    Path,
    Piece,
    Segment,
    Shape,
    Stroke,
    Symbol,
    framed,
)
from printkit.drawing.theme import WHITE, Theme, mix
from printkit.games.pegs.boards import Board
from printkit.model.pieces.points import Point, read_points

RIM = 0.6
"""From the outermost holes to the board's edge, in pitches."""
_HOLLOW = 0.12
"""The radius of the edge where the arms of the cross meet."""
_CORNERS = {
    "triangle": "a1 e5 a5",
    "european": "c1 e1 g3 g5 e7 c7 a5 a3",
    "english": "c1 e1 e3 g3 g5 e5 e7 c7 c5 a5 a3 c3",
}
_SWIRL = "M -0.72 0.5 C -0.7 -0.3 0.1 0.05 0.66 -0.58 C 0.72 0.35 -0.15 0.05 -0.72 0.5 Z"
_KNOTS = ((0.5, 2.55), (3.55, 0.45), (5.45, 3.55), (2.5, 5.5))


@cache
def marble(colour: Colour, theme: Theme, *, is_clear: bool = False) -> Symbol:
    """Of radius 1. A clear one takes less ink, and suits large sizes."""
    glass = theme.tint(colour, 0.28) if is_clear else colour
    shapes = [circle((0, 0), 0.97, glass, Stroke(colour, 0.06))]
    if is_clear:
        shapes += [
            outline(_SWIRL, colour),
            arc((0, 0), 0.8, 105, 190, Stroke(mix(glass, colour, 0.35), 0.12)),
        ]
    shapes.append(arc((0, 0), 0.68, 295, 345, Stroke(WHITE, 0.17)))
    return Symbol(tuple(shapes), Box(-1, -1, 2, 2))


def peg(theme: Theme) -> Symbol:
    """For figures. Grey in mono, so that a black arrow shows on it."""
    return marble(theme.hue(theme.blue, "#6e6e6e"), theme)


def counter(side: float, theme: Theme) -> Drawing:
    """A peg to cut out."""
    glass = marble(theme.hue(theme.blue, theme.soft), theme, is_clear=True)
    return Drawing(side, side, (glass.at(side / 2, side / 2, scale=side / 2 - 1),))


def hops(path: Sequence[XY], pitch: float, pen: Stroke) -> list[Shape]:
    legs = (leg for leg in pairwise(path) if leg[0] != leg[1])
    return [arrow(*leg, pen, bend=0.36, gap=pitch * 0.26, head=0.6 + pitch * 0.27) for leg in legs]


class Plan:
    """Where a board's holes lie. The triangle's rows are centred, so that its three ways look alike."""

    def __init__(self, board: Board, pitch: float) -> None:
        self.board = board
        self.pitch = pitch
        self._grid = Grid(board.span, board.span, pitch, counts_down=True)

    def at(self, hole: Point) -> XY:
        x, y = self._grid.at(hole)
        return (x - y / 2, y * sqrt(3) / 2) if self.board.is_triangle else (x, y)

    @property
    def box(self) -> Box:
        """Around the wood."""
        return Box.around(map(self.at, self.board.holes)).inset(-self.pitch * RIM - 0.5)

    def ground(self, theme: Theme, radius: float, starred: Iterable[Point] = ()) -> list[Shape]:
        """The wood, with its grooves and its empty holes. Some may have a star inlaid round them."""
        board, fine = self.board, 0.1 + self.pitch / 110
        wood, grain, edge = (
            wood_colour(theme),
            theme.hue("#ead5ac", "#e2e2e2"),
            _edge_colour(theme),
        )
        pairs = combinations(map(self.at, board.holes), 2)
        grooves = [pair for pair in pairs if dist(*pair) < 1.1 * self.pitch]
        outer, inlay = self._edge(RIM), self._edge(RIM - 0.085)
        hollow, gold = _hollow(theme, fine / radius), theme.hue("#efc75e", "#d0d0d0")
        return [
            Path(outer, theme.hue("#e3c290", "#dedede"), Stroke(edge, 2 * fine)),
            Path(inlay, wood),
            Group(tuple(self._grain(Stroke(grain, fine))), clip=inlay),
            Path(inlay, None, Stroke(edge, fine * 0.7)),
            lines(grooves, Stroke(mix(edge, wood, 0.4), 1.6 * fine)),
            *(
                polygon(star(self.at(hole), radius * 1.65, radius * 1.08, 8), gold, Stroke(edge, fine))
                for hole in starred
            ),
            *(hollow.at(*self.at(hole), scale=radius) for hole in board.holes),
        ]

    def marks(self, kind: str) -> list[Shape]:
        """Unprinted notes of where each hole lies."""
        side = self.pitch * sqrt(3) / 2 if self.board.is_triangle else self.pitch
        return [Piece(f"{kind}:{hole}", Box.centred(self.at(hole), side, side)) for hole in self.board.holes]

    def labelled(self, shapes: Iterable[Shape], theme: Theme) -> Drawing:
        if not self.board.is_triangle:
            return self._grid.labelled(shapes, theme, gap=self.pitch * RIM + 0.3)
        font, out, labels = Font("sans", 9), self.pitch * 0.75 + 2, []
        for index, letter in enumerate("abcde"):
            # A column slants down to the left, so its letter stands beyond its top end.
            (left, y), (right, _) = self.at(Point(0, index)), self.at(Point(index, index))
            labels += [
                label((left - out, y), str(index + 1), font, theme.soft),
                label((right + out * 0.7, y - out * 0.7), letter, font, theme.soft),
            ]
        return framed(self.box.inset(-4), [*shapes, *labels])

    def _edge(self, rim: float) -> tuple[Segment, ...]:
        """The outline so many pitches beyond the holes. Its curves keep their centres, so inlay runs true."""
        corners = [complex(*self.at(hole)) for hole in read_points(_CORNERS[self.board.name])]
        segments: list[Segment] = []
        for before, corner, after in zip(
            [corners[-1], *corners], corners, [*corners[1:], corners[0]], strict=False
        ):
            way_in, way_out = (corner - before) / abs(corner - before), (after - corner) / abs(after - corner)
            turn = degrees(phase(way_out / way_in))
            start = degrees(phase(way_in))
            if turn > 0:
                curve = arc((corner.real, corner.imag), rim * self.pitch, start, start + turn, None)
            else:
                centre = corner - 1j * (way_in + way_out) * (RIM + _HOLLOW) * self.pitch
                radius = (RIM + _HOLLOW - rim) * self.pitch
                curve = arc((centre.real, centre.imag), radius, start + 180, start + 180 + turn, None)
            segments += [("L" if segments else "M", *curve.segments[0][1:]), *curve.segments[1:]]
        return (*segments, ("Z",))

    def _grain(self, stroke: Stroke) -> Iterator[Shape]:
        """Wavering lines, which part round a few knots."""
        box, rows, columns = self.box, int(self.box.height / (2.2 + self.pitch / 16)), 24
        for row in range(rows):
            strand = []
            for column in range(columns + 1):
                x, y = 7.2 * column / columns - 0.6, 7.2 * (row + 0.3 * sin(row * 2.4)) / rows - 0.6
                drift = 0.05 * sin(1.7 * x + 0.9 * y) + 0.02 * sin(4 * x + row)
                drift += sum(0.9 * (y - knot[1]) * exp(-4 * dist((x, y), knot) ** 2) for knot in _KNOTS)
                strand.append(
                    (box.x + (x + 0.6) * box.width / 7.2, box.y + (y + drift + 0.6) * box.height / 7.2)
                )
            yield smooth(strand, stroke)


def marbles(plan: Plan, pegs: Sequence[Point], theme: Theme) -> list[Shape]:
    return [peg(theme).at(*plan.at(hole), scale=plan.pitch * 0.35) for hole in pegs]


def wood_colour(theme: Theme) -> Colour:
    return theme.hue("#f8ecd4", theme.wash)


def _edge_colour(theme: Theme) -> Colour:
    return theme.hue("#8c6239", theme.soft)


@cache
def _hollow(theme: Theme, line: float) -> Symbol:
    """A hole of radius 1, lit from the top left."""
    shapes = (
        circle((0, 0), 1, theme.hue("#dfc191", "#d6d6d6")),
        circle((0.07, 0.07), 0.9, theme.hue("#fffaf0", WHITE)),
        circle((0, 0), 1, None, Stroke(_edge_colour(theme), line)),
    )
    return Symbol(shapes, Box(-1.2, -1.2, 2.4, 2.4))
