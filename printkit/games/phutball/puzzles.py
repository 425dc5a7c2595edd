"""Phutball shots. Depth is the solver's turns; temptation, the jump paths that do not win."""

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

from printkit.errors import counted
from printkit.games.phutball.notation import Step
from printkit.games.phutball.rules import WAYS, Phutball, State
from printkit.games.phutball.solver import PhutballStrategy
from printkit.model.rules import SEATS
from printkit.search.budget import Budget
from printkit.search.problems import Level, Levels, Problem, Setter, at_least

ZIGZAG, BACK, CLEAR, PREPARE = (
    "Zigzag",
    "Go back to go forward",
    "Clear the way",
    "A shot that cannot be stopped",
)
_EXPLAINED = {
    ZIGZAG: "The ball changes direction at a landing",
    BACK: "The ball must head away from the goal on its way",
    CLEAR: "Jumped men leave at once, so the ball can land where one of them stood",
}
_MOST_KICKS = 150


class PhutballSetter(Setter[Phutball, State, Step]):
    levels = Levels(
        easy=Level(range(1, 2), range(4, 12), (ZIGZAG, BACK), {"size": "9x7"}),
        medium=Level(range(1, 2), at_least(16), (BACK, CLEAR), {"size": "11x9"}),
        hard=Level(range(2, 3), at_least(3), (PREPARE,), {"size": "7x7"}),
    )
    rule = (
        "On your turn, put a white man on any empty point, or jump the ball. It jumps in any of eight "
        "directions, over one man or an unbroken line of men, to the first empty point, and never off a "
        "side. Those men leave at once, and the ball may stop or jump again. You are {P1}, and win by "
        "ending a jump on the top row or beyond it. {P2} aims for the bottom, and may not go beyond the "
        "top row. Write the man's point, or the ball's whole path, like d5-d7-f9."
    )
    legend = "Arrows show the jumps. A number with no arrow is a man put down."
    key_shows_end = False

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        """Men strewn at random, each near the ball or another man."""
        rules, state, lead = self.rules, self.rules.start(), list[Step]()
        points, wanted = [state.ball], 2 * rng.randint(rules.size.rows - 5, rules.size.rows - 2)
        rows = range(state.ball.row - 2, rules.size.rows - 1)
        while len(lead) < wanted:
            across, up = rng.choice(WAYS)
            reach = rng.choice((1, 1, 2))
            point = rng.choice(points).moved(across * reach, up * reach)
            if point.column >= 0 and rules.has(point) and point.row in rows and point not in points:
                points.append(point)
                lead.append((point,))
        state = state._replace(men=frozenset(points[1:]))
        kicks = list(islice(rules.kicks(state), _MOST_KICKS))
        if len(kicks) == _MOST_KICKS or len(kicks) < self.level.temptation.start:
            return
        goals = [kick for kick in kicks if rules.apply(state, kick).outcome == SEATS[0]]
        features = tuple((*point, point == state.ball) for point in points)
        problem = Problem(tuple(lead), (), "", "", "", 0, len(kicks) - len(goals), features)
        if len(goals) == 1 and len(goals[0]) > 3:
            yield self._shot(problem, state, goals[0])
        elif not goals and 2 in self.level.depth:
            yield from self._preparation(problem, state)

    def _shot(self, problem: Problem[Step], state: State, goal: Step) -> Problem[Step]:
        goes_back = any(end.row < start.row for start, end in pairwise(goal))
        idea = CLEAR if state.men.intersection(goal) else BACK if goes_back else ZIGZAG
        why = f"{_EXPLAINED[idea]}: {counted(len(goal) - 1, 'jump')} in all. "
        why += f"None of the other {problem.temptation} paths scores."
        task = "{P1} to score at once. Only one path does it."
        return problem._replace(line=(goal,), idea=idea, task=task, why=why, depth=1)

    def _preparation(self, problem: Problem[Step], state: State) -> Iterator[Problem[Step]]:
        rules, player = self.rules, PhutballStrategy(self.rules)
        winning = list(islice(player.wins_in_two(state, Budget()), 2))
        if len(winning) != 1:
            return
        after = rules.apply(state, winning[0])
        threat = player.shot(after._replace(mover=0), Budget())
        assert threat
        # The best defence is one that spoils the threat, if any does.
        shots = {reply: list(self._goals(rules.apply(after, reply))) for reply in rules.steps(after)}
        reply = max(
            shots, key=lambda reply: (threat not in shots[reply], len(reply) == 1, len(shots[reply][0]))
        )
        why = f"It threatens {rules.spell(threat)}, and all {len(shots)} of {{P2}}'s replies fail. "
        why += f"After {rules.spell(reply)}, {{P1}} scores with {rules.spell(shots[reply][0])}."
        task = "{P1} to play, and score on her next turn. Only one step makes sure of it."
        line = winning[0], reply, shots[reply][0]
        yield problem._replace(line=line, idea=PREPARE, task=task, why=why, depth=2)

    def _goals(self, state: State) -> Iterator[Step]:
        return (kick for kick in self.rules.kicks(state) if self.rules.apply(state, kick).outcome == SEATS[0])


SETTER = PhutballSetter
