"""The rules of Domino Hunt."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from enum import StrEnum
from itertools import combinations
from random import Random

from printkit.base.errors import counted
from printkit.games.domino_hunt import notation
from printkit.games.domino_hunt.notation import Draw, Play, Step
from printkit.games.domino_hunt.table import DOMINOES, Seat, State
from printkit.model.capabilities import HidesHands
from printkit.model.pieces.cards import ACE, CLUBS, DIAMONDS, HEARTS, JOKER, KING, PACK, SPADES, Card
from printkit.model.pieces.dominoes import Domino
from printkit.model.rules import CHANCE, DRAW, SEATS, UNFINISHED, Illegal, Rules, Standing, who

START_DOMINOES = 3
FULL_HAND = 5
KING_DRAW = 2
EMPTY_HAND_DRAW = 3
BLANK = Domino(0, 0)
_WITH_PIPS = {pips: frozenset(each for each in DOMINOES if each.pips == pips) for pips in range(13)}


class Rule(StrEnum):
    PLAY = "domino-hunt.play"
    HEARTS = "domino-hunt.hearts"
    SLUFF = "domino-hunt.sluff"
    DRAW = "domino-hunt.draw"
    RESHUFFLE = "domino-hunt.reshuffle"


class DominoHunt(Rules[State, Step], HidesHands[State]):
    def __init__(self, seats: int) -> None:
        self.seats = seats

    def start(self) -> State:
        return State((Seat(),) * self.seats, dominoes_due=START_DOMINOES, is_dealing=True)

    def parse(self, word: str) -> tuple[Step, ...]:
        return (notation.parse(word),)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        return notation.parse_bracket(items)

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        if state.dominoes_due or state.cards_due:
            return CHANCE
        return state.mover if len(state.still_in) > 1 else None

    def apply(self, state: State, step: Step) -> State:
        if isinstance(step, Play):
            return _play(state, step)
        if (len(step.dominoes), len(step.cards)) != (state.dominoes_due, state.cards_due):
            raise Illegal(Rule.DRAW, f"This is the wrong draw: {self.due(state)}.")
        return _draw_dominoes(state, step.dominoes) if step.dominoes else _draw_cards(state, step.cards)

    def steps(self, state: State) -> Iterator[Step]:
        cards = sorted(state.seat.cards)
        yield from (Play((card,)) for card in cards)
        hearts = [card for card in cards if card.suit == HEARTS]
        yield from (Play(some) for count in range(2, len(hearts) + 1) for some in combinations(hearts, count))
        for card in cards if state.boneyard_size else ():
            if card.suit == DIAMONDS:
                yield from (
                    Play((card,), each) for each in sorted(state.seat.dominoes) if each.pips == card.rank
                )

    def roll(self, state: State, rng: Random) -> Step:
        if state.dominoes_due:
            return Draw(dominoes=tuple(rng.sample(sorted(state.unknown_dominoes), state.dominoes_due)))
        cards = rng.sample(sorted(state.deck), min(state.cards_due, len(state.deck)))
        return Draw(cards=(*cards, *rng.sample(sorted(state.discards), state.cards_due - len(cards))))

    def view(self, state: State, seat: int | None) -> State:
        """Its deck is every card outside that hand, since a gap would show what another holds."""
        seats = [each.masked() for each in state.seats]
        deck = frozenset(PACK)
        if seat is not None:
            seats[seat] = state.seats[seat]
            deck -= seats[seat].cards
        return state._replace(seats=tuple(seats), deck=deck)

    def secret_of(self, state: State) -> int | None:
        return state.mover

    def standing(self, state: State) -> Standing:
        last = SEATS[state.still_in[0]] if state.still_in else DRAW
        outcome = last if self.actor(state) is None else UNFINISHED
        return Standing(outcome, tuple(seat.concealed for seat in state.seats))

    def describe(self) -> str:
        return f"({self.seats} players)"

    def describe_score(self, score: tuple[int, ...]) -> str:
        return "hidden: " + ", ".join(f"{who(seat)} {count}" for seat, count in enumerate(score))

    def due(self, state: State) -> str:
        if self.actor(state) != CHANCE:
            return f"{who(state.mover)} to play a card"
        drawn = counted(state.dominoes_due, "domino", "dominoes")
        if state.cards_due:
            drawn = counted(state.cards_due, "card")
        if state.is_dealing:
            return f"{who(state.mover)} is to be dealt {drawn}"
        return f"{who(state.mover)} is to draw {drawn}"


def _play(state: State, play: Play) -> State:
    _check_play(state, play)
    suit = play.cards[0].suit
    value = play.value
    has_king = play.has(KING)
    finds_blank = has_king and not play.sluffed and any(BLANK in seat.dominoes for seat in state.seats)
    seats = []
    revealed = state.revealed
    for index, seat in enumerate(state.seats):
        dominoes, cards, is_out, cleared, masked_dominoes, masked_cards = seat
        is_mover = index == state.mover
        if is_mover:
            cards = cards.difference(play.cards)
        if play.sluffed:
            dominoes -= {play.sluffed}
        elif not (is_out or (is_mover and suit == CLUBS)):
            dominoes -= _WITH_PIPS.get(value, frozenset())
            cleared |= {value}
        if finds_blank:
            dominoes -= {BLANK}
        seats.append(Seat(dominoes, cards, is_out, cleared, masked_dominoes, masked_cards))
        revealed |= seat.dominoes - dominoes
    due = 0
    if play.sluffed:
        due = 1
    elif has_king and not finds_blank:
        due = min(KING_DRAW, state.boneyard_size)
    state = State(
        tuple(seats), state.mover, revealed, state.deck, due, 0, False, suit == SPADES, play.has(ACE)
    )
    return state if due else _put_out(state)


def _check_play(state: State, play: Play) -> None:
    if len(play.cards) == 1 and play.cards[0] in state.seat.cards and not play.sluffed:
        return
    mover = who(state.mover)
    first = play.cards[0]
    for card in play.cards:
        if card not in state.seat.cards:
            raise Illegal(Rule.PLAY, f"It is {mover}'s turn, and {card} is not in that hand.")
    if len(set(play.cards)) < len(play.cards):
        raise Illegal(Rule.HEARTS, "A card can be played only once.")
    if len(play.cards) > 1 and any(card.suit != HEARTS for card in play.cards):
        raise Illegal(Rule.HEARTS, "Only hearts can be played together.")
    if play.sluffed is None:
        return
    sluffed = play.sluffed
    if first.suit != DIAMONDS:
        raise Illegal(Rule.SLUFF, f"Only a diamond can sluff, and {first} is not one.")
    if sluffed not in state.seat.dominoes:
        raise Illegal(Rule.SLUFF, f"{sluffed} is not one of {mover}'s concealed dominoes.")
    if sluffed.pips != first.rank:
        raise Illegal(Rule.SLUFF, f"{sluffed} has {sluffed.pips} pips, but {first} is worth {first.rank}.")
    if not state.boneyard_size:
        raise Illegal(Rule.SLUFF, "The boneyard is empty, so there is no domino to draw.")


def _put_out(state: State) -> State:
    if [seat for seat in state.seats if not (seat.dominoes or seat.is_out)]:
        seats = tuple(seat if seat.dominoes else Seat(is_out=True) for seat in state.seats)
        state = state._replace(seats=seats)
        if len(state.still_in) < 2:
            return state
    seat = state.seat
    if seat.is_out:
        return _pass_turn(state)
    if state.refills and len(seat.cards) < FULL_HAND:
        return state._replace(cards_due=FULL_HAND - len(seat.cards))
    if not seat.cards:
        return state._replace(cards_due=EMPTY_HAND_DRAW)
    return _pass_turn(state)


def _pass_turn(state: State) -> State:
    seats = state.still_in
    if state.is_dealing:
        if state.mover + 1 < len(seats):
            return state._replace(mover=state.mover + 1, dominoes_due=START_DOMINOES)
        return state._replace(mover=0, is_dealing=False, dominoes_due=0)
    first = state.mover if state.goes_again else state.mover + 1
    mover = seats[bisect_left(seats, first) % len(seats)]
    return State(state.seats, mover, state.revealed, state.deck)


def _draw_dominoes(state: State, drawn: tuple[Domino, ...]) -> State:
    _check_drawn(drawn, state.unknown_dominoes, "boneyard")
    seat = state.seat._replace(dominoes=state.seat.dominoes.union(drawn), cleared=frozenset())
    state = state.with_seat(seat)._replace(dominoes_due=0)
    return state._replace(cards_due=FULL_HAND) if state.is_dealing else _put_out(state)


def _draw_cards(state: State, drawn: tuple[Card, ...]) -> State:
    is_reshuffled = len(drawn) > len(state.deck)
    deck = state.deck | state.discards if is_reshuffled else state.deck
    _check_drawn(drawn, deck, "deck")
    if is_reshuffled and (missed := state.deck.difference(drawn)):
        raise Illegal(
            Rule.RESHUFFLE, f"{min(missed)} was left in the deck, so it is drawn before any discard."
        )
    state = state.with_seat(state.seat._replace(cards=state.seat.cards.union(drawn)))
    return _pass_turn(state._replace(deck=deck.difference(drawn), cards_due=0))


def _check_drawn(drawn: Sequence[Card | Domino], source: Set[Card | Domino], name: str) -> None:
    if len(source & set(drawn)) == len(drawn):
        return
    for index, thing in enumerate(drawn):
        if thing == JOKER or (isinstance(thing, Domino) and thing not in DOMINOES):
            raise Illegal(Rule.DRAW, f"{thing} is not used in this game.")
        if thing in drawn[:index]:
            raise Illegal(Rule.DRAW, f"This lists {thing} twice.")
        if thing not in source:
            raise _already_drawn(thing, name)


def _already_drawn(thing: Card | Domino, name: str) -> Illegal:
    message = f"{thing} is not in the {name}: it was drawn earlier{{when}}."
    return Illegal(Rule.DRAW, message, since=lambda state: thing not in state.deck | state.unknown_dominoes)


RULES = DominoHunt
FACTS = {
    "ACE": ACE,
    "KING": KING,
    "EMPTY_HAND_DRAW": EMPTY_HAND_DRAW,
    "FULL_HAND": FULL_HAND,
    "KING_DRAW": KING_DRAW,
    "START_DOMINOES": START_DOMINOES,
}
