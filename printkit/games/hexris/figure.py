"""A Hexris position as a drawing."""

from collections.abc import Callable

from printkit.art.cards.decktet import small_card
from printkit.art.cards.suits import suit_colour
from printkit.art.decktendo.controller import small_controller
from printkit.art.look import Look
from printkit.art.pencil.grids import Grid
from printkit.art.walls import BRICK, wall
from printkit.base.units import Extent
from printkit.drawing.geometry import Box, between
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import line, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import LABEL, SMALL, STRONG, Theme
from printkit.games.hexris.rules import COLUMNS, Hexris, State
from printkit.games.hexris.well import Tile, links
from printkit.model.pieces.decktet import BY_CODE
from printkit.model.pieces.points import Point

_CARD = Extent(7.4, 10)
_WALL = 2


def walls(inside: Box, outside: Box, brick: Extent, theme: Theme) -> Shape:
    """Bricks between two boxes, which are level at the top."""
    (left, right, *floor), (far_left, far_right, *ground) = inside.corners, outside.corners
    return wall((far_left, left, *floor[::-1], right, far_right, *ground), brick, BRICK, theme, inside)


def figure(rules: Hexris, state: State, look: Look) -> Drawing:
    theme, cells = look.theme, Grid(rules.rows, COLUMNS, 11.4)
    outside = cells.outer.inset(-_WALL)._replace(y=cells.outer.y, height=cells.outer.height + _WALL)
    tiles = {
        Point(column, row): tile for column, stack in enumerate(state.well) for row, tile in enumerate(stack)
    }
    tiles |= {state.at: state.falling} if state.falling else {}
    shapes: list[Shape] = [rect(cells.cell(rules.entry), theme.wash)]
    if (
        look.step is not None
        and state.at in tiles
        and (state.falling or state.removed == look.before.removed)
    ):
        shapes += [rect(cells.cell(state.at), look.glow), look.frame(cells.cell(state.at).inset(0.2))]
    shapes += [cells.ruled(cells.outer, theme.hairline), walls(cells.outer, outside, Extent(4, 2), theme)]
    for suit, one, other in links(state.well):
        ends = cells.at(one), cells.at(other)
        shapes.append(line(between(*ends, 0.3), between(*ends, 0.7), Stroke(suit_colour(suit, theme), 2.4)))
    shapes += [_tile(tile, theme).centred_on(cells.at(point)) for point, tile in tiles.items()]
    shapes += [Piece(f"tap:{point}", cells.cell(point)) for point in cells.points]
    docket = small_card(state.docket, _CARD, theme) if state.docket else Drawing(*_CARD, ())
    side = [
        caption("docket", SMALL, theme.soft),
        docket.plus(rect(docket.box.inset(-0.8), None, theme.slot.wide(0.25), radius=1.2)),
        caption(f"{len(state.deck)} in the deck", SMALL, theme.soft),
        small_controller(state.presses, 22, theme),
        caption(f"{state.points:,} points", LABEL, theme.ink),
    ]
    notes = column(side, 2.2)
    return row([framed(outside.inset(-0.3), shapes), boxed(notes, 22, notes.height)], 1, align=0)


def _tile(tile: Tile, theme: Theme, size: Extent = _CARD) -> Drawing:
    card = small_card(tile.card, size, theme)
    return card.turned(90) if tile.is_turned else card


def _links_plate(theme: Theme) -> Drawing:
    """The same two cards side by side, before and after one is turned."""
    size, pairs = Extent(15, 21), []
    for turns in ((False, False), (False, True)):
        tiles = [
            Tile(BY_CODE[code], is_turned) for code, is_turned in zip(("4MS", "5SW"), turns, strict=True)
        ]
        suits = [suit for suit, *_ in links(tuple((tile,) for tile in tiles))]
        pair = row((_tile(tile, theme, size) for tile in tiles), 0.6)
        words = (
            caption(f"linked in {suits[0].capitalize()}", STRONG, theme.ink)
            if suits
            else caption("not linked", LABEL, theme.ink)
        )
        pairs.append(column([boxed(pair, pair.width, size.height), words], 1))
    return row(pairs, 9).padded(0.2, 0.2)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"links": _links_plate}
