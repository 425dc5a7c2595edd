"""Domine's mat: a tournament ground."""

from collections.abc import Mapping

from printkit.art.dungeon.armoury import FIELD, paints
from printkit.art.sketch import sketch
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme
from printkit.games.domine import GAME
from printkit.games.domine.lanes import Lanes
from printkit.games.domine.rules import ROUNDS
from printkit.paper.contents import Board, Brief
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_LANES = Lanes(25, 2, 14)
"""Wide enough for bought dominoes too."""
_CAMP = 30.0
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


def mat(brief: Brief, theme: Theme) -> Board:
    near, far = (_camp(seat, brief, theme) for seat in (0, 1))
    return Board(GAME.id, column([far.turned(180), _lanes(theme), near], 1.5))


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


def _camp(seat: int, brief: Brief, theme: Theme) -> Drawing:
    """A player's end of the mat, which faces them."""
    colour = theme.players[seat]
    tent = Symbol(sketch(_PAVILION, paints(colour, theme), Stroke(theme.ink, 0.9)), FIELD.inset(-3))
    pavilion = Drawing(_CAMP, _CAMP, (tent.at(_CAMP / 2, _CAMP / 2, scale=_CAMP / 104),))
    leads = ", ".join(str(duel + 1) for duel in range(seat, ROUNDS, 2))
    title = [
        caption(("First player", "Second player")[seat], Font("serif-bold", 16), colour),
        caption(f"leads duels {leads}", Font("italic", 11), theme.ink),
    ]
    parts = [pavilion, column(title, 0), brief.turn_summary(68, points=10), pavilion]
    spare = _LANES.box.width - sum(part.width for part in parts)
    return boxed(row(parts, spare / 3), _LANES.box.width, _CAMP)


def _draw(frame: Frame, *, briefs: Mapping[str, Brief]) -> list[Leaf]:
    return frame.fit(mat(briefs[GAME.id], frame.theme).drawing)


SHEETS = (
    Sheet(
        GAME.id,
        "Duel mat",
        "Seven lanes, with a sword and a shield for each domino.",
        _draw,
        quotes=lambda: [GAME.id],
    ),
)
