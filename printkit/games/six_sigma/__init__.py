"""Six Sigma: climb a tower of Decktet cards, after Zelda."""

from printkit.base.options import Switch, Whole
from printkit.model.game import Game, Need

GAME = Game(
    __name__,
    name="Six Sigma",
    summary="Explore a tower card by card, with tokens for both life and presses.",
    players=range(1, 2),
    minutes=30,
    age=8,
    preparation=40,
    paper=5,
    credit="Richard Skifton",
    words=(
        ("right [6MW]", "a direction, and the card drawn if the cell was empty"),
        ("a [7]", "a fight, and its roll"),
        ("lose-knots", "the token that a failed roll costs"),
        ("back-left", "the way that you are then pushed"),
        ("select", "another press: select, start or b"),
        ("start-suns", "with gear: Start, and the weapon that you equip"),
        ("select-waves", "with gear: Select, and the item that B will use"),
        ("rest-knots", "with gear: A on an Ace, and the token that you trade"),
    ),
    options=(
        Whole(
            "floors",
            1,
            6,
            default="6",
            help="How tall the tower is.",
            hints="short tower, N storeys, N stories, N levels",
        ),
        Switch(
            "gear",
            help="Make each suit a weapon or an item, in a tower that is guarded.",
            hints="gear, weapons, items, equipment",
        ),
    ),
    score="floors finished, then tokens",
    fixed_terms="tokens life die deck",
    needs=(
        Need("six-sigma"),
        Need("controller", {"game": "six-sigma"}),
        Need("decktet"),
        Need("tokens"),
        Need("d10"),
    ),
    tip="Fold the explorer into a tent, and tuck both feet under.",
    companions=("decktet",),
    buttons={
        "up": "Step up",
        "down": "Step down",
        "left": "Step left",
        "right": "Step right",
        "a": "Fight this card",
        "b": "With gear: use the item",
        "select": "Just before A: win the upper suit. With gear: choose an item",
        "start": "With gear: equip a weapon",
    },
)
