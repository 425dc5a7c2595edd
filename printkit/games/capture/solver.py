"""Best play in Capture."""

from collections.abc import Sequence
from random import Random

from printkit.errors import counted
from printkit.games.capture.notation import Step
from printkit.games.capture.rules import Capture, State
from printkit.model.rules import leader
from printkit.search.budget import Budget, OutOfBudget
from printkit.search.strategy import Solution, Solver, best_of

_MOST_LINES = 18


class CaptureStrategy(Solver[Capture, State, Step]):
    positions = 2**_MOST_LINES

    def __init__(self, rules: Capture) -> None:
        super().__init__(rules)
        self._boxes_beside: dict[int, list[int]] = {bit: [] for bit in rules.bit_of.values()}
        for sides in rules.box_sides:
            for bit in _bits(sides):
                self._boxes_beside[bit].append(sides)
        # What is left to win depends on neither the score nor the turn, so the free lines are the whole key.
        self._margins = {0: 0}

    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        free = self.rules.all_lines ^ view[0]
        if free.bit_count() > _MOST_LINES:
            raise OutOfBudget
        gains = {line: self._gain(free, bit, budget) for line, bit in self.rules.bit_of.items() if free & bit}
        best = max(gains.values())
        first, second = self.rules.standing(view).score
        lead = first - second + (-best if view[3] else best)
        detail = f"by {counted(abs(lead), 'box', 'boxes')}" if lead else ""
        return Solution(leader(lead, 0), tuple(line for line in gains if gains[line] == best), detail=detail)

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """Capture if possible, and otherwise give away the least."""
        free = self.rules.all_lines ^ view[0]

        def merit(step: Step) -> int:
            bit = self.rules.bit_of[step]
            return self._closed(free, bit) or -self._given_away(free, bit)

        return best_of(steps, merit, rng)

    def _closed(self, free: int, bit: int) -> int:
        return sum(sides & free == bit for sides in self._boxes_beside[bit])

    def _given_away(self, free: int, bit: int) -> int:
        free ^= bit
        lasts = [last for sides in self._boxes_beside[bit] if (last := sides & free).bit_count() == 1]
        return sum(1 + self._given_away(free, last) for last in lasts)

    def _gain(self, free: int, bit: int, budget: Budget) -> int:
        closed, after = self._closed(free, bit), self._margin(free ^ bit, budget)
        return closed + after if closed else -after

    def _margin(self, free: int, budget: Budget) -> int:
        """How many more of the remaining boxes the mover takes than the other player."""
        if free not in self._margins:
            budget.spend()
            bits = _bits(free)
            # A capture that opens no further box is never worth declining.
            sure = next((bit for bit in bits if self._is_sure(free, bit)), None)
            self._margins[free] = max(self._gain(free, bit, budget) for bit in ([sure] if sure else bits))
        return self._margins[free]

    def _is_sure(self, free: int, bit: int) -> bool:
        missing = [(sides & free).bit_count() for sides in self._boxes_beside[bit]]
        return 1 in missing and 2 not in missing


def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask ^= bits[-1]
    return bits


STRATEGY = CaptureStrategy
