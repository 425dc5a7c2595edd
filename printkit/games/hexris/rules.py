"""The rules of Hexris."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from printkit.base.errors import counted
from printkit.games.hexris.well import GROUP_SIZE, Tile, Well, may_clear, settle
from printkit.model.notation import Notation
from printkit.model.pieces.buttons import BUTTONS, DIRECTIONS, DOWN, LEFT, RIGHT, SELECT, A, B
from printkit.model.pieces.decktet import DECK, Card
from printkit.model.pieces.points import Point
from printkit.model.rules import CHANCE, ENDED, UNFINISHED, Illegal, Rules, Standing
from printkit.model.words import bracket, check_new_cards, read_decktet, read_presses

ROWS = {"novice": 8, "easy": 7, "medium": 6, "hard": 5}
COLUMNS = 5
POINTS_PER_RANK = 1000


class Rule(StrEnum):
    DRAW = "hexris.draw"
    SELECT = "hexris.select"


Step = tuple[Card, ...] | str
"""Cards drawn, or a press."""


class State(NamedTuple):
    deck: frozenset[Card] = frozenset(DECK)
    well: Well = ((),) * COLUMNS
    falling: Tile | None = None
    at: Point = Point(0, 0)
    docket: Card | None = None
    presses: tuple[str, ...] = ()
    """Those made on the falling card."""
    removed: tuple[Card, ...] = ()

    @property
    def is_resting(self) -> bool:
        return len(self.well[self.at.column]) == self.at.row

    @property
    def to_draw(self) -> int:
        return 1 if self.docket else 2

    @property
    def points(self) -> int:
        return POINTS_PER_RANK * sum(card.value for card in self.removed)


class Hexris(Rules[State, Step]):
    seats = 1
    resigned_alone = ENDED
    notation = Notation(joins_points=False)

    def __init__(self, level: str) -> None:
        self.level = level
        self.rows = ROWS[level]
        self.entry = Point(COLUMNS // 2, self.rows - 1)

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        return read_presses(word)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        return read_decktet(items)

    def spell(self, step: Step) -> str:
        return step if isinstance(step, str) else bracket(step)

    def actor(self, state: State) -> int | None:
        if not state.deck or len(state.well[self.entry.column]) == self.rows:
            return None
        return 0 if state.falling else CHANCE

    def apply(self, state: State, step: Step) -> State:
        if not isinstance(step, str):
            return self._enter(state, step)
        state = _press(state, step)
        deck, well, falling, at, docket, presses, removed = state
        at = at if state.is_resting else at.moved(0, -1)
        state = State(deck, well, falling, at, docket, (*presses, step), removed)
        return _stick(state) if state.is_resting else state

    def steps(self, state: State) -> Iterator[Step]:
        return (button for button in BUTTONS if button != SELECT or not state.presses)

    def roll(self, state: State, rng: Random) -> Step:
        return tuple(rng.sample(sorted(state.deck), state.to_draw))

    def standing(self, state: State) -> Standing:
        return Standing(ENDED if self.actor(state) is None else UNFINISHED, (state.points,))

    def describe(self) -> str:
        return f"({self.level})"

    def describe_score(self, score: tuple[int, ...]) -> str:
        return counted(score[0], "point")

    def due(self, state: State) -> str:
        if state.falling:
            return f"{state.falling.card.title} is falling, and a press is due"
        if state.docket:
            return "the last card has stuck, so a new one is to be drawn to the docket"
        return "the first two cards are to be drawn"

    def _enter(self, state: State, cards: tuple[Card, ...]) -> State:
        if len(cards) != state.to_draw:
            raise Illegal(Rule.DRAW, f"This draw must be {counted(state.to_draw, 'card')}, not {len(cards)}.")
        check_new_cards(cards, state.deck, Rule.DRAW)
        entering = Tile(state.docket or cards[0])
        state = state._replace(
            deck=state.deck.difference(cards), falling=entering, at=self.entry, docket=cards[-1]
        )
        return _stick(state) if state.deck and state.is_resting else state


def _press(state: State, button: str) -> State:
    assert state.falling and state.docket
    if button in (LEFT, RIGHT):
        beside = state.at.moved(*DIRECTIONS[button])
        is_free = 0 <= beside.column < COLUMNS and len(state.well[beside.column]) <= beside.row
        return state._replace(at=beside) if is_free else state
    if button in (A, B):
        return state._replace(falling=Tile(state.falling.card, not state.falling.is_turned))
    if button == DOWN:
        return state._replace(at=state.at._replace(row=len(state.well[state.at.column])))
    if button != SELECT:
        return state
    if state.presses:
        message = f"It is too late to swap {state.falling.card.title}: Select must be its first press."
        raise Illegal(Rule.SELECT, message)
    return state._replace(falling=Tile(state.docket), docket=state.falling.card)


def _stick(state: State) -> State:
    assert state.falling
    column = state.at.column
    well = (*state.well[:column], (*state.well[column], state.falling), *state.well[column + 1 :])
    removed = state.removed
    if may_clear(well, state.falling.card):
        well, cleared = settle(well)
        removed += cleared
    return State(state.deck, well, None, state.at, state.docket, (), removed)


RULES = Hexris
FACTS = {
    "DECK": DECK,
    "COLUMNS": COLUMNS,
    "POINTS_PER_RANK": POINTS_PER_RANK,
    "ROWS": ROWS,
    "GROUP_SIZE": GROUP_SIZE,
}
