"""Capture's kit: one sheet of meadows, under the rules."""

from printkit.art.pencil.forms import blank, tick_box
from printkit.base.units import Size
from printkit.drawing.shapes import Drawing
from printkit.games.capture.art import board
from printkit.games.shared.pencil_sheet import pencil_sheet
from printkit.paper.contents import Item, Supplies

_SIZES = Size(3, 3), Size(5, 5), Size(5, 5), Size(5, 5)


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme

    def player(seat: int, width: float) -> Drawing:
        score = tick_box("boxes", theme, 8)
        name = blank(("1st", "2nd")[seat], width - score.width - 2, theme)
        return Drawing(width, score.height, (name.at(0, -0.9), score.at(name.width + 2, 0)))

    return pencil_sheet("capture", supplies, _SIZES, lambda size, room: board(size, room, theme), player)
