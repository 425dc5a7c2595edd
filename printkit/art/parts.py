"""Small pictures in a row, each over its words: a kit's parts, or its lessons."""

from collections.abc import Sequence

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.paths import arrow, circle, cross
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme
from printkit.paper.cutting import named

Captioned = tuple[Drawing, str]
PARTS = "parts"
"""The name of the piece that marks it."""
_NAME = Font("italic", 8)
_GAP = 2.0


def parts_picture(parts: Sequence[Captioned], width: float, height: float, theme: Theme) -> Drawing:
    """`height` is the pictures'. They shrink to fit, so they should hold no small type."""
    return named(PARTS, captioned_row(parts, width, height, theme))


def captioned_row(pictures: Sequence[Captioned], width: float, height: float, theme: Theme) -> Drawing:
    """The same, for pictures that are not the parts."""
    share = (width - _GAP * (len(pictures) - 1)) / len(pictures)
    cells = []
    for art, words in pictures:
        picture = boxed(art.fitted(share, height), share, height)
        cells.append(column([picture, paragraph(words, _NAME, theme.ink, share, "centre")], 1))
    return row(cells, _GAP, align=0)


def then(before: Drawing, after: Drawing, theme: Theme) -> Drawing:
    """Two pictures, with an arrow from one to the next."""
    return row([before, Drawing(4, 4, (arrow((0, 2), (4, 2), Stroke(theme.soft, 0.4)),)), after], 1)


def forbidden(centre: XY, theme: Theme) -> Shape:
    """The badge on a picture of what the rules do not allow."""
    return Group((circle(centre, 2.3, theme.red), cross(centre, 1.4, Stroke(WHITE, 0.55))))
