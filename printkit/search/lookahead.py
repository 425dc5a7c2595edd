"""Looking ahead in a solitaire game, as far as the next thing that chance decides."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from printkit.model.rules import Rules
from printkit.search.strategy import best_of

State = TypeVar("State")
Step = TypeVar("Step")


def best_step(
    rules: Rules[State, Step],
    view: State,
    steps: Sequence[Step],
    merit: Callable[[State], float],
    rng: Random,
) -> Step:
    """The step toward the best position in which a bracket falls due or the game ends."""
    known: dict[State, float] = {}

    def value(state: State) -> float:
        if state not in known:
            is_choice = rules.actor(state) == 0
            known[state] = (
                max(value(rules.apply(state, s)) for s in rules.steps(state)) if is_choice else merit(state)
            )
        return known[state]

    return best_of(steps, lambda step: value(rules.apply(view, step)), rng)
