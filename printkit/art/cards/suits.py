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
    "wyrms": "M 49 -27 C 42 -38 33 -42 24 -43 L 9 -52 10 -41 C -8 -34 -6 -14 6 1 C 16 13 18 28 4 29"
    " C -8 30 -6 15 -12 4 C -20 -11 -44 -9 -48 8 Q -51 22 -38 30 Q -43 18 -38 11 C -33 4 -26 7 -25 16"
    " C -23 36 -13 48 5 48 C 37 47 42 15 24 -8 C 18 -16 16 -22 21 -23 Q 32 -13 44 -16 L 33 -25 Z"
    " O 24 -34 3.4",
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
        return 16.4 * (sin(t) + 2 * sin(2 * t)), -16.4 * (2 * cos(2 * t) - cos(t)) + 6

    starts = (15.5, 135.5, 255.5)
    strands = ([point(start + 15 + 90 * step / 10) for step in range(11)] for start in starts)
    return [smooth(strand, Stroke(colour, 11.5)) for strand in strands]
