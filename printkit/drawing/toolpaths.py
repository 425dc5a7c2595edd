"""The paths that a cutting machine follows on a page. It passes over no edge twice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from printkit.drawing.geometry import XY, Box, Matrix, between
from printkit.drawing.pages import Page
from printkit.drawing.shapes import Job, Outline, Path, Segment, flatten, path_points

Strand = tuple[Segment, ...]
"""What the blade does between going down and coming up."""
Edge = tuple[XY, ...]
"""A straight edge's two ends, or a curve's four points."""

_NEAR = 0.01
"""Millimetres within which two edges are the same one."""


def toolpaths(page: Page) -> dict[Job, list[Strand]]:
    """In the page's own millimetres. Folds come first, and holes before what holds them."""
    found: dict[Job, list[list[Edge]]] = {"fold": [], "cut": []}
    for shape, matrix in flatten(page.shapes):
        if isinstance(shape, Outline):
            found["cut"] += _outlines(shape.segments, matrix)
        elif isinstance(shape, Path) and shape.stroke and shape.stroke.job in found:
            found[shape.stroke.job] += _outlines(shape.segments, matrix)
    return {job: list(_once_each(sorted(outlines, key=_reach))) for job, outlines in found.items()}


def _outlines(segments: Sequence[Segment], matrix: Matrix) -> list[list[Edge]]:
    outlines: list[list[Edge]] = []
    start = here = (0.0, 0.0)
    for segment in segments:
        points = [matrix(point) for point in path_points([segment])] or [start]
        if segment[0] == "M":
            outlines.append([])
            start = points[0]
        else:
            outlines[-1].append((here, *points))
        here = points[-1]
    return [outline for outline in outlines if outline]


def _reach(outline: list[Edge]) -> float:
    box = Box.around(point for edge in outline for point in edge)
    return round(box.width + box.height)


def _once_each(outlines: Iterable[list[Edge]]) -> Iterator[Strand]:
    """An outline that shares an edge with an earlier one is left open there."""
    done: list[Edge] = []
    for outline in outlines:
        fresh: list[Edge] = []
        for edge in outline:
            parts = _not_yet_cut(edge, done)
            fresh += parts
            done += parts
        yield from _joined(fresh)


def _not_yet_cut(edge: Edge, done: list[Edge]) -> list[Edge]:
    if len(edge) > 2:
        is_cut = any(_are_same(edge, other) or _are_same(edge[::-1], other) for other in done)
        return [] if is_cut else [edge]
    start, end = complex(*edge[0]), complex(*edge[1])
    length = abs(end - start)
    if length < _NEAR:
        return []
    direction = (end - start) / length
    gaps = []
    for other in done:
        if len(other) == 2:
            # Seen from this edge, the real part is along it and the imaginary part away from it.
            first, last = ((complex(*point) - start) / direction for point in other)
            if abs(first.imag) < _NEAR and abs(last.imag) < _NEAR:
                gaps.append(sorted([first.real, last.real]))
    parts: list[Edge] = []
    reached = 0.0
    for opens, closes in sorted([*gaps, [length, length]]):
        stop = min(opens, length)
        if stop - reached > _NEAR:
            parts.append(tuple(between(edge[0], edge[1], along / length) for along in (reached, stop)))
        reached = max(reached, closes)
    return parts


def _joined(edges: list[Edge]) -> Iterator[Strand]:
    """Edges that follow on from each other are cut without lifting the blade."""
    starts = [at for at, edge in enumerate(edges) if not at or not _are_near(edges[at - 1][-1], edge[0])]
    for first, stop in pairwise([*starts, len(edges)]):
        origin = edges[first][0]
        strand: list[Segment] = [("M", *origin)]
        for edge in edges[first:stop]:
            letter = "L" if len(edge) == 2 else "C"
            strand.append((letter, *(number for point in edge[1:] for number in point)))
        if _are_near(edges[stop - 1][-1], origin):
            strand.append(("Z",))
        yield tuple(strand)


def _are_same(edge: Edge, other: Edge) -> bool:
    return len(edge) == len(other) and all(map(_are_near, edge, other))


def _are_near(point: XY, other: XY) -> bool:
    return abs(point[0] - other[0]) < _NEAR and abs(point[1] - other[1]) < _NEAR
