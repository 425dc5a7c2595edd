"""Tokens: the six suits, and the figures and markers of Steve and Six Sigma."""

from functools import cache

from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.decktendo.characters import wyrm
from printkit.art.sketch import sketch
from printkit.drawing.geometry import XY, Box
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme

TOKEN_DIAMETER = 15.0

_CLEAR_OF_CUT = 0.7
_SPAN = 100
_FIGURES = {
    "steve": """
        paper M -21 -4 L -21 10 C -21 38 21 38 21 10 L 21 -4 Z
        solid M -25 -6 C -25 -40 25 -40 25 -6 Z
        solid M -31 -1 Q -31 -8 -24 -8 L 24 -8 Q 31 -8 31 -1 Z
        paper O 0 -21 7.5
        ink both flat O 8.5 7 3
        ink M -21 8 Q -14 18 0 14 Q 14 18 21 8 C 24 42 -24 42 -21 8 Z
        paper flat M -6 20 L 6 20 Q 0 29 -6 20 Z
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
    "pump": """
        solid R -18 -34 36 8
        paper R -3 -26 6 14
        solid R -10 -13 20 38
        paper O 0 2 5.5
        ink R -22 25 44 6
        ink rope M 11 17 Q 30 20 28 0
    """,
    "hose": """
        solid R -40 -9 80 18
        ink line M -20 -9 L -20 9 M -10 -9 L -10 9 M 0 -9 L 0 9 M 10 -9 L 10 9 M 20 -9 L 20 9
        paper both R 30 -14 10 28
    """,
    "weapon": """
        paper M -7 12 L -7 -26 0 -39 7 -26 7 12 Z
        solid R -19 12 38 7
        solid R -4 19 8 13
        solid O 0 34 5
    """,
    "item": """
        paper M -7 -26 L -7 -12 C -38 2 -26 34 0 34 C 26 34 38 2 7 -12 L 7 -26 Z
        solid M -23 8 L 23 8 C 26 22 15 33 0 33 C -15 33 -26 22 -23 8 Z
        solid R -10 -34 20 8
    """,
    "floor": """
        solid M -27 26 L -27 12 -13 12 -13 -2 1 -2 1 -16 25 -16 25 26 Z
        ink M -24 -6 L -12 -20 -16 -24 -3 -26 -4 -13 -8 -17 -21 -3 Z
    """,
}


def token(kind: str, centre: XY, diameter: float, theme: Theme) -> Shape:
    """`kind` is a suit, `wyrm`, or one of the figures above."""
    return _symbol(kind, theme).at(*centre, scale=diameter / _SPAN)


@cache
def token_face(kind: str, theme: Theme) -> Drawing:
    """To be cut out, round or square."""
    box = Box(0, 0, TOKEN_DIAMETER, TOKEN_DIAMETER)
    art = token(kind, box.centre, TOKEN_DIAMETER - 2 * _CLEAR_OF_CUT, theme)
    return Drawing(box.width, box.height, (art, Piece(f"token:{kind}", box)))


@cache
def _symbol(kind: str, theme: Theme) -> Symbol:
    figure: tuple[Shape, ...]
    if kind == "wyrm":
        colour, figure = theme.green, (wyrm(0.1, theme).at(0, -21, scale=1.2),)
    elif kind in _FIGURES:
        colour = {"steve": theme.gold, "hose": theme.gold, "pump": theme.red, "drill": theme.soft}.get(
            kind, theme.blue
        )
        paints = {"paper": WHITE, "ink": theme.ink, "solid": theme.hue(colour, theme.soft)}
        figure = sketch(_FIGURES[kind], paints, Stroke(theme.ink, 2.4))
    else:
        colour = suit_colour(kind, theme)
        figure = (suit_mark(kind, (0, 0), 60, theme),)
    disc = circle((0, 0), 48, theme.tint(colour, 0.13), Stroke(colour, 4))
    return Symbol((disc, *figure), Box.centred((0, 0), _SPAN, _SPAN))
