"""The starting spots of Sprouts."""

from math import sqrt

from printkit.art.pencil.forms import blank, player_name
from printkit.base.language import N_
from printkit.base.units import Extent
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.shared.pencil_pad import PER_PAGE, STRIP, PencilGame, pad
from printkit.games.sprouts import GAME, SPOTS
from printkit.games.sprouts.art import board
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_LEAST_SIDE, _SIDE_PER_SPOT = 40, 28
"""Of the board, and of the square that each spot needs for the lines that will pass it."""


def pencil_game(spots: int, theme: Theme) -> PencilGame:
    def plot(room: Extent) -> Drawing:
        return board(spots, room, theme)

    def player(seat: int, width: float) -> Drawing:
        return blank(player_name(seat), width, theme)

    side = max(_LEAST_SIDE, _SIDE_PER_SPOT * sqrt(spots))
    longest_game = 3 * spots - 1
    return PencilGame(GAME.name, (f"Spots: {spots}",), plot, Extent(side, side), player, longest_game, 40)


def _draw(frame: Frame, *, spots: int, per_page: int, strip: bool) -> list[Leaf]:
    return pad(frame, pencil_game(spots, frame.theme), per_page, strip)


SHEETS = (
    Sheet(
        "sprouts",
        N_("Starting spots"),
        "Numbered starting spots with a move strip.",
        _draw,
        (SPOTS, PER_PAGE, STRIP),
        example="--spots 4 --per-page 2",
    ),
)
