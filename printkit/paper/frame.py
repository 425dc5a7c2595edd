"""The room that a sheet has to draw in, and how its leaves become pages."""

from collections.abc import Sequence
from copy import copy

from printkit.base.errors import BadOption, PrintkitError
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, grid, how_many_fit
from printkit.drawing.pages import Page
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import theme_for
from printkit.paper.footer import Footer
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf
from printkit.paper.tiling import tile

_LEAST_ROOM = 80
_SLACK = 0.25
"""Kept clear inside the margin, so that half the width of a line on a drawing's edge fits too."""


def check_margin(settings: Settings) -> None:
    """Refuse a margin that leaves no room."""
    width = settings.paper.size.width
    if width - 2 * settings.margin < _LEAST_ROOM:
        raise BadOption(
            "margin",
            f"of {settings.margin:g}mm leaves no room on {settings.paper.name} paper: "
            f"use at most {(width - _LEAST_ROOM) / 2:g}mm, or larger paper.",
        )


class Frame:
    """`tall` and `wide` are the room with the paper upright and on its side."""

    def __init__(
        self, settings: Settings, name: str, command: str, credit: str = "", *, aside: str = ""
    ) -> None:
        self.settings = settings
        self.theme = theme_for(settings.ink)
        self.footer = Footer(name, command, credit, settings.title, self.theme, aside)
        check_margin(settings)
        self.tall, self.wide = (Extent(*self.room(is_wide=wide)[2:]) for wide in (False, True))

    def below(self, height: float) -> "Frame":
        """For laying out what shares its page with a header."""
        rest = copy(self)
        rest.tall, rest.wide = (Extent(room.width, room.height - height) for room in (self.tall, self.wide))
        return rest

    def area(self, *, is_wide: bool) -> Box:
        """All that lies inside the margin."""
        size = self.settings.paper.size
        return Box(0, 0, *(size.turned if is_wide else size)).inset(self.settings.margin)

    def room(self, *, is_wide: bool) -> Box:
        return self.footer.room(self.area(is_wide=is_wide)).inset(_SLACK)

    def fit(self, drawing: Drawing, note: str = "") -> list[Leaf]:
        """The drawing at true size: on one page if it can be, either way up, and otherwise tiled."""
        for room in (self.tall, self.wide):
            if drawing.width <= room.width + 1e-6 and drawing.height <= room.height + 1e-6:
                return [Leaf(drawing, note, is_wide=room is self.wide)]
        return tile(drawing, self.tall, self.wide, self.theme)

    def pack(self, drawings: Sequence[Drawing], gap: float, what: str) -> list[Leaf]:
        """Separate pieces of one size, as many to a page as fit."""
        width, height = max(each.width for each in drawings), max(each.height for each in drawings)
        layouts = [
            (how_many_fit(room.width, width, gap), how_many_fit(room.height, height, gap), room is self.wide)
            for room in (self.tall, self.wide)
        ]
        columns, rows, is_wide = max(layouts, key=lambda layout: min(len(drawings), layout[0] * layout[1]))
        if not columns * rows:
            raise self.too_small(what, Extent(width, height))
        pages = batches(drawings, columns * rows)
        return [Leaf(grid(page, columns, gap, gap), is_wide=is_wide) for page in pages]

    def too_small(self, what: str, size: Extent) -> PrintkitError:
        """The error for a piece that cannot be tiled."""
        return PrintkitError(
            f"{what} needs {size.width:.0f} x {size.height:.0f} mm, but {self.settings.paper.name} paper "
            f"leaves {self.tall.width:.0f} x {self.tall.height:.0f} mm: "
            "use larger paper, a smaller margin or a smaller size."
        )

    def pages(self, leaves: Sequence[Leaf]) -> list[Page]:
        """The leaves, numbered from 1."""
        return [self.page(leaf, number, len(leaves)) for number, leaf in enumerate(leaves, 1)]

    def page(self, leaf: Leaf, number: int, count: int, *, has_title: bool = True) -> Page:
        """The leaf on its paper, with its footer."""
        area, room = self.area(is_wide=leaf.is_wide), self.room(is_wide=leaf.is_wide)
        drawing = leaf.drawing
        if drawing.width > room.width + 0.01 or drawing.height > room.height + 0.01:
            raise self.too_small("This page", Extent(drawing.width, drawing.height))
        x = room.centre[0] - drawing.width / 2
        y = room.centre[1] - drawing.height / 2
        place = _("page {number} of {count}").format(number=number, count=count)
        status = " · ".join(filter(None, [place, leaf.note]))
        shapes = (
            drawing.at(x, y),
            *self.footer.draw(area, status, has_scale=leaf.is_to_scale, has_title=has_title),
        )
        trim = leaf.trim and leaf.trim._replace(x=leaf.trim.x + x, y=leaf.trim.y + y)
        size = self.settings.paper.size
        page = Page(
            *(size.turned if leaf.is_wide else size), shapes, trim=trim, bleed=leaf.bleed, flip=leaf.flip
        )
        return page.turned(leaf.turn) if leaf.turn else page
