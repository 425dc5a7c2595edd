"""Hexapawn, and the matchbox machine that learns it."""

from printkit.base.options import BoardSize, choice
from printkit.model.game import Game, Need

SIZE = BoardSize(
    "size",
    range(3, 9),
    range(1, 9),
    "rows x columns, with 3 to 8 rows and 1 to 8 columns",
    default="3x3",
    help="The board.",
    hints="N pawns, octapawn",
)
MACHINE = choice(
    "machine",
    "none",
    "matchbox",
    help="Whether the matchbox machine plays Black.",
    hints="machine, matchboxes, beads",
)

GAME = Game(
    __name__,
    name="Hexapawn",
    summary="Three pawns a side, and a heap of matchboxes that learns to beat you.",
    players=range(2, 3),
    minutes=2,
    age=6,
    preparation=30,
    paper=4,
    tip="Two people need only the board and pawns, or six coins.",
    credit="Martin Gardner",
    words=(
        ("b1-b2", "a pawn steps forward"),
        ("a3xb2", "a pawn captures"),
        ("b2", "a step forward, for short"),
        ("axb2", "a capture from column a, for short"),
    ),
    options=(SIZE, MACHINE),
    fixed_terms="pawns",
    needs=(Need("hexapawn"), Need("matchboxes")),
    companions=("machine",),
)
