"""How much work a search may do."""

from math import inf
from time import monotonic

_POSITIONS_BETWEEN_CLOCKS = 64


class OutOfBudget(Exception):
    """The position was not solved, so nothing may be said about who wins."""


class BeyondReach(OutOfBudget):
    """No budget would do, so the search did not use it."""

    def __init__(self, reason: str = "this position is too large to solve") -> None:
        super().__init__(reason)
        self.reason = reason


class Budget:
    """A limit in seconds, or in positions, which keeps a seeded game the same on every machine."""

    def __init__(self, *, seconds: float = inf, positions: float = inf) -> None:
        self._deadline = monotonic() + seconds
        self._positions = positions
        self._next_check = 0
        self.spent = 0

    def spend(self, positions: int = 1) -> None:
        """Count positions as they are searched, and raise OutOfBudget once past the limit."""
        self.spent += positions
        if self.spent >= self._next_check:
            self._next_check = self.spent + _POSITIONS_BETWEEN_CLOCKS
            if self.spent > self._positions or monotonic() > self._deadline:
                raise OutOfBudget
