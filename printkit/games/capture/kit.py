"""Capture's kit: one sheet of meadows, under the rules."""

from printkit.base.language import _
from printkit.base.units import Size
from printkit.games.capture import SIZE
from printkit.games.capture.plates import lessons, parts
from printkit.games.capture.sheets import pencil_game
from printkit.games.shared.pencil_sheet import pencil_sheet
from printkit.games.shared.rules_band import rules_band
from printkit.paper.contents import Item, Supplies

OPTIONS = (SIZE,)
_SIZES = Size(3, 3), Size(3, 3), Size(5, 5), Size(5, 5)


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme
    note = _("The letters and numbers name the dots, in case you write your moves down: a1-b1 is a line.")
    band = rules_band(supplies, parts(theme), lessons(theme), note)
    games = [pencil_game(supplies.chosen(SIZE) or size, theme) for size in _SIZES]
    return pencil_sheet("capture", supplies, band, games)
