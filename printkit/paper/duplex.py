"""Puts pages in the order that a printer needs, when some have backs."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_BY_HAND = ("single", "front", "back")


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
