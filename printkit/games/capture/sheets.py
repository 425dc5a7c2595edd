"""Capture's board."""

from printkit.art.pencil.forms import blank, tick_box
from printkit.base.units import Extent, Size
from printkit.drawing.layout import row
from printkit.drawing.shapes import Drawing
from printkit.games.capture import GAME, SIZE
from printkit.games.capture.art import LABELS, board
from printkit.games.shared.pencil_pad import PER_PAGE, STRIP, PencilGame, pad
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_LEAST_PITCH = 6


def _draw(frame: Frame, *, size: Size, per_page: int, strip: bool) -> list[Leaf]:
    theme = frame.theme

    def labelled(room: Extent) -> Drawing:
        return board(size, room, theme, is_labelled=True)

    def player(seat: int, width: float) -> Drawing:
        score = tick_box("boxes", theme)
        return row([blank(f"P{seat + 1}", width - score.width - 3, theme), score], 3)

    least = Extent(size.columns * _LEAST_PITCH + LABELS, size.rows * _LEAST_PITCH + LABELS)
    lines = 2 * size.rows * size.columns + size.rows + size.columns
    return pad(
        frame, PencilGame(GAME.name, (f"Size: {size}",), labelled, least, player, lines), per_page, strip
    )


SHEETS = (
    Sheet(
        "capture",
        "Dot grid",
        "A grid of dots with score boxes and a move strip.",
        _draw,
        (SIZE, PER_PAGE, STRIP),
        example="--size 3x3 --per-page 4",
    ),
)
