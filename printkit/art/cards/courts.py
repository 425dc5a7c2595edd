"""The Jack, Queen and King, each drawn to the waist and repeated upside down; and the joker."""

from functools import cache

from printkit.art.sketch import sketch
from printkit.drawing.geometry import Box, placing
from printkit.drawing.shapes import Colour, Group, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme, mix
from printkit.model.pieces.cards import CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES, Card

FIELD = Box(-50, -88, 100, 176)
"""What the figures are drawn on."""

_FACE = """
    paper M -12 -58 L -12 -47 C -12 -28 12 -28 12 -47 L 12 -58 Z
    ink both flat O 5.3 -49.5 1.25
    ink both line M 2.8 -52.6 Q 5.5 -54.4 8.5 -52.6
    ink line M 0 -50 L -1.6 -44 1 -43.6
"""
_FIGURES = {
    KING: f"""
        robe M -42 0 C -42 -24 -30 -31 -12 -34 L 12 -34 C 30 -31 42 -24 42 0 Z
        deep M -13 0 L -13 -30 13 -30 13 0 Z
        paper both M 11 -35 L 25 -31 Q 19 -16 21 0 L 10 0 Z
        ink both flat M 17 -28 L 18.4 -23 15.6 -23 Z M 15 -18 L 16.4 -13 13.6 -13 Z M 15.5 -8 L 17 -3 14 -3 Z
        gold O 0 -8 3.6
        hair both M 10 -60 L 16 -60 Q 16 -48 20 -41 C 22 -33 12 -31 10 -36 Z
        {_FACE}
        hair M -12 -46 Q -8 -38 0 -41 Q 8 -38 12 -46 C 15 -30 6 -22 0 -17 C -6 -22 -15 -30 -12 -46 Z
        paper both M 0 -42 Q 7 -43 11 -36 Q 4 -35 0 -39 Z
        ink both line M 0 -33 L 0 -24 M 5 -32 L 3.6 -26
        gold M -15 -60 L -20 -77 -9 -68 0 -80 9 -68 20 -77 15 -60 Z
        deep R -15.5 -62 31 4.5 O 0 -82 2.2 O -20.5 -79 2 O 20.5 -79 2
    """,
    QUEEN: f"""
        gold M -13 -62 C -24 -54 -16 -44 -25 -32 Q -26 -24 -16 -22 L 16 -22 Q 26 -24 25 -32
            C 16 -44 24 -54 13 -62 Z
        robe M -40 0 C -40 -20 -28 -26 -12 -28 L 12 -28 C 28 -26 40 -20 40 0 Z
        deep M -20 -26.5 L 20 -26.5 9 0 -9 0 Z
        paper M -5 -36 Q -5 -29 -15 -27.5 C -12 -10 12 -10 15 -27.5 Q 5 -29 5 -36 Z
        ink flat O -7 -26 1 O -4 -23.5 1 O 4 -23.5 1 O 7 -26 1 O 0 -22 1.6
        paper line M -6 -12 L 5 -7 -4 -2 M 6 -12 L -5 -7 4 -2
        {_FACE}
        gold both M 0 -61 Q 3 -54 13 -51 L 14 -61 Z
        deep flat M -3.6 -39.8 Q 0 -41.6 3.6 -39.8 Q 0 -36.4 -3.6 -39.8 Z
        robe M -13 -61 L -17 -73 Q -10 -66 -7 -75 Q -3 -68 0 -79 Q 3 -68 7 -75 Q 10 -66 17 -73 L 13 -61 Z
        paper R -14 -63 28 3.4 O 0 -80 2.1 O -17.5 -74.5 1.8 O 17.5 -74.5 1.8
    """,
    JACK: f"""
        robe M -41 0 C -41 -22 -30 -29 -12 -31 L 12 -31 C 30 -29 41 -22 41 0 Z
        deep M -20 -29.6 L 0 -31 0 0 -22 0 Z
        paper M 20 -29.6 L 0 -31 0 0 22 0 Z
        gold O 0 -19 2 O 0 -12 2 O 0 -5 2
        hair both M 10 -60 L 16 -60 Q 19 -48 18 -41 Q 16 -36 9 -38 Z
        gold both M 0 -27 L 0 -36 10 -36 18 -29 9 -22 Z
        {_FACE}
        ink line M -3.6 -39.6 Q 0 -37.4 4 -40
        paper M 3 -66 C 0 -80 -14 -86 -27 -82 C -22 -72 -10 -68 3 -66 Z
        ink line M 0 -67 Q -9 -77 -21 -80
        deep M -14 -58 C -30 -64 -8 -72 8 -72 C 26 -72 24 -62 14 -58 Z
        gold R -14.5 -60.5 29 4
    """,
}
_HELD = {
    SPADES: """
        paper M 32.5 -24 L 32.5 -68 35.5 -77 38.5 -68 38.5 -24 Z
        ink line M 35.5 -66 L 35.5 -26
        gold R 27 -25 17 3.6 O 35.5 -7 3
    """,
    CLUBS: """
        gold R 34 -62 3 58
        gold O 35.5 -71 4 O 31 -64 4 O 40 -64 4
        deep O 35.5 -66 2.4 R 32 -54 7 2.6
    """,
    HEARTS: """
        ink line M 35.5 -8 Q 33 -34 36 -56
        gold M 34.5 -34 Q 35 -45 45 -46 Q 44 -36 34.5 -34 Z
        robe M 36 -58 L 31 -66 36 -73 41 -66 Z
        deep M 28 -70 Q 34 -68 36 -62 Q 38 -68 44 -70 C 47 -50 25 -50 28 -70 Z
    """,
    DIAMONDS: """
        gold R 34 -58 3 54
        deep M 35.5 -77 L 43 -66 35.5 -55 28 -66 Z
        paper M 35.5 -71 L 39 -66 35.5 -61 32 -66 Z
    """,
}
_HAND = """
    paper M 30 -19 Q 36 -23 40 -20 L 40 -11 Q 34 -8 30 -11 Z
    ink line M 40 -17 L 36 -17 M 40 -14 L 36 -14
    gold R -50 -1.6 100 3.2
"""
_JOKER = """
    ink both line M 38 -40 Q 34 -62 18 -70
    gold both O 39 -34 4.5
    deep O 0 -73 5
    robe M -34 66 Q -36 34 -14 26 L 14 26 Q 36 34 34 66 Q 0 78 -34 66 Z
    deep M 0 26 L 14 26 Q 36 34 34 66 Q 17 72 0 72 Z
    gold M -14 20 L -38 34 -20 36 -22 52 -7 41 0 57 7 41 22 52 20 36 38 34 14 20 Z
    paper both O 39 35 3.2 O 22.5 53 3.2
    paper O 0 59 3.2
    paper M -19 -12 L -19 6 C -19 36 19 36 19 6 L 19 -12 Z
    robe both flat O 12.5 10 3.8
    ink both line M 4 2 Q 8 -3 12 2 M 4 -4.5 Q 9 -8 14 -4
    ink line M 0 3 L -2.5 10 1.5 10.6
    paper M -9 14.5 Q 0 17.5 9 14.5 Q 0 28 -9 14.5 Z
    robe M -11 -12 C -14 -36 -4 -52 12 -54 C 5 -42 14 -30 11 -12 Z
    deep both M 0 -12 C 6 -40 40 -40 42 -10 C 34 -22 22 -22 20 -10 Z
    gold M -21 -14 Q 0 -19 21 -14 L 21 -8 Q 0 -13 -21 -8 Z O 14 -55 3.6 O 42 -7 3.6 O -42 -7 3.6
"""


@cache
def court(card: Card, line_width: float, theme: Theme) -> Symbol:
    """The figure on a Jack, Queen, King or joker."""
    paints, pen = _paints(card, theme), Stroke(theme.ink, line_width)
    if not card.rank:
        return Symbol(sketch(_JOKER, paints, pen), FIELD)
    half = Symbol(sketch(_FIGURES[card.rank] + _HELD[card.suit] + _HAND, paints, pen), FIELD)
    return Symbol((half, Group((half,), placing(turn=180))), FIELD)


def _paints(card: Card, theme: Theme) -> dict[str, Colour]:
    colour = {CLUBS: theme.green, SPADES: theme.blue}.get(card.suit, theme.red)
    robe = theme.gold if card.suit == DIAMONDS else colour
    return {
        "paper": WHITE,
        "ink": theme.ink,
        "robe": theme.hue(mix(WHITE, robe, 0.28), "#ededed"),
        "deep": theme.hue(mix(WHITE, colour, 0.78), "#909090"),
        "gold": theme.hue("#e9c96b", "#d8d8d8"),
        "hair": theme.hue("#d9d2c6" if card.rank == KING else "#a67f5a", "#c8c8c8"),
    }
