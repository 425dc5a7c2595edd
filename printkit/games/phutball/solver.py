"""A Phutball player. It proves only what two turns decide."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice
from math import dist
from random import Random

from printkit.games.phutball.notation import Step
from printkit.games.phutball.rules import WAYS, Phutball, State, leap
from printkit.model.pieces.points import Point
from printkit.model.rules import SEATS, UNFINISHED
from printkit.model.search.budget import BeyondReach, Budget, OutOfBudget
from printkit.model.search.strategy import Solution, Solver, best_of

_KICKS_WEIGHED = 40
_LIKELY_KICKS = 4
_MOST_CHECKED = 200
_MOST_NOTICED = 6
_CLOSE = 3


class PhutballStrategy(Solver[Phutball, State, Step]):
    positions = 4_000

    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        mover = view.mover
        if shot := self.shot(view, budget):
            return Solution(SEATS[mover], (shot,), detail="at once", is_complete=False)
        if self.defence(view, budget) is None:
            return Solution(SEATS[1 - mover], ())
        if step := next(self.wins_in_two(view, budget), None):
            return Solution(SEATS[mover], (step,), detail="in two turns", is_complete=False)
        raise BeyondReach("no goal is forced in two turns, and the rest is too large to solve")

    def shot(self, state: State, budget: Budget) -> Step | None:
        """A jump path that scores for the mover, if there is one. The furthest forward are tried first."""
        rules, mover = self.rules, state.mover
        waiting: list[tuple[Step, frozenset[Point]]] = [((state.ball,), state.men)]
        seen = set()
        while waiting:
            path, men = waiting.pop()
            budget.spend()
            for way, near in _around(path[-1], mover):
                if near not in men:
                    continue
                landing, jumped = leap(path[-1], way, men)
                if not 0 <= landing.column < rules.size.columns:
                    continue
                if rules.progress(landing, mover) >= rules.size.rows - 1:
                    return (*path, landing)
                left = men.difference(jumped)
                if rules.has(landing) and (landing, left) not in seen:
                    seen.add((landing, left))
                    waiting.append(((*path, landing), left))
        return None

    def defence(self, state: State, budget: Budget) -> Step | None:
        """A step after which the mover has not lost, and the other player cannot score at once."""
        threat = self.shot(state._replace(mover=1 - state.mover), budget) or ()
        tackles = [
            (end,) for end in threat[1:] if self.rules.has(end) and end not in {state.ball, *state.men}
        ]
        is_safe = partial(self._is_safe, state, budget=budget)
        likely = chain(tackles, islice(self.rules.kicks(state), _LIKELY_KICKS))
        return next(filter(is_safe, likely), None) or next(filter(is_safe, self.rules.steps(state)), None)

    def rescue(self, view: State, step: Step, budget: Budget) -> Step | None:
        return None if self._is_safe(view, step, budget) else self.defence(view, budget)

    def _is_safe(self, state: State, step: Step, budget: Budget) -> bool:
        after = self.rules.apply(state, step)
        is_open = after.outcome == UNFINISHED and self.shot(after, budget)
        return not is_open and after.outcome != SEATS[after.mover]

    def wins_in_two(self, state: State, budget: Budget) -> Iterator[Step]:
        """The steps that leave the other player no defence."""
        for step in self.rules.steps(state):
            after = self.rules.apply(state, step)
            if after.outcome == UNFINISHED and self.defence(after, budget) is None:
                yield step

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """Among the jumps, and the men that would lengthen one, the step that gains most ground."""
        kicks = list(islice(self.rules.kicks(view), _KICKS_WEIGHED))
        landings = [view.ball, *(kick[-1] for kick in kicks)]
        near = {(leap(point, way, view.men)[0],) for point in landings for way in WAYS}.union(kicks)
        candidates = [step for step in steps if step in near] or list(steps)
        return best_of(candidates, lambda step: self._merit(view, step), rng)

    def noticed(self, view: State, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """A few of the single jumps and the places for a man that are close to the ball."""
        close = [step for step in steps if len(step) <= 2 and dist(step[0], view.ball) < _CLOSE]
        return rng.sample(close, min(len(close), _MOST_NOTICED))

    def gain(self, view: State, step: Step) -> float:
        """The game, or else the share of the pitch that the ball advances."""
        if len(step) == 1:
            return 0
        rows = self.rules.progress(step[-1], view.mover) - self.rules.progress(view.ball, view.mover)
        return super().gain(view, step) or rows / self.rules.size.rows

    def risk(self, view: State, step: Step) -> float:
        try:
            return float(not self._is_safe(view, step, Budget(positions=_MOST_CHECKED)))
        except OutOfBudget:
            return 0

    def _merit(self, view: State, step: Step) -> float:
        after, far = self.rules.apply(view, step), self.rules.size.rows - 1
        if after.outcome in SEATS:
            return 10 * far if after.outcome == SEATS[view.mover] else -10 * far
        own, other = self._reach(after._replace(mover=view.mover)), self._reach(after)
        return -5 * far if other >= far else own - other + 0.4 * self.rules.progress(after.ball, view.mover)

    def _reach(self, state: State) -> int:
        ends = (kick[-1] for kick in islice(self.rules.kicks(state), _KICKS_WEIGHED))
        return max(self.rules.progress(point, state.mover) for point in (state.ball, *ends))


@cache
def _around(point: Point, mover: int) -> list[tuple[tuple[int, int], Point]]:
    """Each way, with the next point along it. The mover's forward ways come last."""
    ways = WAYS if mover else reversed(WAYS)
    return [(way, point.moved(*way)) for way in ways]


STRATEGY = PhutballStrategy
