"""Hexris: falling Decktet cards, after Tetris."""

from printkit.base.language import N_
from printkit.base.options import choice
from printkit.model.game import Game, Need

LEVEL = choice(
    "level",
    "novice",
    "easy",
    "medium",
    "hard",
    help="Each level's well is one row shorter.",
    hints="N rows, short* well, lvl, hardest, intermediate",
)

GAME = Game(
    __name__,
    name=N_("Hexris"),
    summary=N_("Steer falling cards, and link six of a suit to clear them."),
    players=range(1, 2),
    minutes=25,
    age=9,
    preparation=45,
    paper=8,
    quick_preparation=15,
    quick_paper=3,
    credit="Richard Skifton",
    words=(
        ("[2SY 9MS]", "the first card and the docket's; later, one card a draw"),
        ("left", "a press: left, right, down, up, a, b, select or start"),
        ("right*2", "two presses; l, r, d, u and arrows work too"),
    ),
    options=(LEVEL,),
    score="points",
    fixed_terms="deck columns width",
    needs=(Need("hexris"), Need("controller", {"game": "hexris"}), Need("decktet"), Need("tokens")),
    also_needs=(N_("a pencil"),),
    companions=("decktet",),
    buttons={
        "up": N_("Wait: it just falls"),
        "down": N_("Drop it all the way"),
        "left": N_("Move it left"),
        "right": N_("Move it right"),
        "a": N_("Turn it a quarter"),
        "b": N_("Turn it a quarter"),
        "select": N_("Swap with the docket (first press only)"),
        "start": N_("Wait: it just falls"),
    },
)
