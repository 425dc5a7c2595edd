"""Six Sigma's words."""

from typing import NamedTuple

from printkit.errors import listed, quoted
from printkit.model.rules import Unreadable
from printkit.model.words import bracket, read_decktet, read_presses
from printkit.pieces.buttons import BY_WORD, DIRECTIONS
from printkit.pieces.decktet import SUITS, Card

PRESS, LOSE, BACK = "press", "lose", "back"


class Choice(NamedTuple):
    """A button pressed, a suit lost, or a direction pushed in."""

    kind: str
    what: str

    def __str__(self) -> str:
        return self.what if self.kind == PRESS else f"{self.kind}-{self.what}"


class Luck(NamedTuple):
    """What a bracket holds, which should be one card or one roll."""

    cards: tuple[Card, ...] = ()
    rolls: tuple[int, ...] = ()

    def __str__(self) -> str:
        return bracket([*self.cards, *self.rolls])


Step = Choice | Luck


def parse(word: str) -> tuple[Step, ...]:
    kind, _, what = word.partition("-")
    if word.isdecimal():
        raise Unreadable(f"A roll goes in square brackets, as [{word}]; a move number needs a dot after it.")
    if kind == LOSE:
        if what not in SUITS:
            raise Unreadable(f"{quoted(word)} names no suit: after 'lose-', write {listed(SUITS)}.")
        return (Choice(LOSE, what),)
    if kind == BACK:
        if BY_WORD.get(what) not in DIRECTIONS:
            raise Unreadable(f"{quoted(word)} names no direction: after 'back-', write {listed(DIRECTIONS)}.")
        return (Choice(BACK, BY_WORD[what]),)
    return tuple(Choice(PRESS, button) for button in read_presses(word))


def parse_bracket(items: tuple[str, ...]) -> Luck:
    rolls = tuple(int(item) or 10 for item in items if item.isdecimal())
    return Luck(read_decktet(item for item in items if not item.isdecimal()), rolls)
