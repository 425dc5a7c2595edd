"""Spreads a drawing that is too big for one page over as few as will do."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from printkit.base.errors import PrintkitError
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import IDENTITY, XY, Box, Matrix, between, placing
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, cross, line, lines, rect
from printkit.drawing.shapes import (
    Dots,
    Drawing,
    Group,
    Path,
    Piece,
    Segment,
    Shape,
    Stroke,
    Symbol,
    Text,
    path_points,
)
from printkit.drawing.theme import SMALL, WHITE, Theme
from printkit.paper.sheet import Leaf

OVERLAP = 10
MOST_TILES = 64
_MAP_BAND = 9
_TARGETS, _SCISSORS = (0.17, 0.83), (0.08, 0.92)
"""How far along a seam they stand."""
_JOINING = {
    (False, False): N_("Leave it whole: the others are glued onto it."),
    (True, False): N_(
        "Cut off the top strip at the scissors. Glue this tile below tile {above}, "
        "so that the halves of each round target meet."
    ),
    (False, True): N_(
        "Cut off the left strip at the scissors. Glue this tile right of tile {before}, "
        "so that the halves of each round target meet."
    ),
    (True, True): N_(
        "Cut off the top and left strips at the scissors. Glue this tile below tile {above} and right of "
        "tile {before}, so that the halves of each round target meet."
    ),
}
"""By whether there is a tile above it, and one to its left."""


class _Plan(NamedTuple):
    rows: int
    columns: int
    is_wide: bool
    room: Extent

    @classmethod
    def of(cls, drawing: Drawing, room: Extent, is_wide: bool) -> "_Plan":
        rows = ceil((drawing.height - OVERLAP) / (room.height - _MAP_BAND - OVERLAP))
        columns = ceil((drawing.width - OVERLAP) / (room.width - OVERLAP))
        return cls(max(rows, 1), max(columns, 1), is_wide, room)


def tile(drawing: Drawing, tall: Extent, wide: Extent, theme: Theme) -> list[Leaf]:
    """Equal tiles in reading order. Each is cut along the middle of its overlap with the one before."""
    plans = _Plan.of(drawing, tall, is_wide=False), _Plan.of(drawing, wide, is_wide=True)
    plan = min(plans, key=lambda plan: plan.rows * plan.columns)
    if plan.rows * plan.columns > MOST_TILES:
        raise PrintkitError(
            f"This would take {plan.rows * plan.columns} tiles, and the limit is {MOST_TILES}: "
            "use larger paper, a smaller margin or a smaller size."
        )
    return [_tile(drawing, plan, row, column, theme) for row, column in product(*map(range, plan[:2]))]


def _tile(drawing: Drawing, plan: _Plan, row: int, column: int, theme: Theme) -> Leaf:
    across, down = (drawing.width - OVERLAP) / plan.columns, (drawing.height - OVERLAP) / plan.rows
    window = Box(column * across, row * down, across + OVERLAP, down + OVERLAP)
    # A line along the drawing's own edge keeps its full width.
    shown = Group(tuple(_within(drawing.shapes, window, IDENTITY)), clip=rect(window.inset(-0.2)).segments)
    marks = _seams(window, plan, row, column, theme)
    left = (plan.room.width - window.width) / 2
    art = Group((shown, *marks, Piece("tile", window)), placing(left - window.x, -window.y))
    key = _key(plan, row, column, theme).at(0, window.height + 2)
    page = Drawing(plan.room.width, window.height + _MAP_BAND, (art, key))
    note = _("tile row {row}, column {column}").format(row=row + 1, column=column + 1)
    return Leaf(page, note, is_wide=plan.is_wide, is_tile=True)


def _seams(window: Box, plan: _Plan, row: int, column: int, theme: Theme) -> Iterator[Shape]:
    """A line to cut along where a tile lies over another, and targets on both to line up."""
    middle = window.inset(OVERLAP / 2)
    seams = {
        "left": (column > 0, (middle.x, window.y), (middle.x, window.bottom)),
        "right": (column < plan.columns - 1, (middle.right, window.y), (middle.right, window.bottom)),
        "top": (row > 0, (window.x, middle.y), (window.right, middle.y)),
        "bottom": (row < plan.rows - 1, (window.x, middle.bottom), (window.right, middle.bottom)),
    }
    pen = Stroke(theme.soft, 0.15)
    for side, (is_seam, start, end) in seams.items():
        for centre in (between(start, end, share) for share in _TARGETS if is_seam):
            yield from (
                circle(centre, 1.8, None, pen),
                cross(centre, 3, pen),
                Piece(f"target:{side}", Box(*centre, 0, 0)),
            )
        if is_seam and side in ("left", "top"):
            yield line(start, end, theme.guide)
            yield from (_scissors(between(start, end, share), side, theme) for share in _SCISSORS)


def _scissors(beside: XY, side: str, theme: Theme) -> Shape:
    """On the strip that is cut off, pointing along the line."""
    pen = Stroke(theme.ink, 0.3)
    blades = lines([[(-1.2, -3.4), (2.4, -1.6)], [(-1.2, -1.6), (2.4, -3.4)]], pen)
    rings = (circle((-1.9, y), 0.7, WHITE, pen) for y in (-3.6, -1.4))
    ground = rect(Box(-3.3, -4.7, 6.4, 4.4), WHITE, radius=1)
    return Group((ground, blades, *rings), placing(*beside, turn=-90 if side == "left" else 0))


def _key(plan: _Plan, row: int, column: int, theme: Theme) -> Drawing:
    """A small map with this tile filled in, and how to join it."""
    height = _MAP_BAND - 2.1
    cell = Extent(height / plan.rows * (1.35 if plan.is_wide else 0.75), height / plan.rows)
    shapes: list[Shape] = [
        rect(
            Box(c * cell.width, r * cell.height, *cell),
            theme.soft if (r, c) == (row, column) else WHITE,
            theme.line,
        )
        for r, c in product(*map(range, plan[:2]))
    ]
    left = plan.columns * cell.width + 3
    count, number = plan.rows * plan.columns, row * plan.columns + column + 1
    name = _("Tile {number} of {count}.").format(number=number, count=count)
    advice = _(_JOINING[row > 0, column > 0]).format(above=number - plan.columns, before=number - 1)
    words = paragraph(f"{name} {advice}", Font("serif", 8), theme.ink, plan.room.width - left)
    if words.height > height:
        words = Drawing(0, 0, (label((0, 0), name, SMALL, theme.soft, "left"),))
    return Drawing(plan.room.width, height, (*shapes, words.at(left, (height - words.height) / 2)))


def _within(shapes: Iterable[Shape], window: Box, matrix: Matrix) -> Iterator[Shape]:
    """What shows in a window. A letter on its edge is left to the next tile, which has it whole."""
    for shape in shapes:
        if isinstance(shape, Symbol) and window.holds(matrix.box(shape.box)):
            yield shape
        elif isinstance(shape, Group | Symbol):
            group = shape if isinstance(shape, Group) else Group(shape.shapes)
            if inside := tuple(_within(group.shapes, window, group.matrix.then(matrix))):
                yield group._replace(shapes=inside)
        elif isinstance(shape, Text):
            yield from _whole_letters(shape, window, matrix)
        elif isinstance(shape, Dots):
            near = window.inset(-shape.diameter)
            yield shape._replace(points=tuple(p for p in shape.points if near.holds(Box(*matrix(p), 0, 0))))
        elif isinstance(shape, Path) and shape.segments:
            if window.inset(-2).meets(matrix.box(_bounds(shape.segments))):
                yield shape
        elif isinstance(shape, Piece) and window.meets(matrix.box(shape.box)):
            yield shape


@lru_cache(maxsize=4096)
def _bounds(segments: tuple[Segment, ...]) -> Box:
    return Box.around(path_points(segments))


def _whole_letters(text: Text, window: Box, matrix: Matrix) -> Iterator[Text]:
    def part(start: int, end: int) -> Text:
        return text._replace(x=text.x + text.font.width(text.text[:start]), text=text.text[start:end])

    def is_kept(letter: Box) -> bool:
        # One too large for the overlap must be cut, or neither tile would have it.
        return window.holds(letter) or window.inset(OVERLAP / 2).meets(letter)

    if window.holds(matrix.box(text.box)):
        yield text
    elif window.meets(matrix.box(text.box)):
        kept = [index for index in range(len(text.text)) if is_kept(matrix.box(part(index, index + 1).box))]
        if kept:
            yield part(kept[0], kept[-1] + 1)
