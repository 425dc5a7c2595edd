"""Looking ahead in a solitaire game, as far as the next thing that chance decides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random

from printkit.model.search.strategy import GameRules, State, Step, Strategy, best_of, worth


class Lookahead(Strategy[GameRules, State, Step], ABC):
    """A player that tries every way through what it can see."""

    @abstractmethod
    def merit(self, state: State) -> float:
        """How good a position is in which a bracket falls due, or the game has ended."""

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        return best_of(steps, lambda step: self.merit(self._best_end(view, step, self.merit)), rng)

    def foresee(self, view: State, step: Step) -> str:
        standing = self.rules.standing
        return standing(self._best_end(view, step, lambda end: worth(standing(end).outcome, 0))).outcome

    def _best_end(self, state: State, step: Step, merit: Callable[[State], float]) -> State:
        reached, ends = [self.rules.apply(state, step)], []
        for each in reached:
            if self.rules.actor(each) == 0:
                following = (self.rules.apply(each, onward) for onward in self.rules.steps(each))
                reached += [after for after in following if after not in reached]
            else:
                ends.append(each)
        best: State = max(ends, key=merit)
        return best
