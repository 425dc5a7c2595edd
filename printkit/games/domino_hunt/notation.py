"""Domino Hunt's words."""

from typing import NamedTuple

from printkit.model.pieces.cards import Card, read_card
from printkit.model.pieces.dominoes import Domino, read_domino
from printkit.model.rules import Unreadable
from printkit.model.words import bracket, read_items, read_word


class Play(NamedTuple):
    cards: tuple[Card, ...]
    sluffed: Domino | None = None

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) + (f"/{self.sluffed}" if self.sluffed else "")

    @property
    def value(self) -> int:
        return sum([card.rank for card in self.cards])

    def has(self, rank: int) -> bool:
        return rank in [card.rank for card in self.cards]


class Draw(NamedTuple):
    """What a bracket holds, which should be dominoes or cards but not both."""

    dominoes: tuple[Domino, ...] = ()
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return bracket([*self.dominoes, *self.cards])


Step = Play | Draw


def parse(word: str) -> Play:
    played, slash, sluffed = word.partition("/")
    cards = tuple(sorted(read_word(card, read_card) for card in played.split("+")))
    if slash and len(cards) > 1:
        raise Unreadable
    return Play(cards, read_word(sluffed, read_domino) if slash else None)


def parse_bracket(items: tuple[str, ...]) -> Draw:
    things = read_items(items, lambda item: read_domino(item) if "-" in item else read_card(item))
    dominoes = tuple(thing for thing in things if isinstance(thing, Domino))
    return Draw(dominoes, tuple(thing for thing in things if isinstance(thing, Card)))
