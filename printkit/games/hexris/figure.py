"""A Hexris position as a drawing."""

from printkit.art.controller import small_controller
from printkit.art.decktet import small_card
from printkit.art.grids import Grid
from printkit.art.look import Look
from printkit.art.suits import suit_colour
from printkit.drawing.geometry import between
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import line, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import LABEL, SMALL, Theme
from printkit.games.hexris.rules import COLUMNS, Hexris, State
from printkit.games.hexris.well import Tile, links
from printkit.pieces.points import Point
from printkit.units import Extent

_CARD = Extent(7.6, 10.4)


def walls(cells: Grid, theme: Theme, width: float) -> Shape:
    top_left, top_right, bottom_right, bottom_left = cells.outer.corners
    return lines([[top_left, bottom_left, bottom_right, top_right]], theme.bold.wide(width))


def figure(rules: Hexris, state: State, look: Look) -> Drawing:
    theme, cells = look.theme, Grid(rules.rows, COLUMNS, 12)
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
    shapes += [cells.ruled(cells.outer, theme.hairline), walls(cells, theme, 0.6)]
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
    return row([framed(cells.outer.inset(-1), shapes), boxed(notes, 22, notes.height)], 1, align=0)


def _tile(tile: Tile, theme: Theme) -> Drawing:
    card = small_card(tile.card, _CARD, theme)
    return card.turned(90) if tile.is_turned else card
