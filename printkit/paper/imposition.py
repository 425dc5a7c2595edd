"""Puts pages two to a side, so that the folded stack reads in order."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil

from printkit.base.errors import listed
from printkit.drawing.geometry import IDENTITY, placing
from printkit.drawing.layout import batches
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


def impose_volumes(volumes: Sequence[Sequence[Page]], flip: str) -> list[Page]:
    """Each volume's sheets in turn. For `manual`, the fronts of them all come before any back."""
    imposed = [impose(pages, flip) for pages in volumes]
    if flip != "manual":
        return [side for sides in imposed for side in sides]
    fronts = [side for sides in imposed for side in sides[: len(sides) // 2]]
    return fronts + [side for sides in imposed for side in sides[len(sides) // 2 :]]


def side_by_side(pages: Sequence[Page]) -> list[Page]:
    """Two to a side in reading order, for sheets that are not folded."""
    width, height = pages[0].width, pages[0].height
    return [
        Page(
            2 * width,
            height,
            tuple(Group(page.shapes, placing(index * width, 0)) for index, page in enumerate(pair)),
            tuple(bookmark for page in pair for bookmark in page.bookmarks),
        )
        for pair in batches(pages, 2)
    ]


def sheets_of(lengths: Sequence[int]) -> list[range]:
    """The numbers of each volume's sheets in the printed stack, from how many pages each has."""
    firsts = accumulate((ceil(length / 4) for length in lengths), initial=1)
    return [range(first, following) for first, following in pairwise(firsts)]


def how_to_print(lengths: Sequence[int], flip: str) -> str:
    """What to do with the imposed pages of volumes of these lengths."""
    *earlier, last = sheets_of(lengths)
    finish = "fold the stack in half with the cover outside, and staple the fold."
    if earlier:
        ends = listed((f"sheet {sheets[-1]}" for sheets in earlier), "and")
        finish = (
            f"part the stack after {ends}, fold each of the {len(lengths)} "
            "volumes in half with its cover outside, and staple the folds."
        )
    if flip != "manual":
        return f"Print it on both sides, flipping on the {flip.replace('-', ' ')}; {finish}"
    half = last[-1]
    return (
        f"Print pages 1 to {half}. Put those sheets back in so that page 1 feeds first, each turned over "
        f"its short edge, and print pages {half + 1} to {2 * half}. Then {finish}"
    )
