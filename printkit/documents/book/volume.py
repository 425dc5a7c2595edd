"""A whole book: its chapters in order, set as pages with running heads."""

from collections.abc import Mapping, Sequence
from sys import maxsize
from typing import NamedTuple

from printkit.base.errors import PrintkitError
from printkit.base.units import Extent
from printkit.documents.book.arrangement import Division, arranged, chapters_of, standing_alone
from printkit.documents.book.compositor import Style
from printkit.documents.book.cover import contents, cover
from printkit.documents.book.flow import Slab, TextBlock, flow
from printkit.documents.book.gatherings import MOST_PAGES, shared_out
from printkit.documents.book.legibility import LEAST_POINTS
from printkit.documents.book.lines import hyphenator
from printkit.documents.book.references import with_pages
from printkit.documents.book.typesetter import typeset
from printkit.documents.chapters.document import RULING_MARK, STANDARD_MARK, Block, sections
from printkit.documents.chapters.rulebook import INTRODUCTION, Chapter, Rulebook
from printkit.drawing.geometry import Box, placing
from printkit.drawing.lettering import label, wrap
from printkit.drawing.pages import Link, Page
from printkit.drawing.shapes import Group, Shape
from printkit.drawing.theme import SMALL, THEMES
from printkit.model.game import Game
from printkit.paper.imposition import sheets_of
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

    @classmethod
    def within(cls, room: Extent) -> "PagePlan":
        """For text that fills some room on a page with margins of its own."""
        return cls(room, 1, Box(0, 0, *room))


class _Leaf(NamedTuple):
    """A page of a chapter, before it has a number."""

    chapter: Chapter
    block: TextBlock


class Volume:
    """Sets each section once, however many books and kits it goes into."""

    def __init__(self, rulebook: Rulebook, settings: Settings, plan: PagePlan) -> None:
        self.rulebook = rulebook
        self.phrases = rulebook.sources.phrases()
        self.settings = settings
        self.plan = plan
        size = Extent(plan.text.width, plan.text.height)
        hyphenate = hyphenator(self.phrases["language"])
        self.style = Style(size, THEMES[settings.ink], hyphenate, LEAST_POINTS / max(plan.zoom, 1))
        self._sections: dict[tuple[str, Sequence[Block]], list[Slab]] = {}
        self._bodies: dict[Division, list[TextBlock]] = {}

    def blocks(self, chapter: Chapter) -> list[TextBlock]:
        """The chapter on its own, with no page numbers for its links."""
        return self._body((standing_alone(chapter),))

    def offprint(self, chapters: Sequence[Chapter]) -> list[Page]:
        """Only these chapters, with no cover."""
        leaves = [
            (self.settings.title or each.title, block) for each in chapters for block in self.blocks(each)
        ]
        return self._numbered(leaves, 1)

    def pages(self, games: Sequence[Game]) -> list[Page]:
        """The whole book as one volume."""
        return self._volumes(games, maxsize)[0]

    def gatherings(self, games: Sequence[Game]) -> list[list[Page]]:
        """The whole book, in volumes that are thin enough to staple."""
        return self._volumes(games, MOST_PAGES)

    def _volumes(self, games: Sequence[Game], most_pages: int) -> list[list[Page]]:
        """A page number in a link can move the pages, so they are set until the numbers hold."""
        divisions = arranged(chapters_of(self.rulebook, games), self.phrases)
        chapters = [division[0] for division in divisions]
        longest_front = 1 + len(self._contents(chapters, {each.id: 99 for each in chapters}, {}))
        places = {each.id: self._place(1, 99, 1) for each in chapters}
        for _ in range(_MOST_PASSES):
            bodies = [self._leaves(division, places) for division in divisions]
            volumes = shared_out(bodies, max(1, most_pages - longest_front))
            lists = [self._listed(chapters, volumes, leaves) for leaves in volumes]
            used, places = places, self._places(volumes, lists)
            if places == used:
                break
        sheets = sheets_of(
            [1 + len(listed) + len(leaves) for listed, leaves in zip(lists, volumes, strict=True)]
        )
        return [
            [
                self._cover(leaves, index, sheets),
                *self._numbered([(self.phrases["contents"], block) for block in listed], 2),
                *self._numbered([(leaf.chapter.title, leaf.block) for leaf in leaves], 2 + len(listed)),
            ]
            for index, (listed, leaves) in enumerate(zip(lists, volumes, strict=True))
        ]

    def _leaves(self, division: Division, places: Mapping[str, str]) -> list[_Leaf]:
        body = self._body(tuple(with_pages(chapter, places) for chapter in division))
        return [_Leaf(division[0], block) for block in body]

    def _body(self, division: Division) -> list[TextBlock]:
        if division not in self._bodies:
            slabs = []
            for chapter in division:
                for section in sections(chapter.blocks):
                    key = chapter.id, section
                    if key not in self._sections:
                        self._sections[key] = typeset(section, chapter, self.style)
                    slabs += self._sections[key]
            self._bodies[division] = flow(slabs, self.style.size)
        return self._bodies[division]

    def _listed(
        self, chapters: Sequence[Chapter], volumes: Sequence[list[_Leaf]], leaves: list[_Leaf]
    ) -> list[TextBlock]:
        """One volume's contents, which come before the pages that they number."""
        elsewhere: dict[str, str] = {}
        for number, volume in enumerate(volumes, 1):
            for leaf in volume:
                elsewhere.setdefault(leaf.chapter.id, f"{self.phrases['volume']} {number}")
        starts: dict[str, int] = {}
        for index, leaf in enumerate(leaves):
            starts.setdefault(leaf.chapter.id, index)
        first = 2 + len(self._contents(chapters, starts, elsewhere))
        return self._contents(chapters, {id: first + index for id, index in starts.items()}, elsewhere)

    def _contents(
        self, chapters: Sequence[Chapter], here: Mapping[str, int], elsewhere: Mapping[str, str]
    ) -> list[TextBlock]:
        return contents(self.phrases["contents"], chapters, here, elsewhere, self.style)

    def _places(self, volumes: Sequence[list[_Leaf]], lists: Sequence[list[TextBlock]]) -> dict[str, str]:
        """Where each chapter and each rule starts, in words."""
        places: dict[str, str] = {}
        for number, (listed, leaves) in enumerate(zip(lists, volumes, strict=True), 1):
            for page, leaf in enumerate(leaves, 2 + len(listed)):
                for name in (leaf.chapter.id, *leaf.block.holds):
                    places.setdefault(name, self._place(number, page, len(volumes)))
        return places

    def _place(self, volume: int, page: int, volumes: int) -> str:
        place = f"{self.phrases['page']}\N{NO-BREAK SPACE}{page}"
        if volumes == 1:
            return place
        return f"{self.phrases['volume']}\N{NO-BREAK SPACE}{volume}, {place}"

    def _cover(self, leaves: Sequence[_Leaf], index: int, sheets: Sequence[range]) -> Page:
        phrases, name, note = self.phrases, "", ""
        chapters = list({leaf.chapter.id: leaf.chapter for leaf in leaves}.values())
        if len(sheets) == 1:
            chapters = [chapter for chapter in chapters if chapter.game]
        else:
            chapters = [chapter for chapter in chapters if chapter.id != INTRODUCTION] or chapters
            name = f"{phrases['volume'].capitalize()} {index + 1} {phrases['of']} {len(sheets)}"
            note = f"{phrases['fold']} {sheets[index][0]}–{sheets[index][-1]}"
        subtitle = self.settings.title or phrases["subtitle"]
        return self._page(cover(phrases["title"], subtitle, chapters, self.style, name, note), [])

    def _numbered(self, headed: Sequence[tuple[str, TextBlock]], first: int) -> list[Page]:
        return [
            self._page(block, [*self._head(title, number), *self._key(block)])
            for number, (title, block) in enumerate(headed, first)
        ]

    def _key(self, block: TextBlock) -> list[Shape]:
        """What the page's signs mean, at its foot."""
        text, theme = self.plan.text, self.style.theme
        meanings = {RULING_MARK: self.phrases["ruling"], STANDARD_MARK: self.phrases["standard"]}
        key = "     ".join(
            f"{sign} {words.rstrip(': ')}" for sign, words in meanings.items() if sign in block.holds
        )
        font = SMALL.fitted(key or " ", text.width)
        return [label((text.x, text.bottom + _FOOT), key, font, theme.soft, "left")] if key else []

    def _head(self, title: str, number: int) -> list[Shape]:
        """The number at the outer edge, and the chapter's title beside it."""
        text, theme, font = self.plan.text, self.style.theme, SMALL
        y = text.y - _HEAD
        title, *more = wrap(title, font, text.width - 13)
        if more:
            title += "…"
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
        size, zoom, text = self.plan
        onto_page = placing(text.x, text.y).then(placing(scale=zoom))
        shapes = Group(tuple(head), placing(scale=zoom)), Group(block.drawing.shapes, onto_page)
        links = tuple(Link(onto_page.box(link.box), link.key) for link in block.links)
        return Page(*size, shapes, block.bookmarks, links)
