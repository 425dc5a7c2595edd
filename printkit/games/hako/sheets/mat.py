"""The mat: cells of a die's size, named as a log names them."""

from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from printkit.art.pencil.forms import log_note
from printkit.art.pencil.grids import Grid
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.layout import column, how_many_fit
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, polygon, rect, star
from printkit.drawing.shapes import Dots, Drawing, Shape, Stroke, Symbol, framed
from printkit.drawing.theme import BODY, LABEL, SMALL, STRONG, WHITE, Theme, mix
from printkit.games.hako import GAME, PAINTED
from printkit.games.hako.face_art import face_shapes
from printkit.games.hako.faces import FACES
from printkit.games.hako.table import CELLS_EACH_WAY, MIDDLE
from printkit.paper.folding.facets import edges
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.paper.touch import DOT, RISING, braille

_FEWEST_CELLS = 5
_GAP = 1.5
_BORDER = 7.5
_FINGER_ROOM = 2
"""Added to a cell, so that a die can be set down without nudging its neighbours."""
_RIDGE_ROOM = 4
"""Added to a cell that can be felt, for its ridges and the thickness of a die's patches."""
_BRAILLE_ROOM = Extent(22, 12)
_BY_TOUCH = N_(
    "To feel the cells, print this mat on swell paper, or glue string along its black lines and prick the "
    "dots as you would a die’s. The first die goes in the ring."
)


def draw(frame: Frame, *, edge: float, texture: bool) -> list[Leaf]:
    theme, width = frame.theme, min(frame.tall.width, 180)
    notes = [
        paragraph(log_words(), SMALL, theme.soft, width, "centre"),
        log_note(GAME.name, [f"{PAINTED.header}: {PAINTED.default}"], width, theme),
    ]
    return frame.fit(mat_above(column(notes, 0), frame, edge, texture=texture))


def log_words() -> str:
    words = _(
        "The mat’s colours mean nothing, and its labels are only for writing a game down. "
        "{sample} is a die on {cell}, painted north (top) and east."
    )
    return words.format(sample=f"{MIDDLE}=NE", cell=MIDDLE)


def mat_above(words: Drawing, frame: Frame, edge: float, *, texture: bool) -> Drawing:
    """With as many cells as the frame and the words leave room for."""
    if texture:
        advice = paragraph(_(_BY_TOUCH), BODY, frame.theme.ink, words.width or frame.tall.width)
        words = column([advice, words], _GAP)
        pitch, labels = edge + _RIDGE_ROOM, _BRAILLE_ROOM
    else:
        pitch, labels = edge + _FINGER_ROOM, Extent(2 * _BORDER, 2 * _BORDER)
    columns, rows = (
        min(CELLS_EACH_WAY - 1, max(_FEWEST_CELLS, _odd(how_many_fit(room, pitch))))
        for room in (frame.tall.width - labels.width, frame.tall.height - labels.height - words.height - _GAP)
    )
    grid = Grid(rows, columns, pitch, first=MIDDLE.moved(-((columns - 1) // 2), -((rows - 1) // 2)))
    mat = _ridged(grid, frame.theme) if texture else paved(grid, frame.theme)
    return column([mat, words], _GAP)


def _odd(most: int) -> int:
    """An odd number of cells has a middle one, for the star."""
    return most - 1 + most % 2


def _names(grid: Grid, theme: Theme) -> Iterator[Shape]:
    yield from (label(grid.at(cell), str(cell), LABEL, theme.soft) for cell in grid.points)
    yield from grid.marks(grid.points)


def _headings(grid: Grid) -> tuple[dict[str, float], dict[str, float]]:
    """Each column's letter with its x, and each row's number with its y."""
    across = {ascii_lowercase[cell.column]: grid.at(cell)[0] for cell in grid.points}
    return across, {str(cell.row + 1): grid.at(cell)[1] for cell in grid.points}


def paved(grid: Grid, theme: Theme) -> Drawing:
    """Cut stones, inside a cord that is strung with their letters and numbers."""
    cord = grid.outer.inset(-4.3)
    gold = Stroke(theme.gold, 0.3)
    shapes: list[Shape] = [
        *(_stone(grid.pitch, sum(cell) % 2 == 0, theme).at(*grid.at(cell)) for cell in grid.points),
        *_compass(grid.at(MIDDLE), grid.pitch * 0.44, theme),
        *_names(grid, theme),
        rect(cord, None, gold.wide(0.9)),
        rect(cord, None, Stroke(WHITE, 0.35, (0.5, 1.1))),
    ]
    across, down = _headings(grid)
    beads = [((x, y), name) for name, x in across.items() for y in (cord.y, cord.bottom)]
    beads += [((x, y), name) for name, y in down.items() for x in (cord.x, cord.right)]
    for place, name in beads:
        shapes += [circle(place, 2.9, WHITE, gold), label(place, name, LABEL, theme.ink)]
    for corner, face in zip(cord.corners, ("day", "dusk", "night", "dawn"), strict=True):
        shapes += face_shapes(Box.centred(corner, 5.8, 5.8), FACES[face], theme)
    return framed(grid.outer.inset(-_BORDER), shapes)


@cache
def _stone(pitch: float, is_warm: bool, theme: Theme) -> Symbol:
    """A pale tile round the origin, with bevelled edges."""
    box = Box.centred((0, 0), pitch, pitch).inset(0.5)
    hue = theme.hue(theme.gold if is_warm else theme.blue, theme.soft if is_warm else "#909090")
    bevels = (
        polygon([*outer, *inner[::-1]], mix(WHITE, hue, depth))
        for outer, inner, depth in zip(
            edges(box.corners), edges(box.inset(2).corners), (0.1, 0.2, 0.26, 0.14), strict=True
        )
    )
    return Symbol(
        (rect(box, mix(WHITE, hue, 0.05)), *bevels, rect(box, None, Stroke(mix(WHITE, hue, 0.55), 0.15))), box
    )


def _compass(centre: XY, reach: float, theme: Theme) -> list[Shape]:
    """On the cell to start from."""
    rose = star(centre, reach * 0.72, reach * 0.44, 8)
    gold = Stroke(theme.gold, 0.25)
    rays = (
        polygon([*side, centre], theme.tint(theme.gold, 0.55) if index % 2 else WHITE, gold)
        for index, side in enumerate(edges(rose))
    )
    # The letter is a log's, and so is never translated.
    north = label(polar(centre, max(reach * 0.72 + 1.5, 5.8), 0), "N", STRONG, theme.ink)
    return [*rays, circle(centre, 4.3, WHITE, gold), north]


def _ridged(grid: Grid, theme: Theme) -> Drawing:
    """Black ridges that hold each die in its cell, Braille headings, and a ring of dots to start from."""
    outer, (across, down) = grid.outer, _headings(grid)
    ring = (polar(grid.at(MIDDLE), grid.pitch * 0.28, 30 * hour) for hour in range(12))
    shapes = [
        grid.ruled(outer, Stroke(RISING, DOT)),
        Dots(tuple(ring), DOT, RISING),
        *_names(grid, theme._replace(soft=theme.hue(theme.blue, theme.soft))),
        *(braille((x, outer.y - 7), name) for name, x in across.items()),
        *(braille((outer.x - 12, y), name) for name, y in down.items()),
    ]
    x, y = (side - 1 for side in _BRAILLE_ROOM)
    return framed(Box(outer.x - x, outer.y - y, outer.width + x + 1, outer.height + y + 1), shapes)
