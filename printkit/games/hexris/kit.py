"""Hexris's kit."""

from collections.abc import Iterator

from printkit.art.decktendo import decktet, opening, tokens
from printkit.games.hexris import GAME, LEVEL
from printkit.games.hexris.rules import ROWS
from printkit.games.hexris.sheets import well
from printkit.paper.contents import Board, Item, Supplies

deck = decktet


def kit(supplies: Supplies) -> Iterator[Item]:
    theme, level = supplies.frame.theme, LEVEL.value()
    yield from opening(GAME, supplies, points=10)
    yield tokens({"knots": ROWS[level]}, theme)
    yield Board("hexris", well(level, supplies.cards, theme))
    yield deck(supplies.cards.extent, theme)
