"""The Decktendo controller."""

from collections import Counter
from collections.abc import Sequence

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle, polygon, rect
from printkit.drawing.shapes import Drawing, Shape
from printkit.drawing.theme import WHITE, Theme
from printkit.pieces.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, button_name
from printkit.units import MM_PER_POINT

_TURNS = {UP: 0, RIGHT: 90, DOWN: 180, LEFT: 270}
_SMALL_PLACES = {
    **{way: (6.8 + 3.6 * x, 7 - 3.6 * y) for way, (x, y) in DIRECTIONS.items()},
    SELECT: (17, 4.2),
    START: (17, 9.8),
    B: (25, 9.6),
    A: (27.9, 4.6),
}
_SMALL_WIDTH, _SMALL_HEIGHT = 32, 14


def small_controller(presses: Sequence[str], width: float, theme: Theme) -> Drawing:
    """For diagrams: a pressed button holds a token that says how many lie there."""
    unit = width / _SMALL_WIDTH
    font = Font("sans", max(6, 2.1 * unit / MM_PER_POINT))
    pen = theme.line.wide(0.2)
    body = Box(0, 0, width, _SMALL_HEIGHT * unit)
    shapes: list[Shape] = [
        rect(body, theme.wash, pen, radius=3 * unit),
        polygon(_plus((6.8 * unit, 7 * unit), 1.8 * unit, 5.5 * unit), WHITE, pen),
    ]
    counts = Counter(presses)
    for button, (x, y) in _SMALL_PLACES.items():
        centre = x * unit, y * unit
        if button in (A, B):
            shapes.append(circle(centre, 2.3 * unit, theme.tint(theme.red, 0.2), pen))
        elif button not in _TURNS:
            shapes.append(rect(Box.centred(centre, 8 * unit, 3.8 * unit), WHITE, pen, radius=1.9 * unit))
        if counts[button]:
            shapes.append(circle(centre, 1.7 * unit, theme.blue))
            shapes.append(label(centre, str(counts[button]), font._replace(face="sans-bold"), WHITE))
        elif button in _TURNS:
            shapes.append(_arrowhead(centre, unit, button, theme))
        else:
            shapes.append(label(centre, button_name(button), font, theme.soft))
    return Drawing(body.width, body.height, tuple(shapes))


def _plus(centre: XY, half: float, reach: float) -> list[XY]:
    """The D-pad's outline."""
    arm = [complex(-half, -half), complex(-half, -reach), complex(half, -reach)]
    corners = (complex(*centre) + corner * 1j**quarter for quarter in range(4) for corner in arm)
    return [(corner.real, corner.imag) for corner in corners]


def _arrowhead(centre: XY, reach: float, way: str, theme: Theme) -> Shape:
    return polygon([polar(centre, reach, _TURNS[way] + angle) for angle in (0, 120, 240)], theme.soft)
