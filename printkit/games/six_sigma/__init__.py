"""Six Sigma: climb a tower of Decktet cards, after Zelda."""

from printkit.base.language import N_
from printkit.base.options import Switch, Whole
from printkit.model.game import Game, Need

GAME = Game(
    __name__,
    name=N_("Six Sigma"),
    summary=N_("Explore a tower card by card, with tokens for both life and presses."),
    players=range(1, 2),
    minutes=30,
    age=8,
    preparation=65,
    paper=5,
    quick_preparation=20,
    quick_paper=3,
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
    companions=("decktet",),
    buttons={
        # Translators: Move the explorer one place up. Likewise down, left and right.
        "up": N_("Step up"),
        "down": N_("Step down"),
        "left": N_("Step left"),
        "right": N_("Step right"),
        "a": N_("Fight this card"),
        "b": N_("Only with gear: use the item"),
        # Translators: In a small space under its button, so keep it about as short as the English.
        "select": N_("Before A: win the upper suit. With gear, also choose an item"),
        "start": N_("Only with gear: choose a weapon"),
    },
)
