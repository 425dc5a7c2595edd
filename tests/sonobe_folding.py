"""Folds printed sonobe squares by the written steps, and joins them by their printed numbers.

Places are complex numbers, in quarters of the square's side, with the origin at the bottom left.
"""

from itertools import pairwise
from math import dist, pi

import pytest

from tests.paper_folding import add, bent, cross, mean, strokes, text_within

CENTRE = 2 + 2j


def squares_on(page):
    """The left, top and side of each square, from the solid upright lines that bound it."""
    runs = (pair for points, is_broken in strokes(page) if not is_broken for pair in pairwise(points))
    uprights = {
        (round(a[0], 2), round(min(a[1], b[1]), 2), round(dist(a, b), 2))
        for a, b in runs
        if abs(a[0] - b[0]) < 0.01 and dist(a, b) > 40
    }
    found = []
    for x, y, side in sorted(uprights):
        has_right = any(dist((x + side, y), other[:2]) < 0.05 for other in uprights)
        if has_right and not any(dist((x, y), square[:2]) < 1 for square in found):
            found.append((x, y, side))
    return found


def _cell(place):
    return round(place.real, 2), round(place.imag, 2)


def _fold(stacks, start, end, moving, under=lambda place: False):
    """Fold the side of a line that holds `moving` toward you, and under any layer that is such a flap."""

    def mirror(place):
        return start + ((place - start) / (end - start)).conjugate() * (end - start)

    def side(place):
        return ((place - start) / (end - start)).imag > 0

    for cell in [cell for cell in stacks if side(complex(*cell)) == side(moving)]:
        target = mirror(complex(*cell))
        turned = [lambda place, layer=layer: layer(mirror(place)) for layer in reversed(stacks.pop(cell))]
        stack = stacks[_cell(target)]
        depth = next((i for i, layer in enumerate(stack) if under(layer(target))), len(stack))
        stack[depth:depth] = turned


def _fold_unit():
    """For each small triangle of the table, its layers: each maps the table to the printed side."""
    cells = (complex(x + 0.5, y + 0.5) + 0.3 * 1j**k for x in range(4) for y in range(4) for k in range(4))
    stacks = {_cell(cell): [lambda place: 4 - place.conjugate()] for cell in cells}  # Turned over sideways.
    _fold(stacks, 3 + 4j, 4 + 3j, 4 + 4j)  # The top right corner.
    _fold(stacks, 1j, 1, 0)  # The bottom left corner.
    _fold(stacks, 3j, 4 + 3j, 4j)  # The top row.
    _fold(stacks, 1j, 4 + 1j, 0)  # The bottom row.
    _fold(stacks, 2 + 1j, 4 + 3j, 4 + 1j, under=lambda place: place.imag > 3)  # Under the top flap.
    _fold(stacks, 1j, 2 + 3j, 3j, under=lambda place: place.imag < 1)  # Under the bottom flap.
    return stacks


_STACKS = _fold_unit()


def on_paper(triangle):
    """Where on the printed side the top layer of a triangle of the folded unit comes from."""
    cells = [cell for cell in _STACKS if abs(complex(*cell) - sum(triangle) / 3) < 0.35]
    (corners,) = {tuple(_cell(_STACKS[cell][-1](corner)) for corner in triangle) for cell in cells}
    return corners


class End:
    """The parts of a folded unit's upper or lower end. Each triangle's long side comes first."""

    def __init__(self, sign):
        def triangle(*offsets):
            return [CENTRE + sign * offset for offset in offsets]

        self.face = triangle(1j, 1, 0)
        self.root = triangle(1j, 1, 1 + 1j)
        self.tip = triangle(1, 2 + 1j, 1 + 1j)
        self.landing = triangle(-1j, 1, 0)

    def bent(self, place):
        """A place on the tab, once that is bent square."""
        start, end, side = ((corner.real, corner.imag) for corner in self.root)
        return bent((place.real, place.imag, 0), start, end, side, pi / 2)


UPPER, LOWER = ENDS = End(1), End(-1)


class Unit:
    """A square that has been cut from a page and folded."""

    def __init__(self, page, left, top, side):
        self.square = left, top, side
        self.letter = text_within(page, [(left + side * x, top + side * y) for x, y in _LETTER_BOX])[0]
        self.tabs = {int(text_within(page, self.on_page(end.tip))): end for end in ENDS}
        self.pockets = {int(text_within(page, self.on_page(end.landing))): end for end in ENDS}
        self.pose = None

    def on_page(self, triangle, slip=(0, 0, 0)):
        """`slip` moves the cuts right, down and outward."""
        left, top, side = self.square
        left, top, side = left + slip[0] - slip[2], top + slip[1] - slip[2], side + 2 * slip[2]
        return [(left + side * x / 4, top + side * (1 - y / 4)) for x, y in on_paper(triangle)]

    def place(self, point):
        origin, *axes = self.pose
        for axis, amount in zip(axes, point, strict=True):
            origin = add(origin, axis, amount)
        return origin

    def flat(self, triangle):
        return [self.place((corner.real, corner.imag, 0)) for corner in triangle]

    def root(self, end):
        return [self.place(end.bent(corner)) for corner in end.root]


_LETTER_BOX = (0.4, 0.3), (0.6, 0.3), (0.6, 0.5), (0.4, 0.5)


def join(units):
    """Put every tab's root on the landing with its number. The last joins must fit without being moved."""
    units[0].pose = (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)
    placed = [units[0]]
    for giver in placed:
        for number, end in giver.tabs.items():
            (taker,) = [unit for unit in units if number in unit.pockets]
            # The tip lies beyond the root's second corner, and has to go under the face triangle there.
            root, landing = giver.root(end), taker.pockets[number].landing
            if taker.pose is None:
                taker.pose = _pose(landing, root)
                placed.append(taker)
            assert all(dist(a, b) < 1e-6 for a, b in zip(taker.flat(landing), root, strict=True))
    assert len(placed) == 6


def _pose(landing, root):
    first, second = (add(corner, root[2], -1) for corner in root[:2])
    to_first, to_second = (corner - CENTRE for corner in landing[:2])
    across = add(add((0, 0, 0), first, to_first.real), second, to_second.real)
    up = add(add((0, 0, 0), first, to_first.imag), second, to_second.imag)
    return add(add(root[2], across, -2), up, -2), across, up, cross(across, up)


def surface(units, slip=(0, 0, 0)):
    """The joined die's 24 triangles: the corners of each in space, and on the page."""
    middle = mean([unit.flat([CENTRE])[0] for unit in units])
    assert all(unit.place((2, 2, -(0.5**0.5))) == pytest.approx(middle) for unit in units), "inside out"
    return [
        (corners, unit.on_page(triangle, slip))
        for unit in units
        for end in ENDS
        for corners, triangle in ((unit.flat(end.face), end.face), (unit.root(end), end.root))
    ]
