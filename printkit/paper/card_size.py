"""The option `--cards`. Boards, mats and decks made with one value fit each other."""

from typing import NamedTuple

from printkit.base.options import FreeText, require
from printkit.base.units import Extent, Misread, read_extent

_NAMED = {"mini": Extent(44, 63), "poker": Extent(63.5, 88.9), "travel": Extent(19, 27)}
_SMALLEST, _LARGEST = Extent(19, 27), Extent(90, 130)
CLEARANCE = 1.0
"""Between a card and each side of its place on a board."""


class CardSize(NamedTuple):
    """A card, upright."""

    name: str
    width: float
    height: float

    def __str__(self) -> str:
        return self.name

    @property
    def extent(self) -> Extent:
        return Extent(self.width, self.height)

    @property
    def place(self) -> Extent:
        """The room that a board gives one card."""
        return Extent(self.width + 2 * CLEARANCE, self.height + 2 * CLEARANCE)


def _read(text: str) -> CardSize:
    if text in _NAMED:
        return CardSize(text, *_NAMED[text])
    require(any(map(str.isdigit, text)))
    size = Extent(*sorted(read_extent(text)))
    require(
        _SMALLEST.width <= size.width <= _LARGEST.width and _SMALLEST.height <= size.height <= _LARGEST.height
    )
    if not 1.2 <= size.height / size.width <= 1.8:
        raise Misread("a card is 1.2 to 1.8 times as tall as it is wide")
    return CardSize(str(size), *size)


CARDS = FreeText(
    "cards",
    _read,
    f"WxH from {_SMALLEST} to {_LARGEST}",
    named=tuple(_NAMED),
    default="mini",
    help="The size of the cards: mini is 44x63mm, poker fits a bought deck, and travel boards fit one page.",
)
