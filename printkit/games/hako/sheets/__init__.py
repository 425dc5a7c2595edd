"""Hako's sheets: dice to fold, dice to glue, stickers, flat tiles and the mat."""

from printkit.base.language import N_
from printkit.base.options import Length, Whole
from printkit.games.hako.rules import DICE
from printkit.games.hako.sheets import mat, net, sonobe, stickers, tiles
from printkit.paper.card_backs import TEXTURE
from printkit.paper.sheet import Sheet

USUAL_EDGE, CUBE_EDGE, TILE_EDGE = 30, 16, 23
LEAST_CUBE, LEAST_PAPER_DIE = 14, 20
_DICE = Whole("dice", 1, 48, default=str(DICE), help="How many dice.")
_EDGE = Length("edge", LEAST_PAPER_DIE, 60, default=f"{USUAL_EDGE}mm", help="The edge of a finished die.")
EDGE = Length("edge", LEAST_CUBE, 60, default=f"{USUAL_EDGE}mm", help="The edge of a die or a tile.")
_CUBE_EDGE = Length("edge", LEAST_CUBE, 60, default=f"{CUBE_EDGE}mm", help="The edge of your cubes.")
_TILE_EDGE = Length("edge", LEAST_CUBE, 60, default=f"{TILE_EDGE}mm", help="The edge of a tile.")

SHEETS = (
    Sheet(
        "hako-sonobe",
        N_("Dice to fold"),
        "Six printed origami squares for each die, with drawn steps. No glue.",
        sonobe.draw,
        (_DICE, _EDGE, TEXTURE),
        example="--dice 2 --edge 25mm",
    ),
    Sheet(
        "hako-net",
        N_("Dice to glue"),
        "The same dice as nets to cut and glue, which is quicker.",
        net.draw,
        (_DICE, _EDGE, TEXTURE),
        example="--dice 4 --edge 20mm",
        on_card=True,
    ),
    Sheet(
        "hako-stickers",
        N_("Stickers for cubes"),
        "Faces that turn your own dice or wooden cubes into Hako dice, with a guide.",
        stickers.draw,
        (_DICE, _CUBE_EDGE, TEXTURE),
        example="--edge 19mm",
    ),
    Sheet(
        "hako-tiles",
        # Translators: Two-sided pieces that stand in for Hako's dice.
        N_("Flat tiles"),
        "Tiles that stand in for Hako dice, with one ordinary die to roll.",
        tiles.draw,
        (_TILE_EDGE, TEXTURE),
        example="--edge 30mm",
        on_card=True,
    ),
    Sheet(
        "hako-mat",
        N_("Mat"),
        "Labelled cells with room for a die, around m13.",
        mat.draw,
        (EDGE, TEXTURE),
        example="--edge 20mm",
    ),
)
