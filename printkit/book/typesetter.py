"""Sets a chapter's blocks in type."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from printkit.book.flow import Slab, TextBlock, flow
from printkit.book.lines import Hyphenate, Run, set_lines
from printkit.book.pictures import Picture, picture_of
from printkit.drawing.fonts import Face, Font, MissingGlyph
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.pages import Bookmark
from printkit.drawing.paths import line, polygon, rect
from printkit.drawing.shapes import Colour, Drawing, Piece, Text
from printkit.drawing.theme import Theme
from printkit.rulebook.chapters import Chapter
from printkit.rulebook.document import (
    Aside,
    Block,
    Code,
    Diagram,
    Heading,
    Item,
    Items,
    Paragraph,
    Plate,
    Spans,
    Table,
    marked,
    words,
)
from printkit.units import Extent

BODY_POINTS = 10.2
LEADING = 4.6
_SMALL_POINTS, _SMALL_LEADING = 9, 3.9
_CODE = Font("sans", 7.2)
_INDENT = 6.5
_SPACE = 1.8
_SIZES = 1, 0.88, 0.78


class Style(NamedTuple):
    """All that decides how a chapter is set."""

    size: Extent
    theme: Theme
    hyphenate: Hyphenate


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
                return self._code(text, width)
            case Table():
                return self._table(block, width)
        return self._figure(block, width)

    def _runs(self, spans: Spans, points: float, face: Face = "serif", colour: Colour = "") -> Iterator[Run]:
        theme = self._theme
        for span in marked(spans):
            ink = theme.blue if span.is_ruling else colour or theme.ink
            if span.is_code:
                # A short word to type is easier to copy from one line.
                text = span.text.replace(" ", "\N{NO-BREAK SPACE}") if len(span.text) < 25 else span.text
                yield Run(text, Font("sans", points * 0.8), ink, is_literal=True)
            else:
                slanted = span.is_italic or span.is_ruling
                yield Run(
                    span.text,
                    Font("serif-bold" if span.is_bold else "italic" if slanted else face, points),
                    ink,
                )

    def _set(
        self, runs: Iterable[Run], width: float, leading: float, *, justify: bool = False
    ) -> list[Drawing]:
        runs = list(runs)
        for run in runs:
            self._check_printable(run.text, run.font)
        return set_lines(runs, width, leading, self._style.hyphenate if justify else None)

    def _check_printable(self, text: str, font: Font) -> None:
        try:
            font.width(text)
        except MissingGlyph as error:
            lines = enumerate(self._chapter.filled.splitlines(), 1)
            number = next((number for number, each in lines if error.character in each), 1)
            raise self._chapter.error(number, str(error)) from None

    def _heading(self, heading: Heading, width: float) -> Slab:
        if heading is self._chapter.blocks[0]:
            self._check_printable(words(heading.spans), Font("serif", 1))
            return title_slab(words(heading.spans), self._chapter.id, self._style)
        is_section = heading.level <= 2
        runs = self._runs(
            heading.spans,
            13 if is_section else BODY_POINTS,
            "serif" if is_section else "serif-bold",
            self._theme.red if is_section else "",
        )
        drawing = column(self._set(runs, width, 5.6 if is_section else LEADING), 0, align=0)
        bookmark = Bookmark(words(heading.spans), 1) if is_section else None
        return Slab(
            drawing.plus(Piece("heading", drawing.box)), 4.6 if is_section else 3, True, bookmark=bookmark
        )

    def _paragraph(self, spans: Spans, width: float) -> Iterator[Slab]:
        lines = self._set(self._runs(spans, BODY_POINTS), width, LEADING, justify=True)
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
                width, slab.drawing.height, (*[marker] * (index == 0), slab.drawing.at(_INDENT, 0))
            )
            yield slab._replace(drawing=drawing, space=slab.space if index else 1.2)

    def _barred(self, slab: Slab) -> Slab:
        height = slab.drawing.height
        bar = rect(Box(0, 0, 0.7, height + 0.05), self._theme.hue(self._theme.gold, self._theme.faint))
        return slab._replace(drawing=Drawing(slab.drawing.width + 4, height, (bar, slab.drawing.at(4, 0))))

    def _listing(self, text: str, width: float) -> Drawing:
        self._check_printable(text.replace("\n", "").expandtabs(), _CODE)
        lines = paragraph(text.expandtabs(), _CODE, self._theme.ink, width - 5).padded(2.5, 1.8)
        return lines._replace(shapes=(rect(lines.box, self._theme.wash, radius=1), *lines.shapes))

    def _code(self, text: str, width: float) -> Iterator[Slab]:
        whole = self._listing(text, width)
        if whole.height <= self._style.size.height * 0.6 or "\n" not in text:
            yield Slab(whole.fitted(width, self._style.size.height), 2)
        else:
            lines = text.split("\n")
            for half in (lines[: len(lines) // 2], lines[len(lines) // 2 :]):
                yield from self._code("\n".join(half), width)

    def _table(self, table: Table, width: float) -> Iterator[Slab]:
        def cell(spans: Spans, index: int, room: float) -> Drawing:
            runs = (
                self._runs(spans, _SMALL_POINTS)
                if index
                else self._runs(spans, 6.5, "sans", self._theme.soft)
            )
            return column(self._set(runs, room, _SMALL_LEADING), 0, align=0)

        natural = [
            max(cell(spans, index, 999).width for index, spans in enumerate(each)) + 4
            for each in zip(*table.rows, strict=True)
        ]
        widths = _share(natural, width)
        for index, cells in enumerate(table.rows):
            parts = [
                cell(spans, index, room - 3)._replace(width=room)
                for spans, room in zip(cells, widths, strict=True)
            ]
            drawing = row(parts, 0, align=0).padded(0, 0.55)
            rule = line(
                (0, drawing.height),
                (width, drawing.height),
                self._theme.hairline if index else self._theme.line.wide(0.2),
            )
            is_kept = index < len(table.rows) - 1 and (
                len(table.rows) <= 7 or index in (0, 1, len(table.rows) - 2)
            )
            yield Slab(drawing.plus(rule), 0 if index else 2.2, is_kept)

    def _figure(self, block: Diagram | Plate, width: float) -> Iterator[Slab]:
        picture = picture_of(block, self._chapter, self._theme)
        whole, most = picture.whole(self._theme, width), self._style.size.height - 32
        log, room = None, width
        if picture.log:
            log = self._listing(picture.log, min(width, max(map(_CODE.width, picture.log.split("\n"))) + 5.5))
            room -= log.width + 4
            if room < whole.width * _SIZES[-1] or log.height > most:
                yield from self._code(picture.log, width)
                log, room = None, width
        sized = (whole.fitted(room, most, most=size) for size in _SIZES)
        largest, *smaller = (
            self._captioned(row([log, art], 4) if log else art, picture, width) for art in sized
        )
        yield Slab(largest, 3.5, floats=not picture.log, smaller=tuple(smaller))

    def _captioned(self, drawing: Drawing, picture: Picture, width: float) -> Drawing:
        """A narrow figure has its caption beside it, and a wide one below."""
        runs = [Run(picture.caption, Font("italic", _SMALL_POINTS), self._theme.soft)]
        beside = min(width - drawing.width - 4, 50)
        if beside >= 30:
            both = row([drawing, column(self._set(runs, beside, _SMALL_LEADING), 0, align=0)], 4)
        else:
            both = column([drawing, column(self._set(runs, width - 8, _SMALL_LEADING), 0)], 1.5)
        return boxed(both.plus(Piece("figure", both.box)), width, both.height)


def _share(natural: list[float], width: float) -> list[float]:
    """Column widths: narrow columns get all that they need, and the widest share what is left."""
    widths, left = natural[:], width
    for done, index in enumerate(sorted(range(len(natural)), key=natural.__getitem__)):
        widths[index] = min(natural[index], left / (len(natural) - done))
        left -= widths[index]
    return [*widths[:-1], widths[-1] + left]
