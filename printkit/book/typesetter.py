"""Sets a chapter's blocks in type."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from printkit.book.compositor import Compositor, Style
from printkit.book.figures import figure_slabs
from printkit.book.flow import Slab, TextBlock, flow
from printkit.book.lines import Run, set_lines
from printkit.book.tables import table_slabs
from printkit.chapters.document import (
    Aside,
    Block,
    Code,
    Diagram,
    Heading,
    Item,
    Items,
    Paragraph,
    Spans,
    Table,
    words,
)
from printkit.chapters.rulebook import Chapter
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.pages import Bookmark
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Drawing, Piece, Text

BODY_POINTS = 10.2
LEADING = 4.6
_INDENT = 6.5
_SPACE = 1.8


def typeset(chapter: Chapter, style: Style) -> list[TextBlock]:
    """The chapter's pages, without their margins and running heads."""
    return flow(_Typesetter(chapter, style).slabs(chapter.blocks, style.size.width), style.size)


def title_slab(title: str, key: str, style: Style) -> Slab:
    """A chapter's title, after a small Hako face."""
    theme, side = style.theme, Box(0, 3.1, 5, 5)
    corners = side.corners
    face = [polygon([*pair, side.centre], theme.red) for pair in (corners[:2], corners[2:])]
    words = column(
        set_lines([Run(title, Font("serif", 22), theme.ink)], style.size.width - 8, 10.5), 0, align=0
    )
    drawing = Drawing(
        style.size.width,
        words.height,
        (*face, rect(side, None, theme.line._replace(colour=theme.red)), words.at(8, 0.4)),
    )
    return Slab(drawing, 8, keeps_next=True, bookmark=Bookmark(title, 0, key))


class _Typesetter:
    def __init__(self, chapter: Chapter, style: Style) -> None:
        self._chapter = chapter
        self._style = style
        self._compositor = Compositor(chapter, style)
        self._theme = style.theme

    def slabs(self, blocks: Sequence[Block], width: float) -> Iterator[Slab]:
        for block, following in zip_longest(blocks, blocks[1:]):
            slabs = self._block(block, width)
            leads_in = (
                isinstance(block, Paragraph)
                and isinstance(following, Diagram)
                and following.kind == "example"
            )
            yield from (slab._replace(keeps_next=True) for slab in slabs) if leads_in else slabs

    def _block(self, block: Block, width: float) -> Iterable[Slab]:
        match block:
            case Heading():
                return [self._heading(block, width)]
            case Paragraph(spans):
                return self._paragraph(spans, width)
            case Items(items):
                return (slab for item in items for slab in self._item(item, width))
            case Aside(blocks):
                return (self._barred(slab) for slab in self.slabs(blocks, width - 4))
            case Code(text):
                return self._compositor.code(text, width)
            case Table():
                return table_slabs(self._compositor, block, width)
        return figure_slabs(self._compositor, block, width)

    def _heading(self, heading: Heading, width: float) -> Slab:
        if heading is self._chapter.blocks[0]:
            self._compositor.check_printable(words(heading.spans), Font("serif", 1))
            return title_slab(words(heading.spans), self._chapter.id, self._style)
        is_section = heading.level <= 2
        runs = self._compositor.runs(
            heading.spans,
            13 if is_section else BODY_POINTS,
            "serif" if is_section else "serif-bold",
            self._theme.red if is_section else "",
        )
        drawing = column(self._compositor.set(runs, width, 5.6 if is_section else LEADING), 0, align=0)
        bookmark = Bookmark(words(heading.spans), 1) if is_section else None
        return Slab(
            drawing.plus(Piece("heading", drawing.box)), 4.6 if is_section else 3, True, bookmark=bookmark
        )

    def _paragraph(self, spans: Spans, width: float) -> Iterator[Slab]:
        lines = self._compositor.set(self._compositor.runs(spans, BODY_POINTS), width, LEADING, justify=True)
        introduces = words(spans).endswith(":")
        for index, drawing in enumerate(lines):
            # Neither a first nor a last line is left alone on a page.
            keeps = introduces if index == len(lines) - 1 else index in (0, len(lines) - 2)
            yield Slab(drawing, 0 if index else _SPACE, keeps)

    def _item(self, item: Item, width: float) -> Iterator[Slab]:
        font = Font("serif-bold" if item.name else "serif", BODY_POINTS)
        text = "•" if item.number is None else f"{item.number}{'' if item.name else '.'}"
        colour = self._theme.red if item.name else self._theme.soft
        marker = Text(_INDENT - 2.2 - font.width(text), LEADING * 0.72, text, font, colour)
        for index, slab in enumerate(self.slabs(item.blocks, width - _INDENT)):
            drawing = Drawing(
                width, slab.drawing.height, (*([marker] if index == 0 else []), slab.drawing.at(_INDENT, 0))
            )
            yield slab._replace(drawing=drawing, space=slab.space if index else 1.2)

    def _barred(self, slab: Slab) -> Slab:
        height = slab.drawing.height
        bar = rect(Box(0, 0, 0.7, height + 0.05), self._theme.hue(self._theme.gold, self._theme.faint))
        return slab._replace(drawing=Drawing(slab.drawing.width + 4, height, (bar, slab.drawing.at(4, 0))))
