"""Ordinary playing cards, and how logs name them."""

from typing import NamedTuple

from printkit.base.errors import quoted

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = ("C", "D", "H", "S")
SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class Card(NamedTuple):
    """Rank 1 is the Ace and 13 the King. A joker has rank 0 and no suit."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return f"{RANKS[self.rank - 1]}{self.suit}" if self.rank else "JK"

    @property
    def is_red(self) -> bool:
        return self.suit in (DIAMONDS, HEARTS)


JOKER = Card(0, "")
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
"""The 52 cards, without jokers."""


def _spellings(card: Card) -> list[str]:
    ranks = ("10", "t") if card.rank == 10 else (RANKS[card.rank - 1].lower(),)
    suits = (card.suit.lower(), SIGNS[card.suit], "♧♢♡♤"[SUITS.index(card.suit)])
    return [word for rank in ranks for suit in suits for word in (rank + suit, suit + rank)]


_BY_WORD = {word: card for card in PACK for word in _spellings(card)} | {"jk": JOKER, "joker": JOKER}


def read_card(word: str) -> Card:
    """A card by rank and suit in either order, in lower case; else ValueError."""
    if word not in _BY_WORD:
        raise ValueError(f"{quoted(word)} is not a card: write a rank and a suit, such as 10H, QS or A♣.")
    return _BY_WORD[word]
