"""Hexapawn's board and pawns, and the machine's boxes and beads."""

from collections.abc import Mapping

from printkit.art.mats import titled
from printkit.base.language import N_, _, ngettext
from printkit.base.options import choice
from printkit.base.units import Extent, Size
from printkit.drawing.layout import batches, column, how_many_fit, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.shapes import Drawing, pieces
from printkit.drawing.theme import LABEL
from printkit.games.hexapawn import GAME, SIZE
from printkit.games.hexapawn.art import board, pawn_standees
from printkit.games.hexapawn.matchboxes import machine_items
from printkit.paper.contents import Board, Brief, Cutouts
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet

STYLE = choice("style", "envelopes", "labels", help="Envelopes to fold, or labels for real matchboxes.")
_WORDS = 26
"""The height of the title and notes."""
_MOST_HEIGHT = 165
_WIDEST_PAWN = 17


def pawns_for(court: Drawing, size: Size, frame: Frame) -> Cutouts:
    """In rows, and each well within one of that board's squares."""
    square = pieces(court.shapes)[0].box.width
    pawns = pawn_standees(size.columns, min(_WIDEST_PAWN, round(square * 0.6)), frame.theme)
    lying = [pawn.turned(90) for pawn in pawns]
    rows = [row(some, 1) for some in batches(lying, how_many_fit(frame.tall.width, lying[0].width, 1))]
    cut = ngettext("{count} pawn", "{count} pawns", len(pawns)).format(count=len(pawns))
    return Cutouts("hexapawn", rows, cut=cut, on_card=True)


def _board(frame: Frame, *, size: Size) -> list[Leaf]:
    theme, room = frame.theme, frame.tall
    height = min(room.height - _WORDS, max(_MOST_HEIGHT, 25 * size.rows))
    court = board(size, Extent(room.width, height), theme)
    words = _("Cut out each pawn. Fold it into a tent, and tuck both feet underneath.")
    advice = paragraph(words, LABEL, theme.soft, max(court.width, 70), "centre")
    whole = titled(GAME.name, [f"Size: {size}"], column([court, advice], 0), theme)
    return pack(frame, [Board("hexapawn", whole), pawns_for(court, size, frame)])


def _matchboxes(frame: Frame, *, style: str, briefs: Mapping[str, Brief]) -> list[Leaf]:
    return pack(frame, machine_items(frame, briefs["machine"], style))


SHEETS = (
    Sheet(
        "hexapawn",
        N_("Board and pawns"),
        "A labelled board with its pawns.",
        _board,
        (SIZE,),
        "--size 4x4",
        on_card=True,
    ),
    Sheet(
        "matchboxes",
        N_("Matchbox machine"),
        "The learning machine's numbered boxes, and its beads.",
        _matchboxes,
        (STYLE,),
        example="--style labels",
        quotes=lambda style: ["machine"],
    ),
)
