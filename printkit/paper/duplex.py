"""Puts pages in the order that a printer needs, when some have backs."""

from collections.abc import Sequence
from typing import TypeVar

from printkit.base.language import _
from printkit.drawing.shapes import Drawing
from printkit.paper.sheet import Leaf

T = TypeVar("T")
_BY_HAND = ("single", "front", "back")


def two_sides(front: Leaf, back: Leaf, flip: str) -> tuple[Leaf, Leaf]:
    """The two sides of upright paper, turned so that one's footer lies behind the other's."""
    turn = 90 if front.is_wide else 0
    back_turn = (180 if flip == "short-edge" else 0) - (90 if back.is_wide else 0)
    return front._replace(side="front", flip=flip, turn=turn), back._replace(
        side="back", flip=flip, turn=back_turn
    )


def whole_sheets(leaves: Sequence[Leaf], flip: str) -> list[tuple[Leaf, int | None]]:
    """A side for every side of paper, each with its place among the leaves, or None if it is left blank.

    Only reading matter is printed behind reading matter: a board or a piece would be spoilt.
    """
    sides: list[tuple[Leaf, int | None]] = []
    while (index := sum(place is not None for _leaf, place in sides)) < len(leaves):
        front, *following = leaves[index : index + 2]
        if front.side == "front":
            sides += [(front, index), (following[0], index + 1)]
        elif following and not front.is_to_scale and not following[0].is_to_scale:
            sides += zip(two_sides(front, following[0], flip), (index, index + 1), strict=True)
        else:
            # Translators: In the footer of a page that is empty on purpose.
            blank = Leaf(Drawing(0, 0, ()), _("left blank"), is_wide=front.is_wide, is_to_scale=False)
            sides += zip(two_sides(front, blank, flip), (index, None), strict=True)
    return sides


def by_hand(pages: Sequence[T], sides: Sequence[str]) -> list[T]:
    """For a one-sided printer: the single pages, then all the fronts, then all the backs."""
    return [page for wanted in _BY_HAND for page, side in zip(pages, sides, strict=True) if side == wanted]


def how_to_turn(sides: Sequence[str]) -> str:
    """What to do with pages that are in that order."""
    count, backs = len(sides), sides.count("back")
    if not backs:
        return ""
    fronts = count - backs
    return (
        f"Print {_pages(1, fronts)}. Put {_pages(fronts - backs + 1, fronts)} back in, turned over the long "
        f"edge, so that page {fronts - backs + 1} feeds first, and print {_pages(fronts + 1, count)}."
    )


def _pages(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first} to {last}"
