"""A Six Sigma player. Cards and rolls are unknown, so nothing is ever proved."""

from collections.abc import Sequence
from heapq import heappop, heappush
from random import Random

from printkit.games.six_sigma.notation import BACK, LOSE, PRESS, Choice, Step
from printkit.games.six_sigma.rules import SixSigma, State
from printkit.pieces.buttons import DIRECTIONS, A
from printkit.pieces.points import Point
from printkit.search.strategy import Strategy, best_of

_WORTH_FIGHTING = 5
"""Up to this rank, a fight wins a token more often than it costs one."""


class SixSigmaStrategy(Strategy[SixSigma, State, Step]):
    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        if view.due == LOSE:
            return steps[0]
        is_safe = len(view.tokens) > 1 or view.underfoot.value <= 2
        if view.due != BACK and (
            view.must_fight or (view.can_fight and view.underfoot.value <= _WORTH_FIGHTING and is_safe)
        ):
            return Choice(PRESS, A)
        ways = [step for step in steps if isinstance(step, Choice) and step.what in DIRECTIONS]
        return best_of(ways, lambda step: -_cost_to_explore(view, view.at.moved(*DIRECTIONS[step.what])), rng)


def _cost_to_explore(view: State, start: Point) -> int:
    """The cheapest way by this cell to an empty one, counting the Events on the way by their rank."""
    cards = dict(view.laid)

    def cost(point: Point) -> int:
        return 1 + 10 * cards[point].value * view.is_ambush(cards[point]) if point in cards else 0

    queue, seen = [(cost(start), start)], {start}
    while queue[0][1] in cards:
        spent, point = heappop(queue)
        for beside in {point.moved(*way) for way in DIRECTIONS.values()} - seen:
            seen.add(beside)
            heappush(queue, (spent + cost(beside), beside))
    return queue[0][0]


STRATEGY = SixSigmaStrategy
