"""Chooses the pages of a kit for one or more games, and binds them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.book.pictures import Picture, picture_of
from printkit.book.volume import Volume
from printkit.catalog import RECORD_SHEET, find_sheet, users_of
from printkit.chapters.document import RULING_MARK, Diagram, walk
from printkit.drawing.layout import batches, row
from printkit.drawing.pages import Bookmark, Page
from printkit.drawing.shapes import Drawing
from printkit.kit.front_page import CARD, TILED, Entry, front_page
from printkit.kit.printing import Printout, lay_out
from printkit.model.game import Game, Need
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf

_BETWEEN_COLUMNS = 20
_RULINGS = f"{RULING_MARK} and italics mark our rulings, where the designer left a gap"


class _Part(NamedTuple):
    name: str
    pages: list[Page]
    stocks: list[str]


class Binder:
    """Lays each sheet out once, however many kits hold it."""

    def __init__(
        self,
        settings: Settings,
        volume: Volume,
        shared: Mapping[str, object],
        without: Sequence[str],
        flags: Sequence[str],
    ) -> None:
        """`shared` options go to every sheet that has them; `flags` are those that gave them."""
        self._settings = settings
        self._volume = volume
        self._shared = shared
        self._without = without
        self._flags = flags
        self._printouts: dict[str, Printout] = {}

    def bind(self, games: Sequence[Game]) -> list[Page]:
        """The first page, the pieces, the record forms and the rules."""
        needs = _merged(games)
        pieces = [self._sheet(need, games) for need in needs if need.sheet not in self._without]
        records = [
            self._sheet(Need(RECORD_SHEET, {"game": game.id}), games)
            for game in games
            if RECORD_SHEET not in self._without
        ]
        rules = [self._chapter(id, games) for id in self._volume.rulebook.chapter_ids(games)]
        parts = [*pieces, *_joined("Record forms", records, len(games)), *_joined("Rules", rules, len(games))]
        entries, pages = [], list[Page]()
        for name, own, stocks in parts:
            entries.append(Entry(name, len(pages) + 2, stocks))
            pages += [own[0].bookmarked(Bookmark(name)), *own[1:]]
        frame = self._frame(games, "Start here")
        owned = [need.sheet for need in needs if need.sheet in self._without]
        front = front_page(
            games, [self._set_up(game) for game in games], entries, owned, frame.tall, frame.theme
        )
        pages.insert(0, frame.page(Leaf(front), 1, len(pages) + 1).bookmarked(Bookmark("Start here")))
        return pages + [page._replace(bookmarks=()) for page in pages] * (self._settings.copies - 1)

    def _frame(self, games: Sequence[Game], title: str, note: str = "") -> Frame:
        is_all = len(games) == len(list(self._volume.rulebook.catalog))
        words = [
            "printkit kit",
            *(game.id for game in games if not is_all),
            *self._flags,
            *self._settings.flags(),
        ]
        return Frame(
            self._settings,
            f"{games[0].name if len(games) == 1 else 'Games'} · {title}",
            " ".join(words),
            note,
        )

    def _sheet(self, need: Need, games: Sequence[Game]) -> _Part:
        sheet = find_sheet(need.sheet)
        keywords = [option.keyword for option in sheet.options]
        given = {keyword: value for keyword, value in self._shared.items() if keyword in keywords} | dict(
            need.options
        )
        key = f"{sheet.name} {given}"
        if key not in self._printouts:
            self._printouts[key] = lay_out(sheet, given, self._settings)
        _, _, leaves, pages = self._printouts[key]
        users = [game.name for game in games if game in users_of(sheet.name, need.options.get("game"))]
        name = f"{sheet.title} ({', '.join(users)})" if len(games) > 1 else sheet.title
        flip = str(given.get("backs")).replace("-", " ")
        return _Part(name, pages, [_stock(leaf, sheet.on_card, flip) for leaf in leaves])

    def _chapter(self, id: str, games: Sequence[Game]) -> _Part:
        """The book's pages, two to a side."""
        chapter = self._volume.rulebook.chapter(id)
        frame = self._frame([chapter.game] if chapter.game else games, "Rules", _RULINGS)
        blocks = [block.drawing for block in self._volume.blocks(chapter)]
        pairs = list(
            batches([*blocks, *[Drawing(blocks[0].width, blocks[0].height, ())] * (len(blocks) % 2)], 2)
        )
        leaves = [
            Leaf(row(pair, _BETWEEN_COLUMNS).fitted(*frame.wide), is_wide=True, is_to_scale=False)
            for pair in pairs
        ]
        pages = frame.pages(leaves)
        return _Part(
            "Rules" if chapter.game and len(games) == 1 else chapter.title, pages, ["paper"] * len(pages)
        )

    def _set_up(self, game: Game) -> Picture:
        chapter = self._volume.rulebook.chapter(game.id)
        for block in walk(chapter.blocks):
            if isinstance(block, Diagram):
                return picture_of(_as_printed(block, game), chapter, self._volume.style.theme)
        raise chapter.error(
            1, "This chapter has no diagram: add one of the set-up, for the kit's first page."
        )


def _as_printed(set_up: Diagram, game: Game) -> Diagram:
    """A chapter may teach on a small board, but the kit holds the usual one."""
    headers = tuple(f"{option.header}:" for option in game.options)
    log = "".join(line for line in set_up.log.splitlines(keepends=True) if not line.startswith(headers))
    return set_up if log == set_up.log else set_up._replace(log=log, caption="Set up, and ready to play.")


def _merged(games: Sequence[Game]) -> list[Need]:
    """Each sheet once. Where games want it with different options, the plain one serves them all."""
    merged: dict[str, Need] = {}
    for need in (need for game in games for need in game.needs):
        earlier = merged.get(need.sheet, need).options
        merged[need.sheet] = Need(
            need.sheet, {key: value for key, value in earlier.items() if need.options.get(key) == value}
        )
    return list(merged.values())


def _joined(name: str, parts: list[_Part], game_count: int) -> list[_Part]:
    """For several games, one part with a bookmark inside it for each."""
    if game_count == 1 or not parts:
        return parts
    pages = [
        page for part in parts for page in (part.pages[0].bookmarked(Bookmark(part.name, 1)), *part.pages[1:])
    ]
    return [_Part(name, pages, ["paper"] * len(pages))]


def _stock(leaf: Leaf, on_card: bool, flip: str) -> str:
    stock = CARD if on_card and leaf.is_to_scale else "paper"
    if leaf.side != "single":
        return f"{stock}, both sides, flipped on the {flip}"
    return f"{stock}, as {TILED}" if leaf.is_tile else stock
