"""Tidies a drawing as if its lines were springy wires that push each other away.

A line is a string of beads. No bead ever moves as much as half way to another line, so what did not
cross before does not cross after. Lengths are in units of the gap that lines like to keep.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import floor

from printkit.games.sprouts.stretching import Places

_LINE_GAP, _SPOT_GAP = 1.0, 0.3
"""How far a line pushes, and how much farther each spot does."""
_LONGEST, _SHORTEST = 1.25, 0.62
"""Links outside these lengths gain or lose a bead."""
_LEAST_BEADS = {False: 1, True: 2}
"""On each half of a line, and of a loop."""
_TENSION, _STIFFNESS, _PUSH, _GATHERING, _MOMENTUM = 0.03, 0.3, 0.22, 0.004, 0.8
_STRIDE = 0.2
_SAFE_SHARE = 0.45
_MOVES_PER_ROUND = 4
_SIGHT = 0.6
"""How far beyond their reach things are watched, for the length of a round."""

_Pair = tuple[int, int, int, float]
"""A bead, the two ends of a link near it, and the gap that they want."""


class Wires:
    """Beads by index. The spots come first, in order."""

    def __init__(self, places: Places, strands: Iterable[tuple[int, ...]]) -> None:
        nodes = sorted(places, key=lambda node: (node < 0, abs(node)))
        index = {node: at for at, node in enumerate(nodes)}
        self.spots = sum(node > 0 for node in nodes)
        self.places = [places[node] for node in nodes]
        self.speeds = [0j] * len(nodes)
        self.strands = [[index[node] for node in strand] for strand in strands]

    def relax(self, rounds: int) -> None:
        for left in range(rounds, 0, -1):
            if left > 2:
                self._rethread()
            links = [link for strand in self.strands for link in pairwise(strand)]
            bends = [bend for strand in self.strands for bend in _bends(strand)]
            pairs = self._pairs(links)
            for _ in range(_MOVES_PER_ROUND):
                self._move(self._forces(links, bends), pairs)

    def _beads(self) -> list[int]:
        return [
            *range(self.spots),
            *(bead for strand in self.strands for bead in strand if bead >= self.spots),
        ]

    def _rethread(self) -> None:
        """Keep the links about equally long."""
        places, beads = self.places, self._beads()
        for strand in self.strands:
            least = _LEAST_BEADS[strand[0] == strand[-1]]
            middle = next(at for at in range(1, len(strand)) if strand[at] < self.spots)
            first, second = strand[: middle + 1], strand[middle:]
            for half in (first, second):
                lengths = [abs(places[start] - places[end]) for start, end in pairwise(half)]
                if len(half) - 2 > least and sum(lengths) < _SHORTEST * len(lengths):
                    self._drop_bead(half, beads)
                for at in reversed(range(len(half) - 1)):
                    if len(half) - 2 < least or abs(places[half[at]] - places[half[at + 1]]) > _LONGEST:
                        beads.append(len(places))
                        for values in (places, self.speeds):
                            values.append((values[half[at]] + values[half[at + 1]]) / 2)
                        half.insert(at + 1, beads[-1])
            strand[:] = first + second[1:]

    def _drop_bead(self, half: list[int], beads: list[int]) -> None:
        """Cut the shortest corner, unless something lies within the cut."""
        places = self.places
        at = min(range(1, len(half) - 1), key=lambda at: abs(places[half[at - 1]] - places[half[at + 1]]))
        corner = half[at - 1 : at + 2]
        start, tip, end = (places[bead] for bead in corner)
        reach = max(abs(start - tip), abs(end - tip))
        near = (places[bead] for bead in beads if abs(places[bead] - tip) <= reach and bead not in corner)
        if not any(_is_within(place, start, tip, end) for place in near):
            beads.remove(half.pop(at))

    def _pairs(self, links: list[tuple[int, int]]) -> list[_Pair]:
        places, spots = self.places, self.spots
        linked = {bead for link in links for bead in link}
        size = _LINE_GAP + 2 * _SPOT_GAP + _SIGHT
        cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        for bead in self._beads():
            cells[floor(places[bead].real / size), floor(places[bead].imag / size)].append(bead)
        pairs = []
        for start, end in [*links, *((spot, spot) for spot in range(spots) if spot not in linked)]:
            middle = (places[start] + places[end]) / 2
            reach = abs(places[start] - middle) + _LINE_GAP + _SPOT_GAP + _SIGHT
            gap = _LINE_GAP + _SPOT_GAP * (start < spots or end < spots) * (2 if start == end else 0.5)
            for x in range(floor((middle.real - reach) / size), floor((middle.real + reach) / size) + 1):
                for y in range(floor((middle.imag - reach) / size), floor((middle.imag + reach) / size) + 1):
                    pairs += [
                        (bead, start, end, gap + _SPOT_GAP * (bead < spots))
                        for bead in cells.get((x, y), ())
                        if abs(places[bead] - middle) < reach and bead != start and bead != end
                    ]
        return pairs

    def _forces(self, links: list[tuple[int, int]], bends: list[tuple[int, int, int]]) -> list[complex]:
        """What the wires themselves want: to be short, smooth and near the middle."""
        places = self.places
        forces = [0j] * len(places)
        for start, end in links:
            pull = (places[end] - places[start]) * _TENSION
            forces[start] += pull
            forces[end] -= pull
        for start, tip, end in bends:
            pull = ((places[start] + places[end]) / 2 - places[tip]) * _STIFFNESS
            forces[start] -= pull
            forces[tip] += 2 * pull
            forces[end] -= pull
        centre = sum(places[: self.spots]) / self.spots
        for spot in range(self.spots):
            way = centre - places[spot]
            forces[spot] += complex(way.real * 0.6, way.imag) * _GATHERING
        return forces

    def _move(self, forces: list[complex], pairs: list[_Pair]) -> None:
        places = self.places
        close = []
        for bead, start, end, gap in pairs:
            away, link = places[bead] - places[start], places[end] - places[start]
            along = (away / link).real if link else 0.0
            along = 0.0 if along < 0 else 1.0 if along > 1 else along
            away -= along * link
            distance = abs(away)
            if distance < gap:
                away /= distance
                push = away * (_PUSH * (gap - distance))
                forces[bead] += push
                forces[start] -= push * (1 - along)
                forces[end] -= push * along
                if distance * _SAFE_SHARE < _STRIDE:
                    close.append((bead, start, end, away, distance * _SAFE_SHARE))
        speeds = [speed * _MOMENTUM + force for speed, force in zip(self.speeds, forces, strict=True)]
        speeds = [speed if abs(speed) < _STRIDE else speed * (_STRIDE / abs(speed)) for speed in speeds]
        for bead, start, end, away, room in close:
            for mover, towards in ((bead, -away), (start, away), (end, away)):
                approach = (speeds[mover] / towards).real
                if approach > room:
                    speeds[mover] *= room / approach
        self.speeds = speeds
        self.places = [place + speed for place, speed in zip(places, speeds, strict=True)]


def _bends(strand: list[int]) -> list[tuple[int, int, int]]:
    """Each bead with its two neighbours. A loop is smooth through its own spot too."""
    beads = [*strand, strand[1]] if strand[0] == strand[-1] else strand
    return list(zip(beads, beads[1:], beads[2:], strict=False))


def _is_within(place: complex, *triangle: complex) -> bool:
    sides = [
        ((end - start).conjugate() * (place - start)).imag
        for start, end in pairwise([*triangle, triangle[0]])
    ]
    return min(sides) >= 0 or max(sides) <= 0
