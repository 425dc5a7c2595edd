"""What boards and mats share: their heading, and places for cards and tokens."""

from collections.abc import Sequence

from printkit.art.pencil.forms import log_note
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Colour, Drawing, Piece, Shape
from printkit.drawing.theme import TITLE, WHITE, Theme

TOKEN_PLACE = 16.5
"""The width of a place for one token."""


def titled(name: str, headers: Sequence[str], board: Drawing, theme: Theme) -> Drawing:
    """A board under its game's name, and above the lines that its log starts with."""
    note = log_note(name, headers, max(board.width, 70), theme)
    return column([caption(_(name), TITLE, theme.ink), board, note], 2)


def card_place(name: str, size: Extent, theme: Theme, words: str = "") -> Drawing:
    """A dotted outline with words in it, which default to its name."""
    box, words = Box(0, 0, *size), words or name.capitalize()
    font = Font("serif", min(14, size.width * 0.42))
    text = paragraph(words, font, theme.soft, size.width - 1, "centre").centred_on(box.centre)
    return Drawing(
        *size,
        (rect(box, theme.wash, theme.slot, radius=size.width * 0.06), text, Piece(f"place:{name}", box)),
    )


def token_place(name: str, words: str, centre: XY, theme: Theme, fill: Colour = WHITE) -> list[Shape]:
    """A numbered stop on a track."""
    return [
        circle(centre, TOKEN_PLACE / 2 - 0.4, fill, theme.hairline.wide(0.35)),
        label(centre, words, Font("serif", 16), theme.ink),
        Piece(f"place:{name}", Box.centred(centre, TOKEN_PLACE, TOKEN_PLACE)),
    ]
