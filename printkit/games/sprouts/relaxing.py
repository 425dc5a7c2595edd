"""Tidies a drawing as if its lines were springy wires that push each other away.

A line is a string of beads. No bead ever moves as much as half way to another line, so what did not
cross before does not cross after. Lengths are in units of the gap that lines like to keep.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise, product
from math import floor
from typing import NamedTuple

from printkit.games.sprouts.stretching import Places

_SPOT_GAP = 0.3
"""How much farther a spot pushes than a line."""
_OWN_GAP, _LOOP_GAP = 0.5, 0.85
"""A bead hardly pushes the next link of its own line, or no line could ever shrink."""
_LONGEST_LINK, _SHORTEST_LINK = 1.6, 1.2
_STIFFNESS, _PUSH = 0.22, 0.3
_SAFE_SHARE = 0.45
_MARGIN = 0.4
_MOVES_PER_ROUND = 4
_SIGHT = 0.65
"""How far beyond one unit two things are watched, for the length of a round."""

_Link = tuple[int, int]
_Bend = tuple[int, int, int]
_Pair = tuple[int, int, int, float]
"""A bead, the two ends of a link near it, and the gap that they want."""


class Stage(NamedTuple):
    """How the wires behave for a while."""

    tension: float
    gathering: float
    momentum: float
    stride: float
    """The longest move. Two things that close at this rate for a round must not meet unwatched."""


_SHRINKING = Stage(tension=0.05, gathering=0.005, momentum=0.85, stride=0.2)
_EASING = Stage(tension=0.012, gathering=0.001, momentum=0.85, stride=0.14)
"""Taut loops squeeze what is inside them, the more the deeper it lies."""
_SPREADING = Stage(tension=0.02, gathering=0, momentum=0.85, stride=0.2)
_SETTLING = Stage(tension=0.012, gathering=0.001, momentum=0.45, stride=0.1)


class Wires:
    """Beads by index. The spots come first, in order."""

    def __init__(self, places: Places, strands: Iterable[tuple[int, ...]]) -> None:
        nodes = sorted(places, key=lambda node: (node < 0, abs(node)))
        index = {node: at for at, node in enumerate(nodes)}
        self.spots = sum(node > 0 for node in nodes)
        self.places = [places[node] for node in nodes]
        self.strands = [[index[node] for node in strand] for strand in strands]
        self._speeds = [0j] * len(nodes)
        self._pinned = 0
        self._room: complex | None = None

    def relax(self) -> None:
        rounds = min(4 + 3 * self.spots // 2, 55)
        self._go_through([_SHRINKING] * rounds + [_EASING] * (rounds // 3) + [_SETTLING] * 3)

    def relax_within(self, room: complex, rounds: int, *, pinned: int) -> None:
        """Keeping within so far of the middle, across and down, and without moving the first spots."""
        self._room = room
        self._pinned = pinned
        self._go_through([_SPREADING] * rounds + [_SETTLING] * 2)

    def clearance(self) -> float:
        """The largest radius that leaves paper between each spot and all that it is not joined to."""
        places, spots = self.places, range(self.spots)
        gaps = [0.42 * abs(places[first] - places[second]) for first, second in combinations(spots, 2)]
        for strand in self.strands:
            apart = [places[spot] for spot in spots if spot not in strand]
            for start, end in pairwise(places[bead] for bead in strand):
                gaps += [
                    0.7 * abs(spot - point) for spot in apart for point in (start, (start + end) / 2, end)
                ]
        return min(gaps, default=1)

    def _go_through(self, stages: list[Stage]) -> None:
        for stage in stages:
            if stage is not _SETTLING:
                self._rethread()
            links = [link for strand in self.strands for link in pairwise(strand)]
            bends = [bend for strand in self.strands for bend in _bends(strand)]
            pairs = list(self._pairs(links))
            for _ in range(_MOVES_PER_ROUND):
                self._move(self._forces(links, bends, stage), pairs, stage)

    def _rethread(self) -> None:
        """Keep the links about equally long, and number the beads afresh."""
        places, beads = self.places, set(range(len(self.places)))
        for strand in self.strands:
            least = 2 if strand[0] == strand[-1] else 1
            middle = next(at for at in range(1, len(strand)) if strand[at] < self.spots)
            first, second = strand[: middle + 1], strand[middle:]
            for half in (first, second):
                length = sum(abs(places[start] - places[end]) for start, end in pairwise(half))
                if len(half) - 2 > max(least, length / _SHORTEST_LINK):
                    self._drop_bead(half, beads)
                for at, (start, end) in reversed(list(enumerate(pairwise(half), 1))):
                    if len(half) - 2 < least or abs(places[start] - places[end]) > _LONGEST_LINK:
                        beads.add(len(places))
                        half.insert(at, len(places))
                        for values in (places, self._speeds):
                            values.append((values[start] + values[end]) / 2)
            strand[:] = first + second[1:]
        index = {bead: at for at, bead in enumerate(sorted(beads))}
        self.places, self._speeds = ([values[bead] for bead in index] for values in (places, self._speeds))
        self.strands = [[index[bead] for bead in strand] for strand in self.strands]

    def _drop_bead(self, half: list[int], beads: set[int]) -> None:
        """Cut the shortest corner, unless something lies within the cut."""
        places = self.places
        at = min(range(1, len(half) - 1), key=lambda at: abs(places[half[at - 1]] - places[half[at + 1]]))
        corner = half[at - 1 : at + 2]
        start, tip, end = (places[bead] for bead in corner)
        reach = max(abs(start - tip), abs(end - tip))
        near = (places[bead] for bead in beads if abs(places[bead] - tip) <= reach and bead not in corner)
        if not any(_is_within(place, start, tip, end) for place in near):
            beads.remove(half.pop(at))

    def _pairs(self, links: list[_Link]) -> Iterator[_Pair]:
        places, spots, own = self.places, self.spots, self._own_gaps()
        size = 2 * (1 + _SIGHT)
        cells: dict[tuple[int, int], list[tuple[int, complex]]] = defaultdict(list)
        for bead, place in enumerate(places):
            cells[floor(place.real / size), floor(place.imag / size)].append((bead, place))
        alone = sorted(set(range(spots)).difference(*links))
        for start, end in [*links, *zip(alone, alone, strict=True)]:
            first, last = places[start], places[end]
            middle, reach = (first + last) / 2, abs(first - last) / 2 + 1 + _SIGHT
            gap = 1 + _SPOT_GAP * (min(start, end) < spots) * (1.5 if start == end else 0.5)
            columns, rows = (
                range(floor((along - reach) / size), floor((along + reach) / size) + 1)
                for along in (middle.real, middle.imag)
            )
            for cell in product(columns, rows):
                for bead, place in cells.get(cell, ()):
                    if abs(place - middle) < reach and bead != start and bead != end:
                        yield (
                            bead,
                            start,
                            end,
                            own.get((bead, start, end)) or gap + _SPOT_GAP * (bead < spots),
                        )

    def _own_gaps(self) -> dict[_Bend, float]:
        return {
            pair: _LOOP_GAP if strand[0] == strand[-1] else _OWN_GAP + _SPOT_GAP * (pair[0] < self.spots)
            for strand in self.strands
            for start, tip, end in _bends(strand)
            for pair in ((start, tip, end), (end, start, tip))
        }

    def _forces(self, links: list[_Link], bends: list[_Bend], stage: Stage) -> list[complex]:
        """What the wires themselves want: to be short, smooth and near the middle."""
        places, tension = self.places, stage.tension
        forces = [0j] * len(places)
        for start, end in links:
            pull = (places[end] - places[start]) * tension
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
            forces[spot] += complex(way.real * 0.75, way.imag) * stage.gathering
        if room := self._room:
            for bead, place in enumerate(places):
                forces[bead] += _clamped(place, room - complex(_MARGIN, _MARGIN)) - place
        return forces

    def _move(self, forces: list[complex], pairs: list[_Pair], stage: Stage) -> None:
        places, (_, _, momentum, stride) = self.places, stage
        close = []
        for bead, start, end, gap in pairs:
            away, link = places[bead] - places[start], places[end] - places[start]
            along = (away / link).real if link else 0.0
            along = 0.0 if along < 0.0 else 1.0 if along > 1.0 else along
            away -= along * link
            distance = abs(away)
            if 0 < distance < gap:
                away /= distance
                push = away * (_PUSH * (gap - distance))
                forces[bead] += push
                forces[start] -= push * (1 - along)
                forces[end] -= push * along
                if distance * _SAFE_SHARE < stride:
                    close.append((bead, start, end, away, distance * _SAFE_SHARE))
        speeds = [speed * momentum + force for speed, force in zip(self._speeds, forces, strict=True)]
        speeds = [speed if abs(speed) < stride else speed * (stride / abs(speed)) for speed in speeds]
        speeds[: self._pinned] = [0j] * self._pinned
        for bead, start, end, away, room in close:
            for mover, towards in ((bead, -away), (start, away), (end, away)):
                approach = (speeds[mover] / towards).real
                if approach > room:
                    speeds[mover] *= room / approach
        self._speeds = speeds
        self.places = [place + speed for place, speed in zip(places, speeds, strict=True)]


def _clamped(place: complex, room: complex) -> complex:
    return complex(max(-room.real, min(room.real, place.real)), max(-room.imag, min(room.imag, place.imag)))


def _bends(strand: list[int]) -> list[_Bend]:
    """Each bead with its two neighbours. A loop is smooth through its own spot too."""
    beads = [*strand, strand[1]] if strand[0] == strand[-1] else strand
    return list(zip(beads, beads[1:], beads[2:], strict=False))


def _is_within(place: complex, *triangle: complex) -> bool:
    edges = pairwise([*triangle, triangle[0]])
    sides = [((end - start).conjugate() * (place - start)).imag for start, end in edges]
    return min(sides) >= 0 or max(sides) <= 0
