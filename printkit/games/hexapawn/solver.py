"""Best play in Hexapawn."""

from collections.abc import Iterable, Sequence
from random import Random

from printkit.games.hexapawn.board import BLACK, Board
from printkit.games.hexapawn.learning import draw_bead
from printkit.games.hexapawn.notation import Step
from printkit.games.hexapawn.rules import Hexapawn, State
from printkit.model.search.budget import BeyondReach, Budget
from printkit.model.search.duel import Duel
from printkit.model.search.strategy import Solution, Solver, best_of

_MOST_PAWN_ROWS = 50
"""Pawns times rows; past this, no search ends in a few seconds."""
_DEPTH = 3
_PAWN = 0.1
"""What a pawn is worth, where the game is worth 1."""


class HexapawnStrategy(Solver[Hexapawn, State, Step]):
    positions = 25_000

    def __init__(self, rules: Hexapawn) -> None:
        super().__init__(rules)
        self._duel = Duel(self._expand)

    def play(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """The machine does not think: it draws a bead."""
        if self.is_machine(view):
            return draw_bead(self.rules, view, rng)
        return super().play(view, steps, rng)

    def is_machine(self, view: State) -> bool:
        return self.rules.has_machine and view.board.mover == BLACK

    def noticed(self, view: State, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """The moves of the first pawn that it looks at."""
        first = rng.choice(steps)
        return [step for step in steps if (step.column, step.row) == (first.column, first.row)]

    def gain(self, view: State, step: Step) -> float:
        return super().gain(view, step) or _PAWN * step.says_capture

    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        if sum(map(len, view.board.pawns)) * self.rules.size.rows > _MOST_PAWN_ROWS:
            raise BeyondReach
        return self._duel.solve(view.board.mover, self._choices(view), budget)

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        return best_of(steps, lambda s: -_merit(self.rules.apply(view, s).board, _DEPTH - 1), rng)

    def _choices(self, state: State) -> list[tuple[Step, State]]:
        steps = sorted(self.rules.steps(state), key=lambda step: not step.says_capture)
        return [(step, self.rules.apply(state, step)._replace(drawn=())) for step in steps]

    def _expand(self, state: State) -> bool | Iterable[State]:
        if state.board.is_over:
            return False
        following = [after for _, after in self._choices(state)]
        return any(after.board.has_breakthrough for after in following) or following


def _merit(board: Board, depth: int) -> float:
    """For the mover: pawns, and above all pawns that are far up the board."""
    if board.is_over:
        return -1000 - depth
    if depth:
        return max(-_merit(board.after(move), depth - 1) for move in board.moves())
    homes = 0, board.size.rows - 1
    worth = [
        sum(10 + (pawn.row - home) ** 2 for pawn in side)
        for side, home in zip(board.pawns, homes, strict=True)
    ]
    return worth[board.mover] - worth[1 - board.mover]


STRATEGY = HexapawnStrategy
