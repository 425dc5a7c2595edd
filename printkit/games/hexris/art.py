"""Hexris's walls, cards and links, for the board, the diagrams and the rules' pictures alike."""

from collections.abc import Iterator

from printkit.art.cards.decktet import small_card
from printkit.art.cards.suits import suit_colour
from printkit.art.pencil.grids import Grid
from printkit.art.walls import BRICK, wall
from printkit.base.units import Extent
from printkit.drawing.geometry import Box, between
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import Theme
from printkit.games.hexris.well import Tile, Well, links


def walls(inside: Box, outside: Box, brick: Extent, theme: Theme) -> Shape:
    """Bricks between two boxes, which are level at the top."""
    (left, right, *floor), (far_left, far_right, *ground) = inside.corners, outside.corners
    return wall((far_left, left, *floor[::-1], right, far_right, *ground), brick, BRICK, theme, inside)


def small_tile(tile: Tile, size: Extent, theme: Theme) -> Drawing:
    card = small_card(tile.card, size, theme)
    return card.turned(90) if tile.is_turned else card


def link_bars(well: Well, cells: Grid, theme: Theme) -> Iterator[Shape]:
    """To lie under the cards: a bar across the gap between each two that are linked."""
    for suit, one, other in links(well):
        ends = cells.at(one), cells.at(other)
        pen = Stroke(suit_colour(suit, theme), cells.pitch * 0.21)
        yield line(between(*ends, 0.3), between(*ends, 0.7), pen)
