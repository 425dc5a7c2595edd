"""Small pictures of pieces and tables, with their words beside them in legible type."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot

from printkit.art.cards.card_stock import LEGIBLE_POINTS
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY
from printkit.drawing.lettering import paragraph
from printkit.drawing.paths import line
from printkit.drawing.shapes import Dots, Drawing, Group, Piece, Shape, Stroke, Text
from printkit.drawing.theme import Theme

NOTE = Font("italic", 9)
_LEADER = 4.0


def likeness(drawing: Drawing, scale: float) -> Drawing:
    """Shrunk, without the words that would be too small to read. It is not counted as the thing itself."""
    return drawing._replace(shapes=tuple(_legible(drawing.shapes, scale))).scaled(scale)


def _legible(shapes: Iterable[Shape], scale: float) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            inner = scale * hypot(shape.matrix.a, shape.matrix.b)
            yield shape._replace(shapes=tuple(_legible(shape.shapes, inner)))
        elif isinstance(shape, Text):
            if shape.font.points * scale >= LEGIBLE_POINTS:
                yield shape
        elif not isinstance(shape, Piece):
            yield shape


def called_out(art: Drawing, notes: Sequence[tuple[XY, str]], width: float, theme: Theme) -> Drawing:
    """Notes stand on the left, that wide, each with a line to its point. Give them from the top down."""
    left, bottom = width + _LEADER, 0.0
    shapes: list[Shape] = [art.at(left, 0)]
    for (x, y), text in notes:
        words = paragraph(text, NOTE, theme.ink, width, "right")
        top = max(bottom, y - words.height / 2)
        bottom = top + words.height + 0.8
        shapes += [
            words.at(0, top),
            line((width + 1, top + words.height / 2), (left + x, y), Stroke(theme.soft, 0.2)),
            Dots(((left + x, y),), 0.9, theme.ink),
        ]
    return Drawing(left + art.width, max(art.height, bottom), tuple(shapes))
