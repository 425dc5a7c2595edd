"""Shovelin' Steve's words."""

import re
from typing import NamedTuple

from printkit.model.words import bracket, read_presses
from printkit.pieces.decktet import Card
from printkit.pieces.points import POINT, Point, read_point

AT, KEEP = "at", "keep"
_PICK = re.compile(f"({AT}|{KEEP})-({POINT})")


class Deal(NamedTuple):
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return bracket(self.cards)


class Pick(NamedTuple):
    """A cell chosen to start on, or to keep afloat."""

    kind: str
    cell: Point

    def __str__(self) -> str:
        return f"{self.kind}-{self.cell}"


Step = Deal | Pick | str


def parse(word: str) -> tuple[Step, ...]:
    match = _PICK.fullmatch(word)
    return (Pick(match[1], read_point(match[2])),) if match else read_presses(word)
