"""Reading the words that several games share."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeVar

from printkit.model.pieces import decktet
from printkit.model.pieces.buttons import ARROWS, BY_WORD
from printkit.model.rules import MOST_STEPS, Illegal, Unreadable

T = TypeVar("T")

_REPEATED = re.compile(r"(.+?)(?:\*([0-9]+))?")


def read_items(items: Iterable[str], read: Callable[[str], T]) -> tuple[T, ...]:
    """A bracket's items, through a reader whose ValueError says what is wrong."""
    things = []
    for item in items:
        try:
            things.append(read(item))
        except ValueError as error:
            raise Unreadable(str(error), item=item) from None
    return tuple(things)


def read_decktet(items: Iterable[str]) -> tuple[decktet.Card, ...]:
    return read_items((item for item in items if item != "the"), decktet.read_card)


def read_presses(word: str) -> tuple[str, ...]:
    """The presses in `left`, `l`, `←←↓` or `b*7`."""
    match = _REPEATED.fullmatch(word)
    if not match or not (match[1] in BY_WORD or all(char in ARROWS for char in match[1])):
        raise Unreadable
    presses = [BY_WORD[match[1]]] if match[1] in BY_WORD else [ARROWS[char] for char in match[1]]
    *earlier, last = presses
    times = int(match[2] or 1)
    if not 0 < times <= MOST_STEPS:
        raise Unreadable(f"A button can be pressed from 1 to {MOST_STEPS:,} times, which is a game's limit.")
    return (*earlier, *[last] * times)


def bracket(things: Iterable[object]) -> str:
    """Things as a log writes them when chance has chosen them."""
    return f"[{' '.join(map(str, things))}]"


def read_word(word: str, read: Callable[[str], T]) -> T:
    """A bare word, through the same kind of reader. If it fails, the referee lists the game's words."""
    try:
        return read(word)
    except ValueError:
        raise Unreadable from None


def check_new_cards(cards: Sequence[decktet.Card], deck: Container[decktet.Card], rule: str) -> None:
    """Refuse a Decktet card that cannot have come from this deck. States must have a `deck`."""
    for index, card in enumerate(cards):
        if not card.value:
            raise Illegal(rule, f"{card.name} is not one of the {len(decktet.DECK)} cards that are used.")
        if card in cards[:index]:
            raise Illegal(rule, f"This lists {card.title} twice.")
        if card not in deck:
            raise _already_drawn(card, rule)


def _already_drawn(card: decktet.Card, rule: str) -> Illegal:
    return Illegal(
        rule, f"You already drew {card.title}{{when}}.", since=lambda state: card not in state.deck
    )
