"""Peg Solitaire's board and counters."""

from printkit.art.counters import with_counters
from printkit.art.mats import titled
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Piece, Stroke, Symbol
from printkit.drawing.theme import LABEL
from printkit.games.pegs import BOARD, GAME
from printkit.games.pegs.boards import board_named
from printkit.games.pegs.figure import Plan
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_COUNTER = 15


def _draw(frame: Frame, *, board: str) -> list[Leaf]:
    theme, holes = frame.theme, board_named(board)
    plan = Plan(holes, 29 if holes.is_triangle else 21.5)
    shapes = plan.ground(theme, _COUNTER / 2)
    shapes.append(circle(plan.at(holes.usual_empty), _COUNTER / 2 - 1.3, None, Stroke(theme.red, 0.4)))
    for hole in holes.holes:
        place = Piece(f"point:{hole}", Box.centred(plan.at(hole), plan.pitch, plan.pitch))
        shapes += [label(plan.at(hole), str(hole), LABEL, theme.soft), place]
    disc = circle((0, 0), _COUNTER / 2 - 1.4, theme.tint(theme.blue, 0.3), Stroke(theme.blue, 0.6))
    peg = Symbol((disc, circle((0, 0), 2.6, theme.blue)), Box.centred((0, 0), _COUNTER, _COUNTER))
    advice = f"Cut out the pegs, or use coins. Fill every hole but {holes.usual_empty}, which is ringed."
    sheet = titled(GAME.name, [f"Board: {board}"], plan.labelled(shapes, theme), theme)
    return with_counters(frame, sheet, [("peg", peg)] * (len(holes.holes) - 1), _COUNTER, advice)


SHEETS = (
    Sheet(
        "pegs",
        "Board and pegs",
        "A labelled board with its counters.",
        _draw,
        (BOARD,),
        "--board triangle",
        on_card=True,
    ),
)
