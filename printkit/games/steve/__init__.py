"""Shovelin' Steve 2: clear an island of wyrms, after Dig Dug II."""

from printkit.base.options import Whole
from printkit.model.game import Game, Need

MOST_WYRMS = 5

GAME = Game(
    __name__,
    name="Shovelin' Steve 2",
    aliases=("Shovelin' Steve", "Shoveling Steve", "Shoveling Steve 2"),
    summary="Burst the wyrms with your pump, or drill their ground into the sea.",
    players=range(1, 2),
    minutes=15,
    age=10,
    preparation=30,
    paper=7,
    credit="Richard Skifton",
    words=(
        ("[AM 4YK ...]", "the 25 cards in reading order, top row first"),
        ("left", "a press: left, right, up, down, a, b, select or start"),
        ("b*7", "seven presses of B"),
        ("at-d5", "where Steve starts, if a wyrm is on d4"),
        ("keep-c4", "a card of the piece that stays, when pieces tie"),
    ),
    options=(
        Whole(
            "wyrms",
            1,
            MOST_WYRMS,
            default="2",
            help="How many enemies there are.",
            hints="N worms, N enemies, N monsters",
        ),
        Whole(
            "chase",
            0,
            3,
            default="0",
            help="How far each wyrm moves at a wipe.",
            hints="chase, chasing, wyrms move, moving wyrms",
        ),
    ),
    score="wyrms left, then presses",
    fixed_terms="tokens island deck",
    needs=(Need("steve"), Need("controller", {"game": "steve"}), Need("decktet"), Need("tokens")),
    tip="Fold Steve into a tent, and tuck both feet under.",
    companions=("decktet",),
    buttons={
        "up": "Steve or hose up",
        "down": "Steve or hose down",
        "left": "Steve or hose left",
        "right": "Steve or hose right",
        "a": "Three in a row drill this card",
        "b": "Start a shot, or pump once",
        "select": "Spend a press",
        "start": "Spend a press",
    },
)
