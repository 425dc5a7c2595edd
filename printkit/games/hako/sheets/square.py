"""The printed square that folds into one sonobe unit.

Places are in quarters of the square's side, from its top left. The square has two halves that are the
same but for a half turn, each with one tab and one pocket, and only the upper half is written out here.
"""

from collections.abc import Iterator
from functools import cache
from math import sqrt
from typing import NamedTuple

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, Matrix, placing
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle, line, lines, polygon
from printkit.drawing.shapes import Drawing, Group, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme
from printkit.games.hako.die import JOIN_NUMBERS, Face, Join
from printkit.games.hako.face_art import paint
from printkit.paper.facets import Mark, Print

BLEED = 2.0
"""How far paint runs past what will show, so that a cut or a fold may be a little off."""
_HOLE_RADIUS = 1.0
_INRADIUS = 1 - sqrt(0.5)
"""Of the triangles that hold the join numbers."""


def side_for(edge: float) -> float:
    """The side of the squares that make a die with this edge."""
    return edge * 2 * sqrt(2)


class Half(NamedTuple):
    """Half of a unit's square."""

    unit: Face
    enters: Face
    """The unit whose pocket takes this half's tab."""
    takes: Face
    """The unit whose tab covers this half's landing."""
    matrix: Matrix
    """From quarters to millimetres."""

    def at(self, *points: XY) -> list[XY]:
        return [self.matrix(point) for point in points]


def halves(unit: Face, side: float) -> tuple[Half, Half]:
    above, right, below, left = unit.neighbours
    return (
        Half(unit, above, left, placing(scale=side / 4)),
        Half(unit, below, right, placing(side, side, turn=180, scale=side / 4)),
    )


@cache
def printed(unit: Face, side: float, theme: Theme) -> Print:
    """The square as a picture shows it: without the lines to cut, and with nothing for a machine to score."""
    ground = [
        *_paint(unit, side, theme),
        *_creases(unit, side, theme.mountain.pictured, theme.valley.pictured),
    ]
    return Print(Symbol(tuple(ground), Box(0, 0, side, side)), tuple(_marks(unit, side, theme)))


@cache
def square(unit: Face, side: float, theme: Theme, name: str = "unit") -> Drawing:
    """The square to cut out, with room above and below for its paint to run over."""
    box = Box(0, 0, side, side)
    shapes = (
        *_paint(unit, side, theme),
        *_creases(unit, side, theme.mountain, theme.valley),
        *(mark.shape for mark in _marks(unit, side, theme)),
        *_cuts(unit, side, theme),
        Piece(f"{name}:{unit.letter}", box),
    )
    return Drawing(side, side + 2 * BLEED, (Symbol(shapes, box.inset(-BLEED)).at(0, BLEED),))


def _paint(unit: Face, side: float, theme: Theme) -> Iterator[Shape]:
    """The face and the root show on the die. The tip and the landing match whatever hides them."""
    b = BLEED / (side / 4)
    face = (1 - b, -b), (2 + b, -b), (2 + b, 1 + b)
    root_and_tip = (1 - b, -b), (2 + b, 1 + b), (1, 1 + b), (1 - b, 1), (0, 1), (1 - b, b)
    landing = (2 + b, 1 + b), (2 + b, 1 - b), (3 + b, 1 - b), (3 + b, 2 - b), (3, 2)
    for half in halves(unit, side):
        zones = [
            (face, unit.is_painted(half.enters)),
            (root_and_tip, half.enters.is_painted(unit)),
            (landing, unit.is_painted(half.takes)),
        ]
        yield from (polygon(half.at(*zone), paint(theme)) for zone, is_painted in zones if is_painted)
        if unit.is_painted(half.enters) and half.enters.is_painted(unit):
            # Two fills that only meet leave a pale hairline between them.
            yield lines([half.at((1, 0), (2, 1))], Stroke(paint(theme), 0.5))
        # Four of these quarter dots meet in the middle of a face, where the needle goes.
        for owner, corner in ((unit, (2, 0)), (half.enters, (1, 1))):
            if owner.has_hole:
                yield circle(half.matrix(corner), _HOLE_RADIUS, WHITE if owner.pattern else theme.soft)


def _creases(unit: Face, side: float, mountain: Stroke, valley: Stroke) -> list[Shape]:
    """They stop short of every part that can show on the die."""
    b = 1.2 * BLEED / (side / 4)
    away = [((0, 1), (1 - b, 1)), ((3 + b, 1), (4, 1)), ((0, 1), (1 - b, b)), ((2 + b, 1 + b), (4, 3))]
    toward = (2 + b, 1 - b), (3, 0)
    both = halves(unit, side)
    middle = (0, side / 2), (side, side / 2)
    return [
        lines([middle, *(half.at(*crease) for half in both for crease in away)], mountain),
        lines([half.at(*toward) for half in both], valley),
    ]


def _cuts(unit: Face, side: float, theme: Theme) -> Iterator[Shape]:
    """Along the edge that shows, the line takes the colour under it: unseen, but whole for a machine."""
    b = BLEED / (side / 4)
    for half in halves(unit, side):
        unseen = theme.cut._replace(colour=paint(theme) if unit.is_painted(half.enters) else WHITE)
        start, end = half.at((1 - b, 0), (2 + b, 0))
        yield line(start, end, unseen)
        yield lines([(half.matrix((0, 0)), start), (end, *half.at((4, 0), (4, 4)))], theme.cut)


def _marks(unit: Face, side: float, theme: Theme) -> Iterator[Mark]:
    """Join numbers are turned so as to be upright on the folded unit. The letter ends up on its back."""
    quarter = side / 4
    for half in halves(unit, side):
        tip, landing = half.at((1 - _INRADIUS, 1 - _INRADIUS), (3 - _INRADIUS, 1 + _INRADIUS))
        yield _number(JOIN_NUMBERS[Join(unit, half.enters)], tip, 180, quarter, theme)
        yield _number(JOIN_NUMBERS[Join(half.takes, unit)], landing, -90, quarter, theme)
    letter, name = (side / 2, 1.66 * quarter), (side / 2, 2.2 * quarter)
    yield Mark(letter, label(letter, unit.letter, Font("serif", quarter * 1.6), theme.ink))
    yield Mark(name, label(name, unit.name, Font("serif", quarter * 0.55), theme.soft))


def _number(number: int, centre: XY, turn: float, quarter: float, theme: Theme) -> Mark:
    radius = quarter * 0.15
    shapes: list[Shape] = [
        circle((0, 0), radius, WHITE, theme.line.wide(radius * 0.06)),
        label((0, 0), str(number), Font("sans", radius * 3.5), theme.ink),
    ]
    if number in (6, 9):
        shapes.append(line((-radius * 0.3, radius * 0.66), (radius * 0.3, radius * 0.66), theme.line))
    return Mark(centre, Group(tuple(shapes), placing(*centre, turn=turn)))
