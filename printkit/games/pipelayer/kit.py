"""Pipelayer's kit: one sheet of boards, under the rules."""

from printkit.base.language import _
from printkit.games.pipelayer import SIZE
from printkit.games.pipelayer.plates import lessons, parts
from printkit.games.pipelayer.sheets import pencil_game
from printkit.games.shared.pencil_sheet import pencil_sheet
from printkit.games.shared.rules_band import rules_band
from printkit.paper.contents import Item, Supplies

OPTIONS = (SIZE,)
_SIZES = 3, 3, 5, 5


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme
    note = _("The letters and numbers name the dots, in case you write your moves down: b1-b3 is a pipe.")
    band = rules_band(supplies, parts(theme), lessons(theme), note)
    games = [pencil_game(supplies.chosen(SIZE) or size, theme) for size in _SIZES]
    return pencil_sheet("pipelayer", supplies, band, games)
