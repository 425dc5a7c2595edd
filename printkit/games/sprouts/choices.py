"""Every line that can be drawn, each in the word that leaves the least doubt about it."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, count

from printkit.games.sprouts.notation import Step, runs_of
from printkit.games.sprouts.plane import Line, Lives, Plane, Region, bits, halves, holding, members, outcomes

_MOST_COMPARED = 24
"""Regions that two spots may share. Past this, comparing words takes too long: any full list will do."""
_MOST_AT_ONCE = 60
"""A vague log leaves thousands of regions open, and whoever wants a few steps must not wait for them all."""

Ends = tuple[int, int]
_Meaning = frozenset[tuple[Region, Plane]]
"""All that a word may stand for: a region, and what becomes of it."""


def choices(planes: Iterable[Plane], lives: Lives, new: int, ends: Ends | None = None) -> Iterator[Step]:
    """Lines that carry few boundaries to one side come first: among 30 spots there are billions."""
    wanted = [ends] if ends else list(combinations_with_replacement(members(lives.one), 2))
    regions, given = sorted({region for plane in planes for region in plane}), set()
    for start in range(0, len(regions), _MOST_AT_ONCE):
        for step in _choices_in(
            regions[start : start + _MOST_AT_ONCE], wanted, lives, new, len(regions) <= _MOST_AT_ONCE
        ):
            if step not in given:
                given.add(step)
                yield step


def _choices_in(
    regions: list[Region], wanted: list[Ends], lives: Lives, new: int, are_all: bool
) -> Iterator[Step]:
    pairs = []
    for start, end in wanted:
        ends = 1 << start | 1 << end
        shared = [region for region in regions if region.spots & ends == ends]
        if shared and lives.one & ends == ends and (start != end or lives.two & ends):
            pairs.append(_Pair(Line(start, end, new), shared, are_all and len(shared) <= _MOST_COMPARED))
    for carried in count():
        pairs = [pair for pair in pairs if carried <= pair.most_carried]
        if not pairs:
            return
        for pair in pairs:
            yield from pair.steps(carried)


class _Pair:
    """The lines between two spots, in any region of any drawing that they share."""

    def __init__(self, line: Line, regions: list[Region], is_compared: bool) -> None:
        self._is_compared = is_compared
        self._line = line
        self._regions = regions
        self._given: set[_Meaning | int] = set()
        self._known: dict[int, _Meaning] = {}
        self.most_carried = max(len(region.boundaries) - 1 for region in regions) // 2

    def steps(self, carried: int) -> Iterator[Step]:
        """Those that part this many other boundaries from the rest."""
        line, is_compared = self._line, self._is_compared
        for region in self._regions:
            for sides in self._lists(region, carried):
                side = min(sides, key=int.bit_count)
                meaning, near, side = self._clearest(region, sides) if is_compared else (side, None, side)
                if meaning not in self._given:
                    self._given.add(meaning)
                    yield Step(line.start, line.end, line.new, near, runs_of(members(side)))

    def _lists(self, region: Region, carried: int) -> Iterator[list[int]]:
        """For each line in the region, the full lists that could describe it."""
        line = self._line
        boundary = holding(region, line.start)
        if line.end not in boundary:
            if carried == 0:
                yield [0]
            return
        others = [bits(other) for other in region.boundaries if other != boundary]
        if 2 * carried > len(others):
            return
        on_line = bits(line[:3])
        for group in combinations(others, carried):
            few, many = sum(group), sum(others) - sum(group)
            for pair in halves(boundary, line):
                for first, second in (pair, pair[::-1]):
                    sides = [(bits(first) | few) & ~on_line, (bits(second) | many) & ~on_line]
                    # A list of only the line's own end says nothing, except that it closes a region.
                    yield [*sides, *([1 << line.start] if 0 in sides else [])]

    def _clearest(self, region: Region, sides: list[int]) -> tuple[_Meaning, int | None, int]:
        """The `@` and list with the fewest meanings, and then the shortest."""
        nears = [None, *members(region.spots)] if len(self._regions) > 1 else [None]
        words = []
        for side in sides:
            meaning = self._meaning(side)
            for near in nears:
                doubt = len(meaning) if near is None else sum(fit.spots >> near & 1 for fit, _ in meaning)
                words.append((doubt, side.bit_count() + (near is not None), near or 0, side))
        *_, near, side = min(words)
        narrowed = (fit for fit in self._meaning(side) if not near or fit[0].spots >> near & 1)
        return frozenset(narrowed), near or None, side

    def _meaning(self, side: int) -> _Meaning:
        if side not in self._known:
            line = self._line._replace(side=side)
            self._known[side] = frozenset(
                (region, made) for region in self._regions for made in outcomes(region, line)
            )
        return self._known[side]
