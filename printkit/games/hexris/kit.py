"""Hexris's kit."""

from collections.abc import Iterator

from printkit.games.hexris import GAME
from printkit.games.hexris.rules import ROWS
from printkit.games.hexris.sheets import well
from printkit.games.shared.decktendo import decktet, opening, tokens
from printkit.paper.contents import Board, Item, Supplies

deck = decktet


def kit(supplies: Supplies) -> Iterator[Item]:
    # The deepest well has every level marked on it.
    theme, level = supplies.frame.theme, max(ROWS, key=ROWS.__getitem__)
    yield from opening(GAME, supplies, points=10)
    yield tokens({"knots": ROWS[level]}, theme)
    yield Board("hexris", well(level, supplies.cards, theme))
    yield deck(supplies.cards.extent, theme)
