"""Sets the summary in a game's chapter, for a board, a mat or a card."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, pairwise
from typing import Any

from printkit.base.output import notice
from printkit.documents.book.lines import Run, set_lines
from printkit.documents.book.pictures import Picture, picture_of
from printkit.documents.chapters.document import Diagram, Paragraph, Plate, Span, Spans, walk
from printkit.documents.chapters.rulebook import Chapter, Rulebook
from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.catalog import catalog
from printkit.paper.contents import GUIDE_POINTS, LEAST_POINTS
from printkit.paper.cutting import named

GUIDE, TURN_SUMMARY = "guide", "turn-summary"
"""The names of the pieces that mark them."""
_GUTTER = 5.0
_MOST_ZOOM = 1.3
_LEAST_BESIDE = 30


class ChapterBrief:
    """A `Brief`. With `has_guide` false, all but the turn summary is empty."""

    def __init__(self, chapter: Chapter, theme: Theme, *, has_guide: bool = True) -> None:
        self._chapter = chapter
        self._theme = theme
        self._has_guide = has_guide
        self._noticed: set[str] = set()

    def guide(
        self,
        width: float,
        columns: int = 1,
        picture: bool = True,
        *,
        points: float = GUIDE_POINTS,
        picture_height: float = 40,
    ) -> Drawing:
        if not self._has_guide:
            return Drawing(width, 0, ())
        measure, gap = (width - _GUTTER * (columns - 1)) / columns, _space(points)
        blocks = self.paragraphs(measure, points=points)
        if picture:
            blocks.append(self.picture(measure, picture_height))
        parts = _balanced(blocks, columns, gap)
        stacks = [column(some, gap, align=0) for some in parts]
        if picture and len(parts[-1]) > 1:  # It stands clear of the text, where that costs no height.
            spare = min(3, max(stack.height for stack in stacks) - stacks[-1].height)
            stacks[-1] = column([column(parts[-1][:-1], gap, align=0), blocks[-1]], gap + spare, align=0)
        return row(stacks, _GUTTER, align=0)._replace(width=width)

    def paragraphs(self, width: float, *, points: float = GUIDE_POINTS) -> list[Drawing]:
        first, *rest = (self._set(spans, width, points) for spans in self._items("brief"))
        if not self._has_guide:
            return [Drawing(width, 0, ()) for _ in (first, *rest)]
        return [named(GUIDE, first), *rest]

    def picture(self, width: float, height: float) -> Drawing:
        """The caption goes beside the picture or below it, whichever leaves the picture larger."""
        if not self._has_guide:
            return Drawing(width, 0, ())
        art, font = self._picture.whole(self._theme), Font("italic", LEAST_POINTS)
        under = paragraph(self._picture.caption, font, self._theme.ink, width, "centre")
        above = art.fitted(width, max(1, height - under.height - 1), most=_MOST_ZOOM)
        left = art.fitted(max(1, width - _LEAST_BESIDE - 3), height, most=_MOST_ZOOM)
        beside = paragraph(self._picture.caption, font, self._theme.ink, min(50, width - left.width - 3))
        is_beside = left.width >= above.width and beside.height <= height
        both = row([left, beside], 3) if is_beside else column([above, under], 1)
        return boxed(named(f"{GUIDE}:picture", both), width, both.height)

    def turn_summary(self, width: float, *, points: float = LEAST_POINTS) -> Drawing:
        blocks = (self._set(spans, width, points) for spans in self._items("turn"))
        return named(TURN_SUMMARY, column(blocks, _space(points) * 0.6, align=0))

    @cached_property
    def _picture(self) -> Picture:
        chapter, blocks = self._found("brief", (Diagram, Plate), "picture")
        return picture_of(blocks[0], chapter, self._theme)

    def _items(self, part: str) -> list[Spans]:
        return [block.spans for block in self._found(part, (Paragraph,), "words")[1]]

    def _found(self, part: str, kinds: tuple[type, ...], what: str) -> tuple[Chapter, list[Any]]:
        """What a user's chapter lacks comes from ours, since it may be older than the marks."""
        chapter = self._chapter
        found = [block for block in walk(chapter.part(part)) if isinstance(block, kinds)]
        if found:
            return chapter, found
        lack = f"has no {what} under a heading marked {{#{part}}}"
        if not chapter.is_users:
            raise chapter.error(1, f"This chapter {lack}: add that, for the kit.")
        if lack not in self._noticed:
            self._noticed.add(lack)
            notice(f"{chapter.path} {lack}, so printkit's own stood in.")
        return self._ours._found(part, kinds, what)

    @cached_property
    def _ours(self) -> "ChapterBrief":
        rulebook = Rulebook(catalog(), language=self._theme.language)
        return ChapterBrief(rulebook.chapter(self._chapter.id), self._theme)

    def _set(self, spans: Spans, width: float, points: float) -> Drawing:
        if points < LEAST_POINTS:
            raise ValueError(f"Rules are set in type of {LEAST_POINTS:g} pt or more.")
        runs = [self._run(span, points, opens=span is spans[0]) for span in spans]
        return column(set_lines(runs, width, Font("serif", points).size * 1.2), 0, align=0)._replace(
            width=width
        )

    def _run(self, span: Span, points: float, *, opens: bool) -> Run:
        theme = self._theme
        if span.is_code:
            return Run(span.text, Font("sans", max(LEAST_POINTS, points * 0.85)), theme.ink)
        font = Font("serif-bold" if span.is_bold else "italic" if span.is_italic else "serif", points)
        return Run(span.text, font, theme.red if opens and span.is_bold else theme.ink)


def _space(points: float) -> float:
    return points * 0.14


def _balanced(blocks: Sequence[Drawing], columns: int, gap: float) -> list[Sequence[Drawing]]:
    """The blocks in order, parted so that the tallest column is as short as it can be."""
    ways = (
        [blocks[start:end] for start, end in pairwise((0, *breaks, len(blocks)))]
        for breaks in combinations(range(1, len(blocks)), min(columns, len(blocks)) - 1)
    )
    return min(
        ways, key=lambda way: sorted((sum(b.height + gap for b in each) for each in way), reverse=True)
    )
