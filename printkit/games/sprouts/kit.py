"""Sprouts' kit: one sheet of seed beds, under the rules."""

from printkit.art.pencil.forms import blank
from printkit.drawing.shapes import Drawing
from printkit.games.shared.pencil_sheet import pencil_sheet
from printkit.games.sprouts.art import board
from printkit.paper.contents import Item, Supplies

_SPOTS = 2, 3, 3, 4


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme

    def player(seat: int, width: float) -> Drawing:
        return blank(("1st", "2nd")[seat], width, theme)

    return pencil_sheet("sprouts", supplies, _SPOTS, lambda spots, room: board(spots, room, theme), player)
