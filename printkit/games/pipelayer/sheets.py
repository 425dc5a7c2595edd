"""Pipelayer's board."""

from printkit.art.pencil.forms import blank
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.layout import row
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.pipelayer import GAME, SIZE
from printkit.games.pipelayer.art import LABELS, REACH, board, swatch
from printkit.games.shared.pencil_pad import PER_PAGE, STRIP, PencilGame, pad
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_LEAST_PITCH = 3.25
_WATERS = N_("Cold (player 1)"), N_("Hot (player 2)")


def pencil_game(size: int, theme: Theme) -> PencilGame:
    def player(seat: int, width: float) -> Drawing:
        own = swatch(seat, theme).padded(0, 0.6)
        return row([own, blank(_(_WATERS[seat]), width - own.width - 1, theme)], 1, align=1)

    side = 2 * (size + REACH) * _LEAST_PITCH + LABELS
    # Enough for every pipe that can matter; those along a player's own border never do.
    moves = size**2 + (size - 1) ** 2
    return PencilGame(
        GAME.name,
        (f"Size: {size}",),
        lambda room: board(size, room, theme),
        Extent(side, side),
        player,
        moves,
    )


def _draw(frame: Frame, *, size: int, per_page: int, strip: bool) -> list[Leaf]:
    return pad(frame, pencil_game(size, frame.theme), per_page, strip)


SHEETS = (
    Sheet(
        "pipelayer",
        N_("Dot grids"),
        "Two interlocking grids of dots, with the goals marked and a move strip.",
        _draw,
        (SIZE, PER_PAGE, STRIP),
        example="--size 4 --per-page 2",
    ),
)
