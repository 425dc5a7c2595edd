"""Pipelayer's kit: one sheet of boards, under the rules."""

from printkit.art.pencil.forms import blank
from printkit.drawing.layout import row
from printkit.drawing.shapes import Drawing
from printkit.games.pipelayer.art import WATERS, board, swatch
from printkit.games.shared.pencil_sheet import pencil_sheet
from printkit.paper.contents import Item, Supplies

_SIZES = 3, 5, 5, 5


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme

    def player(seat: int, width: float) -> Drawing:
        own = swatch(seat, theme).padded(0, 0.6)
        return row([own, blank(WATERS[seat], width - own.width - 1, theme)], 1, align=1)

    return pencil_sheet("pipelayer", supplies, _SIZES, lambda size, room: board(size, room, theme), player)
