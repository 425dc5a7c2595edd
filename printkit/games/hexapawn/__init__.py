"""Hexapawn, and the matchbox machine that learns it."""

from printkit.base.language import N_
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
    name=N_("Hexapawn"),
    summary=N_("Three pawns a side: a game so small that matchboxes can learn it."),
    players=range(2, 3),
    minutes=2,
    age=6,
    preparation=90,
    paper=4,
    quick_preparation=10,
    quick_paper=1,
    tip=N_(
        "Two people need only the board and the pawns. "
        "Fold each pawn on its broken lines into a tent, white ends under, or use coins of two kinds."
    ),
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
