"""Phutball's rules and pieces, and its pitch. A quick kit's is small enough to share their page."""

from printkit.art.pencil.grids import Grid
from printkit.base.language import _
from printkit.base.units import Extent, Size
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption
from printkit.drawing.theme import SMALL
from printkit.games.phutball import SIZE
from printkit.games.phutball.notation import LETTERS
from printkit.games.phutball.plates import edge_lesson, lessons, parts, set_up
from printkit.games.phutball.sheets import NAME, board, players
from printkit.games.shared.rules_band import height_left, rules_band
from printkit.paper.contents import Board, Item, Supplies

OPTIONS = (SIZE,)
_FULL_SIZE, _QUICK_SIZE = Size(19, 15), Size(9, 9)
_MOST_MEN = 60
"""Jumped men come back into use, so few games need more."""
_LABELS, _CAPTION = 10, 3.5
_SMALLEST_PITCH, _LARGEST_PITCH = 10, 16


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme
    note = _(
        "The white markings are only for show. "
        "The letters (with no i) and numbers name the points, in case you write your moves down."
    )
    size = supplies.chosen(SIZE) or (_QUICK_SIZE if supplies.is_quick else _FULL_SIZE)
    in_play = lessons(theme)
    if not supplies.is_quick:
        in_play.append(edge_lesson(theme))
    band = rules_band(
        supplies, parts(theme), in_play, note, set_up=set_up(theme), is_large=not supplies.is_quick
    )
    step = _step_within(Extent(supplies.frame.tall.width, height_left(supplies, band)), size)
    if step < _SMALLEST_PITCH:
        step = max(_SMALLEST_PITCH, _step_within(supplies.whole_frame.tall, size))
    grid = Grid(*size, step, LETTERS)
    field = column([board(grid, theme), caption(f"Size: {size}", SMALL, theme.soft)], 0)
    men = min(_MOST_MEN, size.rows * size.columns * 2 // 5)
    return [*band, Board(NAME, field), *players(grid, men, theme)]


def _step_within(room: Extent, size: Size) -> float:
    # Each net is 1.35 steps deep, and the turf runs 0.35 of a step past each side.
    across = (room.width - _LABELS) / (size.columns - 0.3)
    down = (room.height - _LABELS - _CAPTION) / (size.rows + 1.7)
    return min(_LARGEST_PITCH, int(min(across, down) * 4) / 4)
