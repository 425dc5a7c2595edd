"""Shovelin' Steve's kit."""

from collections.abc import Iterator

from printkit.games.shared.decktendo import decktet, hero_standee, opening, tokens
from printkit.games.steve import GAME, MOST_WYRMS
from printkit.games.steve.island import CELLS
from printkit.games.steve.position import TOKENS
from printkit.games.steve.scenery import hose_strip
from printkit.games.steve.sheets import island
from printkit.paper.contents import Board, Counters, Item, Supplies

_LONGEST_HOSE = TOKENS - 1
"""B takes one press, and the wipe drops a hose that has hooked nothing."""

deck = decktet


def kit(supplies: Supplies) -> Iterator[Item]:
    theme, cards = supplies.frame.theme, supplies.cards
    yield from opening(GAME, supplies, points=8.5)
    yield Board("steve", island(cards, theme))
    yield deck(cards.extent, theme)
    yield hero_standee("steve", "Steve", theme)
    yield tokens({"knots": TOKENS, "wyrm": MOST_WYRMS, "pump": 1, "drill": len(CELLS)}, theme)
    yield Counters("tokens", [hose_strip(cards.place.width, theme)] * _LONGEST_HOSE, cut="the hose")
