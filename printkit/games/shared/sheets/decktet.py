"""The Decktet."""

from typing import Any

from printkit.base.language import N_
from printkit.games.shared.decktendo import decktet
from printkit.model.pieces.decktet import CREDIT
from printkit.paper.card_backs import ONLY
from printkit.paper.card_sheets import DECK_OPTIONS, deck_leaves
from printkit.paper.card_size import CardSize
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet


def _draw(frame: Frame, *, cards: CardSize, **layout: Any) -> list[Leaf]:
    deck = decktet(cards.extent, frame.theme, with_excuse=True)
    return deck_leaves(frame, deck.faces, deck.back, **layout)


SHEETS = (
    Sheet(
        "decktet",
        N_("Decktet"),
        "The 36 cards of the Decktet, and the Excuse.",
        _draw,
        (*DECK_OPTIONS, ONLY),
        example="--cards poker --backs long-edge",
        on_card=True,
        credit=CREDIT,
    ),
)
