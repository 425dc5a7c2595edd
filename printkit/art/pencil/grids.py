"""Labelled grids, named as logs name their points."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import lines
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import Theme
from printkit.model.pieces.points import Point


class Grid(NamedTuple):
    """Evenly spaced points, which may be the centres of cells. The top left one is the origin."""

    rows: int
    columns: int
    pitch: float
    letters: Sequence[str] = ascii_lowercase
    first: Point = Point(0, 0)
    """The point at the bottom left."""
    counts_down: bool = False
    """Whether row 1 is at the top instead."""

    def at(self, point: tuple[float, float]) -> XY:
        column, row = point[0] - self.first.column, point[1] - self.first.row
        return column * self.pitch, (row if self.counts_down else self.rows - 1 - row) * self.pitch

    def cell(self, point: Point) -> Box:
        return Box.centred(self.at(point), self.pitch, self.pitch)

    def has(self, point: Point) -> bool:
        column, row = point.column - self.first.column, point.row - self.first.row
        return 0 <= column < self.columns and 0 <= row < self.rows

    @property
    def points(self) -> list[Point]:
        return [self.first.moved(column, row) for row in range(self.rows) for column in range(self.columns)]

    @property
    def box(self) -> Box:
        """Through the outermost points."""
        return Box(0, 0, (self.columns - 1) * self.pitch, (self.rows - 1) * self.pitch)

    @property
    def outer(self) -> Box:
        """Around the outermost cells."""
        return self.box.inset(-self.pitch / 2)

    def ruled(self, box: Box, stroke: Stroke) -> Shape:
        """Lines a pitch apart that fill `box` or `outer`."""
        xs = (box.x + self.pitch * step for step in range(round(box.width / self.pitch) + 1))
        ys = (box.y + self.pitch * step for step in range(round(box.height / self.pitch) + 1))
        return lines(
            [*(((x, box.y), (x, box.bottom)) for x in xs), *(((box.x, y), (box.right, y)) for y in ys)],
            stroke,
        )

    def marks(self, points: Iterable[Point], kind: str = "point") -> list[Shape]:
        """Unprinted notes of where each named point lies. A figure's are of the kind `tap`."""
        return [Piece(f"{kind}:{self.letters[p.column]}{p.row + 1}", self.cell(p)) for p in points]

    def labelled(
        self,
        shapes: Iterable[Shape],
        theme: Theme,
        *,
        gap: XY | float,
        all_round: bool = False,
        is_quiet: bool = False,
    ) -> Drawing:
        """The shapes with letters and numbers `gap` beyond the outermost points (across, and down)."""
        font = Font("sans", 7 if is_quiet else min(9, max(7, self.pitch * 1.9)))
        across, down = gap if isinstance(gap, tuple) else (gap, gap)
        box, reach = self.box, font.size * 0.75
        xs = [-across - reach, box.right + across + reach]
        ys = [box.bottom + down + reach, -down - reach][:: -1 if self.counts_down else 1]
        sides = 2 if all_round else 1
        labels = [
            label((self.at((column, 0))[0], y), self.letters[column], font, theme.soft)
            for column in range(self.first.column, self.first.column + self.columns)
            for y in ys[:sides]
        ] + [
            label((x, self.at((0, row))[1]), str(row + 1), font, theme.soft)
            for row in range(self.first.row, self.first.row + self.rows)
            for x in xs[:sides]
        ]
        corner = -across - 2 * reach, -down - 2 * reach
        return framed(Box(*corner, box.width - 2 * corner[0], box.height - 2 * corner[1]), [*shapes, *labels])
