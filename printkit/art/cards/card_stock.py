"""What both decks share: the bordered blank that a face is drawn on, and the back."""

from functools import cache

from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.paths import circle, lines, rect
from printkit.drawing.shapes import Colour, Drawing, Group, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme

LEAST_POINTS = 4.6
"""Small cards drop detail rather than set type smaller than this."""
LEGIBLE_POINTS = 7.0
"""A card leaves words out rather than set them smaller."""
MARGIN = 2.4
"""Round a face's panel, in the units of `card_unit`. At poker size it clears a print shop's 3 mm."""
MINI = Extent(44, 63)
_BORDER = 3.0
_LATTICE = 4.2


def card_unit(size: Extent) -> float:
    """What a millimetre of a mini card, at which the art is designed, comes to on this one."""
    return min(size.width / MINI.width, size.height / MINI.height)


def blank_card(size: Extent, panel: Box, theme: Theme) -> Drawing:
    """Every card has the same pale border, so a cut that strays shows no neighbour."""
    return Drawing(
        *size, (rect(Box(0, 0, *size), theme.wash), rect(panel, WHITE, radius=2 * card_unit(size)))
    )


def card_back(size: Extent, colour: Colour, device: Drawing, theme: Theme) -> Drawing:
    """A lattice, with a round device in the middle."""
    box, unit = Box(0, 0, *size), card_unit(size)
    panel = box.inset(_BORDER * unit)
    colour = theme.hue(colour, theme.soft)
    pen = Stroke(colour, max(0.12, 0.2 * unit))
    inner = rect(panel.inset(1.1 * unit), None, pen, radius=1.1 * unit)
    shapes = (
        *blank_card(size, panel, theme).shapes,
        Group(
            (_lattice(panel, _LATTICE * unit, pen._replace(colour=theme.tint(colour, 0.6))),),
            clip=inner.segments,
        ),
        rect(panel, None, pen.wide(2 * pen.width), radius=2 * unit),
        inner,
        circle(box.centre, device.width / 2 + 1.1 * unit, WHITE, pen.wide(2 * pen.width)),
        circle(box.centre, device.width / 2, None, pen),
        device.centred_on(box.centre),
    )
    return Drawing(*size, (Symbol(shapes, box),))


@cache
def small_back(size: Extent, theme: Theme) -> Drawing:
    """A face-down card for diagrams."""
    box = Box(0, 0, *size)
    pen = Stroke(theme.hue(theme.blue, theme.soft), 0.12)
    panel = rect(box.inset(size.width * 0.1), theme.tint(theme.blue), pen)
    shapes = (
        rect(box, WHITE, theme.line.wide(0.2), radius=size.width * 0.08),
        panel,
        Group((_lattice(box, size.width * 0.2, pen),), clip=panel.segments),
    )
    return Drawing(*size, (Symbol(shapes, box),))


def _lattice(box: Box, pitch: float, pen: Stroke) -> Shape:
    """Diagonals that cross at the box's centre, each ending on its edge."""
    x, y = box.centre
    across, down = box.width / 2, box.height / 2
    count = int((across + down) / pitch)
    strands = []
    for offset in (pitch * step for step in range(-count, count + 1)):
        ends = max(-across, -down - offset), min(across, down - offset)
        strands += [[(x + side * end, y + end + offset) for end in ends] for side in (1, -1)]
    return lines(strands, pen)
