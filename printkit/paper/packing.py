"""Lays items on as few pages as it can: boards first, then loose pieces wherever there is room."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.base.errors import BadOption, listed
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box, placing
from printkit.drawing.layout import boxed, how_many_fit, row
from printkit.drawing.paths import line, rect
from printkit.drawing.shapes import Drawing, Group
from printkit.paper.card_backs import BACK_OFFSET, TWO_SIDED
from printkit.paper.contents import Board, Counters, Cutouts, Deck, Item, Pages
from printkit.paper.cutting import Batch, Block, named
from printkit.paper.duplex import two_sides
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.paper.shelving import GAP, Shelving, Spot

_CORNER_SHARE = 0.055
"""A card's corner radius, as a share of its width: 3.5 mm on a poker card."""
_PASSES = {Board: 0, Pages: 0, Cutouts: 1, Deck: 2, Counters: 3}
"""The less an item can adapt to the room that is left, the sooner it is placed."""
_FRONT_NOTES = {
    # Translators: A side of a sheet of paper.
    "manual": N_("front"),
    "long-edge": N_("front: flip on the long edge"),
    "short-edge": N_("front: flip on the short edge"),
}
_EMPTY = Leaf(Drawing(0, 0, ()))


class Finish(NamedTuple):
    """The options that say how pieces are printed."""

    backs: str = "none"
    back_offset: XY = (0, 0)
    bleed: float = 0


class Packed(NamedTuple):
    """A page, and what is on it."""

    leaf: Leaf
    items: Sequence[Item]


class _Page(NamedTuple):
    leaf: Leaf
    """All that is known of it before it is filled."""
    shelving: Shelving | None
    """None if it came ready-made."""
    items: list[Item]


def pack(frame: Frame, items: Iterable[Item], finish: Finish | None = None) -> list[Leaf]:
    """The items' pages, for a sheet."""
    return [page.leaf for page in Packer(frame, finish or Finish()).pack(list(items))]


class Packer:
    """Packs once. The top `head` millimetres of the first page are left clear."""

    def __init__(self, frame: Frame, finish: Finish, head: float = 0) -> None:
        self._frame = frame
        self._finish = finish
        self._head = head
        self._pages: list[_Page] = []

    def pack(self, items: Sequence[Item]) -> list[Packed]:
        """Pages come in the order of the items that opened them, with each back after its front."""
        for item in sorted(items, key=lambda item: _PASSES[type(item)]):
            match item:
                case Board():
                    self._board(item)
                case Pages():
                    self._ready_made(item)
                case Cutouts():
                    self._cutouts(item)
                case Counters():
                    self._spread(item, Batch(item.faces, item.radius, self._finish.bleed, self._frame.theme))
                case Deck():
                    self._spread(item, self._cards(item))
        order = {id(item): index for index, item in enumerate(items)}
        pages = self._pages[:1] + sorted(self._pages[1:], key=lambda page: order[id(page.items[0])])
        return [Packed(leaf, page.items) for page in pages for leaf in self._sides(page)]

    @property
    def _is_head_waiting(self) -> bool:
        return bool(self._head and not self._pages)

    @property
    def _next(self) -> Frame:
        """The room on the next page to be opened."""
        return self._frame.below(self._head) if self._is_head_waiting else self._frame

    def _open(self, leaf: Leaf) -> tuple[_Page, Spot]:
        shelving = Shelving(self._next.wide if leaf.is_wide else self._next.tall)
        self._pages.append(_Page(leaf, shelving, []))
        return self._pages[-1], next(shelving.spots())

    def _open_for(self, item: Item, size: Extent, tall: float, wide: float) -> tuple[_Page, Spot]:
        """A page upright or on its side, whichever has more merit. With none, the piece does not fit."""
        if not (tall or wide or self._is_head_waiting):
            raise self._frame.too_small(_one_of(item, self._finish), size)
        return self._open(_EMPTY._replace(is_wide=wide > tall))

    def _spots(self, item: Item) -> list[tuple[_Page, Spot]]:
        """Free room on the open pages, with those on the item's own stock first."""
        pages = sorted(self._pages, key=lambda page: any(each.on_card for each in page.items) != item.on_card)
        if isinstance(item, Deck):  # Cards must all be on one stock, and tiles are glued from paper.
            pages = [page for page in pages if not page.leaf.is_tile]
        return [(page, spot) for page in pages if page.shelving for spot in page.shelving.spots()]

    def _tuck(self, item: Item, ways: Sequence[Drawing]) -> bool:
        """Put a drawing on an open page, in the first of these ways that fits."""
        for drawing in ways:
            for page, spot in self._spots(item):
                if spot.holds(drawing.width, drawing.height):
                    _put(item, Block(drawing), page, spot)
                    return True
        return False

    def _board(self, board: Board) -> None:
        if board.drawing.height and not self._tuck(board, [board.drawing]):
            for leaf in self._next.fit(board.drawing):
                _put(board, Block(leaf.drawing), *self._open(leaf))

    def _ready_made(self, pages: Pages) -> None:
        for leaf in pages.leaves:
            room = self._next.wide if leaf.is_wide else self._next.tall
            if self._is_head_waiting and leaf.drawing.height <= room.height + 1e-6:
                lowered = boxed(leaf.drawing, *room).at(0, self._head)
                leaf = leaf._replace(drawing=Drawing(room.width, room.height + self._head, (lowered,)))
            elif self._is_head_waiting:
                self._open(_EMPTY)
            self._pages.append(_Page(leaf, None, [pages]))

    def _cutouts(self, cutouts: Cutouts) -> None:
        for index, drawing in enumerate(cutouts.drawings):
            ways, waiting = [drawing, drawing.turned(90)], len(cutouts.drawings) - index
            while not self._tuck(cutouts, ways):
                rooms = self._next.tall, self._next.wide
                merits = (_merit(*(min(waiting, _how_many(way, room)) for way in ways)) for room in rooms)
                self._open_for(cutouts, Extent(drawing.width, drawing.height), *merits)

    def _spread(self, item: Item, batch: Batch) -> None:
        """Whole pages are filled first. What is left goes into free room, if all of it can."""
        while batch.faces:
            offers = [(batch.count_in(spot.room), page, spot) for page, spot in self._spots(item)]
            best_by_page = {
                id(page): count for count, page, _spot in sorted(offers, key=lambda offer: offer[0])
            }
            if sum(best_by_page.values()) >= len(batch.faces):
                _count, page, spot = max(offers, key=lambda offer: offer[0])
            else:
                merits = (_merit(*batch.counts_in(room)) for room in (self._next.tall, self._next.wide))
                page, spot = self._open_for(item, batch.cell(), *merits)
            if count := batch.count_in(spot.room):
                _put(item, batch.block(spot.room), page, spot)
                batch = batch._replace(faces=batch.faces[count:])

    def _cards(self, deck: Deck) -> Batch:
        if any(self._finish.back_offset) and self._finish.backs not in TWO_SIDED:
            raise BadOption(
                BACK_OFFSET.name, f"moves backs on the other side: use --backs {listed(TWO_SIDED)}."
            )
        theme, back = self._frame.theme, named("back", deck.back)
        batch = Batch(deck.faces, back.width * _CORNER_SHARE, self._finish.bleed, theme)
        if self._finish.backs == "fold":
            crease = line((back.width, 0), (back.width, back.height), theme.mountain)
            right = _bleeding(back, leftward=False)
            pairs = [row([_bleeding(face, leftward=True), right], 0).plus(crease) for face in deck.faces]
            return batch._replace(faces=pairs)
        return batch._replace(back=back) if self._finish.backs in TWO_SIDED else batch

    def _sides(self, page: _Page) -> Iterator[Leaf]:
        if page.shelving is None:
            yield page.leaf
            return
        room = self._frame.wide if page.leaf.is_wide else self._frame.tall
        top = room.height - page.shelving.room.height
        placed = [(block, box._replace(y=box.y + top)) for block, box in page.shelving.placed()]
        fronts = tuple(block.front.at(box.x, box.y) for block, box in placed)
        front = page.leaf._replace(drawing=Drawing(*room, fronts))
        # A page has one trim box, which would cut through anything else on it.
        if len(placed) == 1 and not top and (trim := placed[0][0].trim):
            front = front._replace(trim=placing(*placed[0][1][:2]).box(trim), bleed=self._finish.bleed)
        backs = tuple(block.back.at(room.width - box.right, box.y) for block, box in placed if block.back)
        yield from self._backed(front, backs) if backs else [front]

    def _backed(self, leaf: Leaf, backs: tuple[Group, ...]) -> tuple[Leaf, Leaf]:
        """The back is the front's mirror image."""
        flip, room = self._finish.backs, leaf.drawing.box
        note = _(_FRONT_NOTES[flip])
        # Translators: A side of a sheet of paper.
        front, back = two_sides(leaf._replace(note=note), leaf._replace(note=_("back")), flip)
        x, y = placing(turn=-back.turn)(self._finish.back_offset)
        # An offset that would push a border into the margin trims it instead, so that the fronts never move.
        shapes = (Group((Group(backs, placing(x, y)),), clip=rect(room).segments),)
        trim = leaf.trim and leaf.trim._replace(x=room.width - leaf.trim.right + x, y=leaf.trim.y + y)
        return front, back._replace(drawing=leaf.drawing._replace(shapes=shapes), trim=trim)


def _put(item: Item, block: Block, page: _Page, spot: Spot) -> None:
    spot.put(block)
    page.items.append(item)


def _how_many(drawing: Drawing, room: Extent) -> int:
    return how_many_fit(room.width, drawing.width, GAP) * how_many_fit(room.height, drawing.height, GAP)


def _merit(upright: int, turned: int) -> float:
    """How many a page holds. Between equals, the page that has them upright wins."""
    return max(0, upright, turned - 0.5)


def _bleeding(card: Drawing, *, leftward: bool) -> Drawing:
    """A card whose bleed stops at the crease on its other side."""
    reach = card.width
    window = Box(-reach if leftward else 0, -reach, card.width + reach, card.height + 2 * reach)
    return card._replace(shapes=(Group(card.shapes, clip=rect(window).segments),))


def _one_of(item: Item, finish: Finish) -> str:
    if isinstance(item, Deck):
        return "A card with its back" if finish.backs == "fold" else "A card"
    return f"A piece of {item.sheet or 'this sheet'}"
