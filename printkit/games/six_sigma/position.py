"""A position in Six Sigma, and the changes that plain steps and gear both make to it."""

from enum import StrEnum
from typing import NamedTuple

from printkit.games.six_sigma.notation import PRESS
from printkit.model.pieces.decktet import DECK, EXCUSE, SUITS, Card
from printkit.model.pieces.points import Point

STAIRS = tuple(card for card in DECK if card.rank == "ace")
START_TOKENS = ("knots",) * 3
RESTED = 3
DIE_SIDES = 10
DRAW, ROLL, WOUND, DROP = "draw", "roll", "wound", "drop"
"""What may be due besides the kinds of choice. A wound is the first of two tokens to lose, and a drop is
the token that there is no room for."""


class Rule(StrEnum):
    EXPLORE = "six-sigma.explore"
    EVENT = "six-sigma.event"
    FIGHT = "six-sigma.fight"
    ROLL = "six-sigma.roll"
    LOSE = "six-sigma.lose"
    BACK = "six-sigma.back"


class State(NamedTuple):
    floor: int = 0
    """How many are finished."""
    tokens: tuple[str, ...] = START_TOKENS
    weapon: str = ""
    item: str = ""
    """The suits that the gear card's markers are on. Each works only while a token of it is held."""
    deck: frozenset[Card] = frozenset(DECK)
    laid: tuple[tuple[Point, Card], ...] = ((Point(0, 0), EXCUSE),)
    beaten: frozenset[Card] = frozenset()
    """With the Aces that have been traded at."""
    at: Point = Point(0, 0)
    presses: tuple[str, ...] = ()
    """Those on the controller, since it was last wiped."""
    due: str = PRESS
    must_fight: bool = False

    def card_at(self, point: Point) -> Card | None:
        for at, card in self.laid:
            if at == point:
                return card
        return None

    @property
    def underfoot(self) -> Card:
        return self.card_at(self.at) or EXCUSE

    def is_ambush(self, card: Card) -> bool:
        return "event" in card.types and card not in self.beaten

    @property
    def can_fight(self) -> bool:
        return (card := self.underfoot).value > 1 and card not in self.beaten

    @property
    def in_hand(self) -> str:
        """The weapon that works now, if any."""
        return self.weapon if self.weapon in self.tokens else ""

    def pressing(self, button: str) -> "State":
        return self._replace(presses=(*self.presses, button))

    def gaining(self, suit: str, count: int = 1) -> "State":
        return self._replace(tokens=tuple(sorted(self.tokens + (suit,) * count, key=SUITS.index)))

    def losing(self, suit: str) -> "State":
        index = self.tokens.index(suit)
        return self._replace(tokens=self.tokens[:index] + self.tokens[index + 1 :])

    def beating(self, prize: str) -> "State":
        """The card underfoot is done with, and gives a token."""
        return self.gaining(prize)._replace(beaten=self.beaten | {self.underfoot}, must_fight=False)

    def resting_on(self, ace: Card) -> "State":
        return self.gaining(ace.upper, RESTED - len(self.tokens))

    def upstairs(self) -> "State":
        return State(self.floor + 1, self.tokens, self.weapon, self.item)

    def resolved(self) -> "State":
        """The press has been dealt with in full."""
        is_wiped = len(self.presses) >= len(self.tokens)
        return self._replace(due=PRESS, presses=() if is_wiped else self.presses)
