"""Ordinary playing cards: faces and backs to print, and small ones for diagrams."""

from printkit.art.decktet import small_back
from printkit.art.pips import card_colour, pip
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import polygon, rect, star
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import WHITE, Theme
from printkit.pieces.cards import JOKER, RANKS, Card
from printkit.units import MM_PER_POINT, Extent

__all__ = ["small_back", "small_card"]


def small_card(card: Card, size: Extent, theme: Theme) -> Drawing:
    """The rank above one large pip."""
    width, height = size
    font = Font("sans-bold", max(6, width * 0.42 / MM_PER_POINT))
    centre = width / 2, height * 0.68
    is_joker = card == JOKER
    sign = (
        polygon(star(centre, width * 0.29, width * 0.12, 5), theme.ink)
        if is_joker
        else pip(card, centre, width * 0.52, theme)
    )
    rank = "JK" if is_joker else RANKS[card.rank - 1]
    paper = rect(Box(0, 0, *size), WHITE, theme.line.wide(0.2), radius=width * 0.08)
    return Drawing(
        *size, (paper, label((width / 2, height * 0.26), rank, font, card_colour(card, theme)), sign)
    )
