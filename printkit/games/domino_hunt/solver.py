"""A Domino Hunt player. It counts the dominoes that it has not seen; nothing is ever proved."""

from collections.abc import Sequence
from random import Random

from printkit.games.domino_hunt.notation import Play, Step
from printkit.games.domino_hunt.rules import BLANK, KING_DRAW, DominoHunt
from printkit.games.domino_hunt.table import State
from printkit.pieces.cards import ACE, CLUBS, KING, SPADES
from printkit.search.strategy import Strategy


class DominoHuntStrategy(Strategy[DominoHunt, State, Step]):
    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        plays = [step for step in steps if isinstance(step, Play)]
        return max(rng.sample(plays, len(plays)), key=lambda play: _merit(view, play))


def _merit(view: State, play: Play) -> float:
    """The others' dominoes that the play should reveal, less the mover's own."""
    own, unknown, suit = view.seat.dominoes, view.unknown_dominoes, play.cards[0].suit
    extras = 0.2 * play.has(ACE) + 0.15 * (suit == SPADES)
    if play.sluffed:
        return extras
    held = sum(seat.masked_dominoes for seat in view.seats) / max(len(unknown), 1)
    hits = held * sum(each.pips == play.value for each in unknown)
    losses = sum(each.pips == play.value and suit != CLUBS for each in own) + (
        play.has(KING) and BLANK in own
    )
    gains = min(KING_DRAW, view.boneyard_size) * 0.8 if play.has(KING) and BLANK not in own else 0
    return hits + gains + extras - losses * (10 if losses >= len(own) else 1.5)


STRATEGY = DominoHuntStrategy
