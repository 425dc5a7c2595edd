"""Scoundrel: Donsol's older relative."""

from printkit.base.language import N_
from printkit.model.game import Game, Need

GAME = Game(
    __name__,
    name=N_("Scoundrel"),
    summary=N_("Fight through a dungeon of cards with a weapon that dulls."),
    players=range(1, 2),
    minutes=10,
    age=8,
    preparation=25,
    paper=4,
    quick_preparation=3,
    quick_paper=2,
    credit=N_("Zach Gage and Kurt Bieg, 2011"),
    words=(
        ("[5D 7S 7C 2H]", "the cards dealt, in order"),
        ("7S", "take the seven of spades; a monster meets your weapon if it can"),
        ("7S/bare", "fight it bare-handed (7S/weapon also works)"),
        ("avoid", "put the room under the dungeon"),
    ),
    score="health, then cards taken",
    fixed_terms="health life hp deck jokers weapon",
    needs=(Need("playing-cards", {"game": "scoundrel"}), Need("donsol", {"game": "scoundrel"})),
)
