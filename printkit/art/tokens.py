"""Tokens: the six suits, Steve, his drill markers and Six Sigma's explorer."""

from functools import cache

from printkit.art.sketch import sketch
from printkit.art.suits import suit_colour, suit_mark
from printkit.drawing.geometry import XY, Box
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme

TOKEN_DIAMETER = 15.0

_SPAN = 100
_FIGURES = {
    "steve": """
        paper M -21 -4 L -21 10 C -21 38 21 38 21 10 L 21 -4 Z
        solid M -25 -6 C -25 -40 25 -40 25 -6 Z
        solid M -31 -1 Q -31 -8 -24 -8 L 24 -8 Q 31 -8 31 -1 Z
        paper O 0 -21 7.5
        ink both flat O 8.5 7 3
        ink both flat M 0 14 Q 10 11 15 21 Q 6 23 0 19 Z
    """,
    "drill": """
        solid R -8 -35 16 12
        paper M -20 -16 L 20 -16 0 36 Z
        ink flat M -17 -8 L 19 -14 16 -6 -14 0 Z M -11 8 L 13 2 10 10 -8 15 Z M -5 23 L 7 18 0 36 Z
        solid R -24 -24 48 8
        ink both line M 13 30 L 21 25 M 19 17 L 27 10
    """,
    "explorer": """
        solid M 0 -37 C 16 -26 25 -12 23 8 L 28 24 Q 0 42 -28 24 L -23 8 C -25 -12 -16 -26 0 -37 Z
        paper M 0 -17 C 20 -8 18 18 0 19 C -18 18 -20 -8 0 -17 Z
        ink both flat O 6 1 2.7
        paper O 0 26 3.6
    """,
}


def token(kind: str, centre: XY, diameter: float, theme: Theme) -> Shape:
    """`kind` is a suit, `steve`, `drill` or `explorer`."""
    return _symbol(kind, theme).at(*centre, scale=diameter / _SPAN)


@cache
def _symbol(kind: str, theme: Theme) -> Symbol:
    if kind in _FIGURES:
        colour = {"steve": theme.red, "drill": theme.soft, "explorer": theme.blue}[kind]
        paints = {"paper": WHITE, "ink": theme.ink, "solid": theme.hue(colour, theme.soft)}
        figure = sketch(_FIGURES[kind], paints, Stroke(theme.ink, 2.4))
    else:
        colour = suit_colour(kind, theme)
        figure = (suit_mark(kind, (0, 0), 60, theme),)
    disc = circle((0, 0), 48, theme.tint(colour, 0.13), Stroke(colour, 4))
    return Symbol((disc, *figure), Box.centred((0, 0), _SPAN, _SPAN))
