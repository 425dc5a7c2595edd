"""Hexris: falling Decktet cards, after Tetris."""

from printkit.base.options import choice
from printkit.model.game import Game, Need

LEVEL = choice(
    "level",
    "novice",
    "easy",
    "medium",
    "hard",
    help="Each level's well is one row shorter.",
    hints="N rows, short well, shorter well",
)

GAME = Game(
    __name__,
    name="Hexris",
    summary="Steer falling cards, and link six of a suit to clear them.",
    players=range(1, 2),
    minutes=25,
    age=9,
    preparation=25,
    paper=7,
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
    also_needs=("a pencil",),
    companions=("decktet",),
    buttons={
        "up": "Wait: it just falls",
        "down": "Drop it all the way",
        "left": "Move it left",
        "right": "Move it right",
        "a": "Turn it a quarter",
        "b": "Turn it a quarter",
        "select": "Swap with the docket (first press only)",
        "start": "Wait: it just falls",
    },
)
