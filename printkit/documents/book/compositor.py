"""Turns a chapter's words and listings into type."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from printkit.base.units import Extent
from printkit.documents.book.flow import Slab
from printkit.documents.book.legibility import LEAST_POINTS
from printkit.documents.book.lines import Hyphenate, Run, set_lines
from printkit.documents.chapters.document import END_MARK, Spans, marked
from printkit.documents.chapters.rulebook import Chapter
from printkit.drawing.fonts import Face, Font, MissingGlyph, require_glyphs
from printkit.drawing.lettering import paragraph
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Colour, Drawing
from printkit.drawing.theme import Theme

SMALL_POINTS, SMALL_LEADING = 9, 3.9
CODE = Font("sans", 7.2)
_set_lines = lru_cache(maxsize=2048)(set_lines)
"""When a chapter is set again for its page numbers, nearly all its paragraphs are unchanged."""


class Style(NamedTuple):
    """All that decides how a chapter is set."""

    size: Extent
    theme: Theme
    hyphenate: Hyphenate
    least_points: float
    """Of any lettering, before the page is enlarged."""


def _sans(points: float) -> Font:
    return Font("sans", max(points, LEAST_POINTS))


class Compositor:
    """A character that no font has is an error with the chapter's file and line."""

    def __init__(self, chapter: Chapter, style: Style) -> None:
        self.chapter = chapter
        self.style = style
        self.theme = style.theme

    def runs(self, spans: Spans, points: float, face: Face = "serif", colour: Colour = "") -> Iterator[Run]:
        theme = self.theme
        for span in marked(spans):
            ink = colour or theme.ink
            if span.is_sign:
                yield Run(span.text, _sans(points * (1.1 if span.text == END_MARK else 0.85)), theme.blue)
            elif span.is_code:
                # A short word to type is easier to copy from one line.
                text = span.text.replace(" ", "\N{NO-BREAK SPACE}") if len(span.text) < 25 else span.text
                yield Run(text, _sans(points * 0.8), ink, is_literal=True)
            else:
                yield Run(
                    span.text,
                    Font("serif-bold" if span.is_bold else "italic" if span.is_italic else face, points),
                    ink,
                )

    def set(
        self, runs: Iterable[Run], width: float, leading: float, *, justify: bool = False
    ) -> list[Drawing]:
        runs = tuple(runs)
        for run in runs:
            self.check_printable(run.text)
        return list(_set_lines(runs, width, leading, self.style.hyphenate if justify else None))

    def check_printable(self, text: str) -> None:
        try:
            require_glyphs(text)
        except MissingGlyph as error:
            lines = enumerate(self.chapter.filled.splitlines(), 1)
            number = next((number for number, each in lines if error.character in each), 1)
            raise self.chapter.error(number, str(error)) from None

    def listing(self, text: str, width: float) -> Drawing:
        self.check_printable(text.replace("\n", "").expandtabs())
        lines = paragraph(text.expandtabs(), CODE, self.theme.ink, width - 5).padded(2.5, 1.8)
        return lines._replace(shapes=(rect(lines.box, self.theme.wash, radius=1), *lines.shapes))

    def code(self, text: str, width: float) -> Iterator[Slab]:
        whole = self.listing(text, width)
        if whole.height <= self.style.size.height * 0.6 or "\n" not in text:
            yield Slab(whole.fitted(width, self.style.size.height), 2)
        else:
            lines = text.split("\n")
            for half in (lines[: len(lines) // 2], lines[len(lines) // 2 :]):
                yield from self.code("\n".join(half), width)
