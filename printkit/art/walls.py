"""Walls of brick or stone, drawn as their joints so that they take little ink."""

from functools import cache
from math import ceil

from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box
from printkit.drawing.paths import lines, polygon, rect
from printkit.drawing.shapes import Colour, Group, Path, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme, mix

BRICK, STONE = "#b5563a", "#7d7566"


@cache
def wall(
    corners: tuple[XY, ...], block: Extent, colour: Colour, theme: Theme, hollow: Box | None = None
) -> Symbol:
    """An outline filled with courses of blocks, a few of them darker. None is laid within `hollow`."""
    box, colour = Box.around(corners), theme.hue(colour, theme.soft)
    tops = [box.y + block.height * course for course in range(ceil(box.height / block.height))]
    blocks = {
        (course, index): Box(box.x + block.width * (index - course % 2 / 2), top, *block)
        for course, top in enumerate(tops)
        for index in range(ceil(box.width / block.width) + 1)
    }
    blocks = {key: each for key, each in blocks.items() if not (hollow and hollow.holds(each))}
    darker = (each for (course, index), each in blocks.items() if (course * course + 3 * index) % 7 == 1)
    joints = [*([(box.x, y), (box.right, y)] for y in tops), *(each.corners[::3] for each in blocks.values())]
    pen = Stroke(mix(WHITE, colour, 0.55), min(0.3, block.height * 0.06))
    face = polygon(corners, theme.hue(mix(WHITE, colour, 0.1), WHITE))
    shaded = Path(
        tuple(segment for each in darker for segment in rect(each).segments), theme.tint(colour, 0.24)
    )
    inside = Group((face, shaded, lines(joints, pen)), clip=face.segments)
    return Symbol((inside, polygon(corners, None, Stroke(theme.ink, pen.width * 1.6))), box.inset(-pen.width))
