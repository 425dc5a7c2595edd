"""The Decktet's cards, and how logs name them."""

import csv
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printkit.base.errors import closest, quoted
from printkit.base.language import N_
from printkit.base.spelling import squeezed

SUITS = ("moons", "suns", "waves", "leaves", "wyrms", "knots")
CREDIT = N_("The Decktet is by P.D. Magnus, CC BY-NC-SA 3.0")


class Card(NamedTuple):
    """`value` is 1 for an Ace, 10 for a Crown and 0 outside the basic deck."""

    code: str
    name: str
    rank: str
    value: int
    suits: tuple[str, ...]
    """In the order of SUITS: the upper suit first."""
    types: tuple[str, ...]

    def __str__(self) -> str:
        return self.code

    @property
    def upper(self) -> str:
        return self.suits[0]

    @property
    def lower(self) -> str:
        return self.suits[-1]

    @property
    def title(self) -> str:
        """For the middle of a sentence: `the Castle (7SK)`."""
        return f"the {self.name.removeprefix('The ')} ({self.code})"


def _load() -> tuple[Card, ...]:
    rows = csv.DictReader(Path(__file__).with_name("decktet.csv").read_text("utf-8").splitlines())
    return tuple(
        Card(
            r["code"],
            r["name"],
            r["rank"],
            int(r["value"] or 0),
            *(tuple(r[k].split()) for k in ("suits", "types")),
        )
        for r in rows
    )


ALL_CARDS = _load()
DECK = tuple(card for card in ALL_CARDS if card.value)
"""The 36 basic cards."""
BY_CODE = {card.code: card for card in ALL_CARDS}
EXCUSE = BY_CODE["X"]

_BY_NAME = {
    squeezed(name): card for card in ALL_CARDS for name in (card.name, card.name.removeprefix("The "))
}
_BY_LETTERS = {(card.code[0], *sorted(card.code[1:])): card for card in ALL_CARDS}


@lru_cache(maxsize=1024)
def read_card(word: str) -> Card:
    """A card by its code, with suits in any order, or by its name as one word; else ValueError."""
    card = _BY_LETTERS.get((word[:1].upper(), *sorted(word[1:].upper()))) or _BY_NAME.get(
        word.replace("-", "")
    )
    if card is None:
        guess = closest(word, _BY_NAME)
        advice = (
            f"did you mean {guess}?" if guess else "write the code on the card (7SK) or its name as one word."
        )
        raise ValueError(f"{quoted(word)} is not a Decktet card: {advice}")
    return card
