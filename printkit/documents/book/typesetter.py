"""Sets a chapter's blocks in type."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from printkit.documents.book.compositor import Compositor, Style
from printkit.documents.book.figures import figure_slabs
from printkit.documents.book.flow import Slab, TextBlock, flow, stacked
from printkit.documents.book.lines import Run, set_lines
from printkit.documents.book.tables import table_slabs
from printkit.documents.chapters.document import (
    Aside,
    Block,
    Code,
    Diagram,
    Heading,
    Items,
    ListItem,
    Paragraph,
    Plate,
    Spans,
    Table,
    sections,
    spans_in,
    words,
)
from printkit.documents.chapters.rulebook import Chapter
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.pages import Bookmark
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Drawing, Group, Piece, Stroke, Text


class _Body(NamedTuple):
    """How running text is set."""

    points: float
    leading: float
    item_space: float
    indent: float
    is_justified: bool


_TEXT, _SUMMARY = _Body(10.2, 4.6, 1.2, 6.5, True), _Body(9.4, 4.05, 0.8, 3.6, False)
_SPACE = 1.8
_PANEL = 4
"""The margin inside the summary's panel."""


def typeset(chapter: Chapter, style: Style) -> list[TextBlock]:
    """The chapter's pages, without their margins and running heads."""
    return flow(_Typesetter(chapter, style).chapter_slabs(), style.size)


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


def _together(slabs: list[Slab]) -> list[Slab]:
    """Kept on one page, if they are few."""
    kept = [*(slab._replace(keeps_next=True) for slab in slabs[:-1]), slabs[-1]]
    return kept if len(slabs) <= 6 else slabs


class _Typesetter:
    def __init__(self, chapter: Chapter, style: Style, body: _Body = _TEXT) -> None:
        self._body = body
        self._chapter = chapter
        self._style = style
        self._compositor = Compositor(chapter, style)
        self._theme = style.theme

    def chapter_slabs(self) -> Iterator[Slab]:
        for section in sections(self._chapter.blocks):
            first = section[0]
            is_summary = isinstance(first, Heading) and first.name == "brief"
            yield from self._summary(section) if is_summary else self.slabs(section, self._style.size.width)

    def _summary(self, blocks: Sequence[Block]) -> Iterable[Slab]:
        """One panel, to find at a flick of the pages; or plain type, if no page could hold it."""
        width, height = self._style.size
        slabs = list(_Typesetter(self._chapter, self._style, _SUMMARY).slabs(blocks, width - 2 * _PANEL))
        sizes = (stacked([slab.squeezed(level) for slab in slabs], width - 2 * _PANEL) for level in range(3))
        panels = [self._panel(inside) for inside in sizes if inside.height + 2 * _PANEL <= height]
        if not panels:
            return self.slabs(blocks, width)
        holds = frozenset().union(*(slab.holds for slab in slabs))
        return [
            Slab(
                panels[0],
                5,
                keeps_next=True,
                bookmark=slabs[0].bookmark,
                smaller=tuple(panels[1:]),
                holds=holds,
            )
        ]

    def _panel(self, inside: Drawing) -> Drawing:
        theme, whole = self._theme, inside.padded(_PANEL, _PANEL - 0.5)
        edge = rect(whole.box.inset(0.15), None, Stroke(theme.hue(theme.gold, theme.soft), 0.3), radius=2.5)
        band = Group(
            (rect(Box(0, 0, whole.width, _PANEL + 5.6), theme.tint(theme.gold, 0.16)),), clip=edge.segments
        )
        return whole._replace(shapes=(band, edge, *whole.shapes))

    def slabs(self, blocks: Sequence[Block], width: float) -> Iterator[Slab]:
        for block, following in zip_longest(blocks, blocks[1:]):
            slabs = self._checked(block, self._block(block, width))
            is_example = isinstance(following, Diagram) and following.kind == "example"
            leads_in = isinstance(block, Paragraph) and (is_example or isinstance(following, Table))
            yield from (slab._replace(keeps_next=True) for slab in slabs) if leads_in else slabs

    def _checked(self, block: Block, slabs: Iterable[Slab]) -> Iterator[Slab]:
        """The slabs, with a note of the block's signs. One that no page can hold is an error."""
        signs = {span.sign for span in spans_in([block]) if span.sign and not isinstance(block, Items)}
        for slab in slabs:
            if min(each.height for each in (slab.drawing, *slab.smaller)) > self._style.size.height:
                line = block.line if isinstance(block, Diagram | Plate) else 1
                raise self._chapter.error(line, "A heading or caption is too long for one page: shorten it.")
            yield slab._replace(holds=slab.holds | signs) if signs else slab

    def _block(self, block: Block, width: float) -> Iterable[Slab]:
        match block:
            case Heading():
                return [self._heading(block, width)]
            case Paragraph(spans):
                return self._paragraph(spans, width)
            case Items(items):
                return (slab for item in items for slab in self._item(item, width))
            case Aside(blocks):
                first, *rest = [self._barred(slab) for slab in self.slabs(blocks, width - 4)] or [
                    Slab(Drawing(0, 0, ()))
                ]
                return _together([first._replace(space=3), *rest])
            case Code(text):
                return self._compositor.code(text, width)
            case Table():
                return table_slabs(self._compositor, block, width)
        return figure_slabs(self._compositor, block, width)

    def _heading(self, heading: Heading, width: float) -> Slab:
        if heading is self._chapter.blocks[0]:
            self._compositor.check_printable(words(heading.spans))
            return title_slab(words(heading.spans), self._chapter.id, self._style)
        is_section = heading.level <= 2
        runs = self._compositor.runs(
            heading.spans,
            13 if is_section else self._body.points,
            "serif" if is_section else "serif-bold",
            self._theme.red if is_section else "",
        )
        drawing = column(
            self._compositor.set(runs, width, 5.6 if is_section else self._body.leading), 0, align=0
        )
        bookmark = Bookmark(words(heading.spans), 1) if is_section else None
        if heading.name == "brief":
            drawing = drawing._replace(height=drawing.height + 1.8)
        return Slab(
            drawing.plus(Piece("heading", drawing.box)), 4.6 if is_section else 3, True, bookmark=bookmark
        )

    def _paragraph(self, spans: Spans, width: float) -> Iterator[Slab]:
        lines = self._compositor.set(
            self._compositor.runs(spans, self._body.points),
            width,
            self._body.leading,
            justify=self._body.is_justified,
        )
        introduces = words(spans).endswith(":")
        for index, drawing in enumerate(lines):
            # Neither a first nor a last line is left alone on a page.
            keeps = introduces if index == len(lines) - 1 else index in (0, len(lines) - 2)
            yield Slab(drawing, 0 if index else _SPACE, keeps)

    def _item(self, item: ListItem, width: float) -> Iterator[Slab]:
        font = Font("serif-bold" if item.name else "serif", self._body.points)
        text = "•" if item.number is None else f"{item.number}{'' if item.name else '.'}"
        colour = self._theme.red if item.name else self._theme.soft
        marker = Text(
            self._body.indent - 2.2 - font.width(text), self._body.leading * 0.72, text, font, colour
        )
        for index, slab in enumerate(self.slabs(item.blocks, width - self._body.indent)):
            if index:
                yield slab.indented(self._body.indent)
            else:
                holds = slab.holds | {item.name} if item.name else slab.holds
                yield slab.indented(self._body.indent, marker)._replace(
                    space=self._body.item_space, holds=holds
                )

    def _barred(self, slab: Slab) -> Slab:
        colour = self._theme.hue(self._theme.gold, self._theme.faint)
        return slab._replace(smaller=()).indented(4, rect(Box(0, 0, 0.7, slab.drawing.height + 0.05), colour))
