"""Decktet cards: faces and backs to print, and small ones for diagrams."""

from collections.abc import Callable
from functools import cache

from printkit.art.cards.card_stock import LEAST_POINTS, blank_card, card_back, card_unit, small_back
from printkit.art.cards.scenes import scene
from printkit.art.cards.suit_bands import bands
from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.sketch import trace
from printkit.base.units import MM_PER_POINT, Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing, polar
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import line, polygon, rect, star
from printkit.drawing.shapes import Dots, Drawing, Group, Path, Shape, Stroke
from printkit.drawing.theme import BODY, LABEL, WHITE, Theme
from printkit.model.pieces.decktet import BY_CODE, SUITS, Card

__all__ = ["PLATES", "back", "card_face", "small_back", "small_card"]

_CROWN = trace("M -5 3 L -6.4 -3.4 -2.8 -0.4 0 -5 2.8 -0.4 6.4 -3.4 5 3 Z R -5 3.8 10 1.2")
_CROWN_HEIGHT = 10
_LEAST_MARK = 2.5


def card_face(card: Card, size: Extent, theme: Theme) -> Drawing:
    """Rank and suits in the corner that a fan shows, a picture and name, and a suit's band on each edge."""
    unit = card_unit(size)
    outer = Box(0, 0, *size).inset(1.3 * unit)
    depth = 3.2 * unit
    panel = outer.inset(depth)
    code_font = Font("sans", max(LEAST_POINTS, 5.8 * unit))
    foot = panel.bottom - 0.9 * unit - code_font.cap_height / 2
    name = _name(card, panel.width - 1.5 * unit, unit, theme)
    name_top = foot - code_font.size * 0.62 - name.height
    top = panel.y + max(3.8, 8.2 * unit)
    picture = scene(card, panel.width - 6.4 * unit, name_top - top - 0.6 * unit, theme)
    kinds = " · ".join(kind.capitalize() for kind in card.types if kind != "event")
    return blank_card(size, outer, theme).plus(
        *_border(card, outer, depth, unit, theme),
        picture.at((size.width - picture.width) / 2, name_top - 0.6 * unit - picture.height),
        *_index(card, panel, unit, theme),
        *_event_badge(card, panel, unit, theme),
        name.at((size.width - name.width) / 2, name_top),
        label((panel.x + 1.1 * unit, foot), kinds, code_font, theme.ink, "left"),
        label((panel.right - 1.1 * unit, foot), card.code, code_font, theme.ink, "right"),
    )


@cache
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


@cache
def small_card(card: Card, size: Extent, theme: Theme) -> Drawing:
    """The rank, amid the suits that the four edges carry."""
    box = Box(0, 0, *size)
    paper = rect(box, WHITE if card.suits else theme.wash, radius=size.width * 0.08)
    shapes: list[Shape] = [paper]
    if card.suits:
        corners, mark = box.corners, size.width * 0.26
        quarters = (
            polygon(
                [corners[side], corners[side - 3], box.centre], theme.tint(suit_colour(suit, theme), 0.17)
            )
            for side, suit in enumerate(_edge_suits(card))
            if not (theme.is_mono and suit != card.upper)
        )
        places = zip(_edge_suits(card), _edge_middles(box.inset(mark * 0.72)), strict=True)
        edges = (
            line(corners[side], corners[side - 3], Stroke(suit_colour(suit, theme), size.width * 0.1))
            for side, suit in enumerate(_edge_suits(card))
            if not theme.is_mono
        )
        shapes += [Group((*quarters, *edges), clip=paper.segments)]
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


def _border(card: Card, outer: Box, depth: float, unit: float, theme: Theme) -> list[Shape]:
    if card.suits:
        return bands(_edge_suits(card), outer, depth, max(1.7, 3.5 * unit), theme)
    return [
        rect(outer.inset(by), None, Stroke(theme.soft, 0.25 * unit), radius=2 * unit) for by in (0, depth)
    ]


def _index(card: Card, panel: Box, unit: float, theme: Theme) -> list[Shape]:
    """Down the left side: the rank, the upper suit and the lower. A Crown has its 10 beside it."""
    if not card.suits:
        return []
    font, mark = Font("serif-bold", max(11, 23 * unit)), max(_LEAST_MARK, 4.4 * unit)
    x, y = panel.x + 1 * unit + mark / 2, panel.y + 1.2 * unit + font.cap_height / 2
    first = y + font.cap_height / 2 + mark * 0.72
    shapes: list[Shape] = []
    for place, suit in enumerate(card.suits):
        centre = x, first + place * mark * 1.1
        shapes += [Dots((centre,), mark * 1.2, WHITE), suit_mark(suit, centre, mark, theme)]
    if card.rank == "crown":
        shapes.append(label((x + mark * 0.72, y), str(card.value), font, theme.ink, "left"))
    return [
        *shapes,
        _rank(card, (x, y), font.sized(font.points * 0.8) if card.rank == "crown" else font, theme),
    ]


def _event_badge(card: Card, panel: Box, unit: float, theme: Theme) -> list[Shape]:
    """An Event forces a fight in Six Sigma, so it must be seen as the card is turned up."""
    if "event" not in card.types:
        return []
    font = Font("sans-bold", max(LEAST_POINTS, 9.5 * unit))
    width, height = font.width("EVENT") + 2.6 * unit, font.size * 1.45
    badge = Box(panel.right - 1.1 * unit - width, panel.y + 1.3 * unit, width, height)
    return [rect(badge, theme.red, radius=height * 0.25), label(badge.centre, "EVENT", font, WHITE)]


def _name(card: Card, width: float, unit: float, theme: Theme) -> Drawing:
    font = Font("serif", max(5.8, 10.5 * unit))
    name = card.name if font.width(card.name) <= width else card.name.removeprefix("The ")
    return caption(name, font.fitted(name, width), theme.ink)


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
                    caption(letters[suit], LABEL, theme.soft),
                ],
                0.6,
            )
            for suit in SUITS
        ),
        2,
    )


def _card_plate(theme: Theme) -> Drawing:
    """One card, with its parts named."""
    size, left = Extent(48, 68.7), 35
    edge = rect(Box(0, 0, *size), None, theme.hairline, radius=3)
    face = Drawing(*size, (Group(card_face(BY_CODE["6LK"], size, theme).shapes, clip=edge.segments), edge))
    notes = [
        ("rank", 5.4, 9),
        ("upper suit", 5.8, 15.3),
        ("lower suit", 5.8, 20.7),
        ("long edges: lower suit", 1.4, 34.3),
        ("other type", 5.6, 62),
        ("short edges: upper suit", 40, 3),
        ("Event badge", 42, 9),
        ("name", 35, 58),
        ("code for logs", 42.5, 62),
    ]
    shapes: list[Shape] = [face.at(left, 0)]
    for text, x, y in notes:
        is_left = x < size.width / 2
        end, gap = (left - 1.5, -1) if is_left else (left + size.width + 1.5, 1)
        shapes.append(line((left + x, y), (end, y), Stroke(theme.ink, 0.12)))
        shapes.append(label((end + gap, y), text, LABEL, theme.ink, "right" if is_left else "left"))
    return Drawing(size.width + 2 * left, size.height, tuple(shapes))


PLATES: dict[str, Callable[[Theme], Drawing]] = {"suits": _suits_plate, "card": _card_plate}
