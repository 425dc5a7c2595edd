"""Steve's sea, shore and tools, for the board and the diagrams alike."""

from collections.abc import Iterator
from functools import cache

from printkit.art.sketch import sketch, trace
from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box
from printkit.drawing.paths import line, polygon
from printkit.drawing.shapes import Colour, Path, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme
from printkit.games.steve.island import CELLS, SPAN
from printkit.model.pieces.points import Point

_RIPPLE = trace("M -15 0 Q -10 6 -5 0 Q 0 6 5 0 Q 10 6 15 0")
_TUFT = trace("M -2 0 Q -3 -4 -6 -6 M 0 0 Q 0 -5 -1 -9 M 2 0 Q 3 -4 6 -7")
_SIGHTS = {
    "palm": """
        sand M -42 42 Q 0 18 42 42 Z
        wood M -6 34 Q -8 6 2 -18 L 7 -17 Q 1 8 5 34 Z
        ink line M -6 22 L 3 23 M -5 10 L 3 12 M -2 -2 L 4 0
        leaf M 4 -20 Q -16 -40 -36 -16 Q -14 -24 4 -20 Z M 4 -20 Q 26 -42 42 -16 Q 22 -24 4 -20 Z
        leaf M 4 -20 Q -22 -22 -26 4 Q -12 -12 4 -20 Z M 4 -20 Q 30 -20 32 6 Q 20 -10 4 -20 Z
        leaf M 4 -20 Q -2 -42 16 -47 Q 13 -32 4 -20 Z
        wood O 0 -16 3.4 O 8 -15 3.4
    """,
    "boat": """
        paper M 2 -44 Q 30 -18 32 14 L 2 14 Z
        red M -3 -32 Q -14 -4 -32 14 L -3 14 Z
        ink line M 0 -48 L 0 22
        wood M -40 21 L 42 21 Q 36 36 24 38 L -26 38 Q -36 34 -40 21 Z
    """,
    "whale": """
        sea line M -18 -8 Q -18 -30 -30 -24 M -18 -8 Q -18 -34 -6 -26 M -18 -8 L -18 -34
        sea M -46 34 C -48 -12 2 -14 14 16 Q 28 26 30 6 Q 18 2 20 -10 Q 30 -8 34 -2 Q 40 -10 49 -8
        Q 48 4 39 7 Q 42 28 28 34 Z
        ink flat O -26 15 2
        ink line M -45 24 Q -32 30 -20 24
    """,
}


def cell_box(cell: Point, pitch: Extent) -> Box:
    return Box(cell.column * pitch.width, (SPAN - 1 - cell.row) * pitch.height, *pitch)


def water(theme: Theme) -> Colour:
    return theme.hue("#86b2d6", "#a8a8a8")


def shallows(theme: Theme) -> Colour:
    return theme.tint(theme.blue, 0.1)


def grass(theme: Theme) -> Colour:
    return theme.hue("#8fb573", "#a8a8a8")


def tuft(foot: XY, width: float, theme: Theme) -> Shape:
    return _tuft(theme).at(*foot, scale=width / 12)


def ripple(centre: XY, width: float, theme: Theme) -> Shape:
    """Three small waves."""
    return _ripple(theme).at(*centre, scale=width / 30)


def shore(pitch: Extent, beach: float, theme: Theme) -> Iterator[Shape]:
    """A beach round the island's cells, with surf beyond it and grass within."""
    ends = [max(cell for cell in CELLS if cell.row == row) for row in reversed(range(SPAN))]
    east = [corner for cell in ends for corner in cell_box(cell, pitch).corners[1:3]]
    coast = [*east, *((SPAN * pitch.width - x, y) for x, y in east[::-1])]
    yield polygon(coast, None, Stroke(shallows(theme), 3 * beach))
    yield polygon(coast, None, Stroke(water(theme), 2.16 * beach))
    yield polygon(coast, None, Stroke(theme.hue("#f3e2b4", "#f1f1f1"), 2 * beach))
    yield polygon(coast, theme.hue("#eef5e0", WHITE), Stroke(theme.hue("#b99d57", theme.soft), beach / 16))


def hose(start: XY, end: XY, width: float, theme: Theme) -> Iterator[Shape]:
    yield line(start, end, Stroke(theme.ink, width))
    yield line(start, end, Stroke(theme.hue("#e8bd52", WHITE), width * 0.72))
    yield line(start, end, Stroke(theme.ink, width * 0.22, (0.01, width * 0.7)))


@cache
def sight(name: str, theme: Theme) -> Symbol:
    """A `palm`, `boat` or `whale` afloat, 100 units across."""
    paints = {
        "paper": WHITE,
        "ink": theme.ink,
        "sea": water(theme),
        "sand": theme.hue("#f3e2b4", "#f1f1f1"),
        "wood": theme.hue("#c19a6b", "#cfcfcf"),
        "leaf": theme.hue("#8cc08f", "#dcdcdc"),
        "red": theme.hue("#e58a6e", "#cfcfcf"),
    }
    waves = (ripple((x, 44), 30, theme) for x in (-30, 0, 30))
    return Symbol((*sketch(_SIGHTS[name], paints, Stroke(theme.ink, 0.9)), *waves), Box(-51, -51, 102, 102))


@cache
def _tuft(theme: Theme) -> Symbol:
    return Symbol((Path(_TUFT, None, Stroke(grass(theme), 0.8)),), Box(-7, -10, 14, 11))


@cache
def _ripple(theme: Theme) -> Symbol:
    return Symbol((Path(_RIPPLE, None, Stroke(water(theme), 1.1)),), Box(-16, -1, 32, 6))
