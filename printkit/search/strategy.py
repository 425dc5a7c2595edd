"""What a game's `solver.py` offers as `STRATEGY`: exact answers where it can, and good play elsewhere."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from printkit.model.game import Part
from printkit.model.rules import LOST, SEATS, WON, AnyRules
from printkit.search.budget import Budget, OutOfBudget

GameRules = TypeVar("GameRules", bound=AnyRules)
State = TypeVar("State")
Step = TypeVar("Step")
T = TypeVar("T")


class Solution(NamedTuple, Generic[Step]):
    """What best play gives. Only a proof may be returned: a way to win, or an exhaustive search."""

    outcome: str
    steps: tuple[Step, ...]
    """Choices that are proved to reach it; empty if none is better than another."""
    line: tuple[Step, ...] = ()
    """In a solitaire game, a whole way to win."""
    detail: str = ""
    """A few words to follow the outcome: `by 2 boxes`."""
    is_complete: bool = True
    """False if other steps may do as well, which the search did not reach."""


class Strategy(Generic[GameRules, State, Step]):
    """A computer player for one set of rules. It is only ever shown a seat's view."""

    def __init__(self, rules: GameRules) -> None:
        self.rules = rules

    def play(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """The computer's pick among these steps."""
        return self.choose(view, steps, rng)

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """A good step where nothing is proved. By default: win at once if possible, and do not lose."""
        mover = self.rules.actor(view)
        assert mover is not None

        def merit(step: Step) -> int:
            outcome = self.rules.standing(self.rules.apply(view, step)).outcome
            return 1 if outcome in (WON, SEATS[mover]) else -1 if outcome in (LOST, *SEATS) else 0

        return best_of(steps, merit, rng)

    def settle(self, state: State) -> State:
        """In play, the one position meant, where a step's words could stand for several."""
        return state

    def commit(self, view: State, commitments: Sequence[str], rng: Random) -> str:
        """Which of the rules' `commitments` to commit to before the roll."""
        return rng.choice(commitments)


class Solver(Strategy[GameRules, State, Step], ABC):
    """A computer player that can also prove who wins."""

    positions: ClassVar[int] = 200_000
    """The budget for one step in play: a few seconds' worth, and enough for all that `solve` promises."""

    def __init__(self, rules: GameRules) -> None:
        super().__init__(rules)
        self._plan: dict[State, Step] = {}

    @abstractmethod
    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        """Solve the position, or raise OutOfBudget; at once, if it is plainly too large."""

    def play(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """A best step where the position is solved, and otherwise a good one."""
        if view in self._plan:
            return self._plan[view]
        try:
            solution = self.solve(view, Budget(positions=self.positions))
        except OutOfBudget:
            return self.choose(view, steps, rng)
        state = view
        for step in solution.line:
            self._plan[state], state = step, self.rules.apply(state, step)
        best = [step for step in solution.steps if step in steps] or steps
        return best[0] if len(best) == 1 else self.choose(view, best, rng)


AnyStrategy = Strategy[Any, Any, Any]
STRATEGY: Part[Callable[[AnyRules], AnyStrategy]] = Part("solver", "STRATEGY")


def best_of(choices: Sequence[T], merit: Callable[[T], Any], rng: Random) -> T:
    """The choice of highest merit. Ties are broken at random."""
    return max(rng.sample(choices, len(choices)), key=merit)
