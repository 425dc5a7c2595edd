"""A Hexris position as a drawing."""

from printkit.art.cards.decktet import FIGURE_POINTS, small_card
from printkit.art.decktendo.controller import small_controller
from printkit.art.look import Look
from printkit.art.pencil.grids import Grid
from printkit.base.language import _, ngettext, numeral
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Piece, Shape, framed
from printkit.games.hexris.art import link_bars, small_tile, walls
from printkit.games.hexris.pictures import PLATES
from printkit.games.hexris.rules import COLUMNS, Hexris, State
from printkit.model.pieces.points import Point

__all__ = ["PLATES", "figure"]

_CARD = Extent(6.7, 8.7)
_PITCH, _WALL = 9.5, 1.6
"""Two wells stand side by side in the book at full size."""
_NOTE = Font("sans", FIGURE_POINTS)


def figure(rules: Hexris, state: State, look: Look) -> Drawing:
    well = _well(rules, state, look)
    return column([well, _status(state, well.width, look)], 1)


def _well(rules: Hexris, state: State, look: Look) -> Drawing:
    theme, cells = look.theme, Grid(rules.rows, COLUMNS, _PITCH)
    outside = cells.outer.inset(-_WALL)._replace(y=cells.outer.y, height=cells.outer.height + _WALL)
    tiles = {
        Point(column, row): tile for column, stack in enumerate(state.well) for row, tile in enumerate(stack)
    }
    if state.falling:
        tiles[state.at] = state.falling
    shapes: list[Shape] = [rect(cells.cell(rules.entry), theme.wash)]
    if (
        look.step is not None
        and state.at in tiles
        and (state.falling or state.removed == look.before.removed)
    ):
        shapes += [rect(cells.cell(state.at), look.glow), look.frame(cells.cell(state.at).inset(0.2))]
    shapes += [cells.ruled(cells.outer, theme.hairline), walls(cells.outer, outside, Extent(4, 1.6), theme)]
    shapes += link_bars(state.well, cells, theme)
    shapes += [small_tile(tile, _CARD, theme).centred_on(cells.at(point)) for point, tile in tiles.items()]
    shapes += [Piece(f"tap:{point}", cells.cell(point)) for point in cells.points]
    return framed(outside.inset(-0.3), shapes)


def _status(state: State, width: float, look: Look) -> Drawing:
    theme = look.theme
    docket = small_card(state.docket, _CARD, theme) if state.docket else Drawing(*_CARD, ())
    docket = docket.plus(rect(docket.box.inset(-0.7), None, theme.slot.wide(0.25), radius=1.2))
    waiting = column([docket, caption(_("docket"), _NOTE, theme.soft)], 0.9)
    pad = small_controller(state.presses, theme)
    left = ngettext("{count} to draw", "{count} to draw", len(state.deck)).format(count=len(state.deck))
    points = ngettext("{count} point", "{count} points", state.points).format(count=numeral(state.points))
    counts = caption(f"{left} · {points}", _NOTE, theme.ink)
    beside = row([pad, boxed(waiting, width - pad.width - 3, pad.height)], 1)
    return column([beside, boxed(counts, width, counts.height)], 0.4)
