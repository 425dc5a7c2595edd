"""Hexapawn's board and pawns, and the machine's boxes and beads."""

from collections.abc import Mapping

from printkit.art.decktendo.standees import FOLDING
from printkit.art.mats import titled
from printkit.base.options import choice
from printkit.base.units import Extent, Size
from printkit.drawing.layout import batches, column, how_many_fit, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.theme import LABEL
from printkit.games.hexapawn import GAME, SIZE
from printkit.games.hexapawn.art import board, pawn_standees
from printkit.games.hexapawn.matchboxes import machine_items
from printkit.paper.contents import Board, Brief, Cutouts
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet
from printkit.paper.shelving import GAP

_STYLE = choice("style", "envelopes", "labels", help="Envelopes to fold, or labels for real matchboxes.")
_WORDS = 26
"""The height of the title and notes."""
_MOST_HEIGHT = 165


def _board(frame: Frame, *, size: Size) -> list[Leaf]:
    theme, room = frame.theme, frame.tall
    height = min(room.height - _WORDS, max(_MOST_HEIGHT, 25 * size.rows))
    court = board(size, Extent(room.width, height), theme, is_labelled=True)
    advice = paragraph(f"Cut out each pawn. {FOLDING}", LABEL, theme.soft, max(court.width, 70), "centre")
    whole = titled(GAME.name, [f"Size: {size}"], column([court, advice], 0), theme)
    square = min(court.width / size.columns, court.height / size.rows)
    pawns = pawn_standees(size.columns, min(20, round(square * 0.6)), theme)
    rows = [row(some, GAP) for some in batches(pawns, how_many_fit(room.width, pawns[0].width, GAP))]
    return pack(frame, [Board("hexapawn", whole), Cutouts("hexapawn", rows)])


def _matchboxes(frame: Frame, *, style: str, briefs: Mapping[str, Brief]) -> list[Leaf]:
    return pack(frame, machine_items(frame, briefs["machine"], style))


SHEETS = (
    Sheet(
        "hexapawn",
        "Board and pawns",
        "A labelled board with its pawns.",
        _board,
        (SIZE,),
        "--size 4x4",
        on_card=True,
    ),
    Sheet(
        "matchboxes",
        "Matchbox machine",
        "The learning machine's numbered boxes, and its beads.",
        _matchboxes,
        (_STYLE,),
        example="--style labels",
        quotes=lambda style: ["machine"],
    ),
)
