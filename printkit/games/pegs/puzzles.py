"""Small shapes to reduce to one peg. Depth is the jumps; temptation, the losing jumps on the way."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

from printkit.base.errors import counted
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.pegs import ANY
from printkit.games.pegs.figure import strip
from printkit.games.pegs.rules import Pegs, State, Step
from printkit.games.pegs.solver import PegsStrategy
from printkit.games.shared.problems import Level, Levels, Problem, Setter, at_least
from printkit.model.game import Game
from printkit.model.pieces.points import Point

SWEEP, GATHER = "Set up a sweep", "Leave nobody behind"
_SWEEP = 3
_WALKS = 12
_OPTIONS = {"finish": ANY}


class PegsSetter(Setter[Pegs, State, Step]):
    levels = Levels(
        easy=Level(range(4, 7), range(3, 9), (SWEEP, GATHER), _OPTIONS),
        medium=Level(range(7, 10), at_least(12), (SWEEP, GATHER), _OPTIONS),
        hard=Level(range(10, 13), at_least(28), (SWEEP, GATHER), _OPTIONS),
    )
    rule = (
        "Jump a peg over its neighbour into the empty hole just beyond, across or up and down, never "
        "diagonally. Take off the peg that was jumped. Finish with one peg, in any hole. "
        "Play with lentils on the picture, or with a pencil and an eraser."
    )
    legend = "Read each puzzle's pictures in rows: they show one way, peg by peg. There may be others."

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game, level)
        self._player = PegsStrategy(self.rules)
        self._can_win = cache(self._search)

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        """The neatest of some shapes that are grown from one peg, by jumping backwards."""
        rules, jumps = self.rules, rng.choice(self.level.depth)
        state = max((self._grown(jumps, rng) for _ in range(_WALKS)), key=self._neatness)
        chains: list[Step] = []
        end, lures = state, 0
        while not rules.is_won(end):
            winning = [step for step in rules.steps(end) if self._can_win(rules.apply(end, step))]
            chains.append(max(winning, key=len))
            for jump in pairwise(chains[-1]):
                lures += sum(not self._can_win(after) for after in self._player.after_jumps(end))
                end = rules.apply(end, jump)
        firsts = [step for step in rules.steps(state) if len(step) == 2]
        good = sum(self._can_win(rules.apply(state, step)) for step in firsts)
        sweep = max(chains, key=len)
        idea = SWEEP if len(sweep) > _SWEEP else GATHER
        why = (
            f"One peg takes {len(sweep) - 1} in a row. "
            if idea == SWEEP
            else "No peg may be left where nothing can reach it. "
        )
        why += f"Of the {counted(len(firsts), 'jump')} at the start, {good} can win."
        pegs = rules.pegs(state)
        options = {"empty": " ".join(str(hole) for hole in rules.board.holes if hole not in pegs)}
        task, features = f"Reduce {len(pegs)} pegs to one.", tuple((*peg, "") for peg in pegs)
        if 2 * good <= len(firsts):
            yield Problem((), tuple(chains), idea, task, why, len(pegs) - 1, lures, features, options)

    def frames(self, problem: Problem[Step], theme: Theme) -> list[Drawing]:
        rules = Pegs(self.rules.board.name, problem.options["empty"], ANY, "from-1")
        return strip(rules, problem.line, theme)

    def _grown(self, jumps: int, rng: Random) -> State:
        """A jump backwards is a jump of the empty holes."""
        board = self.rules.board
        state = board.bit_of[Point(rng.randint(2, 4), rng.randint(2, 4))]
        for _ in range(jumps):
            if before := list(self._player.after_jumps(board.all_holes ^ state)):
                state = board.all_holes ^ rng.choice(before)
        return state

    def _neatness(self, state: State) -> tuple[int, bool, int]:
        """Whether a shape is its own mirror image, and how many of its pegs touch."""
        pegs = set(self.rules.pegs(state))
        twice_middle = min(pegs).column + max(pegs).column
        is_even = all(Point(twice_middle - peg.column, peg.row) in pegs for peg in pegs)
        return len(pegs), is_even, sum(peg.moved(*way) in pegs for peg in pegs for way in ((1, 0), (0, 1)))

    def _search(self, state: State) -> bool:
        return self.rules.is_won(state) or any(map(self._can_win, self._player.after_jumps(state)))


SETTER = PegsSetter
