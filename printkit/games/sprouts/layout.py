"""Where a game's spots and lines go on paper, in millimetres."""

from cmath import rect
from functools import lru_cache
from itertools import pairwise
from math import pi
from typing import NamedTuple

from printkit.drawing.geometry import XY, Box
from printkit.drawing.shapes import Segment
from printkit.games.sprouts.inking import true_map
from printkit.games.sprouts.plane import Line
from printkit.games.sprouts.relaxing import Wires
from printkit.games.sprouts.rules import State
from printkit.games.sprouts.scatter import scatter
from printkit.games.sprouts.stretching import stretched

_WIDTH, _HEIGHT = 97, 78
_LARGEST_UNIT, _SMALLEST_UNIT = 7.5, 3.3
_TURNS = 24


class Layout(NamedTuple):
    """A whole game."""

    spots: tuple[XY, ...]
    curves: tuple[tuple[Segment, ...], ...]
    box: Box
    unit: float
    """About the least distance between two lines."""


@lru_cache(maxsize=16)
def lay_out(start: State, lines: tuple[Line, ...]) -> Layout:
    count = start.lives.one.bit_count()
    if not lines:
        width = min(_WIDTH, 26 * count**0.5)
        box = Box(0, 0, width, width * 0.75)
        return Layout(tuple(scatter(count, box)), (), box, _LARGEST_UNIT if count < 10 else 5)
    drawing = true_map(start, lines)
    wires = Wires(stretched(drawing.faces), drawing.strands)
    wires.relax(14 + 2 * wires.spots)
    used = {*range(wires.spots), *(bead for strand in wires.strands for bead in strand)}
    scale = _best_fit([wires.places[bead] for bead in used])
    places = [place * scale for place in wires.places]
    curves = tuple(_curve([places[bead] for bead in strand]) for strand in wires.strands)
    box = Box.around(_xy(places[bead]) for bead in used)
    return Layout(tuple(map(_xy, places[: wires.spots])), curves, box, abs(scale))


def _best_fit(places: list[complex]) -> complex:
    """The turn and scale that fill the frame best. A crowded game outgrows it sooner than be unreadable."""

    def unit(turn: complex) -> float:
        box = Box.around(_xy(place * turn) for place in places)
        return min(_WIDTH / (box.width + 1), _HEIGHT / (box.height + 1), _HEIGHT * 0.6 / (box.height + 1) + 2)

    turn = max((rect(1, pi * index / _TURNS) for index in range(_TURNS)), key=unit)
    return turn * min(_LARGEST_UNIT, max(_SMALLEST_UNIT, unit(turn)))


def _curve(points: list[complex]) -> tuple[Segment, ...]:
    """A smooth curve through the points, which is a circle if they are evenly spaced on one."""
    chords = [(end - start) / abs(end - start) for start, end in pairwise(points)]
    is_loop = points[0] == points[-1]
    around = [chords[-1], *chords, chords[0]] if is_loop else chords
    headings = [(before + after) / abs(before + after) for before, after in pairwise(around)]
    if not is_loop:
        headings = [chords[0] ** 2 / headings[0], *headings, chords[-1] ** 2 / headings[-1]]
    segments: list[Segment] = [("M", *_xy(points[0]))]
    for (start, end), chord, ends in zip(pairwise(points), chords, pairwise(headings), strict=True):
        out, back = (way * abs(end - start) / (1.5 + 1.5 * (way / chord).real) for way in ends)
        segments.append(("C", *_xy(start + out), *_xy(end - back), *_xy(end)))
    return tuple(segments)


def _xy(place: complex) -> XY:
    return place.real, place.imag
