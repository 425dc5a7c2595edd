"""Equal rectangles in rows and columns, to be cut apart with straight cuts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import batches, how_many_fit
from printkit.drawing.paths import cross, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.units import Extent

_OVERRUN = 4.0
"""How far a cut line runs past the last piece, where there is room, to line up a ruler by."""
_CROSS_REACH = 2.5


class Arrangement(NamedTuple):
    """Where the pieces lie on every page of a sheet, in the page's own coordinates."""

    places: tuple[Box, ...]
    room: Box
    bleed: float
    turn: int
    """0, or 90 if more fit on their sides."""
    is_wide: bool

    def leaf(self, shapes: Sequence[Shape], count: int, note: str) -> Leaf:
        """A page on which the first `count` places are used."""
        used = Box.around(corner for place in self.places[:count] for corner in place.corners)
        trim = used._replace(x=used.x - self.room.x, y=used.y - self.room.y) if self.bleed else None
        return Leaf(framed(self.room, shapes), note, is_wide=self.is_wide, trim=trim)


def arrange(
    frame: Frame, size: Extent, count: int, what: str, *, bleed: float = 0, within: Box | None = None
) -> Arrangement:
    """As many to a page as fit. `within` keeps the paper upright, and the pieces in that part of it."""
    tries = [(False, 0), (False, 90)] if within else [(False, 0), (True, 0), (False, 90)]
    arrangements = []
    for is_wide, turn in tries:
        room = frame.room(is_wide=is_wide)
        places = _places(
            size.turned if turn else size, bleed, within or room, frame.area(is_wide=is_wide).centre
        )
        arrangements.append(Arrangement(places, room, bleed, turn, is_wide))
    best = max(arrangements, key=lambda each: min(count, len(each.places)))
    if not best.places:
        raise frame.too_small(what, Extent(size.width + 2 * bleed, size.height + 2 * bleed))
    return best


def cut_leaves(
    arrangement: Arrangement, pieces: Sequence[Drawing], note: str, theme: Theme
) -> Iterator[Leaf]:
    """The pieces in reading order, with their cutting guides over them."""
    for batch in batches(pieces, len(arrangement.places)):
        places = arrangement.places[: len(batch)]
        shapes: list[Shape] = []
        for piece, place in zip(batch, places, strict=True):
            shapes += lay(piece, place, arrangement.turn, arrangement.bleed, theme)
        shapes += (
            _corner_marks(places, theme)
            if arrangement.bleed
            else [shared_lines(places, arrangement.room, theme)]
        )
        yield arrangement.leaf(shapes, len(batch), note)


def cut_apart(
    frame: Frame, pieces: Sequence[Drawing], what: str, note: str, *, bleed: float = 0
) -> list[Leaf]:
    """One-sided pages of pieces that are all one size."""
    size = Extent(pieces[0].width, pieces[0].height)
    return list(cut_leaves(arrange(frame, size, len(pieces), what, bleed=bleed), pieces, note, frame.theme))


def named(name: str, drawing: Drawing) -> Drawing:
    return drawing.plus(Piece(name, drawing.box))


def lay(piece: Drawing, place: Box, turn: int, bleed: float, theme: Theme) -> list[Shape]:
    """A piece in its place. Pieces that bleed are edged in the theme's wash, which runs on round them."""
    art = (piece.turned(turn) if turn else piece).at(place.x, place.y)
    return [rect(place.inset(-bleed), theme.wash), art] if bleed else [art]


def _places(size: Extent, bleed: float, room: Box, middle: XY) -> tuple[Box, ...]:
    """A block as near the paper's middle as it can be, so that a longer footer seldom moves it."""
    width, height = size.width + 2 * bleed, size.height + 2 * bleed
    columns, rows = how_many_fit(room.width, width), how_many_fit(room.height, height)
    block = Box.centred(middle, columns * width, rows * height)
    top = min(max(block.y, room.y), room.bottom - block.height)
    return tuple(
        Box(block.x + column * width, top + row * height, width, height).inset(bleed)
        for row in range(rows)
        for column in range(columns)
    )


def _guide(theme: Theme) -> Stroke:
    """Fine and pale, since half of it stays on each piece."""
    return theme.cut._replace(colour=theme.soft, width=0.14)


def shared_lines(places: Sequence[Box], room: Box, theme: Theme) -> Shape:
    """Whole lines, not marks at the edge of the page, which the first cuts would take away."""
    downs: defaultdict[float, list[float]] = defaultdict(list)
    acrosses: defaultdict[float, list[float]] = defaultdict(list)
    for x, y in (corner for place in places for corner in place.corners):
        downs[round(x, 4)].append(y)
        acrosses[round(y, 4)].append(x)
    strands = [[(x, y) for y in _overrun(ys, room.y, room.bottom)] for x, ys in downs.items()]
    strands += [[(x, y) for x in _overrun(xs, room.x, room.right)] for y, xs in acrosses.items()]
    return lines(strands, _guide(theme))


def _overrun(stops: Sequence[float], least: float, most: float) -> tuple[float, float]:
    return max(least, min(stops) - _OVERRUN), min(most, max(stops) + _OVERRUN)


def _corner_marks(places: Sequence[Box], theme: Theme) -> list[Shape]:
    """Crosses, whose arms stay on a strip once it is cut. Only a cutting machine sees the outlines."""
    outlines = [rect(place, None, _guide(theme)._replace(colour=theme.wash)) for place in places]
    pen = _guide(theme).pictured
    return [
        *outlines,
        *(cross(corner, _CROSS_REACH, pen, turn=0) for place in places for corner in place.corners),
    ]
