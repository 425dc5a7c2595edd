"""A pencil game's whole kit: the rules, and under them four boards with a place for each player's name."""

from collections.abc import Sequence
from math import sqrt

from printkit.base.units import Extent
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.lettering import caption
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import SMALL, Theme
from printkit.games.shared.pencil_pad import PencilGame
from printkit.games.shared.rules_band import height_left
from printkit.paper.contents import Board, Item, Supplies
from printkit.paper.cutting import named

_GUTTER, _BETWEEN_ROWS = 6, 3
_UNDER_BOARD = 11.5
_LEAST_WIDTH = 88
"""For two names side by side."""


def pencil_sheet(
    sheet: str, supplies: Supplies, band: list[Board], games: Sequence[PencilGame]
) -> list[Item]:
    """Four games, smallest first. If they do not fit, the last stands alone, on a new page if it must."""
    theme, whole = supplies.frame.theme, supplies.whole_frame.tall
    rest = Extent(supplies.frame.tall.width, height_left(supplies, band))
    # The row with the larger boards gets somewhat more of the height.
    upper, lower = sqrt(games[1].least.height), sqrt(games[3].least.height)
    unit = (rest.height - _BETWEEN_ROWS) / (upper + lower)
    rooms = [Extent((rest.width - _GUTTER) / 2, unit * share) for share in (upper, upper, lower, lower)]
    if all(map(_fits, games, rooms)):
        panels = [_panel(game, room, theme) for game, room in zip(games, rooms, strict=True)]
        boards = grid(panels, 2, _GUTTER, _BETWEEN_ROWS)
    elif _fits(games[-1], rest):
        boards = _panel(games[-1], rest, theme)
    else:
        least = games[-1].least
        room = Extent(max(whole.width, least.width), max(whole.height, least.height + _UNDER_BOARD))
        boards = _panel(games[-1], room, theme)
    return [*band, Board(sheet, boards)]


def _fits(game: PencilGame, room: Extent) -> bool:
    is_wide_enough = room.width >= max(game.least.width, _LEAST_WIDTH)
    return is_wide_enough and room.height >= game.least.height + _UNDER_BOARD


def _panel(game: PencilGame, room: Extent, theme: Theme) -> Drawing:
    space = Extent(room.width, room.height - _UNDER_BOARD)
    size = caption(" ".join(game.headers), SMALL, theme.soft)
    names = row((game.player(seat, room.width / 2 - 2) for seat in (0, 1)), 4)
    under = boxed(column([size, names], 0), room.width, _UNDER_BOARD)
    return column([boxed(named("board", game.board(space)), *space), under], 0)
