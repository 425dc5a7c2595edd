"""Hexapawn's kit: the board with its rules and pawns, and then the matchbox machine."""

from collections.abc import Iterator

from printkit.art.decktendo.standees import FOLDING
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import paragraph
from printkit.games.hexapawn.art import board, pawn_standees
from printkit.games.hexapawn.machine import MACHINE_SIZE
from printkit.games.hexapawn.matchboxes import machine_items
from printkit.paper.contents import GUIDE_POINTS, Board, Cutouts, Item, Supplies

_PAWN = 17
_GUIDE, _GAP = 56, 6
_LEAST, _UNDER = 90, 112
"""The board's least height, and the room to leave under it for the machine's card and the pawns."""
_BESIDE = 160
"""The least width at which the rules can stand beside the board."""


def kit(supplies: Supplies) -> Iterator[Item]:
    theme, room = supplies.frame.theme, supplies.frame.tall
    is_beside = room.width >= _BESIDE
    width = _GUIDE if is_beside else room.width
    advice = paragraph(f"Cut out each pawn. {FOLDING}", Font("italic", GUIDE_POINTS), theme.ink, width)
    words = column([supplies.guide(width, 1 if is_beside else 2, picture_height=34), advice], 4, align=0)
    if is_beside:
        whole = row(
            [
                board(
                    MACHINE_SIZE, Extent(room.width - width - _GAP, max(room.height - _UNDER, _LEAST)), theme
                ),
                words,
            ],
            _GAP,
        )
    else:
        left = Extent(room.width, max(room.height - words.height - _GAP, _LEAST))
        whole = column([words, board(MACHINE_SIZE, left, theme)], _GAP)
    yield Board("hexapawn", whole)
    yield Cutouts("hexapawn", pawn_standees(MACHINE_SIZE.columns, _PAWN, theme), cut="6 pawns")
    yield from machine_items(supplies.whole_frame, supplies.companion("machine"), "envelopes")
