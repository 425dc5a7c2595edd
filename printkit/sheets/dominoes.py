"""Dominoes that fold like a tent: half open they stand, and closed they lie face up or face down."""

from printkit.art.dominoes import domino, domino_back
from printkit.drawing.layout import boxed, column
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.paper.cutting import cut_apart, named
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.dominoes import HIGHEST, SET, Domino, domino_set

_LENGTH, _WIDTH = 38, 20
"""Folded. A double-six set then fits one page of A4 or Letter."""
_TILE_WIDTH = 17.5


def _tent(piece: Domino, theme: Theme) -> Drawing:
    sides = domino_back(_TILE_WIDTH, theme), domino(piece.high, piece.low, _TILE_WIDTH, theme)
    tent = column((boxed(side.turned(90), _LENGTH, _WIDTH) for side in sides), 0)
    return named(f"domino:{piece}", tent.plus(line((0, _WIDTH), (_LENGTH, _WIDTH), theme.mountain)))


def _draw(frame: Frame, *, set: str) -> list[Leaf]:
    tents = [_tent(piece, frame.theme) for piece in domino_set(HIGHEST[set])]
    return cut_apart(frame, tents, "A domino", "cut, then fold in half")


SHEETS = (
    Sheet(
        "dominoes",
        "Dominoes",
        "A set of dominoes that fold to stand up and hide their faces.",
        _draw,
        (SET,),
        example="--set double-nine",
        on_card=True,
    ),
)
