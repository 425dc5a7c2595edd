"""Pieces that stand up: a strip of card folded into a tent, with a picture on each side."""

from printkit.base.language import N_
from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column
from printkit.drawing.paths import lines, rect
from printkit.drawing.shapes import Colour, Drawing, Piece
from printkit.drawing.theme import WHITE, Theme

FOLDING = N_("Fold it into a tent, and tuck both feet underneath.")
_MARGIN = 0.8
_FOOT = 0.55
"""As a share of the width: the feet overlap under the tent, which then stands on less than a square."""


def standee(name: str, picture: Drawing, side: Extent, theme: Theme, colour: Colour = WHITE) -> Drawing:
    """One piece, with its own cut and fold lines. The picture fills each side, on a tint of `colour`."""
    art = picture.fitted(side.width - 2 * _MARGIN, side.height - 2 * _MARGIN, most=float("inf"))
    face, foot = boxed(art, *side), Drawing(side.width, side.width * _FOOT, ())
    strip = column([foot, face.turned(180), face, foot], 0)
    sides = Box(0, foot.height, side.width, 2 * side.height)
    folds = [[(0, y), (side.width, y)] for y in (sides.y, sides.centre[1], sides.bottom)]
    return strip._replace(
        shapes=(
            rect(sides, theme.tint(colour)),
            *strip.shapes,
            lines(folds, theme.mountain),
            rect(strip.box, None, theme.cut),
            Piece(name, strip.box),
        )
    )
