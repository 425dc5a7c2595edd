"""Peg Solitaire's board and counters."""

from printkit.art.mats import titled
from printkit.base.language import N_, _, ngettext
from printkit.drawing.layout import boxed, column
from printkit.drawing.lettering import caption, label
from printkit.drawing.shapes import Drawing, framed
from printkit.drawing.theme import LABEL, Theme
from printkit.games.pegs import BOARD, GAME
from printkit.games.pegs.boards import board_named
from printkit.games.pegs.woodwork import Plan, counter
from printkit.paper.contents import Board, Counters
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet

NAME = "pegs"
_WIDEST_HOLE = 16


def wooden_board(plan: Plan, theme: Theme) -> Drawing:
    """Each hole has its name, and the one that starts empty has a star."""
    holes = plan.board.holes
    shapes = plan.ground(theme, _hole_width(plan) / 2, [plan.board.usual_empty])
    names = (label(plan.at(hole), str(hole), LABEL, theme.soft) for hole in holes)
    return framed(plan.box, [*shapes, *names, *plan.marks("point")])


def counters(plan: Plan, theme: Theme) -> Counters:
    count, side = len(plan.board.holes) - 1, _hole_width(plan)
    cut = ngettext("{count} peg", "{count} pegs", count).format(count=count)
    return Counters(NAME, [named("peg", counter(side, theme))] * count, radius=side / 2, cut=cut)


def centred(board: Drawing, frame: Frame) -> Board:
    """As wide as the page, so that the pegs go below it."""
    return Board(NAME, boxed(board, max(board.width, frame.tall.width), board.height))


def _hole_width(plan: Plan) -> float:
    """Narrower where the star is at a corner, so that it stays on the wood."""
    share = 0.7 if plan.board.name == "english" else 0.6
    return min(_WIDEST_HOLE, plan.pitch * share)


def _draw(frame: Frame, *, board: str) -> list[Leaf]:
    holes, theme = board_named(board), frame.theme
    plan = Plan(holes, 34 if holes.is_triangle else 22)
    advice = caption(
        _("Fill every hole but {hole}, which has a star.").format(hole=holes.usual_empty), LABEL, theme.soft
    )
    whole = titled(GAME.name, [f"Board: {board}"], column([wooden_board(plan, theme), advice], 1), theme)
    return pack(frame, [centred(whole, frame), counters(plan, theme)])


SHEETS = (
    Sheet(
        NAME,
        N_("Board and pegs"),
        "A labelled board with its counters. The starred hole starts empty.",
        _draw,
        (BOARD,),
        "--board triangle",
        on_card=True,
    ),
)
