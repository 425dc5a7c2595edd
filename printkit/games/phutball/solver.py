"""A Phutball player. It proves only a win in one jump path."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from printkit.games.phutball.notation import Step
from printkit.games.phutball.rules import WAYS, Phutball, State, leap
from printkit.model.rules import SEATS
from printkit.search.budget import Budget, OutOfBudget
from printkit.search.strategy import Solution, Solver, best_of

_MOST_KICKS = 2000
_KICKS_WEIGHED = 40


class PhutballStrategy(Solver[Phutball, State, Step]):
    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        kicks = islice(self.rules.kicks(view), _MOST_KICKS)
        goals = tuple(kick for kick in kicks if self.rules.apply(view, kick).outcome == SEATS[view.mover])
        if not goals:
            raise OutOfBudget
        return Solution(SEATS[view.mover], goals, detail="at once", is_complete=False)

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """Among the jumps, and the men that would lengthen one, the step that gains most ground."""
        kicks = list(islice(self.rules.kicks(view), _KICKS_WEIGHED))
        landings = [view.ball, *(kick[-1] for kick in kicks)]
        near = {(leap(point, way, view.men)[0],) for point in landings for way in WAYS}.union(kicks)
        candidates = [step for step in steps if step in near] or list(steps)
        return best_of(candidates, lambda step: self._merit(view, step), rng)

    def _merit(self, view: State, step: Step) -> float:
        after, far = self.rules.apply(view, step), self.rules.size.rows - 1
        if after.outcome in SEATS:
            return 10 * far if after.outcome == SEATS[view.mover] else -10 * far
        own, other = self._reach(after._replace(mover=view.mover)), self._reach(after)
        return -5 * far if other >= far else own - other + 0.4 * self.rules.progress(after.ball, view.mover)

    def _reach(self, state: State) -> int:
        ends = (kick[-1] for kick in islice(self.rules.kicks(state), _KICKS_WEIGHED))
        return max(self.rules.progress(point, state.mover) for point in (state.ball, *ends))


STRATEGY = PhutballStrategy
