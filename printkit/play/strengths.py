"""The computer's three strengths. A weaker one sees less far, but never throws a game on purpose."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from printkit.base.options import Choice
from printkit.model.search.strategy import AnyStrategy, Strategy, best_of

GENTLE = "gentle"
FAIR = "fair"
FULL = "full"
STRENGTH = Choice("strength", (GENTLE, FAIR, FULL), default=FULL, help="How well the computer plays.")


class _Habits(NamedTuple):
    thinks: float
    """The share of its turns on which it plays as well as it can."""
    checks: float
    """The share of the others on which it looks at what a step gives away."""


_HABITS = {GENTLE: _Habits(thinks=0, checks=0.2), FAIR: _Habits(thinks=0.5, checks=1)}


def computer_player(strategy: AnyStrategy, strength: str) -> AnyStrategy:
    """A player to ask for `play` and `commit`. Hints come from the strategy itself."""
    strength = STRENGTH.parse(strength)
    if strength == FULL or strategy.rules.seats == 1:
        return strategy
    return _ShortSighted(strategy, _HABITS[strength])


class _ShortSighted(Strategy[Any, Any, Any]):
    def __init__(self, strategy: AnyStrategy, habits: _Habits) -> None:
        super().__init__(strategy.rules)
        self._strategy = strategy
        self._habits = habits

    def play(self, view: Any, steps: Sequence[Any], rng: Random) -> Any:
        strategy = self._strategy
        if strategy.is_machine(view) or rng.random() < self._habits.thinks:
            return strategy.play(view, steps, rng)
        noticed = strategy.noticed(view, steps, rng) or steps
        if rng.random() < self._habits.checks:
            return strategy.careful(view, [*rng.sample(noticed, len(noticed)), *steps])
        return best_of(noticed, lambda step: strategy.gain(view, step), rng)

    def commit(self, view: Any, commitments: Sequence[str], rng: Random) -> str:
        if rng.random() < self._habits.thinks:
            return self._strategy.commit(view, commitments, rng)
        return rng.choice(commitments)

    def settle(self, state: Any) -> Any:
        return self._strategy.settle(state)
