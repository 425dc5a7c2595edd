"""Domine's mat: a tournament ground."""

from printkit.art.dungeon.armoury import FIELD, paints
from printkit.art.sketch import sketch
from printkit.base.language import N_, _, listing
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme
from printkit.games.domine import GAME
from printkit.games.domine.lanes import Lanes
from printkit.games.domine.rules import ROUNDS
from printkit.paper.contents import Board
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_LANES = Lanes(25, 2, 14)
"""Wide enough for bought dominoes too."""
_CAMP = 48.0
_NOTE = Font("italic", 12)
_PAVILION = """
    ink line M 0 -26 L 0 -49
    gold M 0 -49 Q 10 -51 15 -46 L 27 -46 18 -41 Q 8 -39 0 -40 Z
    ink both line M 36 4 L 50 48
    paper M -34 4 L 34 4 38 48 -38 48 Z
    skin both M 12 4 L 23 4 26 48 14 48 Z
    deep M 0 10 Q 3 34 14 48 L -14 48 Q -3 34 0 10 Z
    paper M 0 -30 Q 14 -8 38 2 L -38 2 Q -14 -8 0 -30 Z
    deep both M 0 -30 Q 8 -10 23 2 L 8 2 Z
    gold both M 0 2 L 38 2 Q 38 12 31 12 Q 25 12 25 6 Q 25 12 19 12 Q 13 12 13 6 Q 13 12 6 12 Q 0 12 0 6 Z
"""


def mat(theme: Theme) -> Board:
    near, far = (_camp(seat, theme) for seat in (0, 1))
    return Board(GAME.id, column([far.turned(180), _lanes(theme), near], 14))


def _lanes(theme: Theme) -> Drawing:
    """Each duel's two places, with the barrier between them."""
    box, pen = _LANES.box, Stroke(theme.soft, 0.25)
    rail = Box.centred(box.centre, box.width, 3.6)
    bands = round(rail.width / 7)
    width = rail.width / (bands + 0.5)
    shapes: list[Shape] = [rect(rail, WHITE)]
    for band in range(bands):
        x = band * width
        slant = [(x, rail.bottom), (x + width / 2, rail.y), (x + width, rail.y), (x + width / 2, rail.bottom)]
        shapes.append(polygon(slant, theme.tint(theme.gold, 0.55)))
    shapes.append(rect(rail, None, pen))
    for duel in range(ROUNDS):
        shapes += _LANES.number(duel, theme)
        for seat in (0, 1):
            shapes += [*_LANES.empty_place(duel, seat, theme), Piece("place:duel", _LANES.place(duel, seat))]
    return Drawing(box.width, box.height, tuple(shapes))


def _camp(seat: int, theme: Theme) -> Drawing:
    """A player's end of the mat, which faces them."""
    colour = theme.players[seat]
    tent = Symbol(sketch(_PAVILION, paints(colour, theme), Stroke(theme.ink, 0.9)), FIELD.inset(-3))
    pavilion = Drawing(_CAMP, _CAMP, (tent.at(_CAMP / 2, _CAMP / 2, scale=_CAMP / 104),))
    leads = listing([str(duel + 1) for duel in range(seat, ROUNDS, 2)])
    width = _LANES.box.width - 2 * _CAMP
    name = _("Second player") if seat else _("First player")
    words = [
        paragraph(name, Font("serif-bold", 24), colour, width, "centre"),
        paragraph(_("You lead duels {numbers}.").format(numbers=leads), _NOTE, theme.ink, width, "centre"),
        paragraph(
            _("Lay your attack on the sword, and your defence on the shield."),
            _NOTE,
            theme.ink,
            width - 26,
            "centre",
        ),
    ]
    return row([pavilion, column(words, 1), pavilion], 0)


def _draw(frame: Frame) -> list[Leaf]:
    return frame.fit(mat(frame.theme).drawing)


SHEETS = (
    Sheet(
        GAME.id,
        N_("Duel mat"),
        "Seven lanes, with a sword and a shield for each domino.",
        _draw,
    ),
)
