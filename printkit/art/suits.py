"""The six Decktet suits. Each has a silhouette of its own, so they differ when small and grey."""

from functools import cache
from math import cos, radians, sin

from printkit.art.sketch import trace
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.paths import circle, polygon, smooth
from printkit.drawing.shapes import Colour, Path, Shape, Stroke, Symbol
from printkit.drawing.theme import Theme

_COLOURS = {
    "moons": "#666d7c",
    "suns": "#dd6b1a",
    "waves": "#2a6cb0",
    "leaves": "#85552b",
    "wyrms": "#35834a",
    "knots": "#c99a06",
}
_SPAN = 100
_OUTLINES = {
    "moons": "M 14 -47 C -18 -49 -42 -27 -42 1 C -42 28 -20 48 6 48 C 22 48 36 40 44 28"
    " C 16 36 -10 18 -10 -10 C -10 -26 0 -40 14 -47 Z",
    "leaves": "M 43 -47 C 48 0 32 42 -22 34 L -38 50 -46 43 -30 27 C -46 -22 -4 -42 43 -47 Z"
    " M -21 24 Q 4 4 23 -26 Q -6 -4 -21 24 Z",
    "wyrms": "M 42 -31 C 34 -46 18 -50 2 -49 C -22 -48 -35 -36 -35 -21 C -35 -3 -18 3 -1 8"
    " C 11 12 17 15 17 22 C 17 31 6 34 -6 33 C -20 32 -30 27 -39 18 C -35 38 -18 49 3 49"
    " C 24 49 37 38 37 21 C 37 2 20 -5 3 -10 C -8 -13 -14 -16 -14 -22 C -14 -28 -6 -30 1 -28"
    " C 10 -19 24 -17 36 -20 L 23 -28 Z O 13 -38 4",
}


def suit_colour(suit: str, theme: Theme) -> Colour:
    return theme.hue(_COLOURS[suit])


def suit_mark(suit: str, centre: XY, size: float, theme: Theme) -> Shape:
    """The suit's symbol, filling a square of this size."""
    return _symbol(suit, suit_colour(suit, theme)).at(*centre, scale=size / _SPAN)


@cache
def _symbol(suit: str, colour: Colour) -> Symbol:
    drawn = {"suns": _sun, "waves": _waves, "knots": _knot}
    shapes = drawn[suit](colour) if suit in drawn else [Path(trace(_OUTLINES[suit]), colour)]
    return Symbol(tuple(shapes), Box.centred((0, 0), _SPAN, _SPAN).inset(-2))


def _sun(colour: Colour) -> list[Path]:
    rays = (
        [polar((0, 0), 30, angle - 17), polar((0, 0), 52, angle), polar((0, 0), 30, angle + 17)]
        for angle in range(0, 360, 45)
    )
    return [circle((0, 0), 23, colour), *(polygon(ray, colour) for ray in rays)]


def _waves(colour: Colour) -> list[Path]:
    swell = [(-42, 4), (-24, -14), (0, 0), (24, 14), (42, -4)]
    return [smooth([(x, y + level) for x, y in swell], Stroke(colour, 13)) for level in (-28, 0, 28)]


def _knot(colour: Colour) -> list[Path]:
    """A trefoil, in three strands that each stop where they pass under another."""

    def point(degrees: float) -> XY:
        t = radians(degrees)
        return 15.6 * (sin(t) + 2 * sin(2 * t)), -15.6 * (2 * cos(2 * t) - cos(t)) + 6

    starts = (15.5, 135.5, 255.5)
    strands = ([point(start + 13 + 94 * step / 10) for step in range(11)] for start in starts)
    return [smooth(strand, Stroke(colour, 12.5)) for strand in strands]
