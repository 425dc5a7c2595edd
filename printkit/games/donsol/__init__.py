"""Donsol: a dungeon in a pack of cards."""

from printkit.base.language import N_
from printkit.base.options import choice
from printkit.model.game import Game, Need

GAME = Game(
    __name__,
    name=N_("Donsol"),
    summary=N_("Survive a dungeon of 54 cards, one room of four at a time."),
    players=range(1, 2),
    minutes=10,
    age=8,
    preparation=30,
    paper=5,
    quick_preparation=2,
    quick_paper=2,
    credit="John Eternal, 2015",
    words=(
        ("[5D 7S 7C 2H]", "the cards dealt to a room; a joker is JK"),
        ("5D", "take the five of diamonds"),
        ("escape", "leave the room"),
    ),
    options=(
        choice(
            "difficulty",
            "easy",
            "normal",
            "hard",
            help="When you may escape from a room.",
            hints="no escap*, no running, hardest, toughest, expert",
        ),
    ),
    score="health, then cards taken",
    fixed_terms="health life hp deck jokers shield",
    needs=(Need("playing-cards", {"game": "donsol"}), Need("donsol", {"game": "donsol"})),
)
