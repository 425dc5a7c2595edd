"""Lays items on as few pages as it can: boards first, then loose pieces wherever there is room."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.drawing.geometry import XY, Box, placing
from printkit.drawing.layout import boxed, how_many_fit, row
from printkit.drawing.paths import line, rect
from printkit.drawing.shapes import Drawing, Group
from printkit.paper.card_backs import TWO_SIDED
from printkit.paper.contents import Board, Counters, Cutouts, Deck, Item, Pages
from printkit.paper.cutting import Batch, Block, named
from printkit.paper.duplex import two_sides
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.paper.shelving import GAP, Shelving, Spot
from printkit.units import Extent

_CORNER_SHARE = 0.055
"""A card's corner radius, as a share of its width: 3.5 mm on a poker card."""
_PASSES = {Board: 0, Pages: 0, Cutouts: 1, Deck: 2, Counters: 3}


class Finish(NamedTuple):
    """The options that say how pieces are printed."""

    backs: str = "none"
    back_offset: XY = (0, 0)
    bleed: float = 0


class Packed(NamedTuple):
    """A page, and what is on it."""

    leaf: Leaf
    items: Sequence[Item]


@dataclass
class _Page:
    order: int
    leaf: Leaf
    """All that is known of it before it is filled."""
    shelving: Shelving | None
    """None if nothing may be added."""
    items: list[Item] = field(default_factory=list)


def pack(frame: Frame, items: Iterable[Item], finish: Finish = Finish()) -> list[Leaf]:  # noqa: B008
    """The items' pages, for a sheet."""
    return [page.leaf for page in Packer(frame, finish).pack(list(items))]


class Packer:
    """Packs once. The top `head` millimetres of the first page are left clear."""

    def __init__(self, frame: Frame, finish: Finish, head: float = 0) -> None:
        self._frame = frame
        self._finish = finish
        self._head = head
        self._pages: list[_Page] = []

    def pack(self, items: Sequence[Item]) -> list[Packed]:
        """Pages come in the order of the items that opened them, with each back after its front."""
        for self._order, item in sorted(enumerate(items), key=lambda pair: _PASSES[type(pair[1])]):
            match item:
                case Board():
                    self._board(item)
                case Pages():
                    self._leaves(item)
                case Cutouts():
                    self._cutouts(item)
                case Counters():
                    self._spread(item, Batch(item.faces, item.radius, self._finish.bleed, self._frame.theme))
                case Deck():
                    self._spread(item, self._cards(item))
        pages = self._pages[:1] + sorted(self._pages[1:], key=lambda page: page.order)
        return [Packed(leaf, page.items) for page in pages for leaf in self._sides(page)]

    @property
    def _next(self) -> Frame:
        """The room on the next page to be opened."""
        return self._frame if self._pages else self._frame.below(self._head)

    def _open(self, leaf: Leaf) -> _Page:
        room = self._next.wide if leaf.is_wide else self._next.tall
        self._pages.append(_Page(self._order, leaf, Shelving(room)))
        return self._pages[-1]

    def _open_with(self, item: Item, leaf: Leaf, block: Block) -> None:
        page = self._open(leaf)
        assert page.shelving
        next(page.shelving.spots()).put(block)
        page.items.append(item)

    def _spots(self, item: Item) -> list[tuple[_Page, Spot]]:
        """Free room on the open pages, with those on the item's own stock first."""
        pages = sorted(self._pages, key=lambda page: any(each.on_card for each in page.items) != item.on_card)
        return [(page, spot) for page in pages if page.shelving for spot in page.shelving.spots()]

    def _tuck(self, item: Item, drawings: Sequence[Drawing]) -> bool:
        """Put the first of these that fits on an open page."""
        for drawing in drawings:
            for page, spot in self._spots(item):
                if spot.holds(drawing.width, drawing.height):
                    spot.put(Block(drawing))
                    page.items.append(item)
                    return True
        return False

    def _board(self, board: Board) -> None:
        if self._tuck(board, [board.drawing]):
            return
        for leaf in self._next.fit(board.drawing):
            self._open_with(board, leaf, Block(leaf.drawing))

    def _leaves(self, pages: Pages) -> None:
        for leaf in pages.leaves:
            if not self._pages and self._head:
                room = self._next.wide if leaf.is_wide else self._next.tall
                if leaf.drawing.height <= room.height + 1e-6 and leaf.side == "single":
                    body = boxed(leaf.drawing, *room)
                    leaf = leaf._replace(
                        drawing=Drawing(room.width, room.height + self._head, (body.at(0, self._head),))
                    )
                else:
                    self._open(Leaf(Drawing(0, 0, ())))
            self._pages.append(_Page(self._order, leaf, None, [pages]))

    def _cutouts(self, cutouts: Cutouts) -> None:
        for index, drawing in enumerate(cutouts.drawings):
            ways = [drawing, drawing.turned(90)]
            while not self._tuck(cutouts, ways):
                waiting = len(cutouts.drawings) - index
                counts = [
                    min(
                        waiting,
                        how_many_fit(room.width, drawing.width, GAP)
                        * how_many_fit(room.height, drawing.height, GAP),
                    )
                    for room in (self._next.tall, self._next.wide)
                ]
                self._open_for(cutouts, counts, Extent(drawing.width, drawing.height))

    def _spread(self, item: Item, batch: Batch) -> None:
        """Whole pages are filled first. What is left goes into free room, if all of it can."""
        while batch.faces:
            spots = self._spots(item)
            counts = [batch.count_in(spot.room) for _, spot in spots]
            by_page = {id(page): 0 for page, _ in spots}
            for (page, _), count in zip(spots, counts, strict=True):
                by_page[id(page)] = max(by_page[id(page)], count)
            fresh = [batch.count_in(room) for room in (self._next.tall, self._next.wide)]
            if sum(by_page.values()) >= len(batch.faces) or (max(fresh) == 0 and any(counts)):
                page, spot = spots[counts.index(max(counts))]
            else:
                upright = [batch.upright_in(room) for room in (self._next.tall, self._next.wide)]
                page = self._open_for(
                    item,
                    [
                        count + (count == own) / 2 if count else 0
                        for count, own in zip(fresh, upright, strict=True)
                    ],
                    batch.cell(),
                )
                assert page.shelving
                spot = next(page.shelving.spots())
            if count := batch.count_in(spot.room):
                spot.put(batch.block(spot.room))
                page.items.append(item)
                batch = batch._replace(faces=batch.faces[count:])

    def _open_for(self, item: Item, merits: Sequence[float], size: Extent) -> _Page:
        """A page upright or on its side, whichever has more merit. With none, the piece does not fit."""
        if not any(merits) and (self._pages or not self._head):
            raise self._frame.too_small(_one_of(item, self._finish), size)
        return self._open(Leaf(Drawing(0, 0, ()), is_wide=merits[1] > merits[0]))

    def _cards(self, deck: Deck) -> Batch:
        theme, back = self._frame.theme, named("back", deck.back)
        batch = Batch(deck.faces, back.width * _CORNER_SHARE, self._finish.bleed, theme)
        if self._finish.backs == "fold":
            crease = line((back.width, 0), (back.width, back.height), theme.mountain)
            return batch._replace(
                faces=[row([_halved(face, -1), _halved(back, 1)], 0).plus(crease) for face in deck.faces]
            )
        return batch._replace(back=back) if self._finish.backs in TWO_SIDED else batch

    def _sides(self, page: _Page) -> Iterator[Leaf]:
        if page.shelving is None:
            yield page.leaf
            return
        room = self._frame.wide if page.leaf.is_wide else self._frame.tall
        top = room.height - page.shelving.room.height
        placed = [(block, box._replace(y=box.y + top)) for block, box in page.shelving.placed()]
        trims = [placing(box.x, box.y).box(block.trim) for block, box in placed if block.trim]
        trim = trims[0] if len(trims) == len(placed) == 1 else None
        fronts = tuple(block.front.at(box.x, box.y) for block, box in placed)
        front = page.leaf._replace(drawing=Drawing(*room, fronts), trim=trim, bleed=self._finish.bleed)
        backs = tuple(block.back.at(room.width - box.right, box.y) for block, box in placed if block.back)
        yield from self._two_sides(front, backs) if backs else [front]

    def _two_sides(self, leaf: Leaf, backs: tuple[Group, ...]) -> tuple[Leaf, Leaf]:
        """The back is the front's mirror image."""
        flip, room = self._finish.backs, leaf.drawing.box
        note = "front" if flip == "manual" else f"front: flip on the {flip.replace('-', ' ')}"
        front, back = two_sides(leaf._replace(note=note), leaf._replace(note="back"), flip)
        x, y = placing(turn=-back.turn)(self._finish.back_offset)
        # An offset that would push a border into the margin trims it instead, so that the fronts never move.
        shapes = (Group((Group(backs, placing(x, y)),), clip=rect(room).segments),)
        trim = leaf.trim and leaf.trim._replace(x=room.width - leaf.trim.right + x, y=leaf.trim.y + y)
        return front, back._replace(drawing=leaf.drawing._replace(shapes=shapes), trim=trim)


def _halved(card: Drawing, side: int) -> Drawing:
    """A card whose bleed stops at the crease, which is on its other side."""
    reach = card.width
    window = Box(min(0, side * reach), -reach, card.width + reach, card.height + 2 * reach)
    return card._replace(shapes=(Group(card.shapes, clip=rect(window).segments),))


def _one_of(item: Item, finish: Finish) -> str:
    if isinstance(item, Deck):
        return "A card with its back" if finish.backs == "fold" else "A card"
    return f"A piece of {item.sheet or 'this sheet'}"
