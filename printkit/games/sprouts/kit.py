"""Sprouts' kit: one sheet of seed beds, under the rules."""

from printkit.base.language import _
from printkit.games.shared.pencil_sheet import pencil_sheet
from printkit.games.shared.rules_band import rules_band
from printkit.games.sprouts import SPOTS
from printkit.games.sprouts.plates import lessons, parts, set_up
from printkit.games.sprouts.sheets import pencil_game
from printkit.paper.contents import Item, Supplies

OPTIONS = (SPOTS,)
_SPOTS = 2, 3, 3, 4


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme
    note = _(
        "A spot's number is only its name, in case you write your moves down: "
        "1-2 is a line, and its new spot takes the next number."
    )
    band = rules_band(supplies, parts(theme), lessons(theme), note, set_up=set_up(theme))
    games = [pencil_game(supplies.chosen(SPOTS) or spots, theme) for spots in _SPOTS]
    return pencil_sheet("sprouts", supplies, band, games)
