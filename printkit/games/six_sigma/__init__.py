"""Six Sigma: climb a tower of Decktet cards, after Zelda."""

from printkit.model.game import Game, Need
from printkit.options import Whole

GAME = Game(
    __name__,
    name="Six Sigma",
    summary="Explore a tower card by card, with tokens for both life and presses.",
    players=range(1, 2),
    minutes=30,
    credit="Richard Skifton",
    words=(
        ("right [6MW]", "a direction, and the card drawn if the cell was empty"),
        ("a [7]", "a fight, and its roll"),
        ("lose-knots", "the token that a failed roll costs"),
        ("back-left", "the way that you are then pushed"),
        ("select", "another press: select, start or b"),
    ),
    options=(Whole("floors", 1, 6, default="6", help="How tall the tower is."),),
    score="floors finished, then tokens",
    needs=(
        Need("six-sigma"),
        Need("controller", {"game": "six-sigma"}),
        Need("decktet"),
        Need("tokens"),
        Need("d10"),
    ),
    also_needs=("glue",),
    companions=("decktet",),
    buttons={
        "up": "Step up",
        "down": "Step down",
        "left": "Step left",
        "right": "Step right",
        "a": "Fight the card underfoot",
        "b": "Spend a press",
        "select": "Just before A: win the upper suit",
        "start": "Spend a press",
    },
)
