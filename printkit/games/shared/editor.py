"""How the board on one's table is tapped in: a kind of piece is chosen, and then each place that holds one.

A game whose rules start anywhere has an `editor.py`. Whether a position is possible is for its rules to say.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from printkit.drawing.shapes import Piece
from printkit.games.shared.taps import AnyTaps, GameRules, Key
from printkit.model.game import Part
from printkit.model.rules import State

Placed = dict[str, str]
"""The kind of piece on each place, in the order that they were put there."""


class Editor(ABC, Generic[GameRules, State]):
    prompt: ClassVar[str] = "Choose a piece, and tap where it is. Tap again to take it off."
    rolls: ClassVar[tuple[str, ...]] = ()
    """What the mover may have rolled already."""

    def __init__(self, rules: GameRules, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = names

    @abstractmethod
    def kinds(self, taps: AnyTaps) -> dict[str, Key]:
        """By names that no place has."""

    @abstractmethod
    def state(self, placed: Placed, mover: int, roll: str) -> State:
        """It can be drawn and written, even if it is impossible."""

    def start(self) -> Placed:
        return {}

    def places(self, kind: str, taps: AnyTaps) -> list[Piece]:
        return taps.marks

    def put(self, placed: Placed, place: str, kind: str) -> None:
        if placed.pop(place, None) != kind:
            placed[place] = kind


def holding(placed: Placed, kind: str) -> list[str]:
    return [place for place, held in placed.items() if held == kind]


AnyEditor = Editor[Any, Any]
EDITOR: Part[type[AnyEditor]] = Part("editor", "EDITOR")
