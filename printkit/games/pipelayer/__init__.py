"""Pipelayer, or Bridg-it."""

from printkit.base.language import N_
from printkit.base.options import FreeText, require
from printkit.base.units import read_size
from printkit.model.game import Game, Need

_SIZES = range(2, 13)


def _read_size(text: str) -> int:
    """One number, or one player's dots."""
    fewer, more = (int(text), int(text) + 1) if text.isdecimal() else sorted(read_size(text))
    require(fewer in _SIZES and more == fewer + 1)
    return fewer


SIZE = FreeText(
    "size",
    _read_size,
    f"a number from {_SIZES[0]} to {_SIZES[-1]}, or a player's dots, such as 5x6",
    default="5",
    help="How many dots each player has on the short side.",
    hints="N dots, big sheet, big* board, small* board",
)

GAME = Game(
    __name__,
    name=N_("Pipelayer"),
    aliases=("Bridg-it", "Pipelayer (Bridg-it)"),
    summary=N_("Lay a pipe across the board before your opponent cuts you off."),
    players=range(2, 3),
    minutes=10,
    age=7,
    paper=1,
    also_called=("Bridg-it",),
    tip=N_("Going first helps, so take turns to be Cold."),
    credit="David Gale",
    words=(("b1-b3", "a pipe between your dots b1 and b3"), ("b2", "the same pipe, by its middle")),
    options=(SIZE,),
    fixed_terms="pipes",
    needs=(Need("pipelayer"),),
    also_needs=(N_("two pencils, best in two colours"),),
)
