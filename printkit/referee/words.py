"""Reading the words that several games share."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from printkit.pieces import decktet
from printkit.pieces.buttons import ARROWS, BY_WORD
from printkit.referee.rules import MOST_STEPS, Unreadable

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
    *earlier, last = [BY_WORD[match[1]]] if match[1] in BY_WORD else [ARROWS[char] for char in match[1]]
    times = int(match[2] or 1)
    if not 0 < times <= MOST_STEPS:
        raise Unreadable(f"A button can be pressed from 1 to {MOST_STEPS:,} times, which is a game's limit.")
    return (*earlier, *[last] * times)


def bracket(things: Iterable[object]) -> str:
    """Things as a log writes them when chance has chosen them."""
    return f"[{' '.join(map(str, things))}]"
