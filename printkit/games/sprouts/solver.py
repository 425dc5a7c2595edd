"""Solving Sprouts. A result counts only if it holds in every drawing that fits the log."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from statistics import fmean

from printkit.games.sprouts.notation import Step
from printkit.games.sprouts.positions import Position, breadth, following, positions_of, room
from printkit.games.sprouts.rules import Sprouts, State
from printkit.games.sprouts.wrangle import Wrangle
from printkit.referee.rules import SEATS, Unreadable
from printkit.search.budget import Budget, OutOfBudget
from printkit.search.duel import Duel
from printkit.search.strategy import Solution, Strategy

_MOST_ROOM = 24
"""In line ends. With more, no search ends in the time that anyone would wait."""
_MOST_ROOM_TO_WRANGLE, _MOST_DRAWINGS_TO_WRANGLE = 10, 20
_MOST_TRIED = 150
_MOST_CHOOSING, _MOST_WRANGLES = 3_000, 400
"""Positions that `choose` may search, and those of the referee's own game that any one step may."""

_Options = dict[Step, Wrangle]


class SproutsStrategy(Strategy[Sprouts, State, Step]):
    positions = 30_000

    def __init__(self, rules: Sprouts) -> None:
        super().__init__(rules)
        self._on_paper: Duel[Position] = Duel(self._lines_from)
        self._in_words: Duel[Wrangle] = Duel(self._words_from)

    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        """The winner on paper. Of the winning steps, those that leave the loser fewest loopholes."""
        mover, chance = len(view.lines) % 2, self._chance(Wrangle(view.lives, view.planes), budget)
        if 0 < chance < 1:
            raise OutOfBudget
        if not chance:
            return Solution(SEATS[1 - mover], ())
        sure: _Options = {}
        hopeful: _Options = {}
        try:
            for step, after in self._options(view, self.rules.steps(view)):
                if (risk := self._chance(after, budget)) < 1:
                    (hopeful if risk else sure)[step] = after
        except OutOfBudget:
            if not sure:
                raise
        steps = self._watertight(sure) or self._watertight(hopeful) or self._tightest(sure or hopeful)
        return Solution(
            SEATS[mover], steps, detail="" if sure.keys() & steps else "if the line is well drawn"
        )

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """The step that wins in most drawings, as far as a short search can tell."""
        options = dict(self._options(view, rng.sample(steps, min(len(steps), _MOST_TRIED))))
        risks = dict.fromkeys(options, 0.5)
        budget = Budget(positions=_MOST_CHOOSING)
        with suppress(OutOfBudget):
            for step, after in options.items():
                risks[step] = self._chance(after, budget)
        ranked = sorted(options, key=lambda step: (risks[step], len(options[step].planes)))
        return (self._watertight({step: options[step] for step in ranked}) or ranked or steps)[0]

    def _options(self, view: State, steps: Iterable[Step]) -> Iterator[tuple[Step, Wrangle]]:
        for step in steps:
            with suppress(Unreadable):
                after = self.rules.apply(view, step)
                yield step, Wrangle(after.lives, after.planes)

    def _chance(self, wrangle: Wrangle, budget: Budget) -> float:
        """The share of the drawings in which the mover wins."""
        wins = []
        for plane in sorted(wrangle.planes):
            for position in positions_of(plane, wrangle.lives):
                budget.spend()
                if room(position) > _MOST_ROOM:
                    raise OutOfBudget
                wins.append(self._on_paper.mover_wins(position, budget))
        return sum(wins) / len(wins)

    def _watertight(self, options: _Options) -> tuple[Step, ...]:
        """The steps that are soon shown to win even if the opponent makes use of every doubt."""
        found = []
        budget = Budget(positions=_MOST_WRANGLES)
        with suppress(OutOfBudget):
            for step, after in options.items():
                if _is_small(after) and not self._in_words.mover_wins(after.renumbered(), budget):
                    found.append(step)
        return tuple(found)

    def _tightest(self, options: _Options) -> tuple[Step, ...]:
        """The steps after which the smallest share of replies finds a loophole, as far as is soon known."""
        shares = dict.fromkeys(options, 1.0)
        budget = Budget(positions=_MOST_WRANGLES)
        with suppress(OutOfBudget):
            for step, after in options.items():
                if _is_small(after) and not after.is_over:
                    replies = [reply.renumbered() for reply in after.following()]
                    shares[step] = fmean(not self._in_words.mover_wins(reply, budget) for reply in replies)
        return tuple(step for step in options if shares[step] == min(shares.values()))

    def _lines_from(self, position: Position) -> bool | list[Position]:
        return sorted(following(position), key=breadth) if position else self.rules.is_misere

    def _words_from(self, wrangle: Wrangle) -> bool | Iterator[Wrangle]:
        if wrangle.is_over:
            return self.rules.is_misere
        ranked = sorted(
            wrangle.following(), key=lambda after: (self._chance(after, Budget()), len(after.planes))
        )
        return map(Wrangle.renumbered, ranked)


def _is_small(wrangle: Wrangle) -> bool:
    return len(wrangle.planes) <= _MOST_DRAWINGS_TO_WRANGLE and wrangle.room <= _MOST_ROOM_TO_WRANGLE


STRATEGY = SproutsStrategy
