"""A pencil game's whole kit: the rules, and under them four boards with a place for each player's name."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

from printkit.base.units import Extent
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.shapes import Drawing
from printkit.paper.contents import Board, Item, Supplies
from printkit.paper.cutting import named

T = TypeVar("T")
_ACROSS, _GUTTER = 2, 6
_COLUMN = 60
"""About the width of a column of the rules."""
_LEAST_BOARD = 45


def pencil_sheet(
    sheet: str,
    supplies: Supplies,
    sizes: Sequence[T],
    board: Callable[[T, Extent], Drawing],
    player: Callable[[int, float], Drawing],
) -> list[Item]:
    """`board` draws one size in some room, and `player` one seat's place to sign at some width."""
    room, rows = supplies.frame.tall, ceil(len(sizes) / _ACROSS)
    guide = supplies.guide(room.width, max(1, round(room.width / _COLUMN)), points=9.5, picture_height=36)
    width = (room.width - _GUTTER * (_ACROSS - 1)) / _ACROSS
    names = row((player(seat, width / 2 - 4) for seat in (0, 1)), 4)
    height = (room.height - guide.height) / rows - _GUTTER - names.height
    space = Extent(width, max(height, _LEAST_BOARD))
    panels = [column([boxed(named("board", board(size, space)), *space), names], 1) for size in sizes]
    return [Board(sheet, column([guide, grid(panels, _ACROSS, _GUTTER, _GUTTER - 1)], _GUTTER - 2))]
