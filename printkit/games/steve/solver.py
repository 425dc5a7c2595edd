"""Solving Shovelin' Steve. Nothing is hidden after the deal, so a way to win is a proof."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from random import Random

from printkit.games.steve.notation import Step
from printkit.games.steve.par import fewest_presses, timeless
from printkit.games.steve.position import State
from printkit.games.steve.rules import Steve, is_caught
from printkit.model.rules import LOST, WON
from printkit.model.search.budget import Budget, OutOfBudget
from printkit.model.search.strategy import Solution, Solver, best_of

_EACH_WYRM = 14
_EACH_PRESS = 0.4


class SteveStrategy(Solver[Steve, State, Step]):
    positions = 4_000

    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        """A greedy search finds some way to win; what is left of the budget looks for the shortest."""
        line = self._search(view, budget, lambda state: _work_left(state) + _EACH_PRESS * state.presses)
        if not line:
            return Solution(LOST, ())
        detail = "though perhaps not in the fewest presses"
        with suppress(OutOfBudget):
            line, detail = self._shortest(view, budget), "in the fewest presses"
        return Solution(WON, line[:1], line, detail, is_complete=False)

    def _shortest(self, view: State, budget: Budget) -> tuple[Step, ...]:
        if not self.rules.chase:
            return fewest_presses(self.rules, view, budget)
        return self._search(view, budget, lambda state: state.presses)

    def _search(self, view: State, budget: Budget, cost: Callable[[State], float]) -> tuple[Step, ...]:
        """The cheapest positions first. Empty if no way wins."""
        order, seen = count(), {timeless(view)}
        queue: list[tuple[float, int, State, tuple[Step, ...]]] = [(0, next(order), view, ())]
        while queue:
            _, _, state, line = heappop(queue)
            budget.spend()
            for step in self.rules.steps(state):
                after = self.rules.apply(state, step)
                if not after.wyrms:
                    return (*line, step)
                if not is_caught(after) and timeless(after) not in seen:
                    seen.add(timeless(after))
                    heappush(queue, (cost(after), next(order), after, (*line, step)))
        return ()

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        return best_of(steps, lambda step: -_work_left(self.rules.apply(view, step)), rng)


def _work_left(state: State) -> float:
    """Roughly, the presses still to make."""
    if is_caught(state) or not state.wyrms:
        return 1000 * len(state.wyrms)
    if state.hose and state.hooked:
        next_burst = state.card_at(state.hooked).value - (state.hose.pumps or 0)
    else:
        tip = state.hose.tip if state.hose else state.steve
        reach = min(
            abs(w.column - tip.column) + abs(w.row - tip.row) + state.card_at(w).value for w in state.wyrms
        )
        next_burst = reach + (state.hose is None)
    return _EACH_WYRM * len(state.wyrms) + next_burst


STRATEGY = SteveStrategy
