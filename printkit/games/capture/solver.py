"""Best play in Capture."""

from collections.abc import Sequence
from random import Random

from printkit.base.errors import counted
from printkit.games.capture.margins import Margins
from printkit.games.capture.notation import Step
from printkit.games.capture.rules import Capture, State
from printkit.model.rules import leader
from printkit.model.search.budget import BeyondReach, Budget
from printkit.model.search.strategy import Solution, Solver, best_of

_MOST_WORK = 50
"""Free lines, plus those of them that are worth a thought. The empty 3x3 board has 48."""


class CaptureStrategy(Solver[Capture, State, Step]):
    positions = 100_000

    def __init__(self, rules: Capture) -> None:
        super().__init__(rules)
        self._margins = Margins(rules)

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
        free = self.rules.all_lines ^ view[0]
        if free.bit_count() > _MOST_WORK or free.bit_count() + self._margins.breadth(free) > _MOST_WORK:
            raise BeyondReach
        mover = view[3]
        score = self.rules.standing(view).score
        lead = score[mover] - score[1 - mover]
        lines = self.rules.bit_of.items()
        return {line: lead + self._margins.after(free, bit, budget) for line, bit in lines if free & bit}

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        return best_of(steps, lambda step: self.greed(view, step), rng)

    def greed(self, view: State, step: Step) -> float:
        """The boxes that a line closes; or else, below zero, those that it gives away."""
        return self.gain(view, step) - self.risk(view, step)

    def gain(self, view: State, step: Step) -> float:
        return self._margins.closed(self.rules.all_lines ^ view[0], self.rules.bit_of[step])

    def risk(self, view: State, step: Step) -> float:
        if self.gain(view, step):
            return 0
        given, _ = self._margins.run(self.rules.all_lines ^ view[0], self.rules.bit_of[step])
        return given


STRATEGY = CaptureStrategy
