"""A Hexris player. The deck's order is unknown, so nothing is ever proved."""

from collections.abc import Sequence
from functools import cache
from random import Random

from printkit.games.hexris.rules import COLUMNS, Hexris, State, Step
from printkit.games.hexris.well import Well, groups
from printkit.model.pieces.buttons import DOWN, LEFT, RIGHT, SELECT, A
from printkit.model.search.strategy import Strategy

_USEFUL = (DOWN, LEFT, RIGHT, A, SELECT)
_DITHER = 0.001
"""The cost of a press, so that the shortest way to a place is taken."""


class HexrisStrategy(Strategy[Hexris, State, Step]):
    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """The press toward the best place that the falling card can reach."""
        rules = self.rules

        @cache
        def value(state: State, step: Step) -> float:
            after = rules.apply(state, step)
            if after.falling is None:
                return _promise(after.well) + 8 * len(after.removed) - 1000 * (rules.actor(after) is None)
            # Which presses were made no longer matters, only that Select is past.
            after = after._replace(presses=(A,))
            return max(value(after, press) for press in _USEFUL[:-1]) - _DITHER

        return max((step for step in steps if step in _USEFUL), key=lambda step: value(view, step))


def _promise(well: Well) -> float:
    """Large groups that can still grow, in a well whose middle is low."""
    heights = [len(stack) for stack in well]

    def is_open(column: int, row: int) -> bool:
        return row + 1 == heights[column] or any(
            height <= row for height in heights[max(column - 1, 0) : column + 2]
        )

    linked = sum(len(group) ** 2 * any(is_open(*cell) for cell in group) for _, group in groups(well))
    return linked - 0.12 * sum(height**2 for height in heights) - 0.25 * heights[COLUMNS // 2] ** 2


STRATEGY = HexrisStrategy
