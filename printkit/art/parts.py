"""A kit's parts in a row, each over its name."""

from collections.abc import Sequence

from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.paper.cutting import named

PARTS = "parts"
"""The name of the piece that marks it."""
_NAME = Font("italic", 8)
_GAP = 2.0


def parts_picture(parts: Sequence[tuple[Drawing, str]], width: float, height: float, theme: Theme) -> Drawing:
    """`height` is the pictures'. They shrink to fit, so they should hold no small type."""
    share = (width - _GAP * (len(parts) - 1)) / len(parts)
    cells = [
        column(
            [
                boxed(art.fitted(share, height), share, height),
                paragraph(name, _NAME, theme.ink, share, "centre"),
            ],
            1,
        )
        for art, name in parts
    ]
    return named(PARTS, row(cells, _GAP, align=0))
