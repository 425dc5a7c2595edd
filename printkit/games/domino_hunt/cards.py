"""Domino Hunt's own cards. Each shows its value, the dominoes that it finds, and what its suit does."""

from functools import cache

from printkit.art.cards.card_stock import LEAST_POINTS, blank_card, card_back, card_unit
from printkit.art.cards.dominoes import domino
from printkit.art.cards.pips import card_colour, pip
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke, Symbol
from printkit.drawing.theme import Theme
from printkit.games.domino_hunt.rules import BLANK, FULL_HAND, KING_DRAW
from printkit.games.domino_hunt.table import DOMINOES
from printkit.games.domino_hunt.woodland import hunter, plant
from printkit.model.pieces.cards import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, PACK, RANKS, SPADES, Card
from printkit.model.pieces.dominoes import Domino
from printkit.paper.contents import Brief, Deck
from printkit.paper.cutting import named

_SUIT_POWERS = {
    CLUBS: "Spares your own.",
    SPADES: f"Refill your hand to {FULL_HAND}.",
    HEARTS: "Adds to other hearts.",
    DIAMONDS: "Or sluff one of these.",
}
_KING_OF_CLUBS = "It finds your blank too."
_RANK_POWERS = {ACE: "Take another turn.", KING: f"No blank? +{KING_DRAW} dominoes."}


def deck(size: Extent, theme: Theme) -> Deck:
    faces = [named(f"card:{card}", card_face(card, size, theme)) for card in PACK]
    return Deck("playing-cards", faces, _back(size, theme))


def _back(size: Extent, theme: Theme) -> Drawing:
    radius = 12 * card_unit(size)
    tree = plant("oak", Stroke(theme.ink, 1.2), theme).at(radius, radius, scale=radius / 62)
    return card_back(size, theme.green, Drawing(2 * radius, 2 * radius, (tree,)), theme)


def reference_cards(size: Extent, brief: Brief, theme: Theme) -> list[Drawing]:
    """Two, in the jokers' places; or none, on cards too small to hold the words."""
    unit = card_unit(size)
    title = caption("Your turn", Font("serif-bold", 13 * unit), theme.green)
    words = column([title, brief.turn_summary(size.width - 8 * unit, points=max(8, 8.5 * unit))], unit)
    if words.height > size.height - 6 * unit:
        return []
    card = _bordered(size, theme)
    return [named("reference", card.plus(words.centred_on(card.box.centre)))] * 2


def with_total(pips: int) -> list[Domino]:
    return sorted(each for each in DOMINOES if each.pips == pips)


def _bordered(size: Extent, theme: Theme) -> Drawing:
    unit = card_unit(size)
    panel = Box(0, 0, *size).inset(2 * unit)
    edge = rect(panel, None, Stroke(theme.green, 0.45 * unit), radius=2 * unit)
    return blank_card(size, panel, theme).plus(edge)


def card_face(card: Card, size: Extent, theme: Theme) -> Drawing:
    """The corner has all that a fanned hand needs."""
    unit, colour = card_unit(size), card_colour(card, theme)
    middle, rank = size.width / 2, RANKS[card.rank - 1]
    spare = (size.height - 63 * unit) / 2
    index_font = Font("serif-bold", 22 * unit)
    shapes: list[Shape] = [
        _portrait(card.suit, theme).at(middle, 23.6 * unit + spare, scale=0.268 * unit),
        label((7.2 * unit, 6.4 * unit), rank, index_font.fitted(rank, 7.4 * unit), colour),
        pip(card, (6.9 * unit, 13.4 * unit), 4.8 * unit, theme),
        _quarry(card.rank, theme).scaled(unit).centred_on((middle, 45 * unit + spare)),
    ]
    font = Font("sans", 8 * unit)
    if font.points >= LEAST_POINTS:
        if not ACE < card.rank < JACK:
            worth = Font("sans-bold", font.points)
            shapes.append(
                label((size.width - 4 * unit, 5.4 * unit), f"= {card.rank}", worth, colour, "right")
            )
        words = paragraph("\n".join(powers(card)), font, theme.ink, size.width - 5 * unit, "centre")
        shapes.append(words.centred_on((middle, 55.8 * unit + spare)))
    return _bordered(size, theme).plus(*shapes)


def powers(card: Card) -> list[str]:
    """A King's 13 matches no domino, so only a suit that does something else is worth a mention."""
    of_suit = _SUIT_POWERS[card.suit]
    if card.rank == KING:
        of_suit = {CLUBS: _KING_OF_CLUBS, DIAMONDS: ""}.get(card.suit, of_suit)
    return [words for words in (_RANK_POWERS.get(card.rank), of_suit) if words]


@cache
def _quarry(rank: int, theme: Theme) -> Drawing:
    found = [BLANK] if rank == KING else with_total(rank)
    tiles = row((domino(each.high, each.low, 6, theme) for each in found), 1.6)
    return tiles._replace(shapes=(Symbol(tiles.shapes, tiles.box.inset(-1)),))


@cache
def _portrait(suit: str, theme: Theme) -> Symbol:
    pen = Stroke(theme.ink, 1)
    glade = circle((0, 0), 50, theme.tint(theme.green, 0.1))
    trees = (plant("fir", Stroke(theme.ink, 1.6), theme).at(x, 20, scale=0.5) for x in (-41, 41))
    view = Group((glade, *trees, hunter(suit, pen, theme).at(0, 2)), clip=glade.segments)
    return Symbol((view, circle((0, 0), 50, None, pen)), Box.centred((0, 0), 104, 104))
