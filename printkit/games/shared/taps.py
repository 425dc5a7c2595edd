"""How steps are made by tapping a figure. A game's `taps.py` is needed only where the default will not do."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from math import dist
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from printkit.art.look import Look
from printkit.base.units import Extent
from printkit.drawing.geometry import Box, between
from printkit.drawing.shapes import Drawing, Piece, pieces
from printkit.model.game import Part
from printkit.model.rules import AnyRules, State, Step

GameRules = TypeVar("GameRules", bound=AnyRules)
T = TypeVar("T")

Route = tuple[str, ...]
"""The names that are tapped, in order. One that the figure does not mark is a key beside it."""

KEY_CARD = Extent(11, 15.5)
_MARK = "tap:"
_MOST_STEPS = 3000


class Key(NamedTuple):
    """A choice that is not in the figure."""

    label: str
    picture: Drawing | None = None
    is_captioned: bool = True
    """False if the picture says it all, and the label is only for those who cannot see it."""


class Taps(Generic[GameRules, State, Step]):
    """The taps in one position. By default a step is the places that it names, or else one key."""

    prompts: ClassVar[tuple[str, ...]] = ("Tap one of the marked places.", "Tap where it goes.")
    """What to do, by the number of taps made. The last stands for any more."""
    deal_order: ClassVar[str] = "in order"

    def __init__(self, rules: GameRules, view: State, look: Look, figure: Drawing) -> None:
        self.rules = rules
        self.view = view
        self.look = look
        self.theme = look.theme
        self.marks = [
            Piece(name.removeprefix(_MARK), box)
            for name, box in pieces(figure.shapes)
            if name.startswith(_MARK)
        ]
        self.boxes = dict(self.marks)

    def places(self) -> list[Piece]:
        """All that can ever be tapped in this figure. Two may share a name."""
        return self.marks

    def steps(self, tapped: Route) -> Iterable[Step]:
        """The legal steps; or, where they are countless, enough for every tap that can follow these."""
        return islice(self.rules.steps(self.view), _MOST_STEPS)

    def routes(self, step: Step) -> Iterable[Route]:
        word = self.rules.spell(step)
        named = tuple(re.split("[-x]", word))
        return [named if all(name in self.boxes for name in named) else (word,)]

    def key(self, name: str) -> Key:
        """Also how a roll, or an item of a bracket, is shown."""
        return Key(name.replace("-", " ").capitalize())

    def stock(self, tapped: Route) -> Iterable[object]:
        """What a real deal or roll can give next, when its bracket opens with these items."""
        return ()


class Lines(Taps[AnyRules, Any, Any]):
    """For a game whose step joins two dots: one tap, on the gap between them."""

    prompts = ("Tap a gap between two dots.",)

    def places(self) -> list[Piece]:
        return [self._gap(self.rules.spell(step)) for step in self.steps(())]

    def routes(self, step: Any) -> Iterable[Route]:
        return [(self.rules.spell(step),)]

    def _gap(self, word: str) -> Piece:
        start, end = (self.boxes[dot].centre for dot in word.split("-"))
        side = dist(start, end) / 2**0.5
        return Piece(word, Box.centred(between(start, end), side, side))


def left_over(things: Iterable[T], tapped: Sequence[str]) -> list[T]:
    """One of each thing that is left, once one has been taken for each name tapped."""
    return [thing for thing, count in Counter(things).items() if count > tapped.count(str(thing))]


AnyTaps = Taps[Any, Any, Any]
TAPS: Part[type[AnyTaps]] = Part("taps", "TAPS")
