"""Packs each game's items, heads and numbers the pages, and puts them in the printer's order."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from printkit.base.errors import PrintkitError
from printkit.base.language import ENGLISH, _, using
from printkit.base.options import resolve
from printkit.base.units import Extent
from printkit.documents.chapters.rulebook import LOG_CHAPTER, Rulebook
from printkit.documents.kit.header import header, header_room, needs_of, notes_for
from printkit.documents.kit.options import KIT_OPTIONS
from printkit.documents.kit.selection import Wishes
from printkit.documents.kit.sharing import Shelf
from printkit.documents.kit.sheet_options import sheet_flags
from printkit.documents.kit.supplies import GameSupplies, extra_items, only_cards, play_items
from printkit.documents.printout import Printout
from printkit.documents.sheet import frame_for
from printkit.drawing.layout import batches, row
from printkit.drawing.pages import Bookmark, Page
from printkit.games.catalog import RECORD_SHEET, catalog, find_sheet
from printkit.model.game import Game
from printkit.paper.contents import RULES, Item, Pages
from printkit.paper.duplex import by_hand, whole_sheets
from printkit.paper.frame import Frame
from printkit.paper.packing import Finish, Packed, Packer
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf

_BETWEEN_COLUMNS = 20


class _Section(NamedTuple):
    """One game's pages in a file."""

    game: Game
    frame: Frame
    pages: list[Packed]
    borrowed: Sequence[str]


class _Side(NamedTuple):
    section: _Section
    page: Packed
    opens: bool


class Binder:
    """Draws each game's items once, however many files hold them."""

    def __init__(self, settings: Settings, given: Mapping[str, object], wishes: Wishes) -> None:
        self._settings = settings
        self._given = given
        common = {option.keyword: given.get(option.keyword) for option in KIT_OPTIONS}
        self._values: dict[str, Any] = {**given, **resolve(KIT_OPTIONS, common)}
        self._finish = Finish(*(self._values[keyword] for keyword in Finish._fields))
        self._wishes = wishes
        self._rulebook = Rulebook(catalog(), settings.text, language=settings.language)
        self._items: dict[tuple[Game, object], list[Item]] = {}

    def bind(self, games: Sequence[Game]) -> Printout:
        """The kits of these games, in which what they share appears once."""
        with using(self._settings.language):
            return self._bound(games)

    def _bound(self, games: Sequence[Game]) -> Printout:
        name = _(games[0].name) if len(games) == 1 else _("A shelf of games")
        sections = list(self._sections(games))
        sides = self._in_order(sections)
        if not sides:
            raise PrintkitError(f"That leaves nothing of {name} to print: leave out less.")
        leaves, pages = list[Leaf](), list[Page]()
        for number, (section, (leaf, _items), opens) in enumerate(sides, 1):
            game, frame = section.game, section.frame
            if opens:
                own = {n: side.page for n, side in enumerate(sides, 1) if side.section is section}
                notes = notes_for(game, own, section.borrowed)
                leaf = leaf._replace(
                    drawing=leaf.drawing.plus(header(game, notes, leaf.drawing.width, frame))
                )
            page = frame.page(leaf, number, len(sides), has_title=not opens)
            leaves.append(leaf)
            pages.append(page.bookmarked(Bookmark(_(game.name))) if opens else page)
        needs = dict.fromkeys(thing for each in sections for thing in needs_of(each.game, each.pages))
        on_card = any(item.on_card for side in sides for item in side.page.items)
        return Printout(name, leaves, pages, tuple(needs), on_card)

    def _in_order(self, sections: Sequence[_Section]) -> list[_Side]:
        """With backs, the whole file goes through the printer in one run, or in two by hand."""
        flip = self._finish.backs
        sides = []
        for section in sections:
            pages = section.pages
            if flip in ("long-edge", "short-edge"):
                whole = whole_sheets([page.leaf for page in pages], flip)
                pages = [Packed(leaf, () if place is None else pages[place].items) for leaf, place in whole]
            sides += [_Side(section, page, index == 0) for index, page in enumerate(pages)]
        return by_hand(sides, [side.page.leaf.side for side in sides]) if flip == "manual" else sides

    def _sections(self, games: Sequence[Game]) -> Iterator[_Section]:
        shelf, chapters = Shelf(), set[str]()
        for game in games:
            frame = self._frame(game, games)
            items, borrowed = self._items_of(game, frame), list[str]()
            if len(games) > 1:
                items, borrowed = shelf.add(game, items)
            ids = [id for id in self._chapter_ids(game) if id not in chapters]
            chapters.update(ids)
            items = [*items, *(self._chapters(ids, frame) if ids else ())]
            pages = Packer(frame, self._finish, header_room(frame)).pack(items)
            if pages:
                yield _Section(game, frame, pages, borrowed)

    def _frame(self, game: Game, games: Sequence[Game]) -> Frame:
        ids = [each.id for each in games] if len(games) < len(list(catalog())) else []
        credits = dict.fromkeys(find_sheet(need.sheet).credit for need in game.needs)
        command = ["printkit kit", *ids, *self._wishes.flags()]
        command += sheet_flags(games, self._wishes.added, self._given)
        credit = " · ".join(_(each) for each in credits if each)
        name = _("{game} · Kit").format(game=_(game.name))
        return frame_for(self._settings, name, command, KIT_OPTIONS, self._values, credit)

    def _items_of(self, game: Game, frame: Frame) -> list[Item]:
        key = game, (frame.tall, frame.wide)
        if key not in self._items:
            supplies = GameSupplies(self._rulebook, game, frame, self._values, self._wishes)
            items = play_items(game, supplies)
            if self._values["only"]:
                items = only_cards(game, items, self._values["only"])
            self._items[key] = [*items, *extra_items(game, supplies, self._wishes, self._given)]
        return self._items[key]

    def _chapter_ids(self, game: Game) -> list[str]:
        by_wish = {RULES: [game.id, *game.companions], RECORD_SHEET: [LOG_CHAPTER]}
        return [id for name in (RECORD_SHEET, RULES) if name in self._wishes.added for id in by_wish[name]]

    def _chapters(self, ids: Sequence[str], frame: Frame) -> Iterator[Item]:
        """The book's pages, two to a side."""
        from printkit.documents.book.volume import PagePlan, Volume  # Most kits never load the book.

        half = Extent((frame.wide.width - _BETWEEN_COLUMNS) / 2, frame.wide.height)
        rulebook = Rulebook(catalog(), self._settings.text)
        with using(ENGLISH):
            volume = Volume(rulebook, self._settings, PagePlan.within(half))
            blocks = [block.drawing for id in ids for block in volume.blocks(rulebook.chapter(id))]
        if len(blocks) % 2:
            blocks.append(blocks[0]._replace(shapes=()))
        sides = (row(pair, _BETWEEN_COLUMNS) for pair in batches(blocks, 2))
        # Translators: In a footer, after the page's number.
        yield Pages(RULES, [Leaf(side, _("rules"), is_wide=True, is_to_scale=False) for side in sides])
