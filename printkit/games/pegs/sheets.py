"""Peg Solitaire's board and counters."""

from itertools import cycle, islice

from printkit.art.mats import titled
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label
from printkit.drawing.shapes import Drawing, framed
from printkit.drawing.theme import LABEL, Theme
from printkit.games.pegs import BOARD, GAME
from printkit.games.pegs.boards import board_named
from printkit.games.pegs.woodwork import Plan, marble
from printkit.paper.contents import Board, Counters
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet

NAME = "pegs"
_COUNTER = 17


def wooden_board(plan: Plan, theme: Theme) -> Drawing:
    """Each hole has its name, and the one that starts empty has a star."""
    holes = plan.board.holes
    shapes = plan.ground(theme, plan.pitch * 0.3, [plan.board.usual_empty])
    names = (label(plan.at(hole), str(hole), LABEL, theme.soft) for hole in holes)
    return framed(plan.box, [*shapes, *names, *plan.marks("point")])


def counters(plan: Plan, theme: Theme) -> Counters:
    count, middle = len(plan.board.holes) - 1, _COUNTER / 2
    arts = (marble(theme.hue(colour, theme.soft), theme, is_clear=True) for colour in theme.players)
    faces = [
        named("peg", Drawing(_COUNTER, _COUNTER, (art.at(middle, middle, scale=middle - 1),))) for art in arts
    ]
    return Counters(NAME, list(islice(cycle(faces), count)), radius=middle, cut=f"{count} pegs")


def _draw(frame: Frame, *, board: str) -> list[Leaf]:
    holes, theme = board_named(board), frame.theme
    plan = Plan(holes, 34 if holes.is_triangle else 22)
    advice = caption(f"Fill every hole but {holes.usual_empty}, which has a star.", LABEL, theme.soft)
    whole = titled(GAME.name, [f"Board: {board}"], column([wooden_board(plan, theme), advice], 1), theme)
    return pack(frame, [Board(NAME, whole), counters(plan, theme)])


SHEETS = (
    Sheet(
        NAME,
        "Board and pegs",
        "A labelled board with its counters. The starred hole starts empty.",
        _draw,
        (BOARD,),
        "--board triangle",
        on_card=True,
    ),
)
