"""A first drawing of a map, with straight edges and no crossings.

Every face is filled with triangles, which are then placed by Schnyder's method. Unlike springs, it
leaves room inside loops however deeply they nest.
"""

from cmath import rect
from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import sqrt, tau

from printkit.games.sprouts.inking import Face
from printkit.games.sprouts.plane import Boundary, round_trip

Places = dict[int, complex]
_Triangle = tuple[int, int, int]
_Tree = dict[int, int]
"""Each node's parent, with parents listed before their children."""

_CORNERS = (1000, 1001, 1002)
"""Helpers, like all nodes from here on: those of the triangle that holds everything."""
_SPREAD = 0.5


def stretched(faces: tuple[Face, ...]) -> Places:
    """A place for every spot and bend, in about as much room as the tidy drawing will take."""
    triangles = _mesh(faces)
    trees = _trees(triangles)
    places = dict.fromkeys(trees[0], 0j)
    for index, tree in enumerate(trees):
        pull = rect(_SPREAD / sqrt(len(triangles)), tau * index / 3)
        for node, share in _shares(tree, trees[index - 1], trees[index - 2]).items():
            places[node] += pull * share
    return {node: place for node, place in places.items() if node < _CORNERS[0]}


def _mesh(faces: tuple[Face, ...]) -> list[_Triangle]:
    """Triangles, all turning one way: a ring of helpers lines each face, and is tied to hubs."""
    helpers = count(_CORNERS[-1] + 1)
    outer = _outermost(faces)
    triangles: list[_Triangle] = []
    for index, face in enumerate(faces):
        walk = _bridged(face, helpers)
        ring = [next(helpers) for _ in walk]
        hubs = _CORNERS if index == outer else (next(helpers),)
        hub = [hubs[at * len(hubs) // len(ring)] for at in range(len(ring))]
        for at, node in enumerate(ring):
            before = ring[at - 1]
            triangles += [
                (node, walk[at - 1], walk[at]),
                (node, before, walk[at - 1]),
                (node, hub[at], before),
            ]
            if hub[at] != hub[at - 1]:
                triangles.append((before, hub[at], hub[at - 1]))
    return triangles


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


def _trees(triangles: list[_Triangle]) -> tuple[_Tree, _Tree, _Tree]:
    """Schnyder's three trees, one to each corner, found by peeling nodes off the top of the mesh."""
    third = {(each[at - 2], each[at - 1]): each[at] for each in triangles for at in range(3)}
    neighbours: dict[int, set[int]] = {}
    for node, other in third:
        neighbours.setdefault(node, set()).add(other)
        neighbours.setdefault(other, set()).add(node)
    left, right, top = _CORNERS
    leftward, rightward, upward = {}, {}, {}
    skyline, peeled = [left, top, right], {top: 0}
    while len(skyline) > 2:
        exposed = set(skyline)
        free = (at for at in range(1, len(skyline) - 1) if len(neighbours[skyline[at]] & exposed) == 2)
        at = min(free, key=lambda at: peeled[skyline[at]])
        before, node, after = skyline[at - 1 : at + 2]
        beneath = [before]
        while (below := third[beneath[-1], node]) != after:
            beneath.append(below)
            upward[below], peeled[below] = node, len(peeled)
        skyline[at - 1 : at + 1] = beneath
        if node != top:
            leftward[node], rightward[node] = before, after
    return dict(reversed(leftward.items())), dict(reversed(rightward.items())), upward


def _shares(tree: _Tree, *others: _Tree) -> dict[int, int]:
    """How many triangles lie between each node's paths to the other two corners."""
    descendants: Counter[int] = Counter()
    for node, parent in reversed(tree.items()):
        descendants[parent] += descendants[node] + 1
    shares = {node: -2 * descendants[node] - 1 for node in tree}
    for other in others:
        along: Counter[int] = Counter()
        for node, parent in other.items():
            along[node] = along[parent] + 2 * descendants[node] + 1
            shares[node] += along[node]
    return shares
