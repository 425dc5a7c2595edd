"""Hexapawn's kit: one sheet for two people, and then the matchbox machine."""

from collections.abc import Iterator

from printkit.base.errors import BadOption
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption
from printkit.drawing.theme import SMALL
from printkit.games.hexapawn import SIZE
from printkit.games.hexapawn.art import board
from printkit.games.hexapawn.machine import MACHINE_SIZE
from printkit.games.hexapawn.matchboxes import MATCHBOXES, machine_items
from printkit.games.hexapawn.plates import lessons, parts
from printkit.games.hexapawn.sheets import STYLE, pawns_for
from printkit.games.shared.rules_band import height_left, rules_band
from printkit.paper.contents import Board, Item, Supplies

OPTIONS = SIZE, STYLE
_FOR_PAWNS = 44
"""The height that is left for them, and for the words under the board."""
_LEAST_SQUARE = 22


def kit(supplies: Supplies) -> Iterator[Item]:
    theme, size = supplies.frame.theme, supplies.chosen(SIZE) or MACHINE_SIZE
    note = _("The letters and numbers name the squares, in case you write your moves down: a1-a2 is a step.")
    band = rules_band(supplies, parts(theme), lessons(theme), note)
    yield from band
    height = max(height_left(supplies, band) - _FOR_PAWNS, _LEAST_SQUARE * (size.rows + 1))
    court = board(size, Extent(supplies.frame.tall.width, height), theme)
    yield Board("hexapawn", column([court, caption(f"Size: {size}", SMALL, theme.soft)], 0))
    yield pawns_for(court, size, supplies.frame)
    is_asked_for = supplies.asks_for(MATCHBOXES) or supplies.chosen(STYLE) is not None
    if is_asked_for and size != MACHINE_SIZE:
        raise BadOption(SIZE.name, f"cannot be {size} with the matchbox machine: use {MACHINE_SIZE}.")
    if is_asked_for or (size == MACHINE_SIZE and not supplies.is_quick):
        style = supplies.chosen(STYLE) or "envelopes"
        yield from machine_items(supplies.whole_frame, supplies.companion("machine"), style)
