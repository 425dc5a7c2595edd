"""Pours slabs of type into pages, keeping together what belongs together."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.pages import Bookmark, Link
from printkit.drawing.shapes import Drawing, Shape


class Slab(NamedTuple):
    """Something that is never split: a line, a table's row, or a figure with its caption."""

    drawing: Drawing
    space: float = 0
    """Above it, unless it opens a page."""
    keeps_next: bool = False
    floats: bool = False
    """Whether text may pass it, to fill a page that it does not fit on."""
    bookmark: Bookmark | None = None
    link: str = ""
    smaller: tuple[Drawing, ...] = ()
    """The same figure at smaller sizes, for when that saves a gap or a page."""
    holds: frozenset[str] = frozenset()
    """The rules that start in it, by permanent name, and the signs that it shows."""
    head: "Slab | None" = None
    """Its table's heading, to repeat if it opens a page."""

    def squeezed(self, level: int) -> "Slab":
        if not level:
            return self
        drawing, *smaller = (self.drawing, *self.smaller)[min(level, len(self.smaller)) :]
        return self._replace(drawing=drawing, smaller=tuple(smaller), space=self.space * (1 - 0.17 * level))

    def indented(self, by: float, *beside: Shape) -> "Slab":
        """Moved to the right in all its sizes, with some shapes in the margin that this leaves."""
        drawing, *smaller = (
            Drawing(each.width + by, each.height, (*beside, each.at(by, 0)))
            for each in (self.drawing, *self.smaller)
        )
        return self._replace(
            drawing=drawing, smaller=tuple(smaller), head=self.head and self.head.indented(by)
        )


class TextBlock(NamedTuple):
    """What one page holds, within its margins."""

    drawing: Drawing
    bookmarks: tuple[Bookmark, ...]
    links: tuple[Link, ...]
    holds: frozenset[str] = frozenset()


_AFTER_FLOAT = 4
_SQUEEZES = 3
_TOLERABLE_GAP = 25


def flow(slabs: Iterable[Slab], size: Extent) -> list[TextBlock]:
    """As few pages as a little squeezing gives, with no more squeezing than that takes."""
    natural = list(slabs)
    attempts = (_paginate([slab.squeezed(level) for slab in natural], size) for level in range(_SQUEEZES - 1))
    tightest = _paginate([slab.squeezed(_SQUEEZES - 1) for slab in natural], size)
    best = next((pages for pages in attempts if len(pages) <= len(tightest)), tightest)
    return [_block(page, size) for page in best]


def _paginate(slabs: list[Slab], size: Extent) -> list[list[Slab]]:
    pages: list[list[Slab]] = [[]]
    waiting: list[Slab] = []

    def turn() -> None:
        pages.append(waiting[:])
        waiting.clear()

    for group in _groups(slabs, size.height):
        floats = group[0].floats
        # A waiting figure goes before the next one, and stays under its own heading.
        if waiting and (group[-1].floats or group[0].bookmark):
            turn()
        is_late = False
        if height_of([*pages[-1], *group]) > size.height:
            pages[-1], group = _to_fit(pages[-1], group, size.height)
            while (is_late := _overflows(pages[-1], group, size.height)) and not floats:
                turn()
        if not pages[-1]:
            group = _headed(group)
        (waiting if is_late else pages[-1]).extend(group)
    if waiting:
        turn()
    return pages


def _overflows(page: list[Slab], group: list[Slab], height: float) -> bool:
    return bool(page) and height_of([*page, *group]) > height


def _headed(group: list[Slab]) -> list[Slab]:
    return [group[0].head, *group] if group[0].head else group


def _to_fit(page: list[Slab], group: list[Slab], height: float) -> tuple[list[Slab], list[Slab]]:
    """Both squeezed, if that lets a tall group finish the page rather than leave a gap."""
    if height_of(group) > _TOLERABLE_GAP:
        for level in range(1, _SQUEEZES):
            squeezed = [slab.squeezed(level) for slab in (*page, *group)]
            if height_of(squeezed) <= height:
                return squeezed[: len(page)], squeezed[len(page) :]
    return page, group


def _groups(slabs: Iterable[Slab], height: float) -> Iterator[list[Slab]]:
    group: list[Slab] = []
    for slab in slabs:
        if group and height_of(_headed([*group, slab])) > height:
            # Too much to keep together: part it here, or before a heading that has just come.
            end = len(group) - 1 if len(group) > 1 and group[-1].bookmark else len(group)
            yield group[:end]
            group = group[end:]
        group.append(slab)
        if not slab.keeps_next:
            yield group
            group = []
    if group:
        yield group


def kept_together(slabs: list[Slab]) -> list[Slab]:
    return [*(slab._replace(keeps_next=True) for slab in slabs[:-1]), *slabs[-1:]]


def height_of(slabs: list[Slab]) -> float:
    return _tops(slabs)[-1] + slabs[-1].drawing.height if slabs else 0


def _tops(slabs: list[Slab]) -> list[float]:
    tops, y = [0.0], 0.0
    for before, slab in pairwise(slabs):
        y += before.drawing.height
        y += max(slab.space, _AFTER_FLOAT) if before.floats else slab.space
        tops.append(y)
    return tops[: len(slabs)]


def _block(slabs: list[Slab], size: Extent) -> TextBlock:
    placed = list(zip(slabs, _tops(slabs), strict=True))
    shapes = tuple(slab.drawing.at(0, y) for slab, y in placed)
    links = tuple(
        Link(Box(0, y, size.width, slab.drawing.height), slab.link) for slab, y in placed if slab.link
    )
    bookmarks = tuple(slab.bookmark for slab in slabs if slab.bookmark)
    return TextBlock(Drawing(*size, shapes), bookmarks, links, frozenset().union(*(s.holds for s in slabs)))
