"""Pipelayer as plumbing: cold water and hot, each with a tank on one side and taps on the other."""

from collections.abc import Iterator, Sequence
from functools import cache

from printkit.art.pencil.grids import Grid
from printkit.art.sketch import sketch
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import row
from printkit.drawing.lettering import caption, turned_label
from printkit.drawing.paths import circle, lines, rect
from printkit.drawing.shapes import Dots, Drawing, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme

# Translators: The players are called Cold and Hot, after their water. A small tank holds 8 letters.
_TANKS = N_("Cold tank"), N_("Hot tank")
REACH = 1.55
"""How far the tanks and taps stand out beyond the dots, in pitches."""
LABELS = 9
"""The room that a board's labels take, on both sides together."""
_MOST_PITCH = 15
_LEAST_POINTS = 7

# In tenths of a pitch, with the dot at the origin.
_TAP = """
    metal R 7.3 -4.6 1.4 3
    metal M 0 -1.3 L 10 -1.3 Q 14 -1.3 14 2.7 L 14 4.2 11.4 4.2 11.4 2.9 Q 11.4 1.3 9.8 1.3 L 0 1.3 Z
    metal R 3.6 -2 1.2 4
    metal O 8 0 2.2
    water M 5.4 -5.8 L 10.6 -5.8 Q 11.4 -5.1 10.6 -4.4 L 5.4 -4.4 Q 4.6 -5.1 5.4 -5.8 Z
    water flat M 12.7 5.4 C 13.3 6.6 13.9 7.2 13.9 7.9
    C 13.9 9.5 11.5 9.5 11.5 7.9 C 11.5 7.2 12.1 6.6 12.7 5.4 Z
"""
_ELBOW = "metal M -1.3 0 L -1.3 4 Q -1.3 7.3 2 7.3 L 3 7.3 3 4.7 2.3 4.7 Q 1.3 4.7 1.3 3.7 L 1.3 0 Z"


def dot(seat: int, centre: XY, radius: float, theme: Theme) -> Shape:
    """Solid discs for P1 and open squares for P2, so that colour is never needed."""
    if seat == 0:
        return circle(centre, radius, theme.blue)
    return rect(Box.centred(centre, radius * 1.7, radius * 1.7), WHITE, Stroke(theme.red, radius * 0.38))


def swatch(seat: int, theme: Theme) -> Drawing:
    return Drawing(3, 3, (dot(seat, (1.5, 1.5), 1.2, theme),))


def key(seat: int, words: str, font: Font, theme: Theme) -> Drawing:
    return row([swatch(seat, theme), caption(words, font, theme.soft)], 1)


def dots(grid: Grid, theme: Theme) -> list[Shape]:
    radius = min(1.6, 0.35 + grid.pitch * 0.125)
    owned = (point for point in grid.points if sum(point) % 2)
    return [dot(point.row % 2, grid.at(point), radius, theme) for point in owned]


def plumbing(grid: Grid, theme: Theme) -> Iterator[Shape]:
    """Cold water runs from the top to the bottom, and hot from left to right."""
    pitch, side = grid.pitch, grid.box.width
    places = [pitch * step for step in range(1, grid.rows, 2)]
    for seat in (0, 1):
        yield from tank(seat, places, pitch, theme)
        for along in places:
            yield tap(seat, theme).at(*((side, along) if seat else (along, side)), scale=pitch / 10)


def pipes(laid: Sequence[Sequence[Sequence[XY]]], theme: Theme) -> list[Shape]:
    """Cold pipes are solid, and hot ones hollow, as their dots are."""
    cold, hot = laid
    return [
        lines(cold, Stroke(theme.blue, 0.9)),
        lines(hot, Stroke(theme.red, 1.1)),
        lines(hot, Stroke(WHITE, 0.4)),
    ]


def board(size: int, room: Extent, theme: Theme) -> Drawing:
    """Both grids with their plumbing and coordinates, as large as fits."""
    pitch = min((min(room) - LABELS) / (2 * size + 2 * REACH), _MOST_PITCH)
    grid = Grid(2 * size + 1, 2 * size + 1, int(8 * pitch) / 8)
    marks = grid.marks(point for point in grid.points if sum(point) % 2)
    shapes = [*plumbing(grid, theme), *dots(grid, theme), *marks]
    reach = REACH * grid.pitch
    # A number of two digits is wider than a letter is tall.
    return grid.labelled(shapes, theme, gap=(reach + 0.8, reach), all_round=True, is_quiet=True)


def tank(seat: int, outlets: list[float], pitch: float, theme: Theme) -> Iterator[Shape]:
    """It carries its name only where that is legible."""
    colour = theme.players[seat]
    pen = Stroke(theme.hue(colour, theme.soft), pitch * 0.035)

    def at(along: float, out: float) -> XY:
        return (-out * pitch, along) if seat else (along, -out * pitch)

    first, last = outlets[0] - pitch * 0.7, outlets[-1] + pitch * 0.7
    for along in outlets:
        yield rect(Box.around([at(along - pitch * 0.13, 0), at(along + pitch * 0.13, 0.6)]), WHITE, pen)
        yield rect(Box.around([at(along - pitch * 0.22, 0.4), at(along + pitch * 0.22, 0.6)]), WHITE, pen)
    body = Box.around([at(first, 0.52), at(last, REACH - 0.05)])
    yield rect(body, theme.tint(colour, 0.18), pen, radius=pitch * 0.42)
    seams = first + pitch * 1.2, last - pitch * 1.2
    yield lines([(at(along, 0.52), at(along, REACH - 0.05)) for along in seams], pen)
    beside = (along + way * pitch * 0.14 for along in seams for way in (-1, 1))
    rivets = tuple(at(along, out) for along in beside for out in (0.72, 1.01, 1.3))
    yield Dots(rivets, pitch * 0.08, pen.colour)
    name = _(_TANKS[seat])
    font = Font("sans-bold", min(pitch * 1.7, 12)).fitted(name, max(1, seams[1] - seams[0] - pitch * 0.7))
    if font.points >= _LEAST_POINTS:
        yield turned_label(body.centre, name, font, colour, -90 * seat)


@cache
def tap(seat: int, theme: Theme) -> Symbol:
    """A hot tap stands straight out from its dot. A cold one hangs from an elbow."""
    colour = theme.hue(theme.players[seat], theme.soft)
    paints, pen = {"metal": WHITE, "water": colour}, Stroke(colour, 0.35)
    spout = Symbol(sketch(_TAP, paints, pen), Box(-1, -7, 16, 17))
    if seat:
        return spout
    return Symbol((*sketch(_ELBOW, paints, pen), spout.at(1.9, 6, scale=1)), Box(-2, -1, 19, 17))
