"""Solving Peg Solitaire, by beam searches that widen until one wins or leaves nothing out."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import pairwise
from random import Random

from printkit.games.pegs.boards import STRIDE
from printkit.games.pegs.rules import Pegs, State, Step
from printkit.model.pieces.points import Point
from printkit.model.rules import LOST, WON
from printkit.model.search.budget import Budget
from printkit.model.search.strategy import Solution, Solver, best_of

_FIRST_WIDTH = 100


class PegsStrategy(Solver[Pegs, State, Step]):
    positions = 150_000

    def __init__(self, rules: Pegs) -> None:
        super().__init__(rules)
        board = rules.board
        aim = rules.finish or Point(board.span // 2 - board.is_triangle, board.span // 2)
        self._rings = [
            sum(
                bit
                for hole, bit in board.bit_of.items()
                if abs(hole.column - aim.column) + abs(hole.row - aim.row) > reach
            )
            for reach in range(1, board.span)
        ]

    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        width = _FIRST_WIDTH
        while True:
            path, is_exhaustive = self._search(view, width, budget)
            if path:
                line = tuple(self._jump_between(*pair) for pair in pairwise(path))
                return Solution(WON, line[:1], line, is_complete=False)
            if is_exhaustive:
                return Solution(LOST, ())
            width *= 4

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        jumps = [step for step in steps if len(step) == 2]
        return best_of(jumps, lambda step: -self._untidiness(self.rules.apply(view, step)), rng)

    def _search(self, start: State, width: int, budget: Budget) -> tuple[list[State], bool]:
        came_from, layer, is_exhaustive = {start: start}, [start], True
        while layer:
            if won := next(filter(self.rules.is_won, layer), None):
                path = [won]
                while path[-1] != start:
                    path.append(came_from[path[-1]])
                return path[::-1], is_exhaustive
            following = {}
            for pegs in layer:
                budget.spend()
                following.update(dict.fromkeys(self.after_jumps(pegs), pegs))
            is_exhaustive = is_exhaustive and len(following) <= width
            layer = (
                list(following)
                if len(following) <= width
                else nsmallest(width, following, key=self._untidiness)
            )
            came_from.update((pegs, following[pegs]) for pegs in layer)
        return [], is_exhaustive

    def after_jumps(self, pegs: State) -> Iterator[State]:
        empty = self.rules.board.all_holes ^ pegs
        for shift in self.rules.board.shifts:
            three = 1 | 1 << shift | 1 << 2 * shift
            starts = pegs >> shift & (pegs & empty >> 2 * shift | empty & pegs >> 2 * shift)
            while starts:
                lowest = starts & -starts
                yield pegs ^ lowest * three
                starts ^= lowest

    def _untidiness(self, pegs: State) -> int:
        """Low for pegs that keep together, near where the last should end."""
        border = (pegs ^ pegs << 1).bit_count() + (pegs ^ pegs << STRIDE).bit_count()
        return border + sum([(pegs & ring).bit_count() for ring in self._rings])

    def _jump_between(self, before: State, after: State) -> Step:
        return next(step for step in self.rules.steps(before) if self.rules.apply(before, step) == after)


STRATEGY = PegsStrategy
