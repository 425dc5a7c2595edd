"""Exhaustive search for two players who take turns, in a game that one of them must win."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from printkit.model.rules import SEATS
from printkit.model.search.budget import Budget, OutOfBudget
from printkit.model.search.strategy import Solution

Position = TypeVar("Position", bound=Hashable)
Step = TypeVar("Step")


class Duel(Generic[Position]):
    """Who wins from a position, remembered from one question to the next.

    `expand` gives True or False if the mover has already won or lost, and otherwise the positions
    that the opponent may be left in, the most promising first. Alike positions should be equal.
    """

    def __init__(self, expand: Callable[[Position], bool | Iterable[Position]]) -> None:
        self._expand = expand
        self._known: dict[Position, bool] = {}

    def mover_wins(self, position: Position, budget: Budget) -> bool:
        wins = self._known.get(position)
        if wins is None:
            budget.spend()
            after = self._expand(position)
            wins = after if isinstance(after, bool) else not all(self.mover_wins(p, budget) for p in after)
            self._known[position] = wins
        return wins

    def solve(self, mover: int, choices: Iterable[tuple[Step, Position]], budget: Budget) -> Solution[Step]:
        """The winner, and as many winning steps as the budget finds."""
        winning: list[Step] = []
        try:
            for step, position in choices:
                if not self.mover_wins(position, budget):
                    winning.append(step)
        except OutOfBudget:
            if not winning:
                raise
            return Solution(SEATS[mover], tuple(winning), is_complete=False)
        return Solution(SEATS[mover if winning else 1 - mover], tuple(winning))
