"""Six Sigma's words."""

from typing import NamedTuple

from printkit.base.errors import listed, quoted
from printkit.model.pieces.buttons import BY_WORD, DIRECTIONS, SELECT, START, A
from printkit.model.pieces.decktet import SUITS, Card
from printkit.model.rules import Unreadable
from printkit.model.words import bracket, read_decktet, read_presses

PRESS, LOSE, BACK = "press", "lose", "back"
EQUIP, PICK, TRADE = "start", "select", "rest"
_GEAR_BUTTONS = {EQUIP: START, PICK: SELECT, TRADE: A}


class Choice(NamedTuple):
    """A button pressed, a direction pushed in, or a suit lost, equipped, selected or traded."""

    kind: str
    what: str

    def __str__(self) -> str:
        return self.what if self.kind == PRESS else f"{self.kind}-{self.what}"

    @property
    def button(self) -> str:
        """For a choice that is a press."""
        return _GEAR_BUTTONS.get(self.kind, self.what)


class Luck(NamedTuple):
    """What a bracket holds, which should be one card or one roll."""

    cards: tuple[Card, ...] = ()
    rolls: tuple[int, ...] = ()

    def __str__(self) -> str:
        return bracket([*self.cards, *self.rolls])


Step = Choice | Luck


def parse(word: str) -> tuple[Step, ...]:
    kind, dash, what = word.partition("-")
    if word.isdecimal():
        raise Unreadable(f"A roll goes in square brackets, as [{word}]; a move number needs a dot after it.")
    if kind in (LOSE, TRADE) or (kind in _GEAR_BUTTONS and dash):
        if what not in SUITS:
            raise Unreadable(f"{quoted(word)} names no suit: after '{kind}-', write {listed(SUITS)}.")
        return (Choice(kind, what),)
    if kind == BACK:
        if BY_WORD.get(what) not in DIRECTIONS:
            raise Unreadable(f"{quoted(word)} names no direction: after 'back-', write {listed(DIRECTIONS)}.")
        return (Choice(BACK, BY_WORD[what]),)
    return tuple(Choice(PRESS, button) for button in read_presses(word))


def parse_bracket(items: tuple[str, ...]) -> Luck:
    rolls = tuple(int(item) or 10 for item in items if item.isdecimal())
    return Luck(read_decktet(item for item in items if not item.isdecimal()), rolls)
