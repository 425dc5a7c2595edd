"""The bands of suit round a Decktet card. Each suit has a pattern as well as a colour."""

from collections.abc import Sequence
from functools import cache

from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.sketch import trace
from printkit.drawing.geometry import Box
from printkit.drawing.paths import circle, polygon, rect
from printkit.drawing.shapes import Group, Path, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme, mix

_SPAN = 10
_PATTERNS = {
    "moons": "O 2.5 3 0.7 O 7.5 7 0.7",
    "suns": "M 1.67 0 1.67 10 M 5 0 5 10 M 8.33 0 8.33 10",
    "waves": "M 0 3.2 Q 2.5 0.8 5 3.2 Q 7.5 5.6 10 3.2 M 0 6.8 Q 2.5 4.4 5 6.8 Q 7.5 9.2 10 6.8",
    "leaves": "M 0 10 10 0 M 0 5 5 0 M 5 10 10 5",
    "wyrms": "M 0 8.5 2.5 1.5 5 8.5 7.5 1.5 10 8.5",
    "knots": "M 0 0 10 10 M 0 10 10 0 M 5 0 10 5 5 10 0 5 Z",
}
"""One square of each, repeated along the band."""


def bands(suits: Sequence[str], outer: Box, depth: float, mark: float, theme: Theme) -> list[Shape]:
    """A mitred frame, with each side's suit given clockwise from the top."""
    (x, y), middle = outer.centre, outer.inset(depth / 2)
    places = (x, middle.y), (middle.right, y), (x, middle.bottom), (middle.x, y)
    sides = (
        _band(suit, outer.height if side % 2 else outer.width, depth, theme).at(*place, turn=90 * side)
        for side, (suit, place) in enumerate(zip(suits, places, strict=True))
    )
    rim = rect(outer, None, Stroke(theme.soft, depth * 0.06), radius=depth * 0.6)
    shapes: list[Shape] = [Group(tuple(sides), clip=rim.segments), rim]
    for suit, place in zip(suits, places, strict=True):
        gap = circle(place, mark * 0.62, WHITE)
        shapes += [gap, suit_mark(suit, place, mark, theme)]
    return shapes


@cache
def _band(suit: str, length: float, depth: float, theme: Theme) -> Symbol:
    """A top side, round the origin."""
    colour, box = suit_colour(suit, theme), Box.centred((0, 0), length, depth)
    corners = [
        (box.x, box.y),
        (box.right, box.y),
        (box.right - depth, box.bottom),
        (box.x + depth, box.bottom),
    ]
    ground = polygon(corners, theme.hue(mix(WHITE, colour, 0.4), WHITE))
    count = int(length / depth / 2) + 1
    tiles = (
        _pattern(suit, theme).at(depth * index, box.y, scale=depth / _SPAN) for index in range(-count, count)
    )
    edge = polygon(corners, None, Stroke(theme.hue(colour, theme.soft), depth * 0.06))
    return Symbol((ground, Group(tuple(tiles), clip=ground.segments), edge), box.inset(-depth * 0.1))


@cache
def _pattern(suit: str, theme: Theme) -> Symbol:
    pen = Stroke(
        theme.hue(mix(WHITE, suit_colour(suit, theme), 0.85), theme.soft), 1.4 if suit == "moons" else 0.6
    )
    return Symbol((Path(trace(_PATTERNS[suit]), None, pen),), Box(0, 0, _SPAN, _SPAN).inset(-1))
