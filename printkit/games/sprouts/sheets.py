"""The starting spots of Sprouts."""

from math import sqrt

from printkit.art.forms import blank
from printkit.art.pencil_pad import PER_PAGE, STRIP, PencilGame, pad
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Dots, Drawing, Piece, Shape
from printkit.drawing.theme import LABEL
from printkit.games.sprouts import GAME, SPOTS
from printkit.games.sprouts.scatter import scatter
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.units import Extent

_LEAST_SIDE, _SIDE_PER_SPOT = 40, 28
"""Of the board, and of the square that each spot needs for the lines that will pass it."""
_SPOT = 2.6


def _draw(frame: Frame, *, spots: int, per_page: int, strip: bool) -> list[Leaf]:
    theme = frame.theme

    def board(room: Extent) -> Drawing:
        field = Box(0, 0, *room)
        places = scatter(spots, field)
        shapes: list[Shape] = [
            rect(field.inset(0.2), None, theme.hairline, radius=4),
            Dots(tuple(places), _SPOT, theme.ink),
        ]
        for number, (x, y) in enumerate(places, 1):
            shapes += [
                label((x + 1.8, y - 2.6), str(number), LABEL, theme.blue, "left"),
                Piece(f"spot {number}", Box.centred((x, y), _SPOT, _SPOT)),
            ]
        return Drawing(*room, tuple(shapes))

    def player(seat: int, width: float) -> Drawing:
        return blank(f"P{seat + 1}", width, theme)

    side = max(_LEAST_SIDE, _SIDE_PER_SPOT * sqrt(spots))
    longest_game = 3 * spots - 1
    game = PencilGame(GAME.name, (f"Spots: {spots}",), board, Extent(side, side), player, longest_game, 40)
    return pad(frame, game, per_page, strip)


SHEETS = (
    Sheet(
        "sprouts",
        "Starting spots",
        "Numbered starting spots with a move strip.",
        _draw,
        (SPOTS, PER_PAGE, STRIP),
        example="--spots 4 --per-page 2",
    ),
)
