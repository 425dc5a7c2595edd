"""Domine's mat, with the rules under it, and its dominoes."""

from collections.abc import Iterable

from printkit.art.cards.dominoes import tents
from printkit.games.domine.sheets import mat
from printkit.model.pieces.dominoes import HIGHEST
from printkit.paper.contents import RULES, Board, Item, Supplies


def kit(supplies: Supplies) -> Iterable[Item]:
    theme = supplies.frame.theme
    board = mat(supplies, theme)
    width = min(board.drawing.width, supplies.frame.tall.width)
    return (
        board,
        Board(RULES, supplies.guide(width, 2, points=10, picture_height=44)),
        tents(HIGHEST["double-six"], theme),
    )
