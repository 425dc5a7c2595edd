"""One true drawing of a game, as a plane map: which boundaries each region has, and their directions.

Besides spots, a map has bends, numbered below zero, so that no two edges share both their ends.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printkit.games.sprouts.plane import (
    Boundary,
    Line,
    Lives,
    Plane,
    bits,
    corners,
    joined,
    parted,
    region_of,
    successors,
    undirected,
    unfinished,
)
from printkit.games.sprouts.rules import State

Face = tuple[Boundary, ...]
"""A region's boundaries, bends included, all walked with the region on the same hand."""


class Map(NamedTuple):
    """A whole drawing, without coordinates."""

    faces: tuple[Face, ...]
    strands: tuple[tuple[int, ...], ...]
    """Each line in turn, from its start through its bends and its new spot to its end."""


def true_map(states: Sequence[State]) -> Map:
    """One of the drawings that fit a game's every position: a finished one, if there is any."""
    start, lines = states[0], states[-1].lines
    faces: tuple[Face, ...] = (min(start.planes)[0].boundaries,)
    strands = []
    for line, state, plane in zip(lines, states[1:], _lineage(states)[1:], strict=True):
        strands.append((line.start, *middle_of(line.new), line.end))
        faces = next(way for way in ways(faces, line) if as_plane(way, state.lives) == plane)
    return Map(faces, tuple(strands))


def _lineage(states: Sequence[State]) -> list[Plane]:
    """A drawing from each position, each of which leads to the next."""
    planes = [min(states[-1].planes)]
    for before, after in zip(states[-2::-1], states[:0:-1], strict=True):
        line, lives = after.lines[-1], after.lives
        planes.append(
            next(each for each in sorted(before.planes) if planes[-1] in successors([each], line, lives))
        )
    return planes[::-1]


def as_plane(faces: tuple[Face, ...], lives: Lives) -> Plane:
    return unfinished((region_of(undirected(_spots(walk)) for walk in face) for face in faces), lives)


def _spots(walk: Boundary) -> Boundary:
    return tuple(node for node in walk if node > 0)


def middle_of(new: int) -> Boundary:
    """A new spot, between the two bends of its line."""
    return -2 * new, new, -2 * new - 1


def ways(faces: tuple[Face, ...], line: Line, *, may_mirror: bool = True) -> Iterator[tuple[Face, ...]]:
    """Every map that the line's word allows. The faces that it makes come last."""
    middle = middle_of(line.new)
    needed = bits(line[:2]) | line.near
    for index, face in enumerate(faces):
        touching = bits(spot for walk in face for spot in _spots(walk))
        if touching & needed != needed or line.side & ~(touching | 1 << line.new):
            continue
        first, second = (next(walk for walk in face if spot in walk) for spot in line[:2])
        others = tuple(walk for walk in face if walk not in (first, second))
        rest = faces[:index] + faces[index + 1 :]
        if first == second:
            yield from ((*rest, *sides) for sides in _splits(first, others, line, middle))
        elif not line.side:
            hands = [(second, rest)]
            if may_mirror:
                hands.append((second[::-1], _mirrored(rest, second)))
            for way, beyond in hands:
                for start, end in product(corners(first, line.start), corners(way, line.end)):
                    yield *beyond, (joined(first, start, way, end, middle), *others)


def _splits(walk: Boundary, others: Face, line: Line, middle: Boundary) -> Iterator[tuple[Face, Face]]:
    brought = tuple(other for other in others if bits(_spots(other)) & line.side)
    left = tuple(other for other in others if other not in brought)
    for start, end in product(corners(walk, line.start), corners(walk, line.end)):
        pair = parted(walk, start, end, middle)
        for listed, unlisted in (pair, pair[::-1]):
            if not line.side & bits(_spots(walk)) & ~bits(_spots(listed)):
                yield (listed, *brought), (unlisted, *left)


def _mirrored(faces: tuple[Face, ...], boundary: Boundary) -> tuple[Face, ...]:
    """The faces, with the connected part that has this boundary turned over."""
    part, size = set(boundary), 0
    while size < len(part):
        size = len(part)
        part.update(*(walk for face in faces for walk in face if not part.isdisjoint(walk)))
    return tuple(tuple(walk[::-1] if walk[0] in part else walk for walk in face) for face in faces)
