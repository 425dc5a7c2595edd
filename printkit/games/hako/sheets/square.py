"""The printed square that folds into one sonobe unit.

Places are in quarters of the square's side, from its top left. The square has two halves that are the
same but for a half turn, each with one tab and one pocket, and only the upper half is written out here.
"""

from collections.abc import Iterator
from functools import cache
from math import sqrt
from typing import NamedTuple

from printkit.base.language import _, pgettext
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, Matrix, placing
from printkit.drawing.lettering import label, turned_label
from printkit.drawing.paths import circle, line, lines, polygon, star
from printkit.drawing.shapes import Colour, Drawing, Group, Outline, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme, mix
from printkit.games.hako.die import JOIN_NUMBERS, Face, Join
from printkit.games.hako.face_art import face_name, paint
from printkit.games.hako.texture import ground, stipple
from printkit.paper.folding.facets import Mark, Print

BLEED = 2.0
"""How far paint runs past what will show, so that a cut or a fold may be a little off."""
_HOLE_RADIUS = 1.0
_INRADIUS = 1 - sqrt(0.5)
_TIP, _LANDING = (1 - _INRADIUS, 1 - _INRADIUS), (3 - _INRADIUS, 1 + _INRADIUS)
"""The middles of the triangles that hold the join numbers."""
_FACE, _ROOT = ((1, 0), (2, 1), (2, 0)), ((1, 0), (2, 1), (1, 1))
"""The triangles that show on the die, long side first. They lie on the flap that a corner goes under."""


def side_for(edge: float) -> float:
    """The side of the squares that make a die with this edge."""
    return edge * 2 * sqrt(2)


class Half(NamedTuple):
    """Half of a square."""

    matrix: Matrix
    """From quarters to millimetres."""
    bleed: float
    """In quarters."""

    def at(self, *points: XY) -> list[XY]:
        return [self.matrix(point) for point in points]


def _halves(side: float) -> list[Half]:
    quarter = side / 4
    matrices = placing(scale=quarter), placing(side, side, turn=180, scale=quarter)
    return [Half(matrix, BLEED / quarter) for matrix in matrices]


def _ends(unit: Face, side: float) -> Iterator[tuple[Half, Face, Face]]:
    """Each half, the unit whose pocket takes its tab, and the unit whose tab covers its landing."""
    above, right, below, left = unit.neighbours
    return zip(_halves(side), (above, below), (left, right), strict=True)


@cache
def printed(unit: Face | None, side: float, theme: Theme) -> Print:
    """The square as a picture shows it: no lines, and no small type. With no unit, the practice square."""
    art = _paint(unit, side, paint(theme), theme) if unit else _shading(side, theme)
    return Print(Symbol((*art, *_stars(side, theme)), Box(0, 0, side, side)), _marks(unit, side, theme)[:1])


@cache
def square(unit: Face | None, side: float, theme: Theme, *, texture: bool = False) -> Drawing:
    """The square to cut out, with room above and below for its paint to run over."""
    box = Box(0, 0, side, side)
    colour = ground(theme) if texture else paint(theme)
    shapes = (
        *(_paint(unit, side, colour, theme) if unit else _shading(side, theme)),
        *(_stipples(unit, side) if unit and texture else ()),
        *_stars(side, theme),
        *_creases(side, theme),
        *(mark.shape for mark in _marks(unit, side, theme)),
        *(_cuts(unit, side, colour, theme) if unit else [polygon(box.corners, None, theme.cut)]),
        Piece(f"unit:{unit.letter}" if unit else "practice", box),
    )
    return Drawing(side, side + 2 * BLEED, (Symbol(shapes, box.inset(-BLEED)).at(0, BLEED),))


def _shading(side: float, theme: Theme) -> Iterator[Shape]:
    shade = mix(WHITE, paint(theme), 0.62)
    return (polygon(half.at((1, 0), (2, 0), (2, 1), (1, 1)), shade) for half in _halves(side))


def _stars(side: float, theme: Theme) -> Iterator[Shape]:
    """On the two corners to fold in. The other two would make a mirror image of the unit."""
    colour = theme.hue("#e0a526", theme.soft)
    for half in _halves(side):
        yield polygon(half.at(*star((_INRADIUS, _INRADIUS), 0.17, 0.072, 5)), colour)


def _paint(unit: Face, side: float, colour: Colour, theme: Theme) -> Iterator[Shape]:
    """The face and the root show on the die. The tip and the landing match whatever hides them."""
    for half, enters, takes in _ends(unit, side):
        b = half.bleed
        face = (1 - b, -b), (2 + b, -b), (2 + b, 1 + b)
        root_and_tip = (1 - b, -b), (2 + b, 1 + b), (1, 1 + b), (1 - b, 1), (0, 1), (1 - b, b)
        landing = (2 + b, 1 + b), (2 + b, 1 - b), (3 + b, 1 - b), (3 + b, 2 - b), (3, 2)
        zones = [
            (face, unit.is_painted(enters)),
            (root_and_tip, enters.is_painted(unit)),
            (landing, unit.is_painted(takes)),
        ]
        yield from (polygon(half.at(*zone), colour) for zone, is_painted in zones if is_painted)
        if unit.is_painted(enters) and enters.is_painted(unit):
            # Two fills that only meet leave a pale hairline between them.
            yield lines([half.at(*_FACE[:2])], Stroke(colour, 0.5))
        # Four of these quarter dots meet in the middle of a face, where the needle goes.
        for owner, (*_long_side, middle) in ((unit, _FACE), (enters, _ROOT)):
            if owner.has_hole:
                is_on_paint = owner.pattern and colour != WHITE
                yield circle(half.matrix(middle), _HOLE_RADIUS, WHITE if is_on_paint else theme.soft)


def _stipples(unit: Face, side: float) -> Iterator[Shape]:
    for half, enters, _takes in _ends(unit, side):
        zones = (_FACE, unit.is_painted(enters)), (_ROOT, enters.is_painted(unit))
        yield from (stipple(half.at(*zone)) for zone, is_painted in zones if is_painted)


def _creases(side: float, theme: Theme) -> list[Shape]:
    """They stop short of every part that can show on the die, and lie on white, to be seen along paint."""
    both = _halves(side)
    b = 1.2 * both[0].bleed
    creases = [((0, 1), (1 - b, 1)), ((3 + b, 1), (4, 1)), ((0, 1), (1 - b, b)), ((2 + b, 1 + b), (4, 3))]
    away = [[(0, side / 2), (side, side / 2)], *(half.at(*crease) for half in both for crease in creases)]
    toward = [half.at((2 + b, 1 - b), (3, 0)) for half in both]
    return [
        lines(away + toward, Stroke(WHITE, 0.7)),
        lines(away, theme.mountain),
        lines(toward, theme.valley),
    ]


def _cuts(unit: Face, side: float, colour: Colour, theme: Theme) -> Iterator[Shape]:
    """Ink would spoil the edge that shows. It gets ticks outside it, and on paint a darker hairline."""
    yield Outline(polygon(Box(0, 0, side, side).corners).segments)
    for half, enters, _takes in _ends(unit, side):
        b = half.bleed
        if unit.is_painted(enters) and colour != WHITE:
            yield lines([half.at((1, 0), (2, 0))], Stroke(mix(colour, theme.ink, 0.4), 0.12))
        ticks = (half.at((1 + tick / 6, -0.45 * b), (1 + tick / 6, -0.9 * b)) for tick in range(7))
        solid = half.at((0, 0), (1 - b / 2, 0)), half.at((2 + b / 2, 0), (4, 0), (4, 4))
        yield lines([*solid, *ticks], theme.guide.wide(0.2))


def _marks(unit: Face | None, side: float, theme: Theme) -> tuple[Mark, ...]:
    """First its name, which ends up on its back. The numbers are upright on the folded unit."""
    quarter = side / 4

    def word(text: str, at: XY, size: float, colour: Colour, turn: float = 0) -> Mark:
        return Mark(at, turned_label(at, text, Font("serif", quarter * size), colour, turn))

    above, below = (side / 2, 1.66 * quarter), (side / 2, 2.25 * quarter)
    if not unit:
        return (
            word(pgettext("a square to learn on", "Practice"), (side / 2, 1.78 * quarter), 1.1, theme.ink),
            word(_("not for a die"), below, 0.5, theme.soft),
        )
    marks = [word(unit.letter, above, 1.6, theme.ink), word(face_name(unit.name), below, 0.55, theme.soft)]
    for half, enters, takes in _ends(unit, side):
        tip, landing = half.at(_TIP, _LANDING)
        marks.append(_number(JOIN_NUMBERS[Join(unit, enters)], tip, 180, quarter, theme))
        marks.append(_number(JOIN_NUMBERS[Join(takes, unit)], landing, -90, quarter, theme))
    return tuple(marks)


def _number(number: int, centre: XY, turn: float, quarter: float, theme: Theme) -> Mark:
    radius = quarter * 0.15
    shapes: list[Shape] = [
        circle((0, 0), radius, WHITE, theme.line.wide(radius * 0.06)),
        label((0, 0), str(number), Font("sans", radius * 3.5), theme.ink),
    ]
    if number in (6, 9):
        shapes.append(line((-radius * 0.3, radius * 0.66), (radius * 0.3, radius * 0.66), theme.line))
    return Mark(centre, Group(tuple(shapes), placing(*centre, turn=turn)))
