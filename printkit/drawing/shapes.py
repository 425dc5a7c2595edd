"""The drawing model. Sheets and figures return these shapes; only the writers know a file format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import IDENTITY, XY, Box, Matrix, placing

Colour = str
"""As `#rrggbb`."""
Job = Literal["cut", "fold", "guide"]
"""A guide is a cut for scissors alone: a machine follows the `Outline` that goes with it."""
Segment = tuple[Any, ...]
"""A letter and its coordinates: `("M", x, y)`, `("L", x, y)`, `("C", x1, y1, x2, y2, x, y)` or `("Z",)`."""
_PICTURED: Colour = "#3c3c3c"


class Stroke(NamedTuple):
    """How a line is drawn. One with a job is for scissors or a cutting machine."""

    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    job: Job | None = None

    def wide(self, width: float) -> "Stroke":
        return Stroke(self.colour, width, self.dash, self.job)

    @property
    def pictured(self) -> "Stroke":
        """The same line in an illustration, where nothing is to be cut or folded."""
        return self._replace(colour=_PICTURED, job=None) if self.job else self


class Path(NamedTuple):
    """Lines and curves. Where a fill overlaps itself it leaves a hole."""

    segments: tuple[Segment, ...]
    fill: Colour | None = None
    stroke: Stroke | None = None


class Dots(NamedTuple):
    """Many discs of one size, which files store far more briefly than circles."""

    points: tuple[XY, ...]
    diameter: float
    colour: Colour


class Text(NamedTuple):
    """One line of text, by the left end of its baseline."""

    x: float
    y: float
    text: str
    font: Font
    colour: Colour
    word_space: float = 0
    """Added to each space, to justify a line."""

    @property
    def box(self) -> Box:
        width = self.font.width(self.text) + self.word_space * self.text.count(" ")
        return Box(self.x, self.y - 0.8 * self.font.size, width, self.font.size * 1.04)


class Piece(NamedTuple):
    """Prints nothing. Says where a named thing lies, so that a kit's contents can be counted."""

    name: str
    box: Box


class Outline(NamedTuple):
    """Prints nothing. The closed path on which a cutting machine frees a piece."""

    segments: tuple[Segment, ...]


class Group(NamedTuple):
    """Shapes under a transform, cut to an outline in their own coordinates."""

    shapes: tuple["Shape", ...]
    matrix: Matrix = IDENTITY
    clip: tuple[Segment, ...] = ()


@dataclass(frozen=True, eq=False)
class Symbol:
    """Art that a file stores once, however often it is placed. Cache the function that makes one."""

    shapes: tuple["Shape", ...]
    box: Box

    def at(self, x: float, y: float, *, scale: float = 1, turn: float = 0) -> Group:
        return Group((self,), placing(x, y, scale=scale, turn=turn))


Shape = Path | Dots | Text | Piece | Outline | Group | Symbol


class Drawing(NamedTuple):
    """Shapes in a rectangle whose top left corner is the origin."""

    width: float
    height: float
    shapes: tuple[Shape, ...]

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def at(self, x: float, y: float) -> Group:
        return Group(self.shapes, Matrix(1, 0, 0, 1, x, y))

    def centred_on(self, centre: XY) -> Group:
        return self.at(centre[0] - self.width / 2, centre[1] - self.height / 2)

    def transformed(self, matrix: Matrix) -> "Drawing":
        box = matrix.box(self.box)
        return Drawing(box.width, box.height, (Group(self.shapes, matrix.then(placing(-box.x, -box.y))),))

    def scaled(self, scale: float) -> "Drawing":
        return self if scale == 1 else self.transformed(placing(scale=scale))

    def turned(self, degrees: float) -> "Drawing":
        return self.transformed(placing(turn=degrees))

    def fitted(self, width: float, height: float, *, most: float = 1) -> "Drawing":
        """Scaled to fit, and enlarged by no more than `most`. For pictures only, never for pieces."""
        return self.scaled(min(most, width / self.width, height / self.height))

    def padded(self, across: float, down: float) -> "Drawing":
        return Drawing(self.width + 2 * across, self.height + 2 * down, (self.at(across, down),))

    def plus(self, *shapes: Shape) -> "Drawing":
        return Drawing(self.width, self.height, (*self.shapes, *shapes))


def framed(box: Box, shapes: Iterable[Shape]) -> Drawing:
    """The drawing of what lies in a box."""
    return Drawing(box.width, box.height, (Group(tuple(shapes), placing(-box.x, -box.y)),))


def flatten(shapes: Iterable[Shape], matrix: Matrix = IDENTITY) -> Iterator[tuple[Shape, Matrix]]:
    """Every shape that is not a group or symbol, with its whole transform."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from flatten(shape.shapes, shape.matrix.then(matrix))
        elif isinstance(shape, Symbol):
            yield from flatten(shape.shapes, matrix)
        else:
            yield shape, matrix


def pieces(shapes: Iterable[Shape]) -> list[Piece]:
    """The named things among some shapes, where they finally lie."""
    found = flatten(shapes)
    return [Piece(shape.name, matrix.box(shape.box)) for shape, matrix in found if isinstance(shape, Piece)]


def path_points(segments: Iterable[Segment]) -> list[XY]:
    """A path's points, those that steer its curves included."""
    return [point for segment in segments for point in zip(segment[1::2], segment[2::2], strict=True)]
