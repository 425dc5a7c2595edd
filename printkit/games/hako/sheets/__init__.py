"""Hako's sheets: dice to fold, dice to glue, and the mat."""

from printkit.base.options import Length, Whole
from printkit.games.hako.rules import DICE
from printkit.games.hako.sheets import mat, net, sonobe
from printkit.paper.card_backs import TEXTURE
from printkit.paper.sheet import Sheet

USUAL_EDGE = 30
_DICE = Whole("dice", 1, 48, default=str(DICE), help="How many dice.")
_EDGE = Length("edge", 20, 60, default=f"{USUAL_EDGE}mm", help="The edge of a finished die.")

SHEETS = (
    Sheet(
        "hako-sonobe",
        "Dice to fold",
        "Six printed origami squares for each die, with drawn steps. No glue.",
        sonobe.draw,
        (_DICE, _EDGE, TEXTURE),
        example="--dice 2 --edge 25mm",
    ),
    Sheet(
        "hako-net",
        "Dice to glue",
        "The same dice as nets to cut and glue, which is quicker.",
        net.draw,
        (_DICE, _EDGE, TEXTURE),
        example="--dice 4 --edge 20mm",
        on_card=True,
    ),
    Sheet(
        "hako-mat",
        "Mat",
        "Labelled cells of a die's size, around m13.",
        mat.draw,
        (_EDGE, TEXTURE),
        example="--edge 20mm",
    ),
)
