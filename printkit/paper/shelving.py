"""One page being filled. Blocks stand in stacks, and stacks on shelves, so straight cuts free every block."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.paper.cutting import Block

GAP = 3.0
_MOST_ABOVE = 6.0
"""What is left of a part-filled page stays in one piece, at its foot."""

_Stack = list[Block]
_Shelf = list[_Stack]


class Spot(NamedTuple):
    """Some free room, and how to put a block in it."""

    room: Extent
    put: Callable[[Block], None]

    def holds(self, width: float, height: float) -> bool:
        return width <= self.room.width + 1e-6 and height <= self.room.height + 1e-6


class Shelving:
    def __init__(self, room: Extent) -> None:
        self.room = room
        self._shelves: list[_Shelf] = []

    def spots(self) -> Iterator[Spot]:
        """From the top down. A shelf may grow into whatever height the others leave."""
        spare = self.room.height - sum(_shelf_size(shelf).height + GAP for shelf in self._shelves)
        for shelf in self._shelves:
            size = _shelf_size(shelf)
            beside = self.room.width - size.width
            yield Spot(Extent(beside - GAP, size.height + spare + GAP), partial(_start_stack, shelf))
            for stack in shelf if len(shelf) > 1 else ():
                used = _stack_size(stack)
                yield Spot(Extent(used.width + beside, size.height + spare - used.height), stack.append)
        yield Spot(Extent(self.room.width, spare), lambda block: self._shelves.append([[block]]))

    def placed(self) -> list[tuple[Block, Box]]:
        """Each block with its place. Shelves are centred, and share a little of any spare height."""
        sizes = [_shelf_size(shelf) for shelf in self._shelves]
        spare = self.room.height - sum(size.height + GAP for size in sizes) + GAP
        air = min(spare / (len(sizes) + 1), _MOST_ABOVE)
        found, top = [], air
        for shelf, size in zip(self._shelves, sizes, strict=True):
            left = (self.room.width - size.width) / 2
            for stack in shelf:
                width, y = _stack_size(stack).width, top
                for block in stack:
                    found.append(
                        (block, block.front.box._replace(x=left + (width - block.front.width) / 2, y=y))
                    )
                    y += block.front.height + GAP
                left += width + GAP
            top += size.height + GAP + air
        return found


def _start_stack(shelf: _Shelf, block: Block) -> None:
    shelf.append([block])


def _stack_size(stack: _Stack) -> Extent:
    return Extent(
        max(block.front.width for block in stack), sum(block.front.height + GAP for block in stack) - GAP
    )


def _shelf_size(shelf: _Shelf) -> Extent:
    sizes = [_stack_size(stack) for stack in shelf]
    return Extent(sum(size.width + GAP for size in sizes) - GAP, max(size.height for size in sizes))
