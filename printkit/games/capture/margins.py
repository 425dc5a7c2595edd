"""Who takes how many of the boxes that are left, by search.

It follows Barker and Korf, "Solving Dots-And-Boxes" (2012): a chain is opened in one way only, and then
either taken whole or all but its end declined; and positions that are turned, mirrored, or differ only in
which outer side of a box is drawn, share one entry in the table.

Neither the score nor the turn matters, so a position is its free lines, as bits.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from operator import sub
from typing import NamedTuple

from printkit.games.capture.rules import Capture
from printkit.model.search.budget import Budget

Images = tuple[int, ...]
"""A number for the position as each symmetry of the board shows it. The least is its key in the table."""


class Opening(NamedTuple):
    """A line that gives boxes away, with its whole chain or loop."""

    boxes: int
    declined: int
    """The boxes that the other player may hand back, so as not to move next."""
    lines: int


class Margins:
    def __init__(self, rules: Capture) -> None:
        self._boxes = rules.box_sides
        self._beside: dict[int, list[int]] = {line: [] for line in rules.bit_of.values()}
        for sides in rules.box_sides:
            for line in bits(sides):
                self._beside[line].append(sides)
        self._weights = _weights(rules, self._beside)
        self._margins = {0: 0}
        self._bounds: dict[int, list[int]] = {}
        """The least and the most that the margin can be, for positions with no box on offer."""
        self._successes = dict.fromkeys(self._beside, 0)
        """How much search each line has saved, so that the best are tried first."""

    def after(self, free: int, line: int, budget: Budget) -> int:
        """How many more of the boxes that are left the mover takes than the other player, by this line."""
        closed = self.closed(free, line)
        if closed:
            return closed + self._margin(free ^ line, budget)
        return -self._margin(free ^ line, budget)

    def closed(self, free: int, line: int) -> int:
        return sum(sides & free == line for sides in self._beside[line])

    def run(self, free: int, line: int) -> tuple[int, int]:
        """The boxes that can be taken one after another once a line is drawn, and the lines then free."""
        free ^= line
        waiting = self._beside[line].copy()
        taken = 0
        while waiting:
            last = waiting.pop() & free
            if last.bit_count() == 1:
                free ^= last
                for sides in self._beside[last]:
                    if sides & free:
                        waiting.append(sides)
                    else:
                        taken += 1
        return taken, free

    def breadth(self, free: int) -> int:
        """How many lines are worth a thought."""
        safe, unsafe = self._sorted_lines(free)
        return len(safe) + len(self._openings(free, unsafe))

    def _margin(self, free: int, budget: Budget) -> int:
        if free not in self._margins:
            budget.spend()
            if captures := self._captures(free):
                self._margins[free] = max(self.after(free, line, budget) for line in captures)
            else:
                self._margins[free] = self._narrowed(free, budget)
        return self._margins[free]

    def _captures(self, free: int) -> list[int]:
        """With a box on offer, best play takes it, or declines it by closing the far side of the next."""
        lines = []
        for last in (sides & free for sides in self._boxes if (sides & free).bit_count() == 1):
            onward = [sides & free ^ last for sides in self._beside[last] if (sides & free).bit_count() == 2]
            if not onward:
                return [last]
            lines += [last, *onward]
        return lines

    def _narrowed(self, free: int, budget: Budget) -> int:
        """Asking whether one margin can be reached is far quicker than asking for the best."""
        boxes = sum(1 for sides in self._boxes if sides & free)
        images = tuple(map(sum, zip(*map(self._weights.__getitem__, bits(free)), strict=True)))
        margin = boxes % 2
        while self._reaches(free, images, boxes, margin + 2, budget):
            margin += 2
        while not self._reaches(free, images, boxes, margin, budget):
            margin -= 2
        return margin

    def _reaches(self, free: int, images: Images, boxes: int, aim: int, budget: Budget) -> bool:
        """With no box on offer, whether the mover can lead by `aim`. It is odd if `boxes` is."""
        bounds = self._bounds.setdefault(min(images), [-boxes, boxes])
        if aim <= bounds[0]:
            return True
        if aim > bounds[1]:
            return False
        budget.spend()
        if self._has_way(free, images, boxes, aim, budget):
            bounds[0] = aim
            return True
        bounds[1] = aim - 2
        return False

    def _has_way(self, free: int, images: Images, boxes: int, aim: int, budget: Budget) -> bool:
        safe, unsafe = self._sorted_lines(free)
        following = [(line, tuple(map(sub, images, self._weights[line]))) for line in safe]
        for _, after in following:
            known = self._bounds.get(min(after))
            if known and known[1] <= -aim:
                return True
        for line, after in following:
            if not self._reaches(free ^ line, after, boxes, 2 - aim, budget):
                self._successes[line] += 2 ** free.bit_count()
                return True
        for given, declined, lines in self._openings(free, unsafe):
            # Whoever moves next must get neither enough by taking all, nor enough by declining.
            most = -aim - given
            least = aim + given - 2 * declined
            if declined and least > most:
                continue
            after = images
            for line in bits(lines):
                after = tuple(map(sub, after, self._weights[line]))
            rest = free ^ lines, after, boxes - given
            if not self._reaches(*rest, most + 2, budget) and (
                not declined or self._reaches(*rest, least, budget)
            ):
                return True
        return False

    def _sorted_lines(self, free: int) -> tuple[list[int], int]:
        """The lines that give nothing away, the most promising first; and the others, as bits."""
        unsafe = 0
        for sides in self._boxes:
            if (sides & free).bit_count() == 2:
                unsafe |= sides
        return sorted(bits(free & ~unsafe), key=self._successes.__getitem__, reverse=True), unsafe & free

    def _openings(self, free: int, unsafe: int) -> list[Opening]:
        """One for each chain and loop, smallest first. A pair is cut in two, so it cannot be declined."""
        openings = []
        while unsafe:
            line = unsafe & -unsafe
            chain, is_loop = self._chain(free, line)
            given, left = self.run(free, line)
            declined = 0
            if given > 2:
                declined = 4 if is_loop else 2
            openings.append(Opening(given, declined, free ^ left))
            unsafe &= ~chain
        return sorted(openings)

    def _chain(self, free: int, line: int) -> tuple[int, bool]:
        """The lines joined to one through boxes with two free sides, and whether they form a loop."""
        chain = line
        is_loop = True
        waiting = [line]
        for each in waiting:
            links = [sides & free for sides in self._beside[each] if (sides & free).bit_count() == 2]
            if len(links) < 2:
                is_loop = False
            for link in links:
                if onward := link & ~chain:
                    chain |= onward
                    waiting.append(onward)
        return chain, is_loop


def bits(mask: int) -> list[int]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest)
        mask ^= lowest
    return found


def _weights(rules: Capture, beside: dict[int, list[int]]) -> dict[int, Images]:
    """What each free line adds to each image. Lines that touch the same boxes count in the same digit."""
    digits = {}
    value = 1
    for boxes, count in Counter(map(frozenset, beside.values())).items():
        digits[boxes] = value
        value *= count + 1
    symmetries = list(_symmetries(rules))
    return {
        line: tuple(digits[frozenset(image[sides] for sides in boxes)] for image in symmetries)
        for line, boxes in beside.items()
    }


def _symmetries(rules: Capture) -> Iterator[dict[int, int]]:
    """For each way to turn or mirror the board, where each box goes. A box is known by its sides."""
    rows, columns = rules.size
    sides_at = dict(zip(map(tuple, rules.boxes), rules.box_sides, strict=True))
    across = range(columns), range(columns)[::-1]
    up = range(rows), range(rows)[::-1]
    for xs, ys in product(across, up):
        yield {sides: sides_at[xs[x], ys[y]] for (x, y), sides in sides_at.items()}
        if rows == columns:
            yield {sides: sides_at[ys[y], xs[x]] for (x, y), sides in sides_at.items()}
