"""Capture, or Dots and Boxes."""

from printkit.base.language import N_
from printkit.base.options import BoardSize
from printkit.model.game import Game, Need

SIZE = BoardSize(
    "size",
    range(1, 26),
    range(1, 26),
    "rows x columns of boxes, 1 to 25 each way, such as 3x4",
    default="5x5",
    help="The board, counted in boxes.",
    hints="N dots, N rows, small meadow, big meadow, large meadow, little grid, small* grid",
)

GAME = Game(
    __name__,
    name=N_("Capture"),
    aliases=("Dots and Boxes", "Dots & Boxes", "Capture (Dots and Boxes)"),
    summary=N_("Join dots, close boxes, and give away as few as you can."),
    players=range(2, 3),
    minutes=15,
    age=5,
    paper=1,
    also_called=("Dots and Boxes",),
    tip=N_("Fence the sheep in! Start on a small board."),
    credit=N_("Traditional"),
    words=(("a1-b1", "a line from dot a1 to dot b1"), ("c2-c3", "a line from dot c2 up to dot c3")),
    options=(SIZE,),
    score="each player's boxes",
    fixed_terms="boxes lines",
    needs=(Need("capture"),),
    also_needs=(N_("a pencil"),),
)
