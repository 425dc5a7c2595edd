"""Ordinary playing cards: faces and backs to print, and small ones for diagrams."""

from printkit.art.cards.card_stock import LEGIBLE_POINTS, MARGIN, blank_card, card_back, card_unit
from printkit.art.cards.courts import FIELD, court
from printkit.art.cards.pips import card_colour, pip
from printkit.base.language import _
from printkit.base.units import MM_PER_POINT, Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing, polar
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle, lines, polygon, rect, star
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme
from printkit.model.pieces.cards import ACE, CLUBS, DIAMONDS, HEARTS, JACK, JOKER, RANKS, SPADES, Card

_SIDE_ROWS = {4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4}
"""How many pips stand down each side."""
_MIDDLE_PIPS = {2: (-1, 1), 3: (-1, 0, 1), 5: (0,), 7: (-0.5,), 8: (-0.5, 0.5), 9: (0,), 10: (-2 / 3, 2 / 3)}
"""Where the others stand down the middle, from -1 at the top to 1."""


def card_face(card: Card, size: Extent, theme: Theme) -> Drawing:
    """A card that reads from either end."""
    box, unit = Box(0, 0, *size), card_unit(size)
    panel = box.inset(MARGIN * unit)
    index_font = Font("serif", max(9, 17 * unit))
    gutter = index_font.size * 1.08
    head = 3.5 * unit
    field = Box.centred(box.centre, panel.width - 2 * gutter, panel.height - 2 * head)
    end = _index(card, (panel.x + gutter * 0.54, panel.y + gutter * 0.6), index_font, theme)
    other_end = Group(tuple(end), placing(*size, turn=180))
    middle = _pips(card, field, theme) if ACE <= card.rank < JACK else _picture(card, field, theme)
    return blank_card(size, panel, theme).plus(*end, other_end, *middle)


def back(size: Extent, theme: Theme) -> Drawing:
    """The four suits, pointing outward."""
    radius = 9.5 * card_unit(size)
    centre = radius, radius
    signs = (
        pip(Card(ACE, suit), polar(centre, radius * 0.52, 90 * place), radius * 0.56, theme, turn=90 * place)
        for place, suit in enumerate((SPADES, HEARTS, CLUBS, DIAMONDS))
    )
    return card_back(size, theme.red, Drawing(2 * radius, 2 * radius, tuple(signs)), theme)


def small_card(card: Card, size: Extent, theme: Theme) -> Drawing:
    """The rank above one large pip."""
    width, height = size
    font = Font("sans-bold", max(LEGIBLE_POINTS, width * 0.42 / MM_PER_POINT))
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


def _index(card: Card, at: XY, font: Font, theme: Theme) -> list[Shape]:
    x, y = at
    if card == JOKER:
        small = font.sized(max(LEGIBLE_POINTS, font.points * 0.62))
        return [
            label((x, y + small.size * 1.05 * place), letter, small, theme.ink)
            # Translators: On the card itself. At most 7 letters.
            for place, letter in enumerate(_("JOKER"))
        ]
    rank = RANKS[card.rank - 1]
    return [
        label(at, rank, font.fitted(rank, max(2.6, font.size * 0.88)), card_colour(card, theme)),
        pip(card, (x, y + font.size * 0.94), font.size * 0.62, theme),
    ]


def _pips(card: Card, field: Box, theme: Theme) -> list[Shape]:
    x, y = field.centre
    if card.rank == ACE:
        radius = field.width * 0.46
        pen = Stroke(theme.gold, max(0.1, radius / 60))
        rays = (
            [
                polar((x, y), radius * 1.08, angle),
                polar((x, y), radius * (1.16 if angle % 15 else 1.28), angle),
            ]
            for angle in range(0, 360, 5)
        )
        return [circle((x, y), radius, None, pen), lines(rays, pen), pip(card, (x, y), radius * 1.25, theme)]
    size = min(field.width * 0.31, field.height * 0.19)
    across, down = field.width / 2 - size * 0.62, field.height / 2 - size * 0.7
    rows = _SIDE_ROWS.get(card.rank, 0)
    spots: list[XY] = [(side, 2 * row / (rows - 1) - 1) for row in range(rows) for side in (-1, 1)]
    spots += [(0, level) for level in _MIDDLE_PIPS.get(card.rank, ())]
    return [
        pip(card, (x + side * across, y + level * down), size, theme, turn=180 * (level > 0))
        for side, level in spots
    ]


def _picture(card: Card, field: Box, theme: Theme) -> list[Shape]:
    scale = min(field.width / FIELD.width, field.height / FIELD.height)
    pen = Stroke(theme.ink, max(0.75, 0.1 / scale))
    shapes: list[Shape] = [court(card, pen.width, theme)]
    if card != JOKER:
        shapes += [pip(card, (-34 * end, -58 * end), 21, theme, turn=90 - 90 * end) for end in (1, -1)]
        shapes += [rect(FIELD, None, pen, radius=5)]
    return [Group(tuple(shapes), placing(*field.centre, scale=scale))]
