"""Puts pages two to a side, so that the folded stack reads in order."""

from collections.abc import Sequence

from printkit.drawing.geometry import IDENTITY, placing
from printkit.drawing.pages import Page
from printkit.drawing.shapes import Group


def impose(pages: Sequence[Page], flip: str) -> list[Page]:
    """Each sheet's front and then its back; or for `manual`, all the fronts and then all the backs."""
    width, height = pages[0].width, pages[0].height
    padded = [*pages, *[Page(width, height)] * (-len(pages) % 4)]

    def side(left: int, right: int, *, is_upside_down: bool = False) -> Page:
        both = Group(padded[left].shapes), Group(padded[right].shapes, placing(width, 0))
        return Page(
            2 * width,
            height,
            (Group(both, placing(2 * width, height, turn=180) if is_upside_down else IDENTITY),),
        )

    firsts = range(0, len(padded) // 2, 2)
    fronts = [side(-1 - first, first) for first in firsts]
    # The sheet lies on its side, so turning it over its long edge stands the back on its head.
    backs = [side(first + 1, -2 - first, is_upside_down=flip == "long-edge") for first in firsts]
    return (
        fronts + backs
        if flip == "manual"
        else [each for pair in zip(fronts, backs, strict=True) for each in pair]
    )


def how_to_print(sides: int, flip: str) -> str:
    """What to do with the imposed pages."""
    finish = "fold the stack in half with the cover outside, and staple the fold."
    if flip != "manual":
        return f"Print it on both sides, flipping on the {flip.replace('-', ' ')}; {finish}"
    half = sides // 2
    return (
        f"Print pages 1 to {half}. Put those sheets back in so that page 1 feeds first, each turned over "
        f"its short edge, and print pages {half + 1} to {sides}. Then {finish}"
    )
