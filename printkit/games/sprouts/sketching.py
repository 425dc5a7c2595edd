"""A game drawn as on paper, one line at a time, so that its spots stay where they are.

They move only if a line is played that this drawing has no way, or no room, for.
"""

from cmath import rect
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from printkit.drawing.geometry import Box
from printkit.games.sprouts.inking import Face, as_plane, middle_of, true_map, ways
from printkit.games.sprouts.plane import Boundary, Line
from printkit.games.sprouts.relaxing import Wires
from printkit.games.sprouts.routing import Corner, corners_of, enclosing, is_clear, joining, length
from printkit.games.sprouts.rules import State
from printkit.games.sprouts.scatter import scatter
from printkit.games.sprouts.stretching import stretched

_ROUNDS = 10
_LEAST_CLEARANCE = 0.17
_OUT_OF_LINE = 0.05
"""No three starting spots may stand exactly in a row, or a line would run through the middle one."""


class Sketch(NamedTuple):
    faces: tuple[Face, ...]
    wires: Wires


def room_for(spots: int) -> complex:
    """How far the drawing may reach from its middle, across and down."""
    return complex(1, 0.8) * max(4, 2.7 * spots**0.5)


@lru_cache(maxsize=512)
def sketch(states: tuple[State, ...]) -> Sketch:
    """The last of a game's positions."""
    state = states[-1]
    spots = states[0].lives.one.bit_count()
    room = room_for(spots)
    if not state.lines:
        scattered = scatter(spots, Box.centred((0, 0), 1.9 * room.real, 1.9 * room.imag))
        places = {spot: complex(*xy) + rect(_OUT_OF_LINE, spot**2) for spot, xy in enumerate(scattered, 1)}
        return Sketch(true_map(states).faces, Wires(places, ()))
    before = sketch(states[:-1])
    line = state.lines[-1]
    routes = sorted(_Paper(before).routes(state), key=lambda route: length(route[1]))
    if not routes:
        return _afresh(states, room)
    faces, route = routes[0]
    wires = _with_line(before.wires, line, route)
    for pinned in (line.new - 1, line.new - 1, 0):
        wires.relax_within(room, _ROUNDS, pinned=pinned)
        if wires.clearance() >= _LEAST_CLEARANCE:
            return Sketch(faces, wires)
    return _afresh(states, room)


class _Paper:
    """Finds a map's boundaries in the drawing of it."""

    def __init__(self, drawn: Sketch) -> None:
        self._faces = drawn.faces
        places = self._places = drawn.wires.places
        strands = drawn.wires.strands
        self._links = [(places[start], places[end]) for strand in strands for start, end in pairwise(strand)]
        self._halves: dict[int, list[int]] = {}
        """The beads that each of the map's bends stands for, with the spot at each end."""
        for new, strand in enumerate(strands, drawn.wires.spots - len(strands) + 1):
            first, _, second = middle_of(new)
            at = strand.index(new - 1)
            self._halves[first] = strand[: at + 1]
            self._halves[second] = strand[at:]

    def routes(self, state: State) -> Iterator[tuple[tuple[Face, ...], list[complex]]]:
        """Each way to draw the line that leads to a position, from its start, with the map that it leaves."""
        line = state.lines[-1]
        for faces in ways(self._faces, line, may_mirror=False):
            if as_plane(faces, state.lives) not in state.planes:
                continue
            if len(faces) == len(self._faces):
                found = self._joins(faces[-1], line)
            else:
                found = self._splits(faces[-2], faces[-1], line)
            yield from ((faces, route) for route in found if is_clear(route, self._links))

    def _joins(self, face: Face, line: Line) -> Iterator[list[complex]]:
        walk, *others = face
        at = walk.index(line.new) - 1
        first, second = (self._corners(trip[:-1] or trip) for trip in (walk[:at], walk[at + 3 : -3]))
        rest = [self._corners(other) for other in others]
        if route := joining(first, second, rest, self._links):
            yield route
        if route := joining(second, first, rest, self._links):
            yield route[::-1]

    def _splits(self, one: Face, other: Face, line: Line) -> Iterator[list[complex]]:
        for (walk, *held), (beyond, *_) in ((one, other), (other, one)):
            arc = walk[:-3]
            whole = self._corners(arc[:-1] + beyond[:-4] or arc)
            along = (whole * 2)[: len(self._beads(arc))]
            if route := enclosing(along, [self._corners(each) for each in held], self._links):
                yield route[::-1] if walk[-3:] == middle_of(line.new) else route

    def _corners(self, walk: Boundary) -> list[Corner]:
        return corners_of([self._places[bead] for bead in self._beads(walk)])

    def _beads(self, walk: Boundary) -> list[int]:
        beads: list[int] = []
        for node in walk:
            if node > 0:
                beads.append(node - 1)
            else:
                half = self._halves[node]
                beads += half[1:-1] if half[0] == beads[-1] else half[-2:0:-1]
        return beads


def _with_line(wires: Wires, line: Line, route: list[complex]) -> Wires:
    """The new spot goes on the link that is half way along."""
    nodes = [*range(1, wires.spots + 1), *range(-wires.spots, -len(wires.places), -1)]
    places = dict(zip(nodes, wires.places, strict=True))
    inner = route[1:-1]
    half = length(inner) / 2
    at = next(at for at in range(1, len(inner)) if length(inner[: at + 1]) >= half)
    bends = dict(zip(count(-len(nodes), -1), inner, strict=False))
    places |= bends | {line.new: (inner[at - 1] + inner[at]) / 2}
    strand = (line.start, *list(bends)[:at], line.new, *list(bends)[at:], line.end)
    return Wires(places, [*(tuple(nodes[bead] for bead in each) for each in wires.strands), strand])


def _afresh(states: tuple[State, ...], room: complex) -> Sketch:
    drawing = true_map(states)
    # Turned over, so that each boundary has its region on the left.
    places = {node: place.conjugate() for node, place in stretched(drawing.faces).items()}
    middle = sum(places.values()) / len(places)
    scale = min(1, room.imag / max(abs(place - middle) for place in places.values()))
    wires = Wires({node: (place - middle) * scale for node, place in places.items()}, drawing.strands)
    wires.relax_within(room, 3 * _ROUNDS, pinned=0)
    return Sketch(drawing.faces, wires)
