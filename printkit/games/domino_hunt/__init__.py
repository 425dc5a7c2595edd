"""Domino Hunt: play cards to flush out hidden dominoes."""

from printkit.base.language import N_
from printkit.base.options import Whole
from printkit.model.game import Game, Need

GAME = Game(
    __name__,
    name=N_("Domino Hunt"),
    summary=N_("Play cards to reveal the others' dominoes, and keep yours hidden."),
    players=range(2, 5),
    minutes=15,
    age=8,
    preparation=45,
    paper=6,
    quick_preparation=10,
    quick_paper=2,
    credit="Neirai the Forgiven",
    words=(
        ("7C", "play the seven of clubs"),
        ("2H+5H", "play several hearts as one card"),
        ("7D/2-5", "sluff your 2-5 with a diamond"),
        ("[0-3 2-5]", "dominoes dealt or drawn"),
        ("[7C 2H KS]", "cards dealt or drawn"),
    ),
    options=(Whole("seats", 2, 4, default="2", help="How many players there are."),),
    score="each player's hidden dominoes",
    fixed_terms="dominoes cards hand",
    tip=N_("If the dots show through the paper, shut your eyes whenever you take a new domino."),
    needs=(Need("playing-cards", {"game": "domino-hunt"}), Need("dominoes"), Need("domino-hunt")),
)
