"""Dominoes, face up and face down."""

from functools import cache

from printkit.base.language import _, ngettext
from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.layout import boxed, column
from printkit.drawing.paths import circle, line, polygon, rect
from printkit.drawing.shapes import Dots, Drawing, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme
from printkit.model.pieces.dominoes import domino_set
from printkit.paper.contents import Counters
from printkit.paper.cutting import named

TENT = Extent(38, 20)
"""A printed domino, folded. A double-six set then fits one page of A4 or Letter."""
FLAT = Extent(38, 19)
"""A printed domino that is not folded."""
_TILE_WIDTH = 17.5
_SLANT, _OTHER_SLANT = [(1, -1), (-1, 1)], [(-1, -1), (1, 1)]
_PAIRS = (_SLANT, _OTHER_SLANT, [(-1, 0), (1, 0)], [(0, -1), (0, 1)])
"""Pips come in opposite pairs, in this order; an odd one lies in the middle."""


def domino(top: int, bottom: int, width: float, theme: Theme) -> Drawing:
    """Upright, and twice as tall as it is wide."""
    pips = (*_pips(top, (width / 2, width / 2), width), *_pips(bottom, (width / 2, width * 1.5), width))
    bar = line((width * 0.14, width), (width * 0.86, width), _pen(width, theme))
    pin = circle((width / 2, width), width * 0.035, theme.gold)
    return _tile(width, theme).plus(bar, pin, Dots(pips, width * 0.18, theme.ink))


def domino_back(width: float, theme: Theme) -> Drawing:
    """The same from either end, so that it gives nothing away."""
    box = Box(0, 0, width, 2 * width)
    pen = _pen(width, theme)._replace(colour=theme.hue(theme.green, theme.soft))
    lozenges: list[Shape] = [
        polygon(
            [polar((width / 2, width * level), width * reach, 90 * side) for side in range(4)], WHITE, pen
        )
        for level, reach in ((0.56, 0.14), (1.44, 0.14), (1, 0.3), (1, 0.14))
    ]
    panel = rect(box.inset(width * 0.1), theme.tint(theme.green, 0.22), pen, radius=width * 0.05)
    return _tile(width, theme).plus(panel, *lozenges)


@cache
def tents(highest: int, theme: Theme) -> Counters:
    """A set that folds: half open each stands, and closed it lies face up or face down."""
    back = boxed(domino_back(_TILE_WIDTH, theme).turned(90), *TENT)
    back = back._replace(shapes=(Symbol(back.shapes, back.box),))
    crease = line((0, TENT.height), TENT, theme.mountain)
    faces = []
    for piece in domino_set(highest):
        face = boxed(domino(piece.high, piece.low, _TILE_WIDTH, theme).turned(90), *TENT)
        faces.append(named(f"domino:{piece}", column([back, face], 0).plus(crease)))
    return Counters("dominoes", faces, cut=_("the dominoes (fold in half, pips outside)"))


@cache
def flat_dominoes(highest: int, theme: Theme) -> Counters:
    """A set with plain backs, which is mixed face down and held like cards."""
    faces = []
    for piece in domino_set(highest):
        tile = domino(piece.high, piece.low, FLAT.height - 2, theme).turned(90)
        ground = Drawing(*FLAT, (rect(Box(0, 0, *FLAT), theme.wash),))
        faces.append(named(f"domino:{piece}", ground.plus(tile.centred_on(ground.box.centre))))
    cut = ngettext("{count} domino", "{count} dominoes", len(faces)).format(count=len(faces))
    return Counters("dominoes", faces, radius=1.5, cut=cut)


def _tile(width: float, theme: Theme) -> Drawing:
    edge = rect(Box(0, 0, width, 2 * width), WHITE, _pen(width, theme), radius=width * 0.12)
    return Drawing(width, 2 * width, (edge,))


def _pen(width: float, theme: Theme) -> Stroke:
    return theme.line.wide(min(0.3, 0.12 + width / 100))


def _pips(count: int, centre: XY, width: float) -> list[XY]:
    spots = [spot for pair in _PAIRS[: count // 2] for spot in pair] + [(0, 0)] * (count % 2)
    return [(centre[0] + x * width * 0.255, centre[1] + y * width * 0.255) for x, y in spots]
