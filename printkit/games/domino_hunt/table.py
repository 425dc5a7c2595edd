"""Where every card and domino is in a game of Domino Hunt."""

from typing import NamedTuple

from printkit.model.pieces.cards import PACK, Card
from printkit.model.pieces.dominoes import Domino, domino_set

DOMINOES = frozenset(domino_set(6))


class Seat(NamedTuple):
    """In another player's view, a seat keeps only its counts."""

    dominoes: frozenset[Domino] = frozenset()
    cards: frozenset[Card] = frozenset()
    is_out: bool = False
    cleared: frozenset[int] = frozenset()
    """The values that everyone can tell it does not hold: those hunted since it last drew a domino."""
    masked_dominoes: int = 0
    masked_cards: int = 0

    @property
    def concealed(self) -> int:
        return len(self.dominoes) + self.masked_dominoes

    def masked(self) -> "Seat":
        return Seat(
            is_out=self.is_out,
            cleared=self.cleared,
            masked_dominoes=self.concealed,
            masked_cards=len(self.cards) + self.masked_cards,
        )


class State(NamedTuple):
    seats: tuple[Seat, ...]
    mover: int = 0
    revealed: frozenset[Domino] = frozenset()
    deck: frozenset[Card] = frozenset(PACK)
    dominoes_due: int = 0
    cards_due: int = 0
    is_dealing: bool = False
    refills: bool = False
    goes_again: bool = False

    @property
    def seat(self) -> Seat:
        return self.seats[self.mover]

    @property
    def unknown_dominoes(self) -> frozenset[Domino]:
        """The boneyard; in a view, with the other players' dominoes."""
        return DOMINOES.difference(self.revealed, *(seat.dominoes for seat in self.seats))

    @property
    def boneyard_size(self) -> int:
        return len(DOMINOES) - len(self.revealed) - sum(seat.concealed for seat in self.seats)

    @property
    def discards(self) -> frozenset[Card]:
        return frozenset(PACK).difference(self.deck, *(seat.cards for seat in self.seats))

    @property
    def still_in(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.is_out]

    def with_seat(self, seat: Seat) -> "State":
        """The state with the mover's seat replaced."""
        return self._replace(seats=(*self.seats[: self.mover], seat, *self.seats[self.mover + 1 :]))
