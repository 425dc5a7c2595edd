"""Hako, a game of painted dice."""

from printkit.base.language import N_
from printkit.base.options import choice
from printkit.model.game import Game, Need

PAINTED = choice(
    "painted",
    "P2",
    "P1",
    help="Who plays the painted colour.",
    hints="paint, painted, unpainted, coloured, colored",
)

GAME = Game(
    __name__,
    name=N_("Hako"),
    summary=N_("Roll painted dice and set them side by side, until your colour surrounds one."),
    players=range(2, 3),
    minutes=10,
    age=8,
    preparation=375,
    paper=14,
    quick_preparation=15,
    quick_paper=2,
    tip=N_("The tiles are enough to play."),
    credit="Devine Lu Linvega (XXIIVV)",
    words=(
        ("m13=NE", "a die set on m13, with its north and east triangles painted"),
        ("n13=day", "a die with no paint showing; night is all paint"),
        ("m13-n14=NSW", "the die on m13 lifted, rolled and set on n14"),
    ),
    options=(PAINTED,),
    fixed_terms="dice",
    needs=(
        Need("hako-sonobe"),
        Need("hako-net", is_optional=True),
        Need("hako-mat"),
        Need("hako-tiles"),
        Need("hako-stickers", is_optional=True),
    ),
    companions=("dice",),
)
