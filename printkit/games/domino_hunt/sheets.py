"""Domino Hunt's mat: the hill where revealed dominoes are laid."""

from printkit.art.cards.dominoes import FLAT, TENT, domino
from printkit.art.mats import card_place
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import smooth
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import Theme
from printkit.games.domino_hunt import GAME
from printkit.games.domino_hunt.cards import with_total
from printkit.games.domino_hunt.woodland import HUNTERS, hunter, plant
from printkit.model.pieces.cards import CLUBS, DIAMONDS, HEARTS, KING, RANKS, SPADES
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.contents import Board
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_TOTALS = range(13)
_ACROSS, _UP = TENT.height + 0.3, TENT.width + 0.6
_FOOT = 8.5
_WIDTH, _HEIGHT = len(_TOTALS) * _ACROSS, 4 * _UP + _FOOT + 2.5
_SHOULDER = 2 * _UP + _FOOT + 4
"""The height of the hill under the places for cards."""
_BONEYARD = Extent(42, 23)
_WOOD = (
    ("oak", 0, 4, 0.27),
    (CLUBS, 1, -3, 0.17),
    ("fir", 2, 0, 0.16),
    ("toadstool", 2, 8, 0.07),
    (SPADES, 3, -3, 0.15),
    ("fir", 4, 5, 0.22),
    ("oak", 5, -3, 0.18),
    ("oak", 7, 9, 0.27),
    ("fir", 8, 2, 0.25),
    (DIAMONDS, 9, 6, 0.17),
    ("toadstool", 10, 2, 0.07),
    ("fir", 12, -1, 0.3),
    (HEARTS, 11, 5, 0.18),
)
"""Each plant or suit's animal, the total that it stands over, how far to its right, and its scale."""


def mat(place: Extent, theme: Theme) -> Board:
    """The dominoes, stacked by their totals, make a hill. The piles lie in the sky beside it."""
    sky = max(2, place.height + _SHOULDER - _HEIGHT)
    hill = Drawing(_WIDTH, _HEIGHT, (*_wood(theme), _ground(theme), *_places(theme)))
    advice = _("Lay each revealed domino on its own picture. The foot of a column names its card.")
    words = paragraph(advice, Font("italic", 10), theme.ink, _BONEYARD.width, "centre")
    inset = place.width + 3
    shapes = (
        hill.at(0, sky),
        card_place("deck", place, theme, _("Deck")).at(0, 0),
        card_place("boneyard", _BONEYARD, theme, _("Boneyard")).at(inset, 0),
        words.at(_WIDTH - inset - words.width, 0),
        card_place("discards", place, theme, _("Discards")).at(_WIDTH - place.width, 0),
    )
    return Board(GAME.id, Drawing(_WIDTH, sky + _HEIGHT, shapes))


def _top(total: int) -> XY:
    return (total + 0.5) * _ACROSS, _HEIGHT - _FOOT - len(with_total(total)) * _UP


def _wood(theme: Theme) -> list[Shape]:
    """Plants stand on the terraces, and the animals look over them."""
    shapes: list[Shape] = []
    for kind, total, shift, scale in _WOOD:
        (x, y), pen = _top(total), Stroke(theme.ink, 0.25 / scale)
        art = hunter(kind, pen, theme) if kind in HUNTERS else plant(kind, pen, theme)
        shapes.append(art.at(x + shift, y - 1 - 50 * scale, scale=scale))
    return shapes


def _ground(theme: Theme) -> Shape:
    """Terraces with rounded shoulders, a little wider than the dominoes on them."""
    rise: list[XY] = [(_WIDTH / 2, _HEIGHT), (6, _HEIGHT), (0, _HEIGHT), (0, _HEIGHT - 6)]
    for total in _TOTALS[: len(_TOTALS) // 2 + 1 : 2]:
        x, y = max(0, total * _ACROSS - 2), _top(total)[1] - 2
        rise += [(x - 16, y + _UP), (x - 3, y + _UP)] if total else []
        rise += [(x, y + 14), (x, y), (x + 11, y)]
    fall = [(_WIDTH - x, y) for x, y in reversed(rise)]
    return smooth([*rise, *fall], Stroke(theme.hue(theme.green, theme.soft), 0.35), theme.tint(theme.green))


def _places(theme: Theme) -> list[Shape]:
    """Pale, so that a place is never taken for a domino. Under each stack is the card that finds it."""
    pale = theme._replace(ink=theme.faint, gold=theme.faint)
    shapes: list[Shape] = []
    for total in _TOTALS:
        x = _top(total)[0]
        for level, piece in enumerate(with_total(total), 1):
            box = Box(x - _ACROSS / 2, _HEIGHT - _FOOT - level * _UP, _ACROSS, _UP)
            tile = domino(piece.high, piece.low, FLAT.height, pale)
            shapes += [tile.centred_on(box.centre), Piece(f"place:{piece}", box)]
        finder = RANKS[(total or KING) - 1]
        shapes.append(label((x, _HEIGHT - _FOOT / 2 - 0.3), finder, Font("serif-bold", 18), theme.ink))
    return shapes


def _draw(frame: Frame, *, cards: CardSize) -> list[Leaf]:
    return frame.fit(mat(cards.place, frame.theme).drawing)


SHEETS = (
    Sheet(
        GAME.id,
        N_("Hunting ground"),
        "A place for each revealed domino, and for the deck, the discards and the boneyard.",
        _draw,
        (CARDS,),
    ),
)
