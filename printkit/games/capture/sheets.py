"""Capture's board."""

from printkit.art.pencil.forms import blank, player_name, tick_box
from printkit.base.language import N_, _
from printkit.base.units import Extent, Size
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.capture import GAME, SIZE
from printkit.games.capture.art import LABELS, board
from printkit.games.shared.pencil_pad import PER_PAGE, STRIP, PencilGame, pad
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_LEAST_PITCH = 6


def pencil_game(size: Size, theme: Theme) -> PencilGame:
    def player(seat: int, width: float) -> Drawing:
        # Translators: After a blank for the number of boxes that a player has won. Keep it short.
        score = tick_box(_("boxes"), theme, 7)
        name = blank(player_name(seat), width - score.width - 1.5, theme)
        return Drawing(width, score.height, (name.at(0, -0.9), score.at(name.width + 1.5, 0)))

    least = Extent(size.columns * _LEAST_PITCH + LABELS, size.rows * _LEAST_PITCH + LABELS)
    lines = 2 * size.rows * size.columns + size.rows + size.columns
    return PencilGame(
        GAME.name, (f"Size: {size}",), lambda room: board(size, room, theme), least, player, lines
    )


def _draw(frame: Frame, *, size: Size, per_page: int, strip: bool) -> list[Leaf]:
    return pad(frame, pencil_game(size, frame.theme), per_page, strip)


SHEETS = (
    Sheet(
        "capture",
        N_("Dot grid"),
        "A grid of dots with score boxes and a move strip.",
        _draw,
        (SIZE, PER_PAGE, STRIP),
        example="--size 3x3 --per-page 4",
    ),
)
