"""Shovelin' Steve's words."""

import re
from typing import NamedTuple

from printkit.model.pieces.decktet import Card
from printkit.model.pieces.points import POINT, Point, read_point
from printkit.model.words import bracket, read_presses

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
