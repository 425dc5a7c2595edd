"""What a game's `kit.py` is given, and the items that it answers with."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from printkit.base.language import _
from printkit.base.options import Option
from printkit.base.units import Extent
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.model.game import Part
from printkit.paper.card_size import CardSize
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf

T = TypeVar("T")

RULES = "rules"
"""What `--with` and `--without` call the rules, as they call anything else by its sheet's name."""
GUIDE_POINTS = 9.0
LEAST_POINTS = 8.0


@dataclass(frozen=True)
class Item:
    """Something in a kit. The header is worded from these fields."""

    sheet: str
    """The name that `--without` drops it by."""
    cut: str = field(default="", kw_only=True)
    """What is to be cut out, already translated, such as `60 men`. Nothing, if it needs no scissors."""
    on_card: bool = field(default=False, kw_only=True)
    needs_glue: bool = field(default=False, kw_only=True)
    needs: tuple[str, ...] = field(default=(), kw_only=True)
    """What must be found at home for this kit but not for every kit of its game, already translated."""


@dataclass(frozen=True)
class Board(Item):
    """Stays whole and unturned, and is tiled if it must be. Other items may share its page."""

    drawing: Drawing


@dataclass(frozen=True)
class Cutouts(Item):
    """Loose pieces of any size, each with its own cut lines, laid wherever there is room."""

    drawings: Sequence[Drawing]


@dataclass(frozen=True)
class Counters(Item):
    """Pieces of one size, without cut lines: the packer lays them edge to edge, and adds those.

    Whatever a face draws beyond its own box shows only as bleed.
    """

    faces: Sequence[Drawing]
    radius: float = field(default=0, kw_only=True)
    """Of the corners that a cutting machine gives them. Half the side makes a round token."""
    on_card: bool = field(default=True, kw_only=True)


@dataclass(frozen=True)
class Deck(Item):
    """Cards: counters that have a back. `--only` finds each by its `Piece`, named `kind:CODE`."""

    faces: Sequence[Drawing]
    back: Drawing
    cut: str = field(default_factory=lambda: _("the cards"), kw_only=True)
    on_card: bool = field(default=True, kw_only=True)


@dataclass(frozen=True)
class Pages(Item):
    """Pages that are already laid out, and that nothing else may share."""

    leaves: Sequence[Leaf]


class Brief(Protocol):
    """The summary in a game's chapter, set in type of `points`, which is never under 8."""

    def guide(
        self,
        width: float,
        columns: int = 1,
        picture: bool = True,
        *,
        points: float = GUIDE_POINTS,
        picture_height: float = 40,
    ) -> Drawing:
        """All of it, in balanced columns, with the picture last."""

    def paragraphs(self, width: float, *, points: float = GUIDE_POINTS) -> list[Drawing]:
        """Its items one by one, to place by hand."""

    def picture(self, width: float, height: float) -> Drawing:
        """Its picture and caption, within that size."""

    def turn_summary(self, width: float, *, points: float = LEAST_POINTS) -> Drawing:
        """The few lines for a mat, a cartridge or a spare card."""


class Supplies(Brief, Protocol):
    """What a kit is made with. Without the rules, the guide and its parts have no height."""

    @property
    def frame(self) -> Frame:
        """The theme, and the room on the first page, under the header."""

    @property
    def whole_frame(self) -> Frame:
        """The room on every later page."""

    @property
    def cards(self) -> CardSize: ...

    @property
    def texture(self) -> bool:
        """Whether the game is to be played by touch."""

    @property
    def is_quick(self) -> bool:
        """Whether the kit is to be the shortest way to a first game."""

    def chosen(self, option: Option[T]) -> T | None:
        """The value that the user gave for one of the kit's `OPTIONS`, or None to leave it to the kit."""

    def companion(self, chapter: str) -> Brief:
        """The summary in one of the game's companion chapters."""

    def wants(self, sheet: str) -> bool:
        """False if `--without` names it. Its items are dropped anyway, so ask only to lay out the rest."""

    def asks_for(self, sheet: str) -> bool:
        """True if `--with` names it."""


KIT: Part[Callable[[Supplies], Iterable[Item]]] = Part("kit", "kit")
KIT_CHOICES: Part[tuple[Option[Any], ...]] = Part("kit", "OPTIONS")
"""Those options of its sheets that a kit takes. A game that has none may leave it out."""
OWN_DECK: Part[Callable[[Extent, Theme], Deck]] = Part("kit", "deck")
