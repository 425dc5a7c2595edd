"""Small shapes to reduce to one peg. Depth is the jumps; temptation, the losing jumps on the way."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from random import Random

from printkit.base.language import N_, _, ngettext
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.pegs import ANY
from printkit.games.pegs.figure import strip
from printkit.games.pegs.rules import Pegs, State, Step
from printkit.games.pegs.solver import PegsStrategy
from printkit.games.shared.problems import Idea, Level, Levels, Problem, Setter, Words, at_least
from printkit.model.game import Game
from printkit.model.pieces.points import Point

SWEEP = "sweep"
GATHER = "gather"
_IDEAS = {
    SWEEP: Idea(N_("Set up a sweep"), N_("One peg makes three or more jumps in a row.")),
    GATHER: Idea(N_("Leave nobody behind"), N_("No peg may be left where nothing can reach it.")),
}
_SWEEP = 3
_WALKS = 12
_OPTIONS = {"finish": ANY}


class PegsSetter(Setter[Pegs, State, Step]):
    levels = Levels(
        beginner=Level(range(2, 5), range(1, 3), (GATHER, GATHER, SWEEP), _OPTIONS),
        easy=Level(range(4, 7), range(3, 9), (SWEEP, GATHER), _OPTIONS),
        medium=Level(range(7, 10), at_least(12), (SWEEP, GATHER), _OPTIONS),
        hard=Level(range(10, 13), at_least(28), (SWEEP, GATHER), _OPTIONS),
    )
    ideas = _IDEAS
    rule = N_(
        "Jump a peg over its neighbour into the empty hole just beyond, across or up and down, never "
        "diagonally. Take off the peg that was jumped. Finish with one peg, in any hole. "
        "Play with lentils on the picture, or with a pencil and an eraser."
    )
    legend = N_("Each picture is a close-up of the board. Read them row by row. Other ways may work.")

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game, level)
        self._player = PegsStrategy(self.rules)
        self._can_win = cache(self._search)

    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        """The neatest of some shapes that are grown from one peg, by jumping backwards."""
        rules = self.rules
        jumps = rng.choice(self.level.depth)
        # Small shapes are too few to be fussy about.
        walks = 1 if self.is_for_beginners else _WALKS
        state = max((self._grown(jumps, rng) for _walk in range(walks)), key=self._neatness)
        chains: list[Step] = []
        end = state
        lures = 0
        while not rules.is_won(end):
            winning = [step for step in rules.steps(end) if self._can_win(rules.apply(end, step))]
            chains.append(max(winning, key=len))
            for jump in pairwise(chains[-1]):
                lures += sum(not self._can_win(after) for after in self._player.after_jumps(end))
                end = rules.apply(end, jump)
        firsts = [step for step in rules.steps(state) if len(step) == 2]
        good = sum(self._can_win(rules.apply(state, step)) for step in firsts)
        if 2 * good > len(firsts) and not self.is_for_beginners:
            return
        pegs = rules.pegs(state)
        yield Problem(
            rules.write_position(state),
            tuple(chains),
            SWEEP if max(map(len, chains)) > _SWEEP else GATHER,
            partial(_words, len(pegs), len(firsts), good),
            len(pegs) - 1,
            lures,
            tuple((*peg, "") for peg in pegs),
        )

    def frames(self, rules: Pegs, state: State, line: Sequence[Step], theme: Theme) -> list[Drawing]:
        return strip(rules, line, theme)

    def _grown(self, jumps: int, rng: Random) -> State:
        """A jump backwards is a jump of the empty holes."""
        board = self.rules.board
        state = board.bit_of[Point(rng.randint(2, 4), rng.randint(2, 4))]
        for _jump in range(jumps):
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


def _words(pegs: int, firsts: int, good: int) -> Words:
    task = ngettext("Here is {count} peg. Leave just one.", "Here are {count} pegs. Leave just one.", pegs)
    remark = ""
    if good < firsts:
        remark = ngettext(
            "Of the {jumps} jumps at the start, {count} can win.",
            "Of the {jumps} jumps at the start, {count} can win.",
            good,
        )
    return Words(task.format(count=pegs), _("Follow the arrows."), remark.format(jumps=firsts, count=good))


SETTER = PegsSetter
