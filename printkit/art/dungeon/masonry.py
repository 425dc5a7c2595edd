"""Stonework for the dungeon: doorways, walls, stairs and torches."""

from printkit.art.walls import blocks_in, joints
from printkit.base.units import Extent
from printkit.drawing.geometry import Box, polar
from printkit.drawing.paths import arc, lines, polygon, rect
from printkit.drawing.shapes import Colour, Path, Segment, Shape, Stroke
from printkit.drawing.theme import Theme

_ARCH_STONES = 9


def stone(theme: Theme) -> Colour:
    return theme.hue("#e9e4d8", "#f0f0f0")


def mortar(theme: Theme, width: float) -> Stroke:
    return Stroke(theme.hue("#857f72", "#808080"), width)


def opening(box: Box) -> tuple[Segment, ...]:
    """The outline of a round-headed doorway that fills a box."""
    radius = box.width / 2
    head = arc((box.x + radius, box.y + radius), radius, -90, 90, None).segments
    return (*head, ("L", box.right, box.bottom), ("L", box.x, box.bottom), ("Z",))


def archway(box: Box, depth: float, pen: Stroke, theme: Theme) -> list[Shape]:
    """Dressed stones, `depth` thick, round that opening."""
    radius = box.width / 2
    centre = box.x + radius, box.y + radius
    outer = Box(box.x - depth, box.y - depth, box.width + 2 * depth, box.height + depth)
    step = 180 / _ARCH_STONES
    angles = [-90 + step * joint for joint in range(_ARCH_STONES + 1)]
    seams = [[polar(centre, radius, angle), polar(centre, radius + depth, angle)] for angle in angles]
    courses = max(1, round((box.bottom - centre[1]) / radius * 2.6))
    for course in range(1, courses):
        y = centre[1] + (box.bottom - centre[1]) * course / courses
        seams += [[(x, y), (x + depth, y)] for x in (outer.x, box.right)]
    keystone = [
        polar(centre, radius + depth * reach, side * step / 2)
        for reach, side in ((-0.15, -1), (1.4, -1), (1.4, 1), (-0.15, 1))
    ]
    return [
        Path((*opening(outer), *opening(box)), stone(theme), pen),
        lines(seams, pen),
        polygon(keystone, stone(theme), pen),
    ]


def brickwork(box: Box, course: float, pen: Stroke) -> Shape:
    """The joints of a wall, in whole courses of about that height."""
    rows = max(1, round(box.height / course))
    bricks = max(1, round(box.width / course / 2))
    return joints(box, blocks_in(box, Extent(box.width / bricks, box.height / rows)).values(), pen)


def stairs(box: Box, steps: int, pen: Stroke, theme: Theme) -> list[Shape]:
    """A flight that narrows and darkens as it leads away from the foot of the box."""
    shapes: list[Shape] = []
    bottom = box.bottom
    for step in range(steps):
        share = 1 - 0.62 * step / steps
        tread = Box(0, 0, box.width * share, box.height / steps * share / 0.72)
        bottom -= tread.height
        tread = tread._replace(x=box.centre[0] - tread.width / 2, y=bottom)
        riser = tread._replace(y=tread.centre[1], height=tread.height / 2)
        shapes += [
            rect(tread, theme.tint(theme.soft, 0.04 * step), pen),
            rect(riser, theme.tint(theme.soft, 0.16 + 0.05 * step), pen),
        ]
    return shapes
