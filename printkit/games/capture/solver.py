"""Best play in Capture."""

from collections.abc import Sequence
from random import Random

from printkit.base.errors import counted
from printkit.games.capture.notation import Step
from printkit.games.capture.rules import Capture, State
from printkit.model.rules import leader
from printkit.model.search.budget import BeyondReach, Budget
from printkit.model.search.strategy import Solution, Solver, best_of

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
        leads = self.leads(view, budget)
        best = max(leads.values())
        return Solution(
            leader(0, best) if view[3] else leader(best, 0),
            tuple(line for line in leads if leads[line] == best),
            detail=f"by {counted(abs(best), 'box', 'boxes')}" if best else "",
            is_complete=not any(0 < lead < best for lead in leads.values()),
        )

    def leads(self, view: State, budget: Budget) -> dict[Step, int]:
        """For each line, how many boxes ahead the mover ends with best play."""
        free, mover = self.rules.all_lines ^ view[0], view[3]
        if free.bit_count() > _MOST_LINES:
            raise BeyondReach
        score = self.rules.standing(view).score
        lead, lines = score[mover] - score[1 - mover], self.rules.bit_of.items()
        return {line: lead + self._gain(free, bit, budget) for line, bit in lines if free & bit}

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        return best_of(steps, lambda step: self.greed(view, step), rng)

    def greed(self, view: State, step: Step) -> int:
        """The boxes that a line closes; or else, below zero, those that it gives away."""
        free, bit = self.rules.all_lines ^ view[0], self.rules.bit_of[step]
        return self._closed(free, bit) or -self._given_away(free, bit)

    def gain(self, view: State, step: Step) -> float:
        return max(self.greed(view, step), 0)

    def risk(self, view: State, step: Step) -> float:
        return max(-self.greed(view, step), 0)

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
            self._margins[free] = max(self._gain(free, bit, budget) for bit in self._worth_trying(free))
        return self._margins[free]

    def _worth_trying(self, free: int) -> list[int]:
        """With a box on offer, best play takes it, or declines it by closing the far side of the next."""
        lines = []
        for last in (sides & free for sides in self.rules.box_sides if (sides & free).bit_count() == 1):
            onward = [
                sides & free ^ last for sides in self._boxes_beside[last] if (sides & free).bit_count() == 2
            ]
            if not onward:
                return [last]
            lines += [last, *onward]
        return lines or _bits(free)


def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask ^= bits[-1]
    return bits


STRATEGY = CaptureStrategy
