"""A whole book: its chapters in order, set as pages with running heads."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.errors import PrintkitError
from printkit.base.units import Extent
from printkit.documents.book.compositor import Style
from printkit.documents.book.cover import contents, cover
from printkit.documents.book.flow import TextBlock
from printkit.documents.book.lines import hyphenator
from printkit.documents.book.references import page_numbers, with_pages
from printkit.documents.book.typesetter import typeset
from printkit.documents.chapters.document import RULING_MARK, STANDARD_MARK, Block
from printkit.documents.chapters.rulebook import INTRODUCTION, Chapter, Rulebook
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box, placing
from printkit.drawing.lettering import label
from printkit.drawing.pages import Link, Page
from printkit.drawing.shapes import Group, Shape
from printkit.drawing.theme import SMALL, THEMES
from printkit.model.game import Game
from printkit.paper.settings import Settings

_LARGE_PRINT = 1.6
"""Which makes the text 16 points."""
_USUAL_WIDTHS = 135, 150
_LEAST = Extent(62, 90)
_SIDE, _TOP, _BOTTOM = 15, 19, 15
_HEAD, _FOOT = 7.5, 4.5
"""From the running head down to the text, and from the text down to the key to its signs."""
_MOST_PASSES = 6


class PagePlan(NamedTuple):
    """A page, and the text's place on it before everything is enlarged by `zoom`."""

    size: Extent
    zoom: float
    text: Box

    @classmethod
    def on(cls, settings: Settings, *, is_booklet: bool = False, is_large: bool = False) -> "PagePlan":
        """Pages are half the paper, unless they are to be read singly and that is too small."""
        paper = settings.paper.size
        half = Extent(*sorted([paper.height / 2, paper.width]))
        size = half if is_booklet or (half.width >= _USUAL_WIDTHS[0] and not is_large) else paper
        zoom = size.width / min(max(size.width, _USUAL_WIDTHS[0]), _USUAL_WIDTHS[1])
        zoom = max(zoom, _LARGE_PRINT) if is_large else zoom
        shrink = min(1, size.width / zoom / _USUAL_WIDTHS[0])
        least = settings.margin / zoom + 1
        side, top, bottom = (
            max(_SIDE * shrink**2, least),
            max(_TOP * shrink, least + _HEAD + 1),
            max(_BOTTOM * shrink, least + _FOOT + 0.5),
        )
        text = Box(side, top, size.width / zoom - 2 * side, size.height / zoom - top - bottom)
        if text.width < _LEAST.width or text.height < _LEAST.height:
            raise PrintkitError(
                f"The rules' pages would be too small on {settings.paper.name} paper: use larger paper or a "
                "smaller margin."
            )
        return cls(size, zoom, text)


def chapters_of(rulebook: Rulebook, games: Sequence[Game]) -> list[Chapter]:
    """The introduction, the games, their companion chapters, and the one on logs."""
    introduction = rulebook.read(f"{INTRODUCTION}.md", {"games": games})
    return [introduction, *map(rulebook.chapter, rulebook.chapter_ids(games))]


class Volume:
    """Sets each chapter once, however many books and kits it goes into."""

    def __init__(self, rulebook: Rulebook, settings: Settings, plan: PagePlan) -> None:
        self.rulebook = rulebook
        self.phrases = rulebook.sources.phrases()
        self._settings = settings
        self._plan = plan
        size = Extent(plan.text.width, plan.text.height)
        self.style = Style(size, THEMES[settings.ink], hyphenator(self.phrases["language"]))
        self._set: dict[tuple[str, tuple[Block, ...]], list[TextBlock]] = {}

    def blocks(self, chapter: Chapter) -> list[TextBlock]:
        """The chapter on its own, with no page numbers for its links."""
        key = chapter.id, chapter.blocks
        if key not in self._set:
            self._set[key] = typeset(chapter, self.style)
        return self._set[key]

    def pages(self, games: Sequence[Game]) -> list[Page]:
        chapters, heading = chapters_of(self.rulebook, games), self.phrases["contents"]
        first = 2 + len(contents(heading, chapters, {}, self.style))
        bodies, numbers = self._cross_referenced(chapters, first)
        front = cover(
            self.phrases["title"], self._settings.title or self.phrases["subtitle"], games, self.style
        )
        headed = [(heading, block) for block in contents(heading, chapters, numbers, self.style)]
        headed += [(each.title, block) for each, body in zip(chapters, bodies, strict=True) for block in body]
        return [
            self._page(front, []),
            *(
                self._page(block, [*self._head(title, number), *self._key(block)])
                for number, (title, block) in enumerate(headed, 2)
            ),
        ]

    def _cross_referenced(
        self, chapters: Sequence[Chapter], first: int
    ) -> tuple[list[list[TextBlock]], dict[str, int]]:
        """Each chapter's pages, and where things fell. A page number can move the pages, so try again."""
        numbers = {chapter.id: 99 for chapter in chapters}
        for _ in range(_MOST_PASSES):
            bodies = [self.blocks(with_pages(each, numbers, self.phrases["page"])) for each in chapters]
            numbers, used = page_numbers(chapters, bodies, first), numbers
            if numbers == used:
                break
        return bodies, numbers

    def _key(self, block: TextBlock) -> list[Shape]:
        """What the page's signs mean, at its foot."""
        text, theme = self._plan.text, self.style.theme
        meanings = {RULING_MARK: self.phrases["ruling"], STANDARD_MARK: self.phrases["standard"]}
        key = "     ".join(
            f"{sign} {words.rstrip(': ')}" for sign, words in meanings.items() if sign in block.holds
        )
        font = SMALL.fitted(key or " ", text.width)
        return [label((text.x, text.bottom + _FOOT), key, font, theme.soft, "left")] if key else []

    def _head(self, title: str, number: int) -> list[Shape]:
        """The number at the outer edge, and the chapter's title beside it."""
        text, theme, font = self._plan.text, self.style.theme, Font("sans", 7)
        y, font = text.y - _HEAD, font.fitted(title, text.width - 10)
        if number % 2:
            return [
                label((text.right - 8, y), title, font, theme.soft, "right"),
                label((text.right, y), str(number), font, theme.ink, "right"),
            ]
        return [
            label((text.x, y), str(number), font, theme.ink, "left"),
            label((text.x + 8, y), title, font, theme.soft, "left"),
        ]

    def _page(self, block: TextBlock, head: list[Shape]) -> Page:
        size, zoom, text = self._plan
        onto_page = placing(text.x, text.y).then(placing(scale=zoom))
        shapes = Group(tuple(head), placing(scale=zoom)), Group(block.drawing.shapes, onto_page)
        links = tuple(Link(onto_page.box(link.box), link.key) for link in block.links)
        return Page(*size, shapes, block.bookmarks, links)
