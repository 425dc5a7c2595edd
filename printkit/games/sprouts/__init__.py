"""Sprouts."""

from printkit.base.language import N_
from printkit.base.options import Whole, choice
from printkit.model.game import Game, Need

SPOTS = Whole(
    "spots", 1, 30, default="3", help="How many spots the game starts with.", hints="N dots, N points"
)
PLAY = choice(
    "play",
    "normal",
    "misere",
    also={"+": "normal", "-": "misere", "misère": "misere"},
    help="Whether the last line wins, or (misere) loses.",
    hints="miser*, giveaway, suicide, reverse, backwards, last ... los*, final ... los*, los* ... last",
)

GAME = Game(
    __name__,
    name=N_("Sprouts"),
    summary=N_("Join spots with lines that never cross, and draw the last one."),
    players=range(2, 3),
    minutes=10,
    age=7,
    paper=1,
    tip=N_("Draw big, and leave room between your lines."),
    credit=N_("John Conway and Michael Paterson"),
    words=(
        ("1(4)2", "a line from spot 1 to spot 2, with new spot 4 on it"),
        ("1-2", "the same, without naming the new spot"),
        ("1(4)1[2,3]", "a loop at spot 1, with spots 2 and 3 on one side"),
        ("1(4@3)2", "a line drawn in the region that spot 3 touches"),
    ),
    options=(SPOTS, PLAY),
    fixed_terms="lives",
    needs=(Need("sprouts"),),
    also_needs=(N_("a pencil"),),
)
