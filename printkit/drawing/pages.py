"""Finished pages, as the writers take them."""

from typing import NamedTuple

from printkit.drawing.geometry import Box, placing
from printkit.drawing.shapes import Group, Shape


class Link(NamedTuple):
    """An area that leads to the bookmark with this key."""

    box: Box
    key: str


class Bookmark(NamedTuple):
    """A page's entry in a document's outline. Level 0 is the top."""

    title: str
    level: int = 0
    key: str = ""


class Page(NamedTuple):
    """A sheet of paper and all that is on it."""

    width: float
    height: float
    shapes: tuple[Shape, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    links: tuple[Link, ...] = ()
    trim: Box | None = None
    bleed: float = 0
    """How far the art runs past `trim`."""
    flip: str | None = None
    """For a side of a two-sided sheet, the edge that it turns on: `long-edge` or `short-edge`."""

    def bookmarked(self, *bookmarks: Bookmark) -> "Page":
        return self._replace(bookmarks=(*bookmarks, *self.bookmarks))

    def turned(self, degrees: int) -> "Page":
        """The same paper, turned clockwise by some quarter turns. It must have no links."""
        box = placing(turn=degrees).box(Box(0, 0, self.width, self.height))
        matrix = placing(-box.x, -box.y, turn=degrees)
        shapes, trim = (Group(self.shapes, matrix),), self.trim and matrix.box(self.trim)
        return self._replace(width=box.width, height=box.height, shapes=shapes, trim=trim)
