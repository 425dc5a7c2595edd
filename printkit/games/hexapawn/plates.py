"""The pictures that teach two people Hexapawn."""

from printkit.art.parts import Captioned, captioned_row, forbidden
from printkit.art.pencil.grids import Grid
from printkit.base.language import _
from printkit.drawing.paths import arrow, polygon, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.hexapawn.art import pawn, squares
from printkit.model.pieces.points import read_points


def parts(theme: Theme) -> list[Captioned]:
    def tent(seat: int) -> Drawing:
        pen, colour = theme.line.wide(0.25), theme.players[seat]
        side = polygon([(12, 1), (17, 16), (13.5, 18)], theme.tint(colour, 0.4), pen)
        front = polygon([(2, 1), (12, 1), (13.5, 18), (0.5, 18)], theme.tint(colour), pen)
        return Drawing(17.5, 19, (side, front, pawn(seat, theme).at(7, 10, scale=1.35)))

    return [(tent(0), _("a white pawn, folded")), (tent(1), _("a black pawn, folded"))]


def coins(theme: Theme) -> list[Captioned]:
    """The parts, where there are no pawns to cut out."""
    white, black = (framed(pawn(seat, theme).box, [pawn(seat, theme)]) for seat in (0, 1))
    return [(white, _("a white pawn: heads up")), (black, _("a black pawn: tails up"))]


def lessons(theme: Theme) -> list[Captioned]:
    blocked = _position(Grid(2, 2, 11), "a1", "a2", theme)
    return [*_moves(theme), (blocked.plus(forbidden((5.5, 11), theme)), _("no capture straight ahead"))]


def _moves(theme: Theme) -> list[Captioned]:
    cells, pen = Grid(2, 2, 11), Stroke(theme.red, 0.7)
    start, ahead, aslant = map(cells.at, read_points("a1 a2 b2"))
    step = _position(cells, "a1", "", theme, arrow(start, ahead, pen, head=2.4))
    capture = _position(cells, "a1", "b2", theme, arrow(start, aslant, pen, gap=2.5, head=2.4))
    return [(step, _("a step")), (capture, _("a capture"))]


def _position(cells: Grid, white: str, black: str, theme: Theme, *marks: Shape) -> Drawing:
    pawns = [
        pawn(seat, theme).at(*cells.at(point), scale=cells.pitch * 0.075)
        for seat, own in enumerate((white, black))
        for point in read_points(own)
    ]
    return framed(cells.outer, [rect(cells.outer, WHITE), *squares(cells, theme), *marks, *pawns])


PLATES = {
    "moves": lambda theme: captioned_row(_moves(theme), 52, 22, theme),
    "set-up": lambda theme: _position(Grid(3, 3, 8), "a1 b1 c1", "a3 b3 c3", theme),
}
