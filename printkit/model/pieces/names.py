"""Cards as people speak of them, for the middle of a sentence."""

from collections.abc import Iterable

from printkit.base.errors import listed
from printkit.model.pieces import cards, decktet

_SUITS = dict(zip(cards.SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_RANKS = {cards.ACE: "ace", cards.JACK: "jack", cards.QUEEN: "queen", cards.KING: "king"}
_DECKTET_RANKS = {1: "Ace", 10: "Crown"}


def card_name(card: cards.Card | decktet.Card) -> str:
    """`the queen of spades`, or `the 7 of Suns and Knots`: what a small picture of it shows."""
    if isinstance(card, cards.Card):
        if card == cards.JOKER:
            return "a joker"
        return f"the {_RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}"
    if not card.value:
        return f"the {card.name.removeprefix('The ')}"
    suits = listed(map(str.capitalize, card.suits), "and")
    return f"the {_DECKTET_RANKS.get(card.value, card.value)} of {suits}"


def card_names(several: Iterable[cards.Card]) -> str:
    return listed(map(card_name, several), "and")
