"""Decktet cards: faces and backs to print, and small ones for diagrams."""

from printkit.art.sketch import trace
from printkit.art.suits import suit_colour, suit_mark
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing
from printkit.drawing.lettering import label
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Drawing, Group, Path, Shape
from printkit.drawing.theme import WHITE, Theme
from printkit.pieces.decktet import Card
from printkit.units import MM_PER_POINT, Extent

_CROWN = trace("M -5 3 L -6.4 -3.4 -2.8 -0.4 0 -5 2.8 -0.4 6.4 -3.4 5 3 Z R -5 3.8 10 1.2")


def card_face(card: Card, size: Extent, theme: Theme) -> Drawing:
    return small_card(card, size, theme)


def small_card(card: Card, size: Extent, theme: Theme) -> Drawing:
    """The rank, amid the suits that the four edges carry."""
    box = Box(0, 0, *size)
    radius = size.width * 0.08
    paper = rect(box, WHITE, radius=radius)
    shapes: list[Shape] = [paper]
    if card.suits:
        corners = box.corners
        quarters = (
            polygon(
                [corners[side], corners[(side + 1) % 4], box.centre],
                theme.tint(suit_colour(suit, theme), 0.2),
            )
            for side, suit in enumerate([card.upper, card.lower] * 2)
            if not (theme.is_mono and side % 2)
        )
        mark = size.width * 0.29
        shapes += [Group(tuple(quarters), clip=paper.segments)]
        shapes += _edge_marks(card, box.inset(mark * 0.64), mark, theme)
    font = Font("sans-bold", max(6, size.width * 0.3 / MM_PER_POINT))
    shapes += [_rank(card, box.centre, font, theme), rect(box, None, theme.line.wide(0.2), radius=radius)]
    return Drawing(*size, tuple(shapes))


def small_back(size: Extent, theme: Theme) -> Drawing:
    box = Box(0, 0, *size)
    return Drawing(*size, (rect(box, theme.tint(theme.blue, 0.3), theme.line.wide(0.2), radius=0.7),))


def _edge_marks(card: Card, box: Box, size: float, theme: Theme) -> list[Shape]:
    """The upper suit on the short edges, and the lower on the long ones."""
    x, y = box.centre
    upper = [suit_mark(card.upper, (x, edge), size, theme) for edge in (box.y, box.bottom)]
    return upper + [suit_mark(card.lower, (edge, y), size, theme) for edge in (box.x, box.right)]


def _rank(card: Card, centre: XY, font: Font, theme: Theme) -> Shape:
    if card.rank == "crown":
        return Group((Path(_CROWN, theme.ink),), placing(*centre, scale=font.cap_height / 10.5))
    return label(centre, card.code[0], font, theme.ink)
