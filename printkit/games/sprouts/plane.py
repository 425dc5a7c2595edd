"""The plane as the referee tracks it: regions, their boundaries, and what a line does to them.

No word tells left from right, so the mirror image of any connected part of a drawing fits a log as
well as the part itself. A boundary is therefore stored without its direction, and two are joined
both ways round. Sets of spots are bit sets.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

Boundary = tuple[int, ...]
"""The spots that one passes on a walk along the edge of a region. Some are passed more than once."""


class Region(NamedTuple):
    """A part of the paper that no line divides."""

    spots: int
    boundaries: tuple[Boundary, ...]


Plane = tuple[Region, ...]
"""One drawing, as its unfinished regions in order. The two sides of a bare loop are equal regions."""


class Line(NamedTuple):
    """A step whose spots all exist. `near` and `side` are sets, and empty if the word gave none."""

    start: int
    end: int
    new: int
    near: int = 0
    side: int = 0


class Lives(NamedTuple):
    """The sets of spots that have room for at least one, two and three more line ends."""

    one: int
    two: int
    three: int

    def of(self, spot: int) -> int:
        return sum(spots >> spot & 1 for spots in self)

    def after(self, line: Line) -> "Lives":
        one, two, three = self
        for spot in (1 << line.start, 1 << line.end):
            one, two, three = one & ~spot | two & spot, two & ~spot | three & spot, three & ~spot
        return Lives(one | 1 << line.new, two, three)

    def allow_a_line(self, region: Region) -> bool:
        return bool(region.spots & self.two) or (region.spots & self.one).bit_count() > 1


def bits(spots: Iterable[int]) -> int:
    found = 0
    for spot in spots:
        found |= 1 << spot
    return found


def members(spots: int) -> list[int]:
    return [spot for spot in range(spots.bit_length()) if spots >> spot & 1]


def undirected(walk: Boundary) -> Boundary:
    """The same for every starting point and both directions."""
    least = min(walk)
    return min(way[at:] + way[:at] for way in (walk, walk[::-1]) for at in corners(way, least))


def region_of(boundaries: Iterable[Boundary]) -> Region:
    """The region that has these undirected boundaries."""
    ordered = tuple(sorted(boundaries))
    return Region(bits(spot for boundary in ordered for spot in boundary), ordered)


def corners(walk: Boundary, spot: int) -> list[int]:
    """Each place on a walk at which a line could leave the spot."""
    return [at for at, passed in enumerate(walk) if passed == spot]


def round_trip(walk: Boundary, at: int) -> Boundary:
    """From one corner all the way round, and back to it. A lone spot has no way round."""
    return walk[at:] + walk[: at + 1] if len(walk) > 1 else walk


def joined(first: Boundary, start: int, second: Boundary, end: int, middle: Boundary) -> Boundary:
    """The one boundary that a line through `middle` makes of two, from a corner of each."""
    return round_trip(first, start) + middle + round_trip(second, end) + middle[::-1]


def parted(walk: Boundary, start: int, end: int, middle: Boundary) -> tuple[Boundary, Boundary]:
    """The two boundaries that a line through `middle` makes of one, between two of its corners."""
    trip, cut = round_trip(walk, start), (end - start) % len(walk)
    return trip[: cut + 1] + middle[::-1], trip[cut:] + middle


def holding(region: Region, spot: int) -> Boundary:
    return next(boundary for boundary in region.boundaries if spot in boundary)


def outcomes(region: Region, line: Line) -> set[Plane]:
    """Each way to draw the line in this region, as the one or two regions that take its place."""
    needed = 1 << line.start | 1 << line.end | line.near
    if region.spots & needed != needed or line.side & ~(region.spots | 1 << line.new):
        return set()
    first, second = holding(region, line.start), holding(region, line.end)
    others = [boundary for boundary in region.boundaries if boundary not in (first, second)]
    if first == second:
        return set(_splits(first, others, line))
    return set() if line.side else set(_joins(first, second, others, line))


def halves(boundary: Boundary, line: Line) -> Iterator[tuple[Boundary, Boundary]]:
    """Each way in which a line could part the boundary that holds both its ends."""
    for start, end in product(corners(boundary, line.start), corners(boundary, line.end)):
        yield parted(boundary, start, end, (line.new,))


def successors(planes: Iterable[Plane], line: Line, lives: Lives) -> Iterator[Plane]:
    """Every drawing that the line can make of these, some more than once. `lives` are those after it."""
    ends = 1 << line.start | 1 << line.end
    known: dict[Region, set[Plane]] = {}
    for plane in planes:
        for index, region in enumerate(plane):
            if region.spots & ends != ends:
                continue
            if region not in known:
                known[region] = {unfinished(made, lives) for made in outcomes(region, line)}
            if made_here := known[region]:
                rest = plane[:index] + plane[index + 1 :]
                rest = tuple(each for each in rest if not each.spots & ends or lives.allow_a_line(each))
                yield from (tuple(sorted(rest + made)) for made in made_here)


def unfinished(regions: Iterable[Region], lives: Lives) -> Plane:
    return tuple(sorted(filter(lives.allow_a_line, regions)))


def _joins(first: Boundary, second: Boundary, others: list[Boundary], line: Line) -> Iterator[Plane]:
    for way in (second, second[::-1]):
        for start, end in product(corners(first, line.start), corners(way, line.end)):
            yield (region_of([undirected(joined(first, start, way, end, (line.new,))), *others]),)


def _splits(boundary: Boundary, others: list[Boundary], line: Line) -> Iterator[Plane]:
    brought = [other for other in others if bits(other) & line.side]
    left = [other for other in others if other not in brought]
    on_boundary = line.side & bits(boundary)
    for pair in halves(boundary, line):
        for listed, unlisted in (pair, pair[::-1]):
            if not on_boundary & ~bits(listed):
                sides = region_of([undirected(listed), *brought]), region_of([undirected(unlisted), *left])
                yield min(sides), max(sides)
