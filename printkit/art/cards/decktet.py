"""Decktet cards: faces and backs to print, and small ones for diagrams."""

from collections.abc import Callable
from functools import cache

from printkit.art.cards.card_stock import (
    LEGIBLE_POINTS,
    MARGIN,
    MINI,
    blank_card,
    card_back,
    card_unit,
    small_back,
)
from printkit.art.cards.decktet_names import CARD_NAMES, SUIT_NAMES, TYPE_NAMES
from printkit.art.cards.scenes import scene
from printkit.art.cards.suit_bands import bands
from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.sketch import trace
from printkit.base.language import _, pgettext
from printkit.base.units import MM_PER_POINT, Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing, polar
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, line, polygon, rect, star
from printkit.drawing.shapes import Dots, Drawing, Group, Path, Shape, Stroke
from printkit.drawing.theme import BODY, LABEL, WHITE, Theme
from printkit.model.pieces.decktet import BY_CODE, SUITS, Card

__all__ = ["FIGURE_POINTS", "PLATES", "back", "card_face", "event_mark", "small_back", "small_card"]

_CROWN = trace("M -5 3 L -6.4 -3.4 -2.8 -0.4 0 -5 2.8 -0.4 6.4 -3.4 5 3 Z R -5 3.8 10 1.2")
_CROWN_HEIGHT = 10
_LEAST_MARK = 3.0
FIGURE_POINTS = 9
"""The least in a diagram, which the book may shrink to fill a page."""
_LEAST_NAMED_PANEL = 22
"""A card with a narrower panel has no room for words, so it shows only its code."""


def card_face(card: Card, size: Extent, theme: Theme) -> Drawing:
    """Rank and suits in the corner that a fan shows, a picture and name, and a suit's band on each edge."""
    unit = card_unit(size)
    outer = Box(0, 0, *size).inset(MARGIN * unit)
    depth = max(3.2 * unit, min(2.7, size.width * 0.11))
    panel = outer.inset(depth)
    if panel.width < _LEAST_NAMED_PANEL:
        middle = _wordless_middle(card, panel, theme)
    else:
        middle = _named_middle(card, panel, unit, theme)
    return blank_card(size, outer, theme).plus(
        *_border(card, outer, depth, unit, theme), *middle, *_index(card, panel, unit, theme)
    )


def _named_middle(card: Card, panel: Box, unit: float, theme: Theme) -> list[Shape]:
    small = Font("sans", max(LEGIBLE_POINTS, 5.8 * unit))
    foot = Box(panel.x, panel.bottom - 0.9 * unit - small.cap_height, panel.width, small.cap_height)
    left, right = foot.x + 1.1 * unit, foot.right - 1.1 * unit
    name = _name(card, panel.width - 1.5 * unit, unit, theme)
    name_top = foot.y - 0.5 * unit - name.height
    top = panel.y + 8.2 * unit
    picture = scene(card, panel.width - 6.4 * unit, name_top - top - 0.6 * unit, theme)
    shapes: list[Shape] = [
        picture.centred_on((panel.centre[0], name_top - 0.6 * unit - picture.height / 2)),
        name.at(panel.centre[0] - name.width / 2, name_top),
        label((right, foot.centre[1]), card.code, small, theme.ink, "right"),
    ]
    kinds = " · ".join(_(TYPE_NAMES[kind]) for kind in card.types if kind in TYPE_NAMES)
    if small.width(f"{kinds}  {card.code}") <= right - left:
        shapes.append(label((left, foot.centre[1]), kinds, small, theme.ink, "left"))
    if "event" in card.types:
        shapes += _event_badge(panel, unit, theme)
    return shapes


def _wordless_middle(card: Card, panel: Box, theme: Theme) -> list[Shape]:
    """The picture stands above the code or beside it, whichever leaves it larger."""
    code = caption(card.code, Font("sans", LEGIBLE_POINTS), theme.ink)
    above = scene(card, panel.width - 4.6, panel.height - 4.4 - code.height, theme)
    beside = scene(card, panel.width - 7.9, panel.height - 5, theme)
    picture, bottom = above, panel.bottom - code.height
    if beside.width > above.width:
        picture, bottom = beside, panel.bottom - 0.6
    shapes: list[Shape] = [
        picture.at(panel.right - 0.6 - picture.width, bottom - picture.height),
        code.at(panel.x + 0.5, panel.bottom - code.height),
    ]
    if "event" in card.types:
        shapes += event_mark((panel.right - 2.1, panel.y + 2.2), theme)
    return shapes


def event_mark(centre: XY, theme: Theme) -> list[Shape]:
    """An Event's badge, where there is no room for the word."""
    return [circle(centre, 1.8, theme.red), label(centre, "!", Font("sans-bold", FIGURE_POINTS), WHITE)]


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
    font = Font("sans-bold", max(FIGURE_POINTS, size.width * 0.3 / MM_PER_POINT))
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
        return bands(_edge_suits(card), outer, depth, depth * 1.05, theme)
    return [
        rect(outer.inset(by), None, Stroke(theme.soft, 0.25 * unit), radius=2 * unit) for by in (0, depth)
    ]


def _index(card: Card, panel: Box, unit: float, theme: Theme) -> list[Shape]:
    """Down the left side: the rank, the upper suit and the lower. A Crown has its 10 beside it."""
    if not card.suits:
        return []
    font, mark = Font("serif-bold", max(11, 23 * unit)), max(_LEAST_MARK, 4.4 * unit)
    x, y = panel.x + 1 * unit + mark / 2, panel.y + 1.2 * unit + font.cap_height / 2
    if panel.width < _LEAST_NAMED_PANEL and len(card.suits) > 1:
        x += 0.9  # On a small card the lower suit is level with the edge's own mark.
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


def _event_badge(panel: Box, unit: float, theme: Theme) -> list[Shape]:
    """An Event forces a fight in Six Sigma, so it must be seen as the card is turned up."""
    word, font = pgettext("card badge", "EVENT"), Font("sans-bold", max(LEGIBLE_POINTS, 9 * unit))
    width, height = font.width(word) + 2 * unit, font.size * 1.45
    badge = Box(panel.right - 0.9 * unit - width, panel.y + 1.3 * unit, width, height)
    if badge.x < panel.x + 15.5 * unit:  # A Crown's index reaches this far.
        return event_mark((badge.right - 1.8, badge.centre[1]), theme)
    return [rect(badge, theme.red, radius=height * 0.25), label(badge.centre, word, font, WHITE)]


def _name(card: Card, width: float, unit: float, theme: Theme) -> Drawing:
    """A long name is set a little smaller, and then in two lines."""
    name = _(CARD_NAMES[card.code])
    points = Font("serif", 10.5 * unit).fitted(name, width - 0.1).points
    font = Font("serif", max(LEGIBLE_POINTS, 8.5 * unit, points))
    return paragraph(name, font, theme.ink, width, "centre")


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
                    caption(_(SUIT_NAMES[suit]), BODY, theme.ink),
                    caption(letters[suit], LABEL.sized(FIGURE_POINTS), theme.soft),
                ],
                0.6,
            )
            for suit in SUITS
        ),
        2,
    )


def _card_plate(theme: Theme) -> Drawing:
    """One card, with its parts named. It is enlarged, so that its code is no smaller than the names."""
    zoom, left = FIGURE_POINTS / LEGIBLE_POINTS, 26
    edge = rect(Box(0, 0, *MINI), None, theme.hairline, radius=3)
    art = Group(card_face(BY_CODE["6LK"], MINI, theme).shapes, clip=edge.segments)
    face = Drawing(*MINI, (art, edge)).scaled(zoom)
    notes = [
        # Translators: A card's number.
        (_("rank"), 6.4, 9.2),
        (_("upper suit"), 6.4, 15),
        (_("lower suit"), 6.4, 19.8),
        (_("long edges: lower suit"), 2.4, 31.5),
        (_("other type"), 6.2, 55.6),
        (_("short edges: upper suit"), 34, 3.6),
        (_("Event badge"), 37.6, 9.6),
        # Translators: A card's name.
        (_("name"), 32, 51.8),
        (_("code for logs"), 37.8, 55.6),
    ]
    shapes: list[Shape] = [face.at(left, 0)]
    font, pen = LABEL.sized(FIGURE_POINTS), Stroke(theme.ink, 0.12)
    for text, across, down in notes:
        x, y = left + across * zoom, down * zoom
        if across < MINI.width / 2:
            words, start, end = paragraph(text, font, theme.ink, left - 2.5, "right"), 0.0, left - 1.5
        else:
            end = left + face.width + 1.5
            words, start = paragraph(text, font, theme.ink, left - 2.5), end + 1
        shapes += [line((x, y), (end, y), pen), words.at(start, y - words.height / 2)]
    return Drawing(face.width + 2 * left, face.height, tuple(shapes))


PLATES: dict[str, Callable[[Theme], Drawing]] = {"suits": _suits_plate, "card": _card_plate}
