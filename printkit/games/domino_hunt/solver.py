"""A Domino Hunt player. It counts the dominoes that it has not seen."""

from collections.abc import Sequence
from random import Random

from printkit.games.domino_hunt.notation import Play, Step
from printkit.games.domino_hunt.rules import BLANK, FULL_HAND, KING_DRAW, DominoHunt
from printkit.games.domino_hunt.table import Seat, State
from printkit.model.pieces.cards import ACE, CLUBS, KING, SPADES
from printkit.model.pieces.dominoes import Domino
from printkit.model.rules import UNFINISHED
from printkit.model.search.strategy import Strategy, best_of


class DominoHuntStrategy(Strategy[DominoHunt, State, Step]):
    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        plays = [step for step in steps if isinstance(step, Play)]
        return best_of(plays, lambda play: _merit(view, play), rng)

    def noticed(self, view: State, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """One card at a time, with no sums and no swaps."""
        return [
            step for step in steps if isinstance(step, Play) and len(step.cards) == 1 and not step.sluffed
        ]

    def gain(self, view: State, step: Step) -> float:
        """Nothing is on offer, as the others' dominoes are hidden."""
        return 0

    def risk(self, view: State, step: Step) -> float:
        assert isinstance(step, Play)
        return 0 if step.sluffed else _losses(view.seat.dominoes, step)

    def foresee(self, view: State, step: Step) -> str:
        """Sure only if it is the same whether the others hold the most exposed dominoes or the safest."""
        assert isinstance(step, Play)
        outcomes = set()
        for is_exposed in (False, True):
            seats = tuple(_supposed(view, seat, step, is_exposed=is_exposed) for seat in view.seats)
            outcomes.add(super().foresee(view._replace(seats=seats), step))
        return outcomes.pop() if len(outcomes) == 1 else UNFINISHED


def _supposed(view: State, seat: Seat, play: Play, *, is_exposed: bool) -> Seat:
    possible = sorted(
        (each for each in view.unknown_dominoes if each.pips not in seat.cleared),
        key=lambda each: (each == BLANK and play.has(KING), each.pips == play.value),
        reverse=is_exposed,
    )
    return seat._replace(dominoes=seat.dominoes.union(possible[: seat.masked_dominoes]), masked_dominoes=0)


def _merit(view: State, play: Play) -> float:
    """The others' dominoes that the play should reveal, less the mover's own, and the risk left in hand."""
    own, suit = view.seat.dominoes, play.cards[0].suit
    left = view.seat.cards.difference(play.cards)
    # Every card must be played in the end, unless a spade brings safer ones first.
    dangers = sum(_losses(own, Play((card,))) for card in left)
    extras = 0.1 * play.has(ACE) + 0.12 * (FULL_HAND - len(left) - 2) * (suit == SPADES) - 0.5 * dangers
    if play.sluffed:
        return extras
    hits = sum(_expected_hits(view, seat, play.value) for seat in view.seats)
    losses = _losses(own, play)
    gains = min(KING_DRAW, view.boneyard_size) * 0.8 if play.has(KING) and BLANK not in own else 0
    return hits + gains + extras - losses * (10 if losses >= len(own) else 1.5)


def _losses(own: frozenset[Domino], play: Play) -> int:
    hunted = sum(each.pips == play.value and play.cards[0].suit != CLUBS for each in own)
    return hunted + (play.has(KING) and BLANK in own)


def _expected_hits(view: State, seat: Seat, value: int) -> float:
    possible = [each.pips for each in view.unknown_dominoes if each.pips not in seat.cleared]
    return seat.masked_dominoes * possible.count(value) / max(len(possible), 1)


STRATEGY = DominoHuntStrategy
