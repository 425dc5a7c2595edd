"""A computer player for Hako. Every turn hangs on a roll, so it weighs chances and proves nothing."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from printkit.games.hako.faces import FACES, turns
from printkit.games.hako.notation import Step
from printkit.games.hako.rules import DICE, Hako, State, liftable, settings
from printkit.games.hako.table import MIDDLE, Table, beside, is_cell, surrounds, touching, without
from printkit.model.pieces.points import Point, read_point
from printkit.model.search.strategy import Strategy, best_of

_ONE_TRIANGLE = 5 / 6
"""The chance of rolling a face that has at least one triangle of a given colour."""
_PROMISE = (0, 0.002, 0.02, 0.15)
"""What a die is worth to a colour that touches it on this many sides."""


_PATIENCE = 30
"""Two careful players can block each other for ever, so after this many lifts it only attacks."""


class HakoStrategy(Strategy[Hako, State, Step]):
    def __init__(self, rules: Hako) -> None:
        super().__init__(rules)
        self._turns = 0

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        self._turns = self._turns + 1 if len(view.dice) == DICE else 0
        return best_of(_from_middle(view, steps), lambda step: self._merit(view, step), rng)

    def noticed(self, view: State, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """The cells where the die would touch most others, whichever colour that helps."""
        table = without(view.table, steps[0].lifted)
        contacts = {step: len(table.keys() & beside(step.cell)) for step in _from_middle(view, steps)}
        most = max(contacts.values())
        return [step for step in contacts if contacts[step] == most]

    def risk(self, view: State, step: Step) -> float:
        merit = self._merit(view, step)
        return -merit if merit <= -_ONE_TRIANGLE else 0

    def commit(self, view: State, commitments: Sequence[str], rng: Random) -> str:
        def expected(commitment: str) -> float:
            rolls = (settings(view.table, read_point(commitment), turns(face)) for face in FACES.values())
            return fmean(max(self._merit(view, step) for step in steps) for steps in rolls)

        return best_of(commitments, expected, rng)

    def _merit(self, view: State, step: Step) -> float:
        """From -1, a loss, to 1, a win."""
        mine = view.mover == self.rules.painted
        table = without(view.table, step.lifted) | {step.cell: step.face}
        if ended := surrounds(table, (step.cell, *beside(step.cell))):
            colours = {by_paint for _, by_paint in ended}
            return (mine in colours) - ((not mine) in colours)
        promise, is_careful = 0.0, self._turns < _PATIENCE
        for cell in table:
            sides = touching(table, cell)
            theirs = sides.count(not mine) * is_careful
            if theirs == 3 and _can_finish(table, cell, not mine):
                return -_ONE_TRIANGLE
            promise += _PROMISE[sides.count(mine)] - _PROMISE[theirs]
        return promise


def _from_middle(view: State, steps: Sequence[Step]) -> Sequence[Step]:
    """The first die goes where the game has room to spread."""
    if view.dice:
        return steps
    return [step for step in steps if step.cell == MIDDLE] or steps


def _can_finish(table: Table, centre: Point, colour: bool) -> bool:
    """Whether the next player can get a die to the one side that this colour's surround lacks."""
    gap = next(
        near for near, side in zip(beside(centre), touching(table, centre), strict=True) if side != colour
    )
    if gap in table:
        return gap in liftable(table)
    has_spare = len(table) < DICE or bool(set(liftable(table)) - {centre, *beside(centre)})
    return has_spare and is_cell(gap)


STRATEGY = HakoStrategy
