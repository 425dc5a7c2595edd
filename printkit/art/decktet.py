"""Decktet cards: faces and backs to print, and small ones for diagrams."""

from collections.abc import Callable

from printkit.art.card_stock import LEAST_POINTS, blank_card, card_back, card_unit, small_back
from printkit.art.scenes import scene
from printkit.art.sketch import trace
from printkit.art.suits import suit_colour, suit_mark
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing, polar
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import arc, line, polygon, rect, star
from printkit.drawing.shapes import Dots, Drawing, Group, Path, Shape, Stroke
from printkit.drawing.theme import BODY, SMALL, WHITE, Theme
from printkit.pieces.decktet import BY_CODE, SUITS, Card
from printkit.units import MM_PER_POINT, Extent

__all__ = ["PLATES", "back", "card_face", "small_back", "small_card"]

_CROWN = trace("M -5 3 L -6.4 -3.4 -2.8 -0.4 0 -5 2.8 -0.4 6.4 -3.4 5 3 Z R -5 3.8 10 1.2")
_CROWN_HEIGHT = 10
_LEAST_MARK = 2.5


def card_face(card: Card, size: Extent, theme: Theme) -> Drawing:
    """Rank and suits above a picture, name and type below it, and a suit on each edge."""
    unit = card_unit(size)
    mark = max(_LEAST_MARK, 3.7 * unit)
    panel = Box(0, 0, *size).inset(mark / 2 + 1.7 * unit)
    words = _words(card, panel.width - 1.5 * unit, unit, theme)
    words_top = panel.bottom - mark * 0.8 - 0.4 * unit - words.height
    top = panel.y + mark * 1.7 + 2.8 * unit
    picture = scene(card, panel.width - mark - 4 * unit, words_top - top - 1.3 * unit, theme)
    code_font = Font("sans", max(LEAST_POINTS, 6 * unit))
    return blank_card(size, panel, theme).plus(
        *_border(card, panel, mark, unit, theme),
        *_index(card, panel, unit, theme),
        picture.centred_on((size.width / 2, (top + words_top - 1.3 * unit) / 2)),
        words.at((size.width - words.width) / 2, words_top),
        label(
            (panel.right - 1.6 * unit, panel.bottom - 1.4 * unit - code_font.cap_height / 2),
            card.code,
            code_font,
            theme.ink,
            "right",
        ),
    )


def back(size: Extent, theme: Theme) -> Drawing:
    """The six suits in a ring."""
    radius = 11.5 * card_unit(size)
    centre = radius, radius
    marks = (
        suit_mark(suit, polar(centre, radius * 0.63, 60 * place), radius * 0.44, theme)
        for place, suit in enumerate(SUITS)
    )
    hub = polygon(star(centre, radius * 0.2, radius * 0.07, 4), theme.hue(theme.blue, theme.soft))
    return card_back(size, theme.blue, Drawing(2 * radius, 2 * radius, (*marks, hub)), theme)


def small_card(card: Card, size: Extent, theme: Theme) -> Drawing:
    """The rank, amid the suits that the four edges carry."""
    box = Box(0, 0, *size)
    paper = rect(box, WHITE if card.suits else theme.wash, radius=size.width * 0.08)
    shapes: list[Shape] = [paper]
    if card.suits:
        corners, mark = box.corners, size.width * 0.28
        quarters = (
            polygon(
                [corners[side], corners[side - 3], box.centre], theme.tint(suit_colour(suit, theme), 0.17)
            )
            for side, suit in enumerate(_edge_suits(card))
            if not (theme.is_mono and suit != card.upper)
        )
        places = zip(_edge_suits(card), _edge_middles(box.inset(mark * 0.64)), strict=True)
        shapes += [Group(tuple(quarters), clip=paper.segments)]
        shapes += [suit_mark(suit, middle, mark, theme) for suit, middle in places]
    font = Font("sans-bold", max(6, size.width * 0.3 / MM_PER_POINT))
    edge = Path(paper.segments, None, theme.line.wide(0.2))
    return Drawing(*size, (*shapes, _rank(card, box.centre, font, theme), edge))


def _edge_suits(card: Card) -> list[str]:
    """Clockwise from the top: the upper suit on the short edges, and the lower on the long ones."""
    return [card.upper, card.lower] * 2


def _edge_middles(box: Box) -> list[XY]:
    x, y = box.centre
    return [(x, box.y), (box.right, y), (x, box.bottom), (box.x, y)]


def _border(card: Card, panel: Box, mark: float, unit: float, theme: Theme) -> list[Shape]:
    """Each side is ruled in its suit's colour, and bears that suit's symbol."""
    if not card.suits:
        return [rect(panel, None, Stroke(theme.soft, 0.3 * unit), radius=2 * unit)]
    shapes: list[Shape] = []
    centres = panel.inset(2 * unit).corners
    for side, (suit, middle) in enumerate(zip(_edge_suits(card), _edge_middles(panel), strict=True)):
        pen = Stroke(theme.hue(suit_colour(suit, theme), theme.soft), max(0.25, 0.45 * unit))
        start = arc(centres[side], 2 * unit, 90 * side - 45, 90 * side, pen)
        end = arc(centres[side - 3], 2 * unit, 90 * side, 90 * side + 45, pen)
        rule = Path((*start.segments, ("L", *end.segments[0][1:]), *end.segments[1:]), None, pen)
        shapes += [rule, Dots((middle,), mark * 1.4, WHITE), suit_mark(suit, middle, mark, theme)]
    return shapes


def _index(card: Card, panel: Box, unit: float, theme: Theme) -> list[Shape]:
    """The rank in one corner; in the other, the upper suit over the lower."""
    font = Font("serif", max(12.5, 25 * unit))
    mark = max(_LEAST_MARK, 5.2 * unit)
    x, y = panel.right - 1.7 * unit - mark / 2, panel.y + 1.9 * unit + mark / 2
    suits = [
        suit_mark(suit, (x, y + place * mark * 1.12), mark, theme) for place, suit in enumerate(card.suits)
    ]
    return [_rank(card, (panel.x + 4.9 * unit, y + 0.4 * unit), font, theme), *suits] if suits else []


def _words(card: Card, width: float, unit: float, theme: Theme) -> Drawing:
    font = Font("serif", max(5.8, 10.5 * unit))
    name = card.name if font.width(card.name) <= width else card.name.removeprefix("The ")
    kinds = " · ".join(kind.capitalize() for kind in card.types)
    return column(
        [
            caption(name, font.fitted(name, width), theme.ink),
            caption(kinds, Font("sans", max(LEAST_POINTS, 5.6 * unit)), theme.soft),
        ],
        -0.3 * unit,
    )


def _rank(card: Card, centre: XY, font: Font, theme: Theme) -> Shape:
    if card.rank == "crown":
        return Group(
            (Path(_CROWN, theme.ink),), placing(*centre, scale=font.cap_height * 0.9 / _CROWN_HEIGHT)
        )
    return label(centre, card.code[0], font, theme.ink)


def _suits_plate(theme: Theme) -> Drawing:
    letters = {card.upper: card.code[1] for card in BY_CODE.values() if card.rank == "ace"}
    return row(
        (
            column(
                [
                    Drawing(15, 10, (suit_mark(suit, (7.5, 5), 9, theme),)),
                    caption(suit.capitalize(), BODY, theme.ink),
                    caption(letters[suit], SMALL, theme.soft),
                ],
                0.6,
            )
            for suit in SUITS
        ),
        2,
    )


def _card_plate(theme: Theme) -> Drawing:
    """One card, with its parts named."""
    size, left = Extent(48, 68.7), 29
    face = card_face(BY_CODE["7SK"], size, theme).plus(rect(Box(0, 0, *size), None, theme.hairline))
    notes = [
        ("rank", 6.3, 9),
        ("long edges: lower suit", 1.2, 34.3),
        ("name", 13.5, 56.2),
        ("type", 17.5, 60),
        ("short edges: upper suit", 21, 66.3),
        ("upper suit", 43, 8.8),
        ("lower suit", 43, 15.1),
        ("code for logs", 43, 62.5),
    ]
    shapes: list[Shape] = [face.at(left, 0)]
    for text, x, y in notes:
        is_left = x < size.width / 2
        end, gap = (left - 1.5, -1) if is_left else (left + size.width + 1.5, 1)
        shapes.append(line((left + x, y), (end, y), Stroke(theme.ink, 0.12)))
        shapes.append(label((end + gap, y), text, SMALL, theme.ink, "right" if is_left else "left"))
    return Drawing(size.width + 2 * left, size.height, tuple(shapes))


PLATES: dict[str, Callable[[Theme], Drawing]] = {"suits": _suits_plate, "card": _card_plate}
