"""Where a game's spots and lines go on paper, in millimetres."""

from cmath import rect
from functools import lru_cache
from itertools import accumulate, pairwise
from math import pi
from typing import NamedTuple

from printkit.drawing.geometry import XY, Box
from printkit.drawing.shapes import Segment, path_points
from printkit.games.sprouts.inking import true_map
from printkit.games.sprouts.plane import Line
from printkit.games.sprouts.relaxing import Wires
from printkit.games.sprouts.rules import State, drawn
from printkit.games.sprouts.scatter import scatter
from printkit.games.sprouts.sketching import room_for, sketch
from printkit.games.sprouts.stretching import stretched

_WIDTH, _HEIGHT = 97, 82
_LARGEST_UNIT = 8
_MOST_RADIUS = 2.5
_LIVE_RADIUS = 3.2
_TURNS = 24


class Layout(NamedTuple):
    """A whole game."""

    spots: tuple[XY, ...]
    curves: tuple[tuple[Segment, ...], ...]
    box: Box
    radius: float
    """Of a spot."""


@lru_cache(maxsize=16)
def lay_out(start: State, lines: tuple[Line, ...]) -> Layout:
    count = start.lives.one.bit_count()
    if not lines:
        width = min(_WIDTH, 26 * count**0.5)
        box = Box(0, 0, width, width * 0.75)
        return Layout(tuple(scatter(count, box)), (), box, _MOST_RADIUS)
    drawing = true_map(list(accumulate(lines, drawn, initial=start)))
    wires = Wires(stretched(drawing.faces), drawing.strands)
    wires.relax()
    scale = _best_fit(wires.places)
    clearance = wires.clearance()
    # A very crowded game outgrows the frame sooner than let its spots touch a line.
    scale *= max(1, _least_radius(wires.spots) / (clearance * abs(scale)))
    places = [place * scale for place in wires.places]
    curves = tuple(_curve([places[bead] for bead in strand]) for strand in wires.strands)
    spots = tuple(map(_xy, places[: wires.spots]))
    radius = min(_MOST_RADIUS, clearance * abs(scale), max(_least_radius(wires.spots), abs(scale) * 0.34))
    return Layout(
        spots,
        curves,
        Box.around([*spots, *(point for curve in curves for point in path_points(curve))]),
        radius,
    )


def _least_radius(spots: int) -> float:
    """Of a spot that holds the highest number in small type."""
    return 1.85 if spots < 100 else 2.5


def lay_out_live(states: tuple[State, ...]) -> Layout:
    """For a game that goes on: each line is added to the drawing before it."""
    room = room_for(states[0].lives.one.bit_count())
    unit = max(_LARGEST_UNIT, _WIDTH / 2 / room.real)
    wires = sketch(states).wires
    places = [place * unit for place in wires.places]
    curves = tuple(_curve([places[bead] for bead in strand]) for strand in wires.strands)
    box = Box.centred((0, 0), *_xy(2 * room * unit))
    radius = min(_LIVE_RADIUS, wires.clearance() * unit)
    return Layout(tuple(map(_xy, places[: wires.spots])), curves, box, radius)


def _best_fit(places: list[complex]) -> complex:
    """The turn and scale that fill the frame best, leaning towards a low picture."""

    def size(turn: complex) -> XY:
        box = Box.around(_xy(place * turn) for place in places)
        return box.width + 0.3, box.height + 0.3

    def unit(turn: complex) -> float:
        width, height = size(turn)
        return min(_WIDTH / width, _HEIGHT / height)

    turns = (rect(1, pi * index / _TURNS) for index in range(_TURNS))
    turn = min(turns, key=lambda turn: size(turn)[1] / min(_LARGEST_UNIT, unit(turn)) ** 3)
    return turn * min(_LARGEST_UNIT, unit(turn))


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
