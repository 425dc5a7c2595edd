"""Domino Hunt's own cards. Each shows its value, the dominoes that it finds, and what its suit does."""

from functools import cache

from printkit.art.cards.card_stock import LEGIBLE_POINTS, MARGIN, blank_card, card_back, card_unit
from printkit.art.cards.dominoes import domino
from printkit.art.cards.pips import card_colour, pip
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke, Symbol
from printkit.drawing.theme import Theme
from printkit.games.domino_hunt.rules import BLANK, FULL_HAND, KING_DRAW
from printkit.games.domino_hunt.table import DOMINOES
from printkit.games.domino_hunt.woodland import hunter, plant
from printkit.model.pieces.cards import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, PACK, RANKS, SPADES, Card
from printkit.model.pieces.dominoes import Domino
from printkit.paper.contents import Deck
from printkit.paper.cutting import named

_SUIT_POWERS = {
    CLUBS: N_("Your own dominoes are safe."),
    SPADES: N_("Draw until you hold {hand} cards."),
    HEARTS: N_("You may add more hearts."),
    DIAMONDS: N_("You may swap one instead."),
}
_KING_OF_CLUBS = N_("It reveals your own too.")
_RANK_POWERS = {
    ACE: N_("Take another turn."),
    KING: N_("If nobody is hiding this, you draw {drawn} dominoes."),
}
_LEAST_WIDTH_FOR_WORDS = 34


def deck(size: Extent, theme: Theme) -> Deck:
    faces = [named(f"card:{card}", card_face(card, size, theme)) for card in PACK]
    return Deck("playing-cards", faces, _back(size, theme))


def _back(size: Extent, theme: Theme) -> Drawing:
    radius = 12 * card_unit(size)
    tree = plant("oak", Stroke(theme.ink, 1.2), theme).at(radius, radius, scale=radius / 62)
    return card_back(size, theme.green, Drawing(2 * radius, 2 * radius, (tree,)), theme)


def with_total(pips: int) -> list[Domino]:
    return sorted(each for each in DOMINOES if each.pips == pips)


def card_face(card: Card, size: Extent, theme: Theme) -> Drawing:
    """The corner has all that a fanned hand needs. The portrait takes the room that the words leave."""
    unit, colour = card_unit(size), card_colour(card, theme)
    panel, rank = Box(0, 0, *size).inset(MARGIN * unit), RANKS[card.rank - 1]
    foot = _quarry(card.rank, theme).scaled(unit)
    if size.width >= _LEAST_WIDTH_FOR_WORDS:
        font = Font("serif", max(LEGIBLE_POINTS, 8.5 * unit))
        words = paragraph("\n".join(powers(card)), font, theme.ink, panel.width - 1.5 * unit, "centre")
        foot = column([foot, boxed(words, words.width, max(words.height, 7 * unit))], unit)
    foot_top = panel.bottom - 1.5 * unit - foot.height
    above = Box(panel.x, panel.y + 6 * unit, panel.width, foot_top - panel.y - 7.5 * unit)
    portrait = min(26 * unit, above.height)
    shapes: list[Shape] = [
        rect(panel, None, Stroke(theme.green, 0.45 * unit), radius=2 * unit),
        _portrait(card.suit, theme).at(*above.centre, scale=portrait / 100),
        label((7.9 * unit, 7.2 * unit), rank, Font("serif-bold", 22 * unit).fitted(rank, 7.4 * unit), colour),
        pip(card, (6.7 * unit, 13.7 * unit), 4.6 * unit, theme),
        foot.at(panel.centre[0] - foot.width / 2, foot_top),
    ]
    if not ACE < card.rank < JACK:
        worth = Font("sans-bold", max(LEGIBLE_POINTS, 8 * unit))
        shapes.append(label((panel.right - 2 * unit, 6 * unit), f"= {card.rank}", worth, colour, "right"))
    return blank_card(size, panel, theme).plus(*shapes)


def powers(card: Card) -> list[str]:
    """A King's 13 matches no domino, so only a suit that does something else is worth a mention."""
    of_suit = _SUIT_POWERS[card.suit]
    if card.rank == KING:
        of_suit = {CLUBS: _KING_OF_CLUBS, DIAMONDS: ""}.get(card.suit, of_suit)
    sentences = filter(None, (of_suit, _RANK_POWERS.get(card.rank)))
    return [_(each).format(hand=FULL_HAND, drawn=KING_DRAW) for each in sentences]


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
