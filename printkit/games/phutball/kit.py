"""Phutball's pitch, and a page of rules and pieces."""

from collections.abc import Iterable

from printkit.art.pencil.grids import Grid
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption
from printkit.drawing.theme import TITLE
from printkit.games.phutball import SIZE
from printkit.games.phutball.notation import LETTERS
from printkit.games.phutball.sheets import NAME, board, players
from printkit.paper.contents import RULES, Board, Item, Supplies

_MEN = 60
"""Jumped men come back into use, so few games need more."""
_LABELS = 12
_SMALLEST_PITCH, _LARGEST_PITCH = 10, 16


def kit(supplies: Supplies) -> Iterable[Item]:
    theme, room, size = supplies.frame.theme, supplies.frame.tall, SIZE.parse(str(SIZE.default))
    # Each net is 1.35 steps deep, and the turf runs 0.35 of a step past each side.
    fits = min((room.width - _LABELS) / (size.columns - 0.3), (room.height - _LABELS) / (size.rows + 1.7))
    grid = Grid(*size, max(_SMALLEST_PITCH, min(_LARGEST_PITCH, int(fits * 4) / 4)), LETTERS)
    yield Board(NAME, board(grid, theme))
    guide = supplies.guide(room.width - 4, points=12, picture_height=75)
    yield Board(RULES, column([caption("How to play", TITLE, theme.ink), guide], 2, align=0).padded(2, 3))
    yield from players(grid, _MEN, theme)
