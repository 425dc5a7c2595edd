"""The four suits of ordinary playing cards."""

from functools import cache

from printkit.art.sketch import trace
from printkit.drawing.geometry import XY, Box
from printkit.drawing.shapes import Colour, Path, Shape, Stroke, Symbol
from printkit.drawing.theme import Theme, mix
from printkit.model.pieces.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card

_SPAN = 100
_OUTLINES = {
    HEARTS: "M 0 48 C -12 26 -46 6 -46 -21 C -46 -37 -35 -46 -23 -46 C -12 -46 -3 -39 0 -27"
    " C 3 -39 12 -46 23 -46 C 35 -46 46 -37 46 -21 C 46 6 12 26 0 48 Z",
    DIAMONDS: "M 0 -50 Q 17 -22 39 0 Q 17 22 0 50 Q -17 22 -39 0 Q -17 -22 0 -50 Z",
    SPADES: "M 0 -50 C 12 -28 44 -12 44 12 C 44 26 34 33 24 33 C 15 33 8 29 4 22 Q 5 40 16 49 L -16 49"
    " Q -5 40 -4 22 C -8 29 -15 33 -24 33 C -34 33 -44 26 -44 12 C -44 -12 -12 -28 0 -50 Z",
    CLUBS: "M 0 -49 C 21 -49 28 -25 13 -9 C 30 -18 48 -7 48 11 C 48 36 15 41 4 18 Q 5 40 16 49 L -16 49"
    " Q -5 40 -4 18 C -15 41 -48 36 -48 11 C -48 -7 -30 -18 -13 -9 C -28 -25 -21 -49 0 -49 Z",
}


def card_colour(card: Card, theme: Theme) -> Colour:
    return theme.red if card.is_red else theme.ink


def pip(card: Card, centre: XY, size: float, theme: Theme, *, turn: float = 0) -> Shape:
    """One sign of the card's suit. In mono the red suits are hollow."""
    symbol = _symbol(card.suit, card_colour(card, theme), card.is_red and theme.is_mono)
    return symbol.at(*centre, scale=size / _SPAN, turn=turn)


@cache
def _symbol(suit: str, colour: Colour, is_hollow: bool) -> Symbol:
    outline = trace(_OUTLINES[suit])
    path = (
        Path(outline, mix(colour, "#ffffff", 0.85), Stroke(colour, 6)) if is_hollow else Path(outline, colour)
    )
    return Symbol((path,), Box.centred((0, 0), _SPAN, _SPAN).inset(-4))
