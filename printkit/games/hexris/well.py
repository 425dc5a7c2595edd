"""The cards that have stuck in the well, and how they link and clear."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.model.pieces.decktet import Card
from printkit.model.pieces.points import Point

GROUP_SIZE = 6


class Tile(NamedTuple):
    card: Card
    is_turned: bool = False

    @property
    def up_and_down(self) -> str:
        return self.card.lower if self.is_turned else self.card.upper

    @property
    def sideways(self) -> str:
        return self.card.upper if self.is_turned else self.card.lower


Well = tuple[tuple[Tile, ...], ...]
"""Each column from the floor up."""


def links(well: Well) -> Iterator[tuple[str, Point, Point]]:
    """Each pair of neighbours whose touching edges carry one suit."""
    for column, stack in enumerate(well):
        beside = well[column + 1] if column + 1 < len(well) else ()
        for row, tile in enumerate(stack):
            if row + 1 < len(stack) and stack[row + 1].up_and_down == tile.up_and_down:
                yield tile.up_and_down, Point(column, row), Point(column, row + 1)
            if row < len(beside) and beside[row].sideways == tile.sideways:
                yield tile.sideways, Point(column, row), Point(column + 1, row)


def groups(well: Well) -> set[tuple[str, frozenset[Point]]]:
    """Every group of two or more cells that are linked in one suit."""
    group_of: dict[tuple[str, Point], frozenset[Point]] = {}
    for suit, one, other in links(well):
        joined = group_of.get((suit, one), frozenset([one])) | group_of.get((suit, other), frozenset([other]))
        group_of.update(((suit, cell), joined) for cell in joined)
    return {(suit, group) for (suit, _), group in group_of.items()}


def may_clear(well: Well, card: Card) -> bool:
    """Whether the well holds enough cards of either of this card's suits to make a group."""
    suits = [suit for stack in well for tile in stack for suit in tile.card.suits]
    return suits.count(card.upper) >= GROUP_SIZE or suits.count(card.lower) >= GROUP_SIZE


def settle(well: Well) -> tuple[Well, tuple[Card, ...]]:
    """The well once no large group is left, and the cards that were removed."""
    removed: list[Card] = []
    while cells := {cell for _, group in groups(well) if len(group) >= GROUP_SIZE for cell in group}:
        removed += [well[column][row].card for column, row in sorted(cells)]
        well = tuple(
            tuple(tile for row, tile in enumerate(stack) if (column, row) not in cells)
            for column, stack in enumerate(well)
        )
    return well, tuple(removed)
