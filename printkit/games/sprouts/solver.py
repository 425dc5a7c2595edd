"""Solving Sprouts. A result counts only if it holds in every drawing that fits the log."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from statistics import fmean

from printkit.games.sprouts.notation import Step
from printkit.games.sprouts.plane import Lives, Plane
from printkit.games.sprouts.positions import Position, breadth, following, positions_of, room
from printkit.games.sprouts.rules import Sprouts, State
from printkit.model.rules import SEATS, UNFINISHED, Unreadable
from printkit.model.search.budget import BeyondReach, Budget, OutOfBudget
from printkit.model.search.duel import Duel
from printkit.model.search.strategy import Solution, Solver, worth

_MOST_ROOM = 24
"""In line ends. With more, no search ends in the time that anyone would wait."""
_MOST_TRIED = 150
_MOST_NOTICED = 8
_MOST_WEIGHED = 30
"""With more lines than this to choose from, the end is not in sight."""
_MOST_CHOOSING = 3_000


class SproutsStrategy(Solver[Sprouts, State, Step]):
    positions = 30_000

    def __init__(self, rules: Sprouts) -> None:
        super().__init__(rules)
        self._duel: Duel[Position] = Duel(self._lines_from)

    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        """A word can fit both a winning and a losing line. Those that leave no doubt are preferred."""
        mover, chances = len(view.lines) % 2, set(self._chances(view, budget))
        if chances == {0}:
            return Solution(SEATS[1 - mover], ())
        if chances != {1}:
            raise BeyondReach("who wins depends on how the lines were drawn, which the log leaves open")
        sure, hopeful = list[Step](), list[Step]()
        try:
            for step, after in self._options(view, self.rules.steps(view)):
                if min(risks := self._chances(after, budget)) < 1:
                    (hopeful if max(risks) else sure).append(step)
        except OutOfBudget:
            if not sure:
                raise
            return Solution(SEATS[mover], tuple(sure), is_complete=False)
        return Solution(
            SEATS[mover], tuple(sure or hopeful), proviso="" if sure else "if the line is well drawn"
        )

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """The step that can be drawn to leave the least chance, as far as a short search can tell."""
        options = dict(self._options(view, rng.sample(steps, min(len(steps), _MOST_TRIED))))
        risks, budget = dict.fromkeys(options, 0.5), Budget(positions=_MOST_CHOOSING)
        with suppress(OutOfBudget):
            for step, after in options.items():
                risks[step] = min(self._chances(after, budget))
        return min(options, key=lambda step: (risks[step], len(options[step].planes)), default=steps[0])

    def foresee(self, view: State, step: Step) -> str:
        afters = (after for _, after in self._options(view, [step]))
        return next((self.rules.standing(after).outcome for after in afters), UNFINISHED)

    def noticed(self, view: State, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """Of a few lines, the easiest: one that fences nothing in, and leaves plenty of room."""
        options = dict(self._options(view, rng.sample(steps, min(len(steps), _MOST_NOTICED))))

        def effort(step: Step) -> tuple[int, int]:
            replies = list(islice(self.rules.steps(options[step]), _MOST_WEIGHED))
            return len(options[step].planes), -len(replies)

        return sorted(options, key=effort)[:1]

    def gain(self, view: State, step: Step) -> float:
        """The game, if the line can be drawn so as to end it."""
        mover = len(view.lines) % 2
        ends = (
            self.rules.standing(after._replace(planes=frozenset([plane]))).outcome
            for _, after in self._options(view, [step])
            for plane in after.planes
        )
        return max((worth(end, mover) for end in ends), default=0)

    def risk(self, view: State, step: Step) -> float:
        after = self.rules.apply(view, step)
        replies = islice(self.rules.steps(after), _MOST_WEIGHED)
        return float(self.gain(view, step) < 0 or any(self.gain(after, reply) > 0 for reply in replies))

    def careful(self, view: State, steps: Sequence[Step]) -> Step:
        options = dict(self._options(view, steps[:_MOST_WEIGHED]))
        return super().careful(view, list(options)) if options else steps[0]

    def settle(self, state: State) -> State:
        """One drawing, as on paper: that which is best for whoever drew the line."""
        planes, budget = sorted(state.planes), Budget(positions=_MOST_CHOOSING)
        with suppress(OutOfBudget):
            planes = sorted(planes, key=lambda plane: self._chance(plane, state.lives, budget))
        return state._replace(planes=frozenset(planes[:1]))

    def _options(self, view: State, steps: Iterable[Step]) -> Iterator[tuple[Step, State]]:
        for step in steps:
            with suppress(Unreadable):
                yield step, self.rules.apply(view, step)

    def _chances(self, state: State, budget: Budget) -> list[float]:
        return [self._chance(plane, state.lives, budget) for plane in sorted(state.planes)]

    def _chance(self, plane: Plane, lives: Lives, budget: Budget) -> float:
        """The share of a drawing's mirrorings in which the mover wins."""
        wins = []
        for position in positions_of(plane, lives):
            budget.spend()
            if room(position) > _MOST_ROOM:
                raise BeyondReach
            wins.append(self._duel.mover_wins(position, budget))
        return fmean(wins)

    def _lines_from(self, position: Position) -> bool | list[Position]:
        return sorted(following(position), key=breadth) if position else self.rules.is_misere


STRATEGY = SproutsStrategy
