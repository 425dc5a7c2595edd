"""Shovelin' Steve 2: clear an island of wyrms, after Dig Dug II."""

from printkit.base.language import N_
from printkit.base.options import Whole
from printkit.model.game import Game, Need

MOST_WYRMS = 5

GAME = Game(
    __name__,
    name=N_("Shovelin' Steve 2"),
    aliases=("Shovelin' Steve", "Shoveling Steve", "Shoveling Steve 2"),
    summary=N_("Burst the wyrms with your pump, or drill their ground into the sea."),
    players=range(1, 2),
    minutes=15,
    age=10,
    preparation=55,
    paper=8,
    quick_preparation=20,
    quick_paper=3,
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
            hints="N worm*, N enem*, N monster*, N dragon*",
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
    also_needs=(N_("a pencil"),),
    companions=("decktet",),
    buttons={
        "up": N_("Steve or hose up"),
        "down": N_("Steve or hose down"),
        "left": N_("Steve or hose left"),
        "right": N_("Steve or hose right"),
        "a": N_("Three in a row drill this card"),
        "b": N_("Start a shot, or pump once"),
        "select": N_("Only uses up a press"),
        "start": N_("Only uses up a press"),
    },
)
