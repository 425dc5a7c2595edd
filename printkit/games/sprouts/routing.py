"""A way for one more line through a drawing, which crosses nothing.

It keeps a hair's breadth from the boundaries that it follows, and goes from one to another by a straight
bridge. Relaxing then gives it room.
"""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise, product
from math import pi, tau
from typing import NamedTuple

_HAIR = 0.004
_NO_LINE = rect(1, 1)
"""Stands for the line that a lone spot lacks, so that it has a corner like any other."""

Link = tuple[complex, complex]


class Corner(NamedTuple):
    """A place on a boundary, which is walked with its region on the left."""

    place: complex
    back: complex
    ahead: complex
    """The directions in which the boundary leaves it."""

    @property
    def opening(self) -> float:
        return tau if self.back == self.ahead else phase(self.back / self.ahead) % tau

    def faces(self, place: complex) -> bool:
        return 0 < phase((place - self.place) / self.ahead) % tau < self.opening

    def skirt(self) -> list[complex]:
        """Points that lead round it, just inside the region."""
        shares = (2 / 3, 1 / 3) if self.opening > 1.2 * pi else (1 / 2,)
        return [self.beside(share) for share in shares]

    def beside(self, share: float) -> complex:
        return self.place + rect(_HAIR, phase(self.ahead) + self.opening * share)


def corners_of(walk: Sequence[complex]) -> list[Corner]:
    """Those of a closed walk."""
    if len(walk) == 1:
        return [Corner(walk[0], _NO_LINE, _NO_LINE)]
    around = zip(walk, [walk[-1], *walk[:-1]], [*walk[1:], walk[0]], strict=True)
    return [Corner(place, before - place, after - place) for place, before, after in around]


def enclosing(arc: list[Corner], held: list[list[Corner]], links: list[Link]) -> list[complex] | None:
    """A line between the ends of an arc, with nothing but the held boundaries between it and the arc."""
    held, links = list(held), list(links)
    while held:
        if not (arc := _bridged(arc, held, links)):
            return None
    return _along(arc)


def joining(
    first: list[Corner], second: list[Corner], others: list[list[Corner]], links: list[Link]
) -> list[complex] | None:
    """A line between the first corners of two boundaries."""
    walk, apart, bridges = [*first, first[0]], [second, *others], list(links)
    while second in apart:
        if not (walk := _bridged(walk, apart, bridges)):
            return None
    end = second[0]
    last = next(at for at, each in enumerate(walk) if each.place == end.place and end.faces(each.beside(0.5)))
    return _shortened(_along(walk[: last + 1]), links)


def is_clear(line: Sequence[complex], links: Sequence[Link]) -> bool:
    own = list(pairwise(line))
    return not any(_cross(*pair) for pair in (*combinations(own, 2), *product(own, links)))


def length(line: Iterable[complex]) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def _bridged(walk: list[Corner], apart: list[list[Corner]], links: list[Link]) -> list[Corner]:
    """The walk with a detour round the nearest boundary, which leaves `apart` as its bridge joins `links`."""
    spans = sorted(
        (abs(here.place - there.place), at, which, to)
        for at, here in enumerate(walk)
        for which, boundary in enumerate(apart)
        for to, there in enumerate(boundary)
    )
    for _, at, which, to in spans:
        here, there = walk[at], apart[which][to]
        bridge = here.place, there.place
        if here.faces(there.place) and there.faces(here.place) and is_clear(bridge, links):
            boundary = apart.pop(which)
            links.append(bridge)
            way = there.place - here.place
            detour = [
                there._replace(back=-way),
                *boundary[to + 1 :],
                *boundary[:to],
                there._replace(ahead=-way),
            ]
            if len(boundary) == 1:
                detour = [Corner(there.place, -way, -way)]
            return [*walk[:at], here._replace(ahead=way), *detour, here._replace(back=way), *walk[at + 1 :]]
    return []


def _along(walk: list[Corner]) -> list[complex]:
    first, last = walk[0], walk[-1]
    if len(walk) == 1:
        return [first.place, first.beside(2 / 3), first.beside(1 / 3), first.place]
    between = (point for corner in walk[1:-1] for point in corner.skirt())
    return [first.place, first.beside(1 / 3), *between, last.beside(2 / 3), last.place]


def _shortened(line: list[complex], links: list[Link]) -> list[complex]:
    """A line that closes off no region may pass things on either side."""
    kept, at = line[:2], 1
    while at < len(line) - 2:
        clear = (to for to in range(len(line) - 2, at, -1) if is_clear((line[at], line[to]), links))
        at = next(clear, at + 1)
        kept.append(line[at])
    return [*kept, line[-1]]


def _cross(one: Link, other: Link) -> bool:
    """Links that only share an end do not."""
    if one[0] in other or one[1] in other:
        return False
    if _lies_on(other[0], one) or _lies_on(other[1], one):
        return True
    return _parts(one, other) and _parts(other, one)


def _lies_on(place: complex, link: Link) -> bool:
    along = (place - link[0]) / (link[1] - link[0])
    return 0 < along.real < 1 and abs(along.imag) < 1e-9


def _parts(link: Link, ends: Link) -> bool:
    start, way = link[0], (link[1] - link[0]).conjugate()
    return ((ends[0] - start) * way).imag * ((ends[1] - start) * way).imag < 0
