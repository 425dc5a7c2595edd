"""Six Sigma's kit."""

from collections.abc import Iterator
from functools import partial

from printkit.art.decktendo.d10 import paper_die
from printkit.base.units import Extent
from printkit.drawing.layout import column
from printkit.games.shared.decktendo import decktet, hero_standee, opening, tokens
from printkit.games.six_sigma import GAME
from printkit.games.six_sigma.gear_card import gear_card
from printkit.games.six_sigma.sheets import tower
from printkit.model.pieces.decktet import SUITS
from printkit.paper.contents import Board, Cutouts, Item, Supplies
from printkit.paper.folding.how_to import panels

_TOKENS_OF_A_SUIT = 12
"""With gear a hand never passes six. Without it there is no limit, but then any suit does for another."""
_DIE_STEP = Extent(90, 42)

deck = partial(decktet, with_excuse=True)


def kit(supplies: Supplies) -> Iterator[Item]:
    theme = supplies.frame.theme
    net, steps = paper_die(theme)
    yield from opening(GAME, supplies, points=10.5)
    yield Board("six-sigma", tower(theme))
    yield Board("d10", column(panels(steps, _DIE_STEP, theme), 2))
    yield Cutouts("d10", [net], cut="the die", on_card=True, needs_glue=True)
    yield Cutouts("six-sigma", [gear_card(theme)], cut="the gear card")
    yield hero_standee("explorer", "the explorer", theme)
    yield tokens(
        dict.fromkeys(SUITS, _TOKENS_OF_A_SUIT) | dict.fromkeys(("floor", "weapon", "item"), 1), theme
    )
    yield deck(supplies.cards.extent, theme)
