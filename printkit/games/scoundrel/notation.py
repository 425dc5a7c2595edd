"""Scoundrel's words."""

from typing import NamedTuple

from printkit.model.pieces.cards import Card, read_card
from printkit.model.rules import Unreadable
from printkit.model.words import bracket, read_word

AVOID, BARE, WEAPON = "avoid", "bare", "weapon"


class Deal(NamedTuple):
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return bracket(self.cards)


class Take(NamedTuple):
    card: Card
    way: str = ""
    """BARE, WEAPON, or neither: the weapon if it serves."""

    def __str__(self) -> str:
        return f"{self.card}/{self.way}" if self.way else str(self.card)


Step = Deal | Take | str


def parse(word: str) -> Step:
    if word in (AVOID, "escape", "run"):
        return AVOID
    card, slash, way = word.partition("/")
    if slash and way not in (BARE, WEAPON):
        raise Unreadable
    return Take(read_word(card, read_card), way)
