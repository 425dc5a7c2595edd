"""What a game's `solver.py` offers as `STRATEGY`: exact answers where it can, and good play elsewhere."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from printkit.model.game import Part
from printkit.model.rules import LOST, SEATS, WON, AnyRules
from printkit.model.search.budget import Budget, OutOfBudget

GameRules = TypeVar("GameRules", bound=AnyRules)
State = TypeVar("State")
Step = TypeVar("Step")
T = TypeVar("T")

_MOST_TRIED = 500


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
    proviso: str = ""
    """What must also hold, where a step's words do not say all."""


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
        return best_of(steps, lambda step: worth(self.foresee(view, step), mover), rng)

    def foresee(self, view: State, step: Step) -> str:
        """The outcome that a step is sure of, for all that the mover can see; otherwise UNFINISHED."""
        return self.rules.standing(self.rules.apply(view, step)).outcome

    def wins_at_once(self, view: State, steps: Iterable[Step]) -> tuple[Step, ...]:
        """Those of these steps that are sure to win. Only the first few hundred are tried."""
        mover = self.rules.actor(view)
        assert mover is not None
        tried = islice(steps, _MOST_TRIED)
        return tuple(step for step in tried if worth(self.foresee(view, step), mover) > 0)

    def noticed(self, view: State, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """Those of these steps that catch a beginner's eye."""
        return steps

    def gain(self, view: State, step: Step) -> float:
        """What a step takes on the spot. By default, only the game itself counts."""
        mover = self.rules.actor(view)
        assert mover is not None
        return worth(self.foresee(view, step), mover)

    def risk(self, view: State, step: Step) -> float:
        """What a step gives away, or 0. By default: the game, at once or to the next step."""
        after = self.rules.apply(view, step)
        if self.rules.actor(after) is None:
            return float(self.gain(view, step) < 0)
        return float(bool(self.wins_at_once(after, self.rules.steps(after))))

    def careful(self, view: State, steps: Sequence[Step]) -> Step:
        """Of the steps that give least away, the first that takes most."""
        risks = {}
        for step in sorted(dict.fromkeys(steps), key=lambda step: -self.gain(view, step)):
            risks[step] = self.risk(view, step)
            if not risks[step]:
                break
        return min(risks, key=risks.__getitem__)

    def is_machine(self, view: State) -> bool:
        """Whether the rules say how the mover picks a step, so that it has no strength to set."""
        return False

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
        """Solve the position, or raise OutOfBudget; BeyondReach, if no budget would do."""

    def rescue(self, view: State, step: Step, budget: Budget) -> Step | None:
        """Where this step lets the other player win at once, one that does not."""
        return None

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


def worth(outcome: str, seat: int) -> int:
    """1 for a win, -1 for a loss, and 0 for a draw or a game that goes on."""
    return 1 if outcome in (WON, SEATS[seat]) else -1 if outcome in (LOST, *SEATS) else 0


def best_of(choices: Sequence[T], merit: Callable[[T], Any], rng: Random) -> T:
    """The choice of highest merit. Ties are broken at random."""
    return max(rng.sample(choices, len(choices)), key=merit)
