"""Phutball: Philosophers' Football."""

from printkit.base.language import N_
from printkit.base.options import BoardSize, choice
from printkit.model.game import Game, Need

_ODD = range(5, 26, 2)
SIZE = BoardSize(
    "size",
    _ODD,
    _ODD,
    "rows x columns, both odd, from 5 to 25",
    default="19x15",
    help="The pitch, counted in points.",
    hints="small pitch, smaller pitch, short pitch, half pitch",
)

GAME = Game(
    __name__,
    name=N_("Phutball"),
    summary=N_("Place men, then jump the ball over them to the far end."),
    players=range(2, 3),
    minutes=30,
    age=10,
    preparation=20,
    paper=2,
    quick_preparation=15,
    quick_paper=1,
    aliases=("Philosophers' Football",),
    also_called=("Philosophers' Football",),
    credit="John Conway",
    words=(("h11", "a man is put on h11"), ("h10-h12-k14", "the ball jumps from h10, landing twice")),
    options=(
        SIZE,
        choice(
            "own-goal",
            "no",
            "loses",
            help="What ending a jump on your own goal row does.",
            hints="own goal, own end, og",
        ),
    ),
    tip=N_("The men can stay square. Fold the ball on its broken lines into a tent, white ends under."),
    fixed_terms="ball men goal",
    needs=(Need("phutball"),),
)
