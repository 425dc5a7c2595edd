"""A Six Sigma player. Cards and rolls are unknown, so nothing is ever proved."""

from collections.abc import Sequence
from heapq import heappop, heappush
from random import Random

from printkit.games.six_sigma.notation import BACK, LOSE, PRESS, Choice, Step
from printkit.games.six_sigma.position import State
from printkit.games.six_sigma.rules import SixSigma
from printkit.games.six_sigma.tactics import Tactics
from printkit.model.pieces.buttons import DIRECTIONS, A
from printkit.model.pieces.points import Point
from printkit.model.search.strategy import Strategy, best_of

_WORTH_FIGHTING = 5
"""Up to this strength, a bare-handed fight wins a token more often than it costs one."""


class BareHanded(Strategy[SixSigma, State, Step]):
    """Fights what is weak, and takes no notice of suits."""

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        choices = [step for step in steps if isinstance(step, Choice)]
        if choices[0].kind == LOSE:
            return self.token_to_lose(view, choices)
        if view.due != BACK and (press := self.press_here(view)):
            return press
        ways = {step: view.at.moved(*DIRECTIONS[step.what]) for step in choices if step.what in DIRECTIONS}
        return best_of(list(ways), lambda step: -self.cost_by(view, ways[step]), rng)

    def token_to_lose(self, view: State, choices: Sequence[Choice]) -> Choice:
        return choices[0]

    def press_here(self, view: State) -> Choice | None:
        """What to do before moving on, if anything."""
        strength = self.rules.strength(view, view.underfoot)
        is_tempting = strength <= (_WORTH_FIGHTING if len(view.tokens) > 1 else 2)
        return Choice(PRESS, A) if view.must_fight or (view.can_fight and is_tempting) else None

    def cost_by(self, view: State, start: Point) -> int:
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


class Geared(BareHanded):
    """Weighs each fight, item and trade by the tokens that it would leave."""

    def __init__(self, rules: SixSigma) -> None:
        super().__init__(rules)
        self.tactics = Tactics(rules)

    def token_to_lose(self, view: State, choices: Sequence[Choice]) -> Choice:
        return max(choices, key=lambda choice: self.tactics.worth(view.losing(choice.what).tokens))

    def press_here(self, view: State) -> Choice | None:
        return self.tactics.best_press(view)

    def cost_by(self, view: State, start: Point) -> int:
        """A safe way back to a Portal costs less than any exploring."""
        away = self.tactics.steps_to_portal(view)
        return away[start] - len(away) if start in away else super().cost_by(view, start)


def strategy(rules: SixSigma) -> BareHanded:
    return Geared(rules) if rules.has_gear else BareHanded(rules)


STRATEGY = strategy
