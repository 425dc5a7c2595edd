"""Walls of brick or stone, drawn as their joints so that they take little ink."""

from collections.abc import Collection
from functools import cache
from math import ceil

from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box
from printkit.drawing.paths import lines, polygon, rect
from printkit.drawing.shapes import Colour, Group, Path, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme, mix

BRICK, STONE = "#b5563a", "#7d7566"


def blocks_in(box: Box, block: Extent) -> dict[tuple[int, int], Box]:
    """Enough blocks to cover a box, by course and place. Every other course is set back by half a block."""
    return {
        (course, index): Box(
            box.x + block.width * (index - course % 2 / 2), box.y + block.height * course, *block
        )
        for course in range(ceil(round(box.height / block.height, 6)))
        for index in range(ceil(box.width / block.width) + 1)
    }


def joints(box: Box, blocks: Collection[Box], pen: Stroke) -> Path:
    """The mortar between blocks, where it lies within the box."""
    beds = [[(box.x, y), (box.right, y)] for y in sorted({each.y for each in blocks} - {box.y})]
    heads = [each.corners[::3] for each in blocks if box.x + pen.width < each.x < box.right - pen.width]
    return lines([*beds, *heads], pen)


@cache
def wall(
    corners: tuple[XY, ...], block: Extent, colour: Colour, theme: Theme, hollow: Box | None = None
) -> Symbol:
    """An outline filled with courses of blocks, a few of them darker. None is laid within `hollow`."""
    box, colour = Box.around(corners), theme.hue(colour, theme.soft)
    blocks = {key: each for key, each in blocks_in(box, block).items() if not (hollow and hollow.holds(each))}
    darker = (each for (course, index), each in blocks.items() if (course * course + 3 * index) % 7 == 1)
    pen = Stroke(mix(WHITE, colour, 0.55), min(0.3, block.height * 0.06))
    face = polygon(corners, theme.hue(mix(WHITE, colour, 0.1), WHITE))
    shaded = Path(
        tuple(segment for each in darker for segment in rect(each).segments), theme.tint(colour, 0.24)
    )
    inside = Group((face, shaded, joints(box, blocks.values(), pen)), clip=face.segments)
    return Symbol((inside, polygon(corners, None, Stroke(theme.ink, pen.width * 1.6))), box.inset(-pen.width))
