"""A first drawing of a map, with straight edges and no crossings.

Every face is filled with triangles, and the outer one is pinned to a circle. By Tutte's theorem, no
edges cross when every other node lies at a weighted mean of its neighbours.
"""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import count
from math import sqrt, tau

from printkit.games.sprouts.inking import Face
from printkit.games.sprouts.plane import Boundary, round_trip

Places = dict[int, complex]
_Weights = dict[int, dict[int, float]]

_FIRST_HELPER = 1000
_ROUNDS = 6


def stretched(faces: tuple[Face, ...]) -> Places:
    """A place for every spot and bend, about one unit from its neighbours."""
    helpers = count(_FIRST_HELPER)
    outer = _outermost(faces)
    weights: _Weights = defaultdict(dict)
    rim: list[int] = []
    for index, face in enumerate(faces):
        walk = _bridged(face, helpers)
        ring, centre = [next(helpers) for _ in walk], next(helpers)
        for at, node in enumerate(ring):
            for other in (walk[at], walk[at - 1], ring[at - 1], *[centre] * (index != outer)):
                weights[node][other] = weights[other][node] = 1
            weights[walk[at]][walk[at - 1]] = weights[walk[at - 1]][walk[at]] = 1
        if index == outer:
            rim = ring
    radius = 0.5 * sqrt(len(weights))
    pinned = {node: rect(radius, tau * at / len(rim)) for at, node in enumerate(rim)}
    places = _balanced(weights, pinned)
    for _ in range(_ROUNDS):
        # Long edges pull harder, which opens out the crowded middle.
        for node, row in weights.items():
            for other in row:
                row[other] *= sqrt(abs(places[node] - places[other]) + 1e-9)
        places = _balanced(weights, pinned)
    return {node: place for node, place in places.items() if node < _FIRST_HELPER}


def _outermost(faces: tuple[Face, ...]) -> int:
    """The face to leave outside: the one that has the rest least deeply nested, and then the largest."""
    nodes = [{node for walk in face for node in walk} for face in faces]

    def depth(index: int) -> int:
        reached, total = nodes[index], 0
        beyond = nodes[:index] + nodes[index + 1 :]
        while beyond:
            total += sum(map(len, beyond))
            near = [face for face in beyond if not reached.isdisjoint(face)]
            beyond = [face for face in beyond if reached.isdisjoint(face)]
            reached = reached.union(*near)
        return total

    return min(range(len(faces)), key=lambda index: (depth(index), -index))


def _bridged(face: Face, helpers: Iterator[int]) -> Boundary:
    """One walk round the whole face, by bridges spread along its longest boundary."""
    longest, *others = sorted(face, key=len, reverse=True)
    detours: list[list[int]] = [[] for _ in longest]
    for index, other in enumerate(others):
        at, bridge = index * len(longest) // len(others), next(helpers)
        detours[at] += [bridge, *round_trip(other, 0), bridge, longest[at]]
    walk = tuple(node for corner, detour in zip(longest, detours, strict=True) for node in (corner, *detour))
    return walk if len(longest) > 1 else walk[1:]


def _balanced(weights: _Weights, pinned: Places) -> Places:
    """Solve for the free nodes by eliminating them one at a time, those with fewest neighbours first."""
    rows = {node: dict(row) for node, row in weights.items() if node not in pinned}
    queue = [(len(row), node) for node, row in rows.items()]
    heapify(queue)
    eliminated = []
    while queue:
        size, node = heappop(queue)
        if node not in rows or size != len(rows[node]):
            continue
        row = rows.pop(node)
        total = sum(row.values())
        eliminated.append((node, row, total))
        for neighbour in row.keys() & rows.keys():
            links = rows[neighbour]
            share = links.pop(node) / total
            for other, weight in row.items():
                links[other] = links.get(other, 0) + share * weight
            del links[neighbour]
            heappush(queue, (len(links), neighbour))
    places = dict(pinned)
    for node, row, total in reversed(eliminated):
        places[node] = sum(places[other] * weight for other, weight in row.items()) / total
    return places
