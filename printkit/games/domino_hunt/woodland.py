"""Domino Hunt's woodland: an animal for each suit, and the trees that the dominoes hide among."""

from functools import cache
from typing import NamedTuple

from printkit.art.dungeon.armoury import FIELD, paints
from printkit.art.sketch import sketch
from printkit.drawing.shapes import Colour, Stroke, Symbol
from printkit.drawing.theme import Theme
from printkit.model.pieces.cards import CLUBS, DIAMONDS, HEARTS, SPADES


class Hunter(NamedTuple):
    """Its head and shoulders fill a circle of radius 50."""

    colour: Colour
    script: str


_BADGER = """
    deep M -42 56 Q -40 14 -18 8 L 18 8 Q 40 14 42 56 Z
    ink both line M 27 28 L 30 35 M 20 37 L 22 44 M 31 40 L 33 46
    paper both O 24 -24 9
    deep both flat O 24 -23 5.4
    paper M 0 -32 C 18 -32 30 -20 34 -2 L 30 -2 32 5 27 4 Q 18 20 9 29 Q 0 36 -9 29 Q -18 20 -27 4
        L -32 5 -30 -2
        L -34 -2 C -30 -20 -18 -32 0 -32 Z
    ink both flat M 7 -31.4 Q 18 -29 24 -22 C 24 -4 14 8 6 20 C 4 4 8 -12 7 -31.4 Z
    paper both flat O 13 -5 3.6
    ink both flat O 12.6 -4.6 2.1
    ink flat M -7 21 Q 0 17 7 21 Q 6 28 0 28.6 Q -6 28 -7 21 Z
"""
_SQUIRREL = """
    deep M 4 46 C 44 48 48 14 36 -2 C 32 -8 36 -14 44 -10 C 46 -40 8 -44 8 -14 C 8 2 22 10 12 26 Z
    ink line M 20 -18 Q 17 -6 26 6 M 30 14 Q 35 26 26 36
    skin M -22 -4 C -34 14 -30 38 -20 48 L 12 48 C 26 32 14 6 -2 -8 Z
    bone M -22 -2 C -33 14 -30 38 -20 48 L -11 48 C -18 30 -10 16 -12 0 Z
    ink line M 8 26 C -6 20 -14 34 -6 46
    deep M -22 -26 Q -25 -38 -19 -45 Q -13 -36 -14 -26 Z
    skin M 0 -14 C 0 -32 -24 -35 -32 -20 L -39 -12 Q -36 0 -18 0 Q -2 0 0 -14 Z
    skin M -11 -24 Q -12 -37 -3 -44 Q 1 -32 -2 -20
    paper flat O -22 -17 4.4
    ink flat O -22.4 -17 3 O -38 -12.4 2
    ink line M -35 -6 Q -30 -4 -27 -7
    gold M -39 9 C -41 25 -31 27 -31 27 C -31 27 -21 25 -23 9 Z
    wood M -41 11 C -41 0 -21 0 -21 11 Z
    skin M -6 8 Q -14 15 -26 15 Q -30 19 -25 22 Q -10 24 -2 16
"""
_HOUND = """
    skin M -34 56 Q -30 22 -14 12 L 14 12 Q 30 22 34 56 Z
    paper M -13 20 L 13 20 Q 16 42 0 56 Q -16 42 -13 20 Z
    red M -19 16 Q 0 29 19 16 L 21 23 Q 0 37 -21 23 Z
    gold M 0 43 C -12 36 -6 28 0 33 C 6 28 12 36 0 43 Z
    skin M 0 -36 C 20 -36 24 -22 22 -4 Q 20 14 0 20 Q -20 14 -22 -4 C -24 -22 -20 -36 0 -36 Z
    deep both M 15 -33 C 32 -34 42 -12 40 6 C 38 20 24 18 23 4 Q 24 -16 15 -33 Z
    red M -5 13 L -5 21 Q 0 29 5 21 L 5 13 Z
    paper M -2.4 -35.8 L 2.4 -35.8 Q 2 -14 8 -6 C 20 4 16 18 5 16 Q 1 15 0 12 Q -1 15 -5 16
        C -16 18 -20 4 -8 -6
        Q -2 -14 -2.4 -35.8 Z
    ink flat M -6.6 0 Q 0 -3.6 6.6 0 Q 5 7 0 7.6 Q -5 7 -6.6 0 Z
    ink both flat O 11 -14 3.2
    paper both flat O 10.2 -15 1
    ink both line M 7 -21 Q 11 -24 15 -20 M 0 7 L 0 12
"""
_FOX = """
    deep M -34 56 Q -30 20 -14 10 L 14 10 Q 30 20 34 56 Z
    paper M -18 12 L 18 12 19 28 14 26 12 39 8 36 0 52 -8 36 -12 39 -14 26 -19 28 Z
    deep both M 6 -22 Q 16 -38 29 -42 Q 34 -26 26 -10 Z
    bone both M 13 -22 Q 19 -32 26 -35 Q 28 -26 24 -16 Z
    paper M -27 -10 L -39 5 -31 6 -33 11 Q -16 14 -6 25 Q 0 30 6 25 Q 16 14 33 11 L 31 6 39 5 27 -10 Z
    deep M 0 -26 C 18 -26 26 -16 35 0 C 18 -3 8 4 4.6 21 L -4.6 21 C -8 4 -18 -3 -35 0
        C -26 -16 -18 -26 0 -26 Z
    ink both flat M 7 -3 Q 10 -11 19 -10 Q 16 -2 7 -3 Z
    paper both flat O 12 -6.8 0.9
    ink flat M -5.4 19 Q 0 16.6 5.4 19 Q 4 25 0 25.4 Q -4 25 -5.4 19 Z
    ink both line M 13 12 L 24 10 M 12 15 L 22 17
"""
HUNTERS = {
    CLUBS: Hunter("#767b84", _BADGER),
    SPADES: Hunter("#a8623a", _SQUIRREL),
    HEARTS: Hunter("#9a6a38", _HOUND),
    DIAMONDS: Hunter("#e0772c", _FOX),
}
_LEAF = "#5d9a58"
_PLANTS = {
    "oak": """
        wood M -9 50 Q -3 38 -4 10 L 4 10 Q 3 38 9 50 Z
        skin M -22 16 C -44 22 -52 -6 -35 -13 C -42 -32 -24 -43 -13 -36 C -6 -54 20 -50 21 -33
            C 40 -38 47 -18 36 -9 C 50 4 38 24 21 17 C 12 29 -14 28 -22 16 Z
        deep line M -26 -8 Q -20 0 -12 -5 M 6 -22 Q 13 -16 19 -22 M 6 6 Q 14 13 22 5 M -17 -24
        Q -12 -19 -6 -23
    """,
    "fir": """
        wood R -3.5 34 7 16
        deep M 0 -6 L 29 37 Q 0 44 -29 37 Z
        deep M 0 -28 L 23 13 Q 0 20 -23 13 Z
        deep M 0 -50 L 16 -12 Q 0 -6 -16 -12 Z
    """,
    "toadstool": """
        paper M -10 50 Q -6 30 -8 8 L 8 8 Q 6 30 10 50 Z
        red M -38 14 C -36 -36 36 -36 38 14 Q 0 22 -38 14 Z
        paper flat O -18 0 6 O 4 -11 5 O 21 4 5.4 O 0 8 3.4
    """,
}


@cache
def hunter(suit: str, pen: Stroke, theme: Theme) -> Symbol:
    animal = HUNTERS[suit]
    return Symbol(sketch(animal.script, paints(animal.colour, theme), pen), FIELD.inset(-8))


@cache
def plant(kind: str, pen: Stroke, theme: Theme) -> Symbol:
    """An `oak`, `fir` or `toadstool`, whose foot is 50 below the origin."""
    return Symbol(sketch(_PLANTS[kind], paints(_LEAF, theme), pen), FIELD.inset(-4))
