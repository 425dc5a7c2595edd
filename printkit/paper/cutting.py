"""Equal pieces in rows and columns, to be cut apart with straight cuts."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.layout import how_many_fit
from printkit.drawing.paths import cross, lines, rect
from printkit.drawing.shapes import Drawing, Group, Outline, Piece, Shape
from printkit.drawing.theme import Theme

_OVERRUN = 2.5
"""How far a cut line runs past the last piece, where there is room, to line up a ruler by."""
_WEB = 1.0
"""The least paper that a machine leaves between round pieces, which would tear where they touched."""


class Block(NamedTuple):
    """A rectangle of paper that the packer places whole."""

    front: Drawing
    back: Drawing | None = None
    trim: Box | None = None


class Batch(NamedTuple):
    """Pieces of one size, and how they are cut."""

    faces: Sequence[Drawing]
    radius: float
    bleed: float
    theme: Theme
    back: Drawing | None = None

    def cell(self, turn: int = 0) -> Extent:
        """The room that one takes."""
        size = Extent(self.faces[0].width + 2 * self.bleed, self.faces[0].height + 2 * self.bleed)
        return size.turned if turn else size

    def counts_in(self, room: Extent) -> list[int]:
        """How many of them fit, upright and on their sides."""
        most = (
            how_many_fit(room.width, w) * how_many_fit(room.height, h) for w, h in map(self.cell, (0, 90))
        )
        return [min(len(self.faces), count) for count in most]

    def count_in(self, room: Extent) -> int:
        return max(self.counts_in(room))

    def block(self, room: Extent) -> Block:
        """As many as fit: upright, unless more fit on their sides."""
        upright, turned = self.counts_in(room)
        turn, count = 90 if turned > upright else 0, max(upright, turned)
        cell = self.cell(turn)
        rows = ceil(count / how_many_fit(room.width, cell.width))
        columns = ceil(count / rows)
        used = Extent(columns * cell.width, rows * cell.height)
        x, y = (max(0, min(_OVERRUN, (most - side) / 2)) for most, side in zip(room, used, strict=True))
        whole = Box(0, 0, used.width + 2 * x, used.height + 2 * y)
        places = [
            Box(x + across * cell.width, y + down * cell.height, *cell).inset(self.bleed)
            for down, across in (divmod(index, columns) for index in range(count))
        ]
        shapes = [self._laid(face, place, turn) for face, place in zip(self.faces, places, strict=False)]
        front = Drawing(whole.width, whole.height, (*shapes, *self._cuts(places, whole)))
        trim = Box(x, y, *used).inset(self.bleed) if self.bleed else None
        if self.back is None:
            return Block(front, None, trim)
        # Backs carry no cut lines, which would show wherever the printer is a little out.
        behind = (place._replace(x=whole.width - place.right) for place in places)
        backs = tuple(self._laid(self.back, place, -turn) for place in behind)
        return Block(front, front._replace(shapes=backs), trim)

    def _laid(self, piece: Drawing, place: Box, turn: int) -> Shape:
        art = (piece.turned(turn) if turn else piece).at(place.x, place.y)
        return with_bleed(art, place, self.bleed, self.theme)

    def _outline(self, place: Box) -> Outline:
        inset = 0.0
        if 2 * self.radius > min(place.width, place.height) - _WEB:
            inset = max(0, _WEB / 2 - self.bleed)
        return Outline(rect(place.inset(inset), radius=self.radius - inset).segments)

    def _cuts(self, places: Sequence[Box], whole: Box) -> list[Shape]:
        outlines = [self._outline(place) for place in places]
        if not self.bleed:
            return [*outlines, shared_lines(places, whole, self.theme)]
        # The arms of a cross stay on a strip once it is cut.
        corners = [corner for place in places for corner in place.corners]
        marks = tuple(cross(corner, _OVERRUN, self.theme.guide, turn=0) for corner in corners)
        return [*outlines, Group(marks, clip=rect(whole).segments)]


def with_bleed(art: Shape, place: Box, bleed: float, theme: Theme) -> Shape:
    """Pieces are edged in the theme's wash, which runs on round them unless they draw their own bleed."""
    ground = rect(place.inset(-bleed), theme.wash)
    return Group((ground, art) if bleed else (art,), clip=ground.segments)


def named(name: str, drawing: Drawing) -> Drawing:
    return drawing.plus(Piece(name, drawing.box))


def shared_lines(places: Sequence[Box], room: Box, theme: Theme) -> Shape:
    """Whole lines, not marks at the edge of the page, which the first cuts would take away."""
    downs: defaultdict[float, list[float]] = defaultdict(list)
    acrosses: defaultdict[float, list[float]] = defaultdict(list)
    for x, y in (corner for place in places for corner in place.corners):
        downs[round(x, 4)].append(y)
        acrosses[round(y, 4)].append(x)
    strands = [[(x, y) for y in _overrun(ys, room.y, room.bottom)] for x, ys in downs.items()]
    strands += [[(x, y) for x in _overrun(xs, room.x, room.right)] for y, xs in acrosses.items()]
    return lines(strands, theme.guide)


def _overrun(stops: Sequence[float], least: float, most: float) -> tuple[float, float]:
    return max(least, min(stops) - _OVERRUN), min(most, max(stops) + _OVERRUN)
