"""Peg Solitaire on one page, with its rules in the cross's empty corners."""

from collections.abc import Iterable
from itertools import product

from printkit.drawing.layout import boxed, column
from printkit.drawing.shapes import Drawing
from printkit.games.pegs.boards import board_named
from printkit.games.pegs.sheets import NAME, counters, wooden_board
from printkit.games.pegs.woodwork import RIM, Plan
from printkit.paper.contents import RULES, Board, Item, Supplies

_PITCH = 25
_WIDTH = 197
_CLEAR = 4
_POINTS = 10.5


def kit(supplies: Supplies) -> Iterable[Item]:
    theme, plan = supplies.frame.theme, Plan(board_named("english"), _PITCH)
    board = wooden_board(plan, theme)
    page = _with_rules(board, supplies) if supplies.frame.tall.width >= _WIDTH else None
    yield Board(NAME, page or board)
    if page is None:
        yield Board(RULES, supplies.guide(supplies.frame.tall.width))
    yield counters(plan, theme)


def _with_rules(board: Drawing, supplies: Supplies) -> Drawing | None:
    """None if they are too long for the corners, as someone's own wording may be."""
    arm = (2 + 2 * RIM) * _PITCH + 2 * _CLEAR
    width, height = (_WIDTH - arm) / 2, (board.height - arm) / 2
    items = supplies.paragraphs(width, points=_POINTS)
    corners = items[:2], items[2:3], [supplies.picture(width, height)], items[3:]
    page = boxed(board, _WIDTH, board.height)
    for (down, across), parts in zip(product((0, height + arm), (0, width + arm)), corners, strict=True):
        if parts:
            words = column(parts, 2)
            if words.height > height + _CLEAR / 2:
                return None
            page = page.plus(boxed(words, width, height).at(across, down))
    return page
