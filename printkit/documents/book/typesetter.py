"""Sets a chapter's blocks in type."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from printkit.documents.book.arrangement import NOTATION, is_gathered
from printkit.documents.book.compositor import Compositor, Style
from printkit.documents.book.emblems import emblem
from printkit.documents.book.figures import figure_slabs
from printkit.documents.book.flow import Slab, height_of, kept_together
from printkit.documents.book.lines import Run, set_lines
from printkit.documents.book.panel import MARGIN, panel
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
    spans_in,
    words,
)
from printkit.documents.chapters.rulebook import Chapter
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.pages import Bookmark
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Piece, Text


class _Body(NamedTuple):
    """How running text is set."""

    points: float
    leading: float
    item_space: float
    indent: float
    is_justified: bool


_TEXT, _SUMMARY = _Body(10.2, 4.6, 1.2, 6.5, True), _Body(9.4, 4.05, 0.8, 3.6, False)
_SPACE = 1.8
_EMBLEM = 17
_SHORT_SECTION = 0.5
"""Of a page."""


def typeset(section: Sequence[Block], chapter: Chapter, style: Style) -> list[Slab]:
    """A main heading of the chapter, and all that stands under it."""
    first, (width, height) = section[0], style.size
    if isinstance(first, Heading) and first.name == "brief":
        inside = _Typesetter(chapter, style, _SUMMARY).slabs(section, width - 2 * MARGIN)
        return panel(list(inside), style)
    slabs = list(_Typesetter(chapter, style).slabs(section, width))
    if is_gathered(chapter) and height_of(slabs) <= height * _SHORT_SECTION:
        return kept_together(slabs)
    pictures = [block for block in section if isinstance(block, Diagram | Plate)]
    if pictures == [section[-1]] and height_of(slabs[:-1]) <= height * _SHORT_SECTION:
        # Such as a set-up, whose words mean little overleaf from their picture.
        return kept_together([slab._replace(floats=False) for slab in slabs])
    return slabs


def title_slab(title: str, key: str, style: Style, beside: Drawing | None = None) -> Slab:
    """A chapter's title, after its emblem."""
    theme, width = style.theme, style.size.width
    parts = [beside] if beside else []
    room = width - sum(part.width + 4 for part in parts)
    lines = set_lines([Run(title, Font("serif", min(24, width / 4.4)), theme.ink)], room, 10)
    drawing = row([*parts, column(lines, 0, align=0)], 4)
    drawing = drawing._replace(height=drawing.height + 1)
    return Slab(drawing, 8, keeps_next=True, bookmark=Bookmark(title, 0, key))


class _Typesetter:
    def __init__(self, chapter: Chapter, style: Style, body: _Body = _TEXT) -> None:
        self._body = body
        self._chapter = chapter
        self._style = style
        self._compositor = Compositor(chapter, style)
        self._theme = style.theme

    def slabs(self, blocks: Sequence[Block], width: float) -> Iterator[Slab]:
        for block, following in zip_longest(blocks, blocks[1:]):
            slabs = self._checked(block, self._block(block, width))
            shows_play = isinstance(following, Diagram) and following.kind != "diagram"
            leads_in = isinstance(block, Paragraph) and (shows_play or isinstance(following, Table | Items))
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
                slabs = [first._replace(space=3), *rest]
                return kept_together(slabs) if len(slabs) <= 6 else slabs
            case Code(text):
                return self._compositor.code(text, width)
            case Table():
                return table_slabs(self._compositor, block, width)
        return figure_slabs(self._compositor, block, width)

    def _heading(self, heading: Heading, width: float) -> Slab:
        id = self._chapter.id
        if heading is self._chapter.blocks[0] and heading.name != NOTATION:
            self._compositor.check_printable(words(heading.spans))
            return title_slab(words(heading.spans), id, self._style, emblem(id, _EMBLEM, self._theme))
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
        slab = Slab(
            drawing.plus(Piece("heading", drawing.box)), 4.6 if is_section else 3, True, bookmark=bookmark
        )
        if heading.name == NOTATION:
            marked = row([emblem(id, 8, self._theme), slab.drawing], 2.5)
            return slab._replace(drawing=marked, space=6, holds=frozenset({f"{id}.{NOTATION}"}))
        return slab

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
                holds = slab.holds | {f"{self._chapter.id}.{item.name}"} if item.name else slab.holds
                yield slab.indented(self._body.indent, marker)._replace(
                    space=self._body.item_space, holds=holds
                )

    def _barred(self, slab: Slab) -> Slab:
        colour = self._theme.hue(self._theme.gold, self._theme.faint)
        return slab._replace(smaller=()).indented(4, rect(Box(0, 0, 0.7, slab.drawing.height + 0.05), colour))
