"""Pipelayer's board."""

from printkit.art.pencil.forms import blank
from printkit.base.units import Extent
from printkit.drawing.layout import row
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import SMALL
from printkit.games.pipelayer import GAME, SIZE
from printkit.games.pipelayer.art import LABELS, REACH, board, key
from printkit.games.pipelayer.rules import GOALS
from printkit.games.shared.pencil_pad import PER_PAGE, STRIP, PencilGame, pad
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_LEAST_PITCH = 3.25


def _draw(frame: Frame, *, size: int, per_page: int, strip: bool) -> list[Leaf]:
    theme = frame.theme

    def labelled(room: Extent) -> Drawing:
        return board(size, room, theme, is_labelled=True)

    def player(seat: int, width: float) -> Drawing:
        goal = key(seat, GOALS[seat], SMALL, theme)
        return row([blank(f"P{seat + 1}", width - goal.width - 2, theme), goal], 2, align=1)

    least = 2 * (size + REACH) * _LEAST_PITCH + LABELS
    # Enough for every pipe that can matter; those along a player's own border never do.
    moves = size**2 + (size - 1) ** 2
    game = PencilGame(GAME.name, (f"Size: {size}",), labelled, Extent(least, least), player, moves)
    return pad(frame, game, per_page, strip)


SHEETS = (
    Sheet(
        "pipelayer",
        "Dot grids",
        "Two interlocking grids of dots, with the goals marked and a move strip.",
        _draw,
        (SIZE, PER_PAGE, STRIP),
        example="--size 4 --per-page 2",
    ),
)
