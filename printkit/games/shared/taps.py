"""How steps are made by tapping a figure. A game's `taps.py` is needed only where the default will not do."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from math import dist
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from printkit.art.look import FIGURE, Look
from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box, between
from printkit.drawing.shapes import Drawing, Piece, pieces
from printkit.model.game import Game, Part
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
    has_keys: ClassVar[bool] = True
    """False if every tap is on the figure, which then takes the keys' room."""
    has_double_taps: ClassVar[bool] = False
    """Whether a step can be two taps on one place."""
    meanings: ClassVar[dict[str, str]] = {}
    """What each of a controller's buttons does, in two or three words."""

    def __init__(self, rules: GameRules, view: State, look: Look, draw: Callable[..., Drawing]) -> None:
        self.rules = rules
        self.view = view
        self.look = look
        self.theme = look.theme
        self._draw = draw
        self.figure = draw(rules, view, look)
        self.marks = [
            Piece(name.removeprefix(_MARK), box)
            for name, box in pieces(self.figure.shapes)
            if name.startswith(_MARK)
        ]
        self.boxes = dict(self.marks)

    def after(self, step: Step) -> Self:
        """In the position that a step would lead to."""
        look = self.look._replace(step=step, before=self.view, history=None)
        return type(self)(self.rules, self.rules.apply(self.view, step), look, self._draw)

    def goal(self) -> str:
        """How to win, in a sentence or two."""
        return ""

    def prompt(self, tapped: Route) -> str:
        return self.prompts[min(len(tapped), len(self.prompts) - 1)]

    def meaning(self, button: str) -> str:
        return self.meanings.get(button, "")

    def places(self) -> list[Piece]:
        """All that can ever be tapped in this figure. Two may share a name."""
        return self.marks

    def focus(self) -> XY:
        """What a close-up of a large board keeps in view: where the last step ended."""
        words = "" if self.look.step is None else self.rules.spell(self.look.step)
        named = [self.boxes[name] for name in re.split("[-x=]", words) if name in self.boxes]
        return (named[-1] if named else self.figure.box).centre

    def steps(self, tapped: Route) -> Iterable[Step]:
        """The legal steps; or, where they are countless, enough for every tap that can follow these."""
        return islice(self.rules.steps(self.view), _MOST_STEPS)

    def routes(self, step: Step) -> Iterable[Route]:
        word = self.rules.spell(step)
        named = tuple(re.split("[-x]", word))
        return [named if all(name in self.boxes for name in named) else (word,)]

    def key(self, name: str) -> Key:
        """Also how a roll or an item of a bracket is shown, and how a place is read aloud."""
        return Key(name.replace("-", " ").capitalize())

    def stock(self, tapped: Route) -> Iterable[object]:
        """What a real deal or roll can give next, when its bracket opens with these items."""
        return ()


class Lines(Taps[GameRules, State, Step]):
    """For a game whose step joins two dots: one tap, on the gap between them."""

    prompts = ("Tap a gap between two dots.",)
    has_keys = False

    def places(self) -> list[Piece]:
        words = map(self.rules.spell, self.steps(()))
        return [Piece(word, gap(*(self.boxes[dot] for dot in word.split("-")))) for word in words]

    def routes(self, step: Step) -> Iterable[Route]:
        return [(self.rules.spell(step),)]

    def key(self, name: str) -> Key:
        return Key(name.replace("-", " to "))


def gap(start: Box, end: Box) -> Box:
    """The place between two dots."""
    side = dist(start.centre, end.centre) / 2**0.5
    return Box.centred(between(start.centre, end.centre), side, side)


def left_over(things: Iterable[T], tapped: Sequence[str]) -> list[T]:
    """One of each thing that is left, once one has been taken for each name tapped."""
    return [thing for thing, count in Counter(things).items() if count > tapped.count(str(thing))]


AnyTaps = Taps[Any, Any, Any]
TAPS: Part[type[AnyTaps]] = Part("taps", "TAPS")


def taps_for(game: Game, rules: AnyRules, view: Any, look: Look) -> AnyTaps:
    kind = game.part(TAPS) if game.has(TAPS) else Taps
    return kind(rules, view, look, game.part(FIGURE))
