"""The rules of Six Sigma."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from printkit.errors import counted, listed
from printkit.games.six_sigma import notation
from printkit.games.six_sigma.notation import BACK, LOSE, PRESS, Choice, Luck, Step
from printkit.model.notation import Notation
from printkit.model.rules import CHANCE, LOST, UNFINISHED, WON, Illegal, Rules, Standing
from printkit.model.words import check_new_cards
from printkit.pieces.buttons import BUTTONS, DIRECTIONS, SELECT, A, button_name
from printkit.pieces.decktet import DECK, EXCUSE, SUITS, Card
from printkit.pieces.points import Point

STAIRS = tuple(card for card in DECK if card.rank == "ace")
START_TOKENS = ("knots",) * 3
RESTED = 3
DIE_SIDES = 10
DRAW, ROLL = "draw", "roll"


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
    deck: frozenset[Card] = frozenset(DECK)
    laid: tuple[tuple[Point, Card], ...] = ((Point(0, 0), EXCUSE),)
    beaten: frozenset[Card] = frozenset()
    at: Point = Point(0, 0)
    presses: tuple[str, ...] = ()
    """Those on the controller, since it was last wiped."""
    due: str = PRESS
    must_fight: bool = False

    def card_at(self, point: Point) -> Card | None:
        return next((card for at, card in self.laid if at == point), None)

    @property
    def underfoot(self) -> Card:
        return self.card_at(self.at) or EXCUSE

    def is_ambush(self, card: Card) -> bool:
        return "event" in card.types and card not in self.beaten

    @property
    def can_fight(self) -> bool:
        return self.underfoot.value > 1 and self.underfoot not in self.beaten


class SixSigma(Rules[State, Step]):
    seats = 1
    notation = Notation(joins_points=False, skips_bare_numbers=False)

    def __init__(self, floors: int) -> None:
        self.floors = floors

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        return notation.parse(word)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        return notation.parse_bracket(items)

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        if not state.tokens or state.floor == self.floors:
            return None
        return CHANCE if state.due in (DRAW, ROLL) else 0

    def apply(self, state: State, step: Step) -> State:
        if isinstance(step, Luck):
            return _draw(state, step) if state.due == DRAW else _fight(state, step)
        if step.kind != state.due:
            rule = Rule.LOSE if (step.kind if state.due == PRESS else state.due) == LOSE else Rule.BACK
            raise Illegal(rule, f"This is not the moment for '{step}': {self.due(state)}.")
        return {PRESS: _press, LOSE: _lose, BACK: _back}[step.kind](state, step.what)

    def steps(self, state: State) -> Iterator[Step]:
        if state.due == LOSE:
            choices = list(dict.fromkeys(state.tokens))
        elif state.due == BACK:
            choices = [way for way, step in DIRECTIONS.items() if state.card_at(state.at.moved(*step))]
        else:
            choices = [SELECT, A] if state.must_fight else [b for b in BUTTONS if b != A or state.can_fight]
        return (Choice(state.due, what) for what in choices)

    def roll(self, state: State, rng: Random) -> Step:
        if state.due == DRAW:
            return Luck(cards=(rng.choice(sorted(state.deck)),))
        return Luck(rolls=(rng.randint(1, DIE_SIDES),))

    def standing(self, state: State) -> Standing:
        outcome = LOST if not state.tokens else WON if state.floor == self.floors else UNFINISHED
        return Standing(outcome, (state.floor, len(state.tokens)))

    def describe(self) -> str:
        return f"({counted(self.floors, 'floor')})"

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"{counted(score[0], 'floor')} finished, {counted(score[1], 'token')}"

    def due(self, state: State) -> str:
        return {
            PRESS: f"{state.underfoot.title} must be fought" if state.must_fight else "a press is due",
            DRAW: "a card is to be drawn into the empty cell",
            ROLL: f"a roll is due against {state.underfoot.title}",
            LOSE: f"the failed roll costs a token, such as lose-{''.join(state.tokens[:1])}",
            BACK: "the failed roll pushes you one card, such as back-left",
        }[state.due]


def _resolved(state: State) -> State:
    is_wiped = len(state.presses) >= len(state.tokens)
    return state._replace(due=PRESS, presses=() if is_wiped else state.presses)


def _gain(state: State, suit: str, count: int) -> State:
    return state._replace(tokens=tuple(sorted(state.tokens + (suit,) * count, key=SUITS.index)))


def _press(state: State, button: str) -> State:
    card = state.underfoot
    if state.must_fight and button not in (SELECT, A):
        message = (
            f"You cannot press {button_name(button)} yet: {card.title} is an Event, so you must fight it."
        )
        raise Illegal(Rule.EVENT, message)
    if button == A and not state.can_fight:
        reason = "is already beaten" if card in state.beaten else "is never fought"
        raise Illegal(Rule.FIGHT, f"There is nothing to fight here: {card.title} {reason}.")
    state = state._replace(presses=(*state.presses, button))
    if button == A:
        return state._replace(due=ROLL, must_fight=False)
    if button not in DIRECTIONS:
        return _resolved(state)
    at = state.at.moved(*DIRECTIONS[button])
    there = state.card_at(at)
    return (
        _resolved(state._replace(at=at, must_fight=state.is_ambush(there)))
        if there
        else state._replace(at=at, due=DRAW)
    )


def _draw(state: State, luck: Luck) -> State:
    if luck.rolls or len(luck.cards) != 1:
        raise Illegal(Rule.EXPLORE, "Stepping into an empty cell draws exactly one card.")
    check_new_cards(luck.cards, state.deck, Rule.EXPLORE)
    (card,) = luck.cards
    if card in STAIRS:
        state = _gain(state, card.upper, RESTED - len(state.tokens))
    if card == STAIRS[state.floor]:
        return State(state.floor + 1, state.tokens)
    laid = (*state.laid, (state.at, card))
    return _resolved(state._replace(deck=state.deck - {card}, laid=laid, must_fight=state.is_ambush(card)))


def _fight(state: State, luck: Luck) -> State:
    if luck.cards or len(luck.rolls) != 1 or luck.rolls[0] > DIE_SIDES:
        raise Illegal(Rule.ROLL, f"A fight takes exactly one roll, from 1 to {DIE_SIDES}.")
    card = state.underfoot
    if luck.rolls[0] < card.value:
        return state._replace(due=LOSE)
    suit = card.upper if state.presses[-2:] == (SELECT, A) else card.lower
    return _resolved(_gain(state, suit, 1)._replace(beaten=state.beaten | {card}))


def _lose(state: State, suit: str) -> State:
    if suit not in state.tokens:
        held = listed((each.capitalize() for each in dict.fromkeys(state.tokens)), "and")
        raise Illegal(Rule.LOSE, f"You have no {suit.capitalize()} token to lose, only {held}.")
    index = state.tokens.index(suit)
    return state._replace(tokens=state.tokens[:index] + state.tokens[index + 1 :], due=BACK)


def _back(state: State, way: str) -> State:
    at = state.at.moved(*DIRECTIONS[way])
    if not state.card_at(at):
        raise Illegal(Rule.BACK, f"You cannot be pushed {way}: no card has been laid there.")
    return _resolved(state._replace(at=at))


RULES = SixSigma
