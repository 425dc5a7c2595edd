"""Domino Hunt's mat: the hill where the dominoes that have been found are laid."""

from collections.abc import Mapping

from printkit.art.cards.dominoes import TENT, domino
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import smooth
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import Theme
from printkit.games.domino_hunt import GAME
from printkit.games.domino_hunt.cards import with_total
from printkit.games.domino_hunt.woodland import HUNTERS, hunter, plant
from printkit.model.pieces.cards import CLUBS, DIAMONDS, HEARTS, KING, RANKS, SPADES
from printkit.paper.contents import Board, Brief
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_TOTALS = range(13)
_ACROSS, _UP = TENT.height + 0.3, TENT.width + 0.6
_FOOT = 10.0
_WIDTH, _HEIGHT = len(_TOTALS) * _ACROSS, 4 * _UP + _FOOT + 11
_CORNER = 4 * _ACROSS - 5
"""The width of the sky on each side of the hill."""
_WOOD = (
    ("oak", 0, 4, 0.27),
    (CLUBS, 1, -3, 0.17),
    ("fir", 2, -2, 0.2),
    ("toadstool", 2, 8, 0.07),
    (SPADES, 3, -3, 0.15),
    ("fir", 4, 0, 0.3),
    ("oak", 5, -6, 0.2),
    ("oak", 7, 9, 0.27),
    ("fir", 8, 2, 0.34),
    (DIAMONDS, 9, 6, 0.17),
    ("toadstool", 10, 2, 0.07),
    ("fir", 12, -1, 0.3),
    (HEARTS, 11, 5, 0.18),
)
"""Each plant or suit's animal, the total that it stands over, how far to its right, and its scale."""
_ADVICE = "Lay found dominoes on their places, to see which may still be hiding."


def mat(brief: Brief, theme: Theme) -> Board:
    """The dominoes, stacked by their totals, make a hill. The rules fill the sky beside it."""
    paragraphs = brief.paragraphs(_CORNER)
    half = len(paragraphs) // 2 + 1
    left = column(paragraphs[:half], 1.2, align=0)
    right = column([*paragraphs[half:], brief.picture(_CORNER, 22).padded(0, 0.5)], 1.2, align=0)
    advice = caption(_ADVICE, Font("italic", 9), theme.ink).centred_on((_WIDTH / 2, 2))
    shapes = (
        *_wood(theme),
        _ground(theme),
        *_places(theme),
        left.at(0, 0),
        right.at(_WIDTH - _CORNER, 0),
        advice,
    )
    return Board(GAME.id, Drawing(_WIDTH, _HEIGHT, shapes))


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
            tile = domino(piece.high, piece.low, 16, pale)
            shapes += [tile.centred_on(box.centre), Piece(f"place:{piece}", box)]
        finder = RANKS[(total or KING) - 1]
        shapes.append(label((x, _HEIGHT - _FOOT / 2 - 1), finder, Font("serif-bold", 18), theme.ink))
    return shapes


def _draw(frame: Frame, *, briefs: Mapping[str, Brief]) -> list[Leaf]:
    return frame.fit(mat(briefs[GAME.id], frame.theme).drawing)


SHEETS = (
    Sheet(
        GAME.id,
        "Hunting ground",
        "A place for each domino that is found, under the card that finds it, and the rules.",
        _draw,
        quotes=lambda: [GAME.id],
    ),
)
